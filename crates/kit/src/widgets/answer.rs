//! The parts of an answer: its figures, its doubts, its reasoning, or its refusal.

use leptos::{html, prelude::*};
use towerwright_engine::Caveat;

/// A headline figure. Its name is public, like an address.
#[component]
pub fn Figure(
    name: &'static str,
    #[prop(into)] label: String,
    /// Unrounded, and a chance as 0 to 1.
    value: impl ToString,
    #[prop(into)] text: String,
) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="muted">{label}</span>
            <data data-figure=name value=value.to_string()>
                {text}
            </data>
        </div>
    }
}

/// A [`Figure`] for a list of them.
pub fn figure(name: &'static str, label: &str, value: impl ToString, text: String) -> AnyView {
    view! { <Figure name label value=value.to_string() text /> }.into_any()
}

/// One that may rest on something unknown.
pub fn maybe_figure(name: &'static str, label: &str, value: Option<f64>, text: String) -> AnyView {
    figure(name, label, value.map_or("unknown".to_owned(), |value| value.to_string()), text)
}

/// One quiet word, which opens to all that an answer rests on.
#[component]
pub fn Caveats(caveats: Vec<Caveat>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let doubt = |Caveat { label, detail }: Caveat| {
        view! { <span class="doubt"><b class="caveat">{label}</b> ". " {detail}</span> }
    };
    (!caveats.is_empty()).then(|| view! {
        " "
        <button class="estimate" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|is| *is = !*is)>
            "Estimate"
        </button>
        <span class="doubts">{caveats.into_iter().map(doubt).collect_view()}</span>
    })
}

#[component]
pub fn Explanation(lines: Vec<String>, #[prop(optional)] caveats: Vec<Caveat>) -> impl IntoView {
    let lines = lines.into_iter().chain(caveats.into_iter().map(|caveat| caveat.detail.to_owned()));
    view! {
        <details class="explanation">
            <summary>"How this is worked out"</summary>
            <ul>{lines.map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        </details>
    }
}

#[component]
pub fn ErrorAlert(message: impl ToString) -> impl IntoView {
    view! {
        <p class="refusal" role="alert">
            {message.to_string()}
        </p>
    }
}

/// On a phone, the way from an answer down to what stands beside it on a wide screen.
pub fn jump_button(text: &'static str, to: NodeRef<html::Div>) -> AnyView {
    let jump = move |_| to.get_untracked().into_iter().for_each(|to| to.scroll_into_view());
    view! { <button class="jump" on:click=jump>{text}</button> }.into_any()
}

pub fn error_alert(error: impl ToString) -> AnyView {
    view! { <ErrorAlert message=error /> }.into_any()
}
