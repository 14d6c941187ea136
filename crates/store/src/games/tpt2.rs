//! How an account of The Perfect Tower II is saved.

use towerwright_engine::{
    amount::Suffixes,
    tpt2::{Account, Tpt2Error, suffixes},
};

use super::holdings;
use crate::{Format, Game, GameError};

impl Format for Account {
    fn check(&self) -> Result<(), GameError> {
        Ok(Account::check(self)?)
    }
}

impl Game for Account {
    type Error = Tpt2Error;

    const ID: &str = "tpt2";
    const TITLE: &str = "The Perfect Tower II";

    fn suffixes() -> &'static Suffixes {
        suffixes()
    }

    fn summary(&self) -> String {
        holdings(&[
            (self.owned.ticked() as u64, "module ticked off", "modules ticked off"),
            (self.blueprints().len() as u64, "blueprint", "blueprints"),
            (self.farmer.reach.len() as u64, "region", "regions"),
        ])
    }
}
