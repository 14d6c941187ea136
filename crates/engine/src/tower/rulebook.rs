//! The Tower's tables, and its rules as a player has overridden them.

use std::sync::{LazyLock, Mutex};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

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

impl Edition {
    /// Overrides follow changes to the live game, so the classic edition has none.
    pub fn rules_with(self, overrides: &Overrides) -> Result<&'static Rules, TowerError> {
        // Each set is loaded once and then kept, at some 40 KB, so that all rules are plain references.
        static LOADED: Mutex<Vec<&'static Rules>> = Mutex::new(Vec::new());
        if overrides.is_empty() {
            return Ok(self.rules());
        }
        rulebook().check(overrides)?;
        if self == Self::Classic {
            return Ok(self.rules());
        }
        let mut loaded = LOADED.lock().expect("loading checked overrides does not panic");
        let known = loaded.iter().find(|rules| rules.overrides() == overrides).copied();
        Ok(known.unwrap_or_else(|| {
            let rules = Box::leak(Box::new(Rules::load(self, overrides)));
            loaded.push(rules);
            rules
        }))
    }
}

impl Account {
    /// Its edition's, with its overrides.
    pub fn rules(&self) -> &'static Rules {
        self.edition.rules_with(&self.overrides).unwrap_or(self.edition.rules())
    }

    /// Real draws and exports come from the live game, whatever the edition.
    pub fn live_rules(&self) -> &'static Rules {
        Edition::Live.rules_with(&self.overrides).unwrap_or(Edition::Live.rules())
    }
}

/// As what they are loaded from.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.edition(), self.overrides()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for &'static Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (edition, overrides) = <(Edition, Overrides)>::deserialize(from)?;
        edition.rules_with(&overrides).map_err(D::Error::custom)
    }
}
