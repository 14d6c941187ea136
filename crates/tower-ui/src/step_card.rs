//! One step as a card: what to do, what it gains and costs, and one button.

use leptos::prelude::*;
use towerwright_kit::Sheet;

pub struct StepCard {
    /// A word or two, above the title.
    pub kind: &'static str,
    pub picture: AnyView,
    pub title: String,
    pub line: AnyView,
    pub action: AnyView,
    /// What "Why?" opens to.
    pub why: Option<Callback<(), AnyView>>,
}

/// The part to stress, and the rest of the sentence.
pub fn gain_line(gain: String, rest: String) -> AnyView {
    view! { <b class="gain">{gain}</b> {rest} }.into_any()
}

pub fn paragraphs(texts: &[String]) -> AnyView {
    texts.iter().map(|text| view! { <p>{text.clone()}</p> }).collect_view().into_any()
}

/// For a step that has no module to show. `path` is in a box of 24.
pub fn round_icon(path: &'static str) -> AnyView {
    view! { <span class="round"><svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg></span> }.into_any()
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
}

impl StepCard {
    /// An item for a `<ul class="step-cards">`.
    pub fn view(self, reasons: Reasons) -> AnyView {
        let Self { kind, picture, title, line, action, why } = self;
        let why = why.map(|why| {
            let (label, title) = (format!("Why? {title}"), title.clone());
            let open = move |_| reasons.0.set(Some((title.clone(), why)));
            view! { <button class="estimate" aria-label=label aria-haspopup="dialog" on:click=open>"Why?"</button> }
        });
        view! {
            <li class="step-card">
                {picture}
                <div>
                    <div class="kind"><small class="eyebrow">{kind}</small> {why}</div>
                    <div data-copied><h2>{title}</h2> <p>{line}</p></div>
                </div>
                {action}
            </li>
        }
        .into_any()
    }
}
