//! The frame of a calculator: its answer, its fields, and what follows them.

use leptos::{html, prelude::*};
use towerwright_engine::Report;
use towerwright_store::Game;

use super::Inputs;
use crate::{AnswerView, ErrorAlert, Message, error_alert, jump_button, live, report_tables};

type Answer = Box<dyn Fn() -> Result<AnyView, Message> + Send + Sync>;

impl<A: Game> Inputs<A> {
    /// A bad parameter or a refusal takes the answer's place, and `flag` stands above either.
    pub fn page(self, answer: Answer, flag: AnyView, fields: AnyView, more: AnyView) -> AnyView {
        self.page_with_controls(answer, flag, ().into_any(), fields, more)
    }

    /// `controls` stand right under the answer, and are not drawn again when it is.
    pub fn page_with_controls(
        self,
        answer: Answer,
        flag: AnyView,
        controls: AnyView,
        fields: AnyView,
        more: AnyView,
    ) -> AnyView {
        // Through a memo, so that the answer is not built again for a parameter that it does not read.
        let is_invalid = Memo::new(move |_| self.invalid_param().is_some());
        let answer = live(move || match is_invalid.get() {
            true => self.error_view().into_any(),
            false => answer().unwrap_or_else(error_alert),
        });
        let inputs = NodeRef::<html::Div>::new();
        view! {
            <div class="calculator">
                <section class="result">
                    {jump_button("Change the inputs ↓", inputs)}
                    {flag}
                    {answer}
                    {controls}
                    {self.share_bar(|_| Vec::new())}
                </section>
                <div class="inputs" node_ref=inputs>
                    {fields}
                </div>
                <div class="more">{more}</div>
            </div>
        }
        .into_any()
    }

    /// A page whose answer is the engine's report. Its tables follow `more`.
    pub fn report_page(
        self,
        report: Memo<Result<Report, Message>>,
        flag: AnyView,
        fields: AnyView,
        more: AnyView,
    ) -> AnyView {
        let tables =
            self.when_valid(move || report.read().as_ref().ok().map(report_tables).into_any());
        let answer = Box::new(move || Ok(AnswerView::from(report.get()?).view()));
        self.page(answer, flag, fields, vec![more, tables].into_any())
    }

    /// Shown while every parameter can be read.
    pub fn when_valid(self, content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        let is_valid = Memo::new(move |_| self.invalid_param().is_none());
        live(move || is_valid.get().then(&content))
    }

    /// A secondary answer, to stand beside its own fields.
    pub fn secondary_answer(
        self,
        answer: Box<dyn Fn() -> Result<AnswerView, Message> + Send + Sync>,
    ) -> AnyView {
        self.when_valid(move || answer().map_or_else(error_alert, AnswerView::view))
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
