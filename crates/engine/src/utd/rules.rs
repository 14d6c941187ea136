//! This game's tables, with the player's overrides and their choices among disputed rules.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    Dispute,
    relic::{SetEffect, StatRule},
    suffixes, table, table_text,
    traits::TraitRule,
};
use crate::{OverrideError, Overrides, Readings, Rulebook, table::Table};

macro_rules! texts {
    ($($name:literal),+ $(,)?) => { [$(($name, table_text!($name))),+] };
}

const RATES: [(&str, &str); 6] =
    texts!["traits", "rolls", "damage", "relic_stats", "set_effects", "progress"];

pub fn rulebook() -> &'static Rulebook {
    static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
        let facts = texts![
            "sets",
            "elements",
            "units",
            "unit_upgrades",
            "priorities",
            "difficulties",
            "farm_example",
        ];
        let texts = [&RATES[..], &facts].concat();
        Rulebook::new(&texts, &table!("sources"), &table!("overridable"), suffixes())
    });
    &RULEBOOK
}

pub(super) fn check(overrides: &Overrides) -> Result<(), OverrideError> {
    if overrides.is_empty() { Ok(()) } else { rulebook().check(overrides) }
}

/// The entry point: each calculator is a method of this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub(super) traits: Vec<TraitRule>,
    pub(super) stats: Vec<StatRule>,
    pub(super) set_effects: Vec<SetEffect>,
    values: Readings,
    assumed: Vec<Dispute>,
}

impl Rules {
    pub fn new(overrides: &Overrides, assumed: &[Dispute]) -> Result<Self, OverrideError> {
        check(overrides)?;
        let [traits, rolls, damage, stats, set_effects, progress] = RATES.map(|(name, text)| {
            let mut table = Table::parse(text);
            if !overrides.is_empty() {
                rulebook().apply(overrides, name, &mut table);
            }
            table
        });
        let mut values = Readings::default();
        for row in rolls.rows().chain(damage.rows()).chain(progress.rows()) {
            values.set(row.cell(0), Some(row.get("value")));
        }
        Ok(Self {
            traits: traits.rows().map(TraitRule::from_row).collect(),
            stats: stats.rows().map(StatRule::from_row).collect(),
            set_effects: set_effects.rows().map(SetEffect::from_row).collect(),
            values,
            assumed: assumed.to_vec(),
        })
    }

    /// A single number, by the key that also overrides it.
    pub(super) fn value(&self, rule: &str) -> f64 {
        self.values.get(rule).unwrap_or_else(|| panic!("no rule {rule}"))
    }

    pub(super) fn assumes(&self, dispute: Dispute) -> bool {
        self.assumed.contains(&dispute)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(&Overrides::default(), &[]).expect("nothing is overridden")
    }
}
