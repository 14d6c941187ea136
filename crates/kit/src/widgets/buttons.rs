//! Buttons that several pages share.

use leptos::prelude::*;

use crate::{Page, open_section};

pub fn button(text: impl Into<String>, action: impl Fn() + Send + Sync + 'static) -> AnyView {
    let action = Callback::new(move |()| action());
    view! { <button on:click=move |_| action.run(())>{text.into()}</button> }.into_any()
}

/// Leads to the section with this title, on the same page.
pub fn section_button(text: &'static str, title: &'static str) -> AnyView {
    button(text, move || open_section(title))
}

/// It carries a question, and no facts.
pub fn link_button(text: &'static str, page: &Page, query: &str) -> AnyView {
    let href = format!("#/{}{}{query}", page.path, if query.is_empty() { "" } else { "?" });
    view! { <a class="button" href=href>{text}</a> }.into_any()
}

/// Under an answer, the first is the thing to do.
pub fn button_row(buttons: Vec<AnyView>) -> AnyView {
    (!buttons.is_empty()).then(|| view! { <div class="row button-row">{buttons}</div> }).into_any()
}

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
