//! The Tower's tables, and its rules as a player has overridden them.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
};

use super::{Account, Edition, Rules, TowerError, suffixes, table, table_text};
use crate::{Overrides, Rulebook};

pub fn rulebook() -> &'static Rulebook {
    macro_rules! texts {
        ($($name:literal),+ $(,)?) => { [$(($name, table_text!($name))),+] };
    }
    static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
        let texts = texts![
            "banners",
            "constants",
            "level_costs",
            "reroll_costs",
            "sub_effect_odds",
            "shatter",
            "tiers",
            "fetch_loot",
            "assist_stones",
            "count_effects",
            "labs",
            "main_effect_steps",
            "merge_recipes",
            "modules",
            "number_suffixes",
            "rarities",
            "slot_unlocks",
            "sub_effects",
            "unmerge_shards",
            "unique_effects",
            "lab_costs",
            "lab_boosts",
            "value_constants",
            "firing",
            "bare_values",
            "stats",
            "export_stats",
            "run_labels",
            "example_stats",
            "example_modules",
            "classic/banners",
            "classic/constants",
            "classic/level_costs",
            "classic/reroll_costs",
            "classic/shatter",
            "classic/sub_effect_odds",
            "classic/sub_effects",
            "classic/tiers",
            "classic/unique_effects",
        ];
        Rulebook::new(&texts, &table!("sources"), &table!("overridable"), suffixes())
    });
    &RULEBOOK
}

/// Enough for the profile's overrides and those of an address or two.
const RECENT_KEPT: usize = 4;

thread_local! {
/// The overridden rules that were last asked for, newest first, so that typing parses no table.
static RECENT: RefCell<Vec<Arc<Rules>>> = RefCell::default();
}

impl Edition {
    /// Overrides follow changes to the live game, so the classic edition has none.
    pub fn rules_with(self, overrides: &Overrides) -> Result<Arc<Rules>, TowerError> {
        if overrides.is_empty() {
            return Ok(self.rules().clone());
        }
        rulebook().check(overrides)?;
        if self == Self::Classic {
            return Ok(self.rules().clone());
        }
        RECENT.with_borrow_mut(|recent| {
            let rules = match recent.iter().position(|rules| rules.overrides() == overrides) {
                Some(index) => recent.remove(index),
                None => Rules::load(self, overrides).into(),
            };
            recent.truncate(RECENT_KEPT - 1);
            recent.insert(0, rules.clone());
            Ok(rules)
        })
    }
}

impl Account {
    /// Its edition's, with its overrides.
    pub fn rules(&self) -> Arc<Rules> {
        self.rules_of(self.edition)
    }

    /// Real draws and exports come from the live game, whatever the edition.
    pub fn live_rules(&self) -> Arc<Rules> {
        self.rules_of(Edition::Live)
    }

    fn rules_of(&self, edition: Edition) -> Arc<Rules> {
        edition.rules_with(&self.overrides).unwrap_or_else(|_| edition.rules().clone())
    }
}

/// For `#[serde(with)]`: rules cross to the worker as the edition and overrides that they are loaded from.
pub(super) mod as_source {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Arc, Edition, Overrides, Rules};

    pub(crate) fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        (rules.edition(), rules.overrides()).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Rules>, D::Error> {
        let (edition, overrides) = <(Edition, Overrides)>::deserialize(from)?;
        edition.rules_with(&overrides).map_err(D::Error::custom)
    }
}
