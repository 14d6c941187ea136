//! What every page of this game has: its inputs, the rules, and the choices among disputed rules.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Overrides, Report,
    utd::{Account, Dispute, Rules, UtdError, rulebook},
};
use towerwright_kit::{
    AnswerView, Codec, Fold, Inputs, Message, Page, Param, Router, error_alert, live,
    overrides_flag, report_tables, secondary_report, titled,
};

use crate::{Editor, pages};

/// An answer, or why there is none.
pub type Answer<T> = Memo<Result<T, UtdError>>;
/// Computes a panel's report, and what goes under its figures.
type PanelAnswer = Box<dyn Fn() -> Result<(Report, AnyView), UtdError> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub inputs: Inputs<Account>,
    pub account: Memo<Account>,
    pub rules: Memo<Rules>,
    pub editor: Editor,
    pub router: Router,
    overrides: Param<Overrides>,
    assumed: Param<Vec<Dispute>>,
}

impl Calculator {
    pub fn new() -> Self {
        let inputs = Inputs::<Account>::new(expect_context());
        let overrides = inputs.tied(
            "rules",
            Codec::overrides(rulebook),
            |account| account.overrides.clone(),
            |account, new| account.overrides = new,
        );
        let assumed = inputs.tied(
            "assume",
            Codec::named().list(),
            |account| account.assumed.clone(),
            |account, new| account.assumed = new,
        );
        let rules = Memo::new(move |_| {
            Rules::new(&overrides.value.read(), &assumed.value.read())
                .expect("overrides are checked as they are read")
        });
        let (editor, router) = (Editor::for_calculator(inputs), Router::current());
        Self { inputs, account: inputs.account, rules, editor, router, overrides, assumed }
    }

    pub fn yes_or_no(self, name: &'static str) -> Param<bool> {
        self.inputs.free(name, Codec::yes_or_no(name), |_| false)
    }

    /// `report` picks the answer's report, and `detail` gives what goes under its figures.
    pub fn page<T: Send + Sync + 'static>(
        self,
        answer: Answer<T>,
        report: fn(&T) -> &Report,
        detail: impl Fn(&T) -> AnyView + Send + Sync + 'static,
        fields: Vec<AnyView>,
        more: Vec<AnyView>,
    ) -> AnyView {
        let answer_view = move || match &*answer.read() {
            Ok(answer) => Ok(AnswerView::from(report(answer).clone()).and(detail(answer)).view()),
            Err(error) => Err(error.into()),
        };
        let tables = self.inputs.when_valid(move || {
            answer.read().as_ref().ok().map(report).map(report_tables).into_any()
        });
        self.framed(Box::new(answer_view), fields, vec![tables, more.into_any()])
    }

    pub fn framed(
        self,
        answer: Box<dyn Fn() -> Result<AnyView, Message> + Send + Sync>,
        fields: Vec<AnyView>,
        more: Vec<AnyView>,
    ) -> AnyView {
        let flag = overrides_flag(rulebook, pages::RULES, self.overrides.value.into());
        self.inputs.page(answer, flag, fields.into_any(), more.into_any())
    }

    /// A secondary answer in a section of its own, under its fields.
    pub fn panel(self, title: &'static str, fields: Vec<AnyView>, answer: PanelAnswer) -> AnyView {
        let answer = move || {
            answer()
                .map_or_else(error_alert, |(report, controls)| secondary_report(report, controls))
        };
        titled(title, "", vec![fields.into_any(), self.inputs.when_valid(answer)])
    }

    /// Checkboxes for the disputed rules that affect a page.
    pub fn disputes(self, among: &'static [Dispute]) -> AnyView {
        let count = Memo::new(move |_| {
            among.iter().filter(|dispute| self.assumed.value.read().contains(dispute)).count()
        });
        let summary = live(move || match count.get() {
            0 => "Disputed rules".to_owned(),
            count => format!("Disputed rules: {count} changed"),
        });
        let starts_open = count.get_untracked() > 0;
        view! {
            <section aria-label="Disputed rules">
                <Fold class="fold" summary starts_open>
                    <div class="disputes">{self.assumed.checkboxes(among)}</div>
                </Fold>
            </section>
        }
        .into_any()
    }

    pub fn dispute(self, dispute: Dispute) -> AnyView {
        self.assumed.checkboxes(&[dispute]).into_any()
    }

    /// Offers the sample account while `is_wanted`.
    pub fn sample(self, is_wanted: fn(&Account) -> bool, advice: &'static str) -> AnyView {
        let load =
            move |_| self.editor.act("Added the sample units and relics", Account::add_sample);
        view! {
            <Show when=move || is_wanted(&self.account.read())>
                <div class="notice done"><p>{advice}</p> <button on:click=load>"Try a sample account"</button></div>
            </Show>
        }
        .into_any()
    }

    /// The player's account if it has units, and else the sample; with a notice that says so.
    pub fn roster(self) -> (Memo<Account>, AnyView) {
        let has_no_units = |account: &Account| account.units().is_empty();
        let roster = Memo::new(move |_| {
            let mut sample = Account::default();
            match has_no_units(&self.account.read()) {
                true => {
                    sample.add_sample().map(|()| sample).expect("the sample fits a new account")
                }
                false => self.account.get(),
            }
        });
        let advice = "This is a sample team. Save units in the builder to see your own.";
        (roster, self.sample(has_no_units, advice))
    }

    pub fn link(self, page: &'static Page, text: &'static str) -> AnyView {
        view! { <a href=move || self.router.href(page)>{text}</a> }.into_any()
    }
}

/// A count that is an amount in the address.
pub fn whole(amount: Option<f64>) -> Option<u32> {
    amount.map(|amount| amount as u32)
}

pub fn slug_of(choice: Option<impl Named>) -> String {
    choice.map_or("", Named::slug).to_owned()
}
