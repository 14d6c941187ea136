//! Buttons that several pages share.

use leptos::prelude::*;

/// Takes a simulator to so many tries. With none, it is dimmed but keeps the focus.
pub fn advance_button(
    text: impl Into<String>,
    is_primary: bool,
    to: Option<f64>,
    go: Callback<f64>,
) -> AnyView {
    let press = move |_| to.into_iter().for_each(|to| go.run(to));
    view! { <button data-repeats class:primary=is_primary aria-disabled=to.is_none().to_string() on:click=press>{text.into()}</button> }.into_any()
}
