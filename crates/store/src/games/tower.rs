//! How an account of The Tower is saved.

use serde_json::{Value, json};
use towerwright_engine::{
    amount::Suffixes,
    tower::{Account, TowerError, suffixes},
};

use super::holdings;
use crate::{Format, Game, GameError, format::add_fields};

impl Format for Account {
    const MIGRATIONS: &[fn(&mut Value)] = &[to_version_2, to_version_3];

    fn check(&self) -> Result<(), GameError> {
        Ok(Account::check(self)?)
    }
}

impl Game for Account {
    type Error = TowerError;

    const ID: &str = "tower";
    const TITLE: &str = "The Tower";

    fn suffixes() -> &'static Suffixes {
        suffixes()
    }

    fn summary(&self) -> String {
        let modules = self.modules().len() + self.unknown_modules().len();
        let draws = self.draw_log.entries().iter().map(|entry| u64::from(entry.draws)).sum();
        holdings(&[
            (modules as u64, "module", "modules"),
            (self.gems, "gem", "gems"),
            (self.runs().len() as u64, "run", "runs"),
            (draws, "logged draw", "logged draws"),
        ])
    }
}

fn to_version_2(account: &mut Value) {
    add_fields(account.get_mut("goals"), json!({"wish": null}));
    add_fields(account.get_mut("modules"), json!({"presets": []}));
    add_fields(
        account.get_mut("slots"),
        json!({"efficiency": {"main": 1, "sub": 1, "unique": "epic"}}),
    );
    add_fields(
        Some(account),
        json!({"overrides": {}, "presets": [], "bans": [], "reroll_discount": 0}),
    );
}

fn to_version_3(account: &mut Value) {
    add_fields(account.get_mut("runs"), json!({"combat": null}));
    add_fields(
        Some(account),
        json!({
            "featured": null, "daily_amounts": {}, "finished_types": [], "rerolls": [], "readings": {},
            "aims": {"farming": ["damage"], "tournament": ["damage"]}, "pinned": [],
            "history": [], "set_aside": {},
        }),
    );
}
