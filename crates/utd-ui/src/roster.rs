//! The units that a page about the team works with: the player's, or else the sample's.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Report,
    utd::{Account, Build},
};

use crate::calculator::Calculator;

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

    /// An answer about the sample says so itself, as it may be copied without the notice.
    pub fn marked(self, mut report: Report) -> Report {
        if self.is_sample() {
            report.answer.insert_str(0, "A sample, not your team. ");
        }
        report
    }

    pub fn notice(self) -> AnyView {
        self.calculator.sample(
            has_no_units,
            "This is a sample team. Add units in the builder to see your own.",
        )
    }
}
