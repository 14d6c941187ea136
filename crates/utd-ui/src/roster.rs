//! The units that a page about the team works with: the player's, or else the sample's.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Report,
    utd::{Account, Build},
};
use towerwright_kit::{Answer, button_row, link_button};

use crate::{calculator::Calculator, pages};

fn has_no_units(account: &Account) -> bool {
    account.units().is_empty()
}

#[derive(Clone, Copy)]
pub struct Roster {
    calculator: Calculator,
    pub account: Memo<Arc<Account>>,
}

impl Roster {
    /// The page's links carry the team, and perhaps every relic.
    pub fn new(calculator: Calculator, with_inventory: bool) -> Self {
        calculator.inputs.carry(move |account| {
            (!has_no_units(account))
                .then(|| account.for_link(&|name| account.is_in_team(name), with_inventory))
        });
        let account = Memo::new(move |_| match calculator.account.get() {
            account if has_no_units(&account) => Arc::new(Account::default().with_sample()),
            account => account,
        });
        Self { calculator, account }
    }

    pub fn team(self) -> Vec<Build> {
        self.account.read().team()
    }

    pub fn is_sample(self) -> bool {
        has_no_units(&self.calculator.account.read())
    }

    /// An answer about the sample says so, and offers the way to one's own.
    pub fn marked(self, report: Report) -> Answer {
        let answer = Answer::from(report);
        if self.is_sample() { answer.led_by("A sample, not your team. ") } else { answer }
    }

    /// What a player with no units can do about it.
    pub fn first_steps(self) -> AnyView {
        let buttons = move || {
            button_row(vec![
                link_button("Add your units", pages::TODAY, ""),
                self.calculator.sample_button(),
            ])
        };
        view! { <Show when=move || self.is_sample() && !self.calculator.profile.is_foreign()>{buttons()}</Show> }.into_any()
    }
}
