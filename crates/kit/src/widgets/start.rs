//! A first visit's few questions, one at a time.

use leptos::prelude::*;
use towerwright_engine::Named;

use crate::sentence;

/// `class` may colour it.
pub fn progress_bars(class: &str, filled: usize, count: usize) -> AnyView {
    let bar = |at| view! { <i class:on={at < filled} /> };
    view! { <span class=format!("pips {class}") aria-hidden="true">{(0..count).map(bar).collect_view()}</span> }.into_any()
}

/// The one at `at`, from 0, of so many.
pub fn start_question(at: usize, count: usize, question: &str, answers: AnyView) -> AnyView {
    view! { {progress_bars("steps", at + 1, count)} {sentence(question)} {answers} }.into_any()
}

/// Answers that take one tap each.
pub fn answer_tiles(label: &'static str, names: Vec<String>, on_pick: Callback<usize>) -> AnyView {
    let tile = |(at, name)| view! { <button on:click=move |_| on_pick.run(at)>{name}</button> };
    view! { <div class="answer-tiles" role="group" aria-label=label>{names.into_iter().enumerate().map(tile).collect_view()}</div> }.into_any()
}

pub fn named_tiles<T: Named + Send + Sync>(
    label: &'static str,
    among: &'static [T],
    on_pick: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let names = among.iter().map(|choice| choice.name().to_owned()).collect();
    answer_tiles(label, names, Callback::new(move |at: usize| on_pick(among[at])))
}
