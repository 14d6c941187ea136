//! Buttons that several pages share.

use leptos::{ev, prelude::*};

/// For a button whose row goes or moves. The next then slides under the pointer, where the second click of a
/// double click would act on that too.
pub fn single_click(act: impl Fn() + 'static) -> impl Fn(ev::MouseEvent) + 'static {
    move |event| {
        if event.detail() < 2 {
            act();
        }
    }
}

/// Takes a simulator to so many tries. With none, it is dimmed but keeps the focus.
pub fn advance_button(
    text: impl Into<String>,
    is_primary: bool,
    to: Option<f64>,
    go: Callback<f64>,
) -> AnyView {
    let press = move |_| to.into_iter().for_each(|to| go.run(to));
    view! { <button class:primary=is_primary aria-disabled=to.is_none().to_string() on:click=press>{text.into()}</button> }.into_any()
}
