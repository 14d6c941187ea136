//! How an account of The Perfect Tower II is saved.

use serde_json::{Value, json};
use towerwright_engine::{
    amount::Suffixes,
    tpt2::{Account, Tpt2Error, suffixes},
};

use super::holdings;
use crate::{Format, Game, GameError, format::add_fields};

impl Format for Account {
    const MIGRATIONS: &[fn(&mut Value)] = &[to_version_2];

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

/// The readings that showed, in version 1, that a player had saved their endless mode.
const ENDLESS: [&str; 12] = [
    "record-normal",
    "record-era",
    "record-infinity",
    "wave-instability",
    "wave-momentum",
    "wave-persistence",
    "new-bounds",
    "era-surge",
    "era-burst",
    "wave-floor",
    "no-bounds",
    "era-floor",
];

fn to_version_2(account: &mut Value) {
    add_fields(Some(account), json!({"open_blueprint": null}));
    add_fields(account.get_mut("ledger"), json!({"orders": []}));
    // Critical Wavejump was ticked unless the save said otherwise.
    let readings = account.get_mut("readings");
    let is_saved = |readings: &&mut Value| ENDLESS.iter().any(|name| readings.get(name).is_some());
    add_fields(readings.filter(is_saved), json!({"critical-wavejump": 1}));
}
