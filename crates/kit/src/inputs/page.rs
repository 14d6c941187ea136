//! The frame of a calculator: its answer, its fields, and the bar that offers to save a what-if.

use leptos::{html, prelude::*};
use towerwright_engine::Report;
use towerwright_store::{Game, Saves};

use super::Inputs;
use crate::{
    AnswerView, ErrorAlert, Message, Toasts, error_alert, jump_button, live, report_tables,
    store::Store,
};

type Answer = Box<dyn Fn() -> Result<AnyView, Message> + Send + Sync>;

impl<A: Game> Inputs<A> {
    /// A bad parameter or a refusal takes the answer's place, and `flag` stands above either.
    pub fn page(self, answer: Answer, flag: AnyView, fields: AnyView, more: AnyView) -> AnyView {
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
                    {self.share_bar(|_| Vec::new())}
                </section>
                <div class="inputs" node_ref=inputs>
                    {fields}
                </div>
                <div class="more">{more}</div>
            </div>
            {self.what_if()}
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

    /// Whether the page shows a new account in place of the player's own.
    pub(crate) fn is_blank(self) -> bool {
        self.router.ignores_profile() && !self.profile.is_preview()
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

    /// Says where the address departs from the profile, and offers to keep or drop that.
    pub fn what_if(self) -> AnyView {
        let (router, toasts) = (self.router, Toasts::current());
        let differences = Memo::new(move |_| self.differences().join(", ").replace('-', " "));
        let ignored = Memo::new(move |_| router.ignores_profile());
        let store = Store::current();
        let save = move |_| {
            let outcome = untrack(|| self.save());
            let is_stored = untrack(|| store.read(Saves::storage_error)).is_none();
            toasts.report(
                outcome,
                if is_stored {
                    "Saved to your profile."
                } else {
                    "In your profile, but not saved."
                },
            );
        };
        let bar = move || {
            if ignored.get() && self.profile.is_preview() {
                return ().into_any();
            }
            if ignored.get() {
                let drop = move |_| router.use_profile();
                return view! {
                    <div class="what-if">
                        <p>"This link ignores your profile."</p>
                        <button class="small" on:click=drop>
                            "Use my profile"
                        </button>
                    </div>
                }
                .into_any();
            }
            (!differences.read().is_empty() && self.invalid_param().is_none())
                .then(|| {
                    view! {
                        <div class="what-if">
                            <p>{format!("A what-if: {}", differences.get())}</p>
                            <button class="small primary" on:click=save>
                                "Save to profile"
                            </button>
                            <button class="small" on:click=move |_| self.reset()>
                                "Reset"
                            </button>
                        </div>
                    }
                })
                .into_any()
        };
        live(bar)
    }

    /// Shows a bad parameter's message, with a way out.
    pub fn error_view(self) -> Option<AnyView> {
        let (name, message) = self.invalid_param()?;
        let router = self.router;
        let view = view! {
            <ErrorAlert message />
            <p>
                <button on:click=move |_| {
                    router.set_param(name, None)
                }>{format!("Drop “{name}” from the address")}</button>
            </p>
        };
        Some(view.into_any())
    }
}
