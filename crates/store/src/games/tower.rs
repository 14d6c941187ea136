//! How an account of The Tower is saved.

use serde_json::{Value, json};
use towerwright_engine::{
    amount::Suffixes,
    tower::{Account, Run, TowerError, suffixes},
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
    let runs = account.get_mut("runs").and_then(Value::as_array_mut);
    for run in runs.into_iter().flatten().filter_map(Value::as_object_mut) {
        // Version 2 called every run farming that was not marked as a tournament.
        let kind = (run.remove("is_tournament") == Some(json!(true))).then_some("tournament");
        // Only the export's dates were stored year first, and those are in UTC.
        let date = run.get("date").and_then(Value::as_str).map(|date| match date.get(4..5) {
            Some("-") => Run::usual_date(&format!("{date} UTC")),
            _ => Run::usual_date(date),
        });
        run.extend([("kind".into(), json!(kind)), ("date".into(), json!(date))]);
    }
    add_fields(account.get_mut("runs"), json!({"chosen": null, "combat": null}));
    add_fields(
        Some(account),
        json!({
            "featured": null, "daily_amounts": {}, "finished_types": [], "rerolls": [], "readings": {},
            "aims": {"farming": ["damage"], "tournament": ["damage"]}, "pinned": [],
            "history": [], "counters": [], "set_aside": {},
        }),
    );
}
