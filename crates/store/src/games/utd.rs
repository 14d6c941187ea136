//! How an account of Universal Tower Defense is saved.

use serde_json::Value;
use towerwright_engine::{
    amount::Suffixes,
    utd::{self, Account, suffixes},
};

use super::holdings;
use crate::{Format, Game, GameError};

impl Format for Account {
    /// Version 2 has more kinds of number for a unit, which version 1 would take for damage to the record.
    const MIGRATIONS: &[fn(&mut Value)] = &[|_| {}];

    fn check(&self) -> Result<(), GameError> {
        Ok(Account::check(self)?)
    }
}

impl Game for Account {
    type Error = utd::AccountError;

    const ID: &str = "utd";
    const TITLE: &str = "Universal Tower Defense";

    fn suffixes() -> &'static Suffixes {
        suffixes()
    }

    fn summary(&self) -> String {
        holdings(&[
            (self.units().len() as u64, "unit", "units"),
            (self.relics().len() as u64, "relic", "relics"),
        ])
    }
}
