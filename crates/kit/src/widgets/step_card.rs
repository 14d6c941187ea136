//! One step as a card: what to do, what it gains and costs, and one button.

use leptos::prelude::*;

use super::{Sheet, line_icon, live};
use crate::{Answer, mention};

pub struct StepCard {
    /// A word or two, above the title.
    pub kind: &'static str,
    pub picture: AnyView,
    pub title: String,
    pub line: Signal<CardLine>,
    pub action: AnyView,
    /// What "Why?" opens to.
    pub why: Option<Callback<(), AnyView>>,
}

#[derive(Clone, Default, PartialEq)]
pub struct CardLine {
    /// The part to stress, and the rest of the sentence.
    pub gain: String,
    pub rest: String,
    /// Whether it keeps room for a longer text, so that nothing moves when that comes.
    pub is_roomy: bool,
    pub is_busy: bool,
}

impl CardLine {
    pub fn new(gain: impl Into<String>, rest: impl Into<String>) -> Self {
        Self { gain: gain.into(), rest: rest.into(), ..Self::default() }
    }

    pub fn roomy(self) -> Self {
        Self { is_roomy: true, ..self }
    }
}

/// For a step that has no module to show. `path` is in a box of 24.
pub fn round_icon(path: &'static str) -> AnyView {
    view! { <span class="round">{line_icon(path)}</span> }.into_any()
}

/// For a card that asks for something.
pub fn question_icon() -> AnyView {
    round_icon("m4 20 1-5L16 4l4 4L9 19ZM13 7l4 4")
}

/// Stands in for the cards when there are none.
pub fn nothing_to_do(next: &str) -> AnyView {
    view! { <section class="lead-card">{Answer::new("Nothing is waiting.").note(next).view()}</section> }.into_any()
}

/// The sheet that a page's cards explain themselves in. It outlasts them, as they are drawn again and again.
#[derive(Clone, Copy, Default)]
pub struct Reasons(RwSignal<Option<(String, Callback<(), AnyView>)>>);

impl Reasons {
    pub fn close(self) {
        self.0.set(None);
    }

    pub fn sheet(self) -> AnyView {
        let title =
            Signal::derive(move || self.0.get().map(|(title, _)| title).unwrap_or_default());
        view! {
            <Sheet title is_open=Signal::derive(move || self.0.read().is_some()) on_close=Callback::new(move |()| self.close())>
                {self.0.get().and_then(|(_, why)| why.try_run(()))}
            </Sheet>
        }
        .into_any()
    }

    pub fn list(self, label: &'static str, cards: impl IntoIterator<Item = StepCard>) -> AnyView {
        let cards = Vec::from_iter(cards.into_iter().map(|card| card.view(self)));
        (!cards.is_empty())
            .then(|| view! { <ul class="step-cards" aria-label=label>{cards}</ul> })
            .into_any()
    }
}

impl StepCard {
    fn view(self, reasons: Reasons) -> AnyView {
        let Self { kind, picture, title, line, action, why } = self;
        // A card with no reasons asks for something, and is no part of the answer.
        let name = why.is_some().then(|| title.clone());
        let why = why.map(|why| {
            let (label, title) = (format!("Why? {title}"), title.clone());
            let open = move |_| reasons.0.set(Some((title.clone(), why)));
            view! { <button class="estimate" aria-label=label aria-haspopup="dialog" on:click=open>"Why?"</button> }
        });
        if let Some(name) = name {
            mention(move || {
                vec![name.clone(), line.with(|line| format!("{}{}", line.gain, line.rest))]
            });
        }
        let line = live(move || {
            let CardLine { gain, rest, is_roomy, is_busy } = line.get();
            view! { <p class:two-lines=is_roomy aria-busy=is_busy.then_some("true")><b class="gain">{gain}</b> {rest}</p> }
        });
        view! {
            <li class="step-card">
                {picture}
                <div>
                    <div class="kind"><small class="eyebrow">{kind}</small> {why}</div>
                    <h2>{title}</h2>
                    {line}
                </div>
                {action}
            </li>
        }
        .into_any()
    }
}
