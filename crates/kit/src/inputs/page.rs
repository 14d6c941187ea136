//! The frame of a page: its answer, its fields, and what follows them.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_store::Game;

use super::Inputs;
use crate::{
    Answer, ErrorAlert, Message,
    answer::{Content, card},
    live,
};

type Answering = Box<dyn Fn() -> Result<Answer, Message> + Send + Sync>;

/// What stands around an answer.
#[derive(Default)]
pub struct PageParts {
    /// Above it, even if it is refused.
    pub flag: Option<AnyView>,
    /// The few inputs that move it most, right under it.
    pub controls: Vec<AnyView>,
    /// The other inputs, in sections. A wide screen gives them a column.
    pub fields: Vec<AnyView>,
    /// After the answer's own tables.
    pub more: Vec<AnyView>,
}

impl<A: Game> Inputs<A> {
    /// A bad parameter or a refusal takes the answer's place.
    pub fn page<E: Into<Message>>(
        self,
        answer: impl Fn() -> Result<Answer, E> + Send + Sync + 'static,
        parts: PageParts,
    ) -> AnyView {
        self.framed(Box::new(move || answer().map_err(Into::into)), parts)
    }

    /// For a page that is never refused, but for a bad parameter.
    pub fn plain_page(
        self,
        answer: impl Fn() -> Answer + Send + Sync + 'static,
        parts: PageParts,
    ) -> AnyView {
        self.framed(Box::new(move || Ok(answer())), parts)
    }

    fn framed(
        self,
        answer: Answering,
        PageParts { flag, controls, fields, more }: PageParts,
    ) -> AnyView {
        // Through a memo, so that the answer is not built again for a parameter that it does not read.
        let is_invalid = Memo::new(move |_| self.invalid_param().is_some());
        let answer = Box::new(move || match is_invalid.get() {
            true => Answer::pending(self.error_view().into_any()),
            false => answer().unwrap_or_else(Answer::refusal),
        });
        let shown = RwSignal::<Arc<Content>>::default();
        let around = [flag.into_any(), controls.into_any(), self.share_bar_of(shown.into())];
        let has_no_inputs = fields.is_empty();
        view! {
            <div class="calculator" class:no-inputs=has_no_inputs>
                {card(answer, shown, around)}
                <div class="inputs">{fields}</div>
                <div class="more">{live(move || shown.get().table_drawers())} {more}</div>
            </div>
        }
        .into_any()
    }

    /// Shown while every parameter can be read.
    pub fn when_valid(self, content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        let is_valid = Memo::new(move |_| self.invalid_param().is_none());
        live(move || is_valid.get().then(&content))
    }

    /// A secondary answer, to stand beside its own fields.
    pub fn secondary_answer<E: Into<Message>>(
        self,
        answer: impl Fn() -> Result<Answer, E> + Send + Sync + 'static,
    ) -> AnyView {
        let answer: Answering = Box::new(move || answer().map_err(Into::into));
        self.when_valid(move || answer().unwrap_or_else(Answer::refusal).view())
    }

    /// Shows a bad parameter's message, with a way out.
    pub fn error_view(self) -> Option<AnyView> {
        let (name, message) = self.invalid_param()?;
        let router = self.router;
        let view = view! {
            <ErrorAlert message />
            <p><button on:click=move |_| router.set_param(&name, None)>"Ignore this part of the link"</button></p>
        };
        Some(view.into_any())
    }
}
