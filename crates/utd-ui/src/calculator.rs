//! What every page of this game has: its inputs, the rules, and the choices among disputed rules.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Overrides, Report,
    utd::{Account, Dispute, Rules, UtdError, rulebook},
};
use towerwright_kit::{
    AnswerView, Codec, Fold, Input, Inputs, Message, Page, Profile, Router, error_alert, live,
    overrides_flag, report_tables, secondary_report, titled,
};

use crate::{facts, pages};

/// An answer, or why there is none.
pub type Answer<T> = Memo<Result<T, UtdError>>;
/// Computes a panel's report, and what goes under its figures.
type PanelAnswer = Box<dyn Fn() -> Result<(Report, AnyView), UtdError> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub inputs: Inputs<Account>,
    pub account: Signal<Arc<Account>>,
    pub rules: Memo<Rules>,
    pub profile: Profile<Account>,
    pub router: Router,
    overrides: Input<Overrides>,
    assumed: Input<Vec<Dispute>>,
}

impl Calculator {
    pub fn new() -> Self {
        let inputs = Inputs::<Account>::default();
        let (overrides, assumed) = (inputs.fact(facts::overrides), inputs.fact(facts::assumed));
        let rules = Memo::new(move |_| {
            Rules::new(&overrides.value.read(), &assumed.value.read())
                .expect("overrides are checked as they are read")
        });
        let Inputs { account, profile, router, .. } = inputs;
        Self { inputs, account, rules, profile, router, overrides, assumed }
    }

    /// A question that is off unless the address has it.
    pub fn yes_or_no(self, name: &'static str, label: &'static str) -> Input<bool> {
        self.inputs.question(name, label, Codec::yes_or_no(name), |_| false)
    }

    pub fn lovers(self) -> Input<bool> {
        self.yes_or_no("lovers", "With The Lovers, the Virtual Realm's placement card")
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
        let load = move |_| self.profile.try_sample(Account::with_sample);
        view! {
            <Show when=move || is_wanted(&self.account.read()) && !self.profile.is_foreign()>
                <div class="notice done"><p>{advice}</p> <button on:click=load>"Try a sample account"</button></div>
            </Show>
        }
        .into_any()
    }

    pub fn link(self, page: &'static Page, text: &'static str) -> AnyView {
        view! { <a href=move || self.router.href(page)>{text}</a> }.into_any()
    }
}

/// A count that is an amount in the address.
pub fn whole(amount: Option<f64>) -> Option<u32> {
    amount.map(|amount| amount as u32)
}
