//! What every page of this game has: its inputs, the rules, and the choices among disputed rules.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Overrides,
    utd::{Account, Dispute, Rules, UtdError, rulebook},
};
use towerwright_kit::{
    Answer, Codec, Input, Inputs, Page, PageParts, Profile, Router, button, drawer, live,
    overrides_flag, titled,
};

use crate::{facts, pages};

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

    pub fn overrides_flag(self) -> AnyView {
        overrides_flag(rulebook, pages::RULES, self.overrides.value.into())
    }

    pub fn page(
        self,
        answer: impl Fn() -> Result<Answer, UtdError> + Send + Sync + 'static,
        parts: PageParts,
    ) -> AnyView {
        let flag = Some((parts.flag, self.overrides_flag()).into_any());
        self.inputs.page(answer, PageParts { flag, ..parts })
    }

    /// A secondary answer in a section of its own, under its fields.
    pub fn panel(
        self,
        title: &'static str,
        fields: Vec<AnyView>,
        answer: impl Fn() -> Result<Answer, UtdError> + Send + Sync + 'static,
    ) -> AnyView {
        titled(title, "", (fields, self.inputs.secondary_answer(answer)))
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
        let content = view! { <section aria-label="Disputed rules"><div class="disputes">{self.assumed.checkboxes(among)}</div></section> };
        drawer(view! { <h2>{summary}</h2> }, content)
    }

    pub fn dispute(self, dispute: Dispute) -> AnyView {
        self.assumed.checkboxes(&[dispute]).into_any()
    }

    pub fn sample_button(self) -> AnyView {
        button("Try a sample account", move || self.profile.try_sample(Account::with_sample))
    }

    pub fn link(self, page: &'static Page, text: &'static str) -> AnyView {
        view! { <a href=move || self.router.href(page)>{text}</a> }.into_any()
    }
}

/// A count that is an amount in the address.
pub fn whole(amount: Option<f64>) -> Option<u32> {
    amount.map(|amount| amount as u32)
}
