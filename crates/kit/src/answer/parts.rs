//! The parts of an answer: its headline, its figures, its doubts, its reasoning, or its refusal.

use leptos::{ev, prelude::*};
use towerwright_engine::Caveat;

use super::Figure;

/// More figures than this are packed closer.
const ROOMY: usize = 8;

/// A headline. Whatever stands between a pair of `*` is stressed.
pub fn sentence(text: &str) -> AnyView {
    let part = |(at, text): (usize, &str)| match (at % 2, text.to_owned()) {
        (0, text) => text.into_any(),
        (_, text) => view! { <em>{text}</em> }.into_any(),
    };
    view! { <p class="answer">{text.split('*').enumerate().map(part).collect_view()}</p> }
        .into_any()
}

pub fn figure_grid(figures: Vec<Figure>) -> AnyView {
    let tile = |Figure { name, label, value, text }| {
        view! { <div class="figure"><span class="muted">{label}</span> <data data-figure=name value=value>{text}</data></div> }
    };
    let (count, tiles) = (figures.len(), figures.into_iter().map(tile).collect_view());
    (count > 0)
        .then(|| view! { <div class="figures" class:packed={count > ROOMY}>{tiles}</div> })
        .into_any()
}

/// One quiet word, which opens to all that an answer rests on.
#[component]
pub fn Caveats(caveats: Vec<Caveat>) -> impl IntoView {
    // The button holds the state, so that it stays open while the answer changes.
    let toggle = |event: ev::MouseEvent| {
        let button = event_target::<web_sys::Element>(&event);
        let is_open = button.get_attribute("aria-expanded").as_deref() == Some("true");
        _ = button.set_attribute("aria-expanded", &(!is_open).to_string());
    };
    let doubt =
        |Caveat { label, detail }| view! { <span class="doubt" data-about=label>{detail}</span> };
    (!caveats.is_empty()).then(|| {
        view! {
            " "
            <button class="estimate" aria-expanded="false" on:click=toggle>"Estimate"
            </button>
            <span class="doubts">{caveats.into_iter().map(doubt).collect_view()}</span>
        }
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
    view! { <p class="refusal" role="alert">{message.to_string()}</p> }
}

pub fn error_alert(error: impl ToString) -> AnyView {
    view! { <ErrorAlert message=error /> }.into_any()
}
