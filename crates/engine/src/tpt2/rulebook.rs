//! This game's tables, and its rates and prices as a player has overridden them.

use std::sync::LazyLock;

use super::{costs::Prices, farming::DropRules, suffixes, table, table_text};
use crate::{OverrideError, Overrides, Rulebook};

macro_rules! book_of {
    ($($name:literal),+ $(,)?) => {
        Rulebook::new(&[$(($name, table_text!($name))),+], &table!("sources"), &table!("overridable"), suffixes())
    };
}

/// Every table. The first four have the cells that can be overridden.
pub fn rulebook() -> &'static Rulebook {
    static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| {
        book_of![
            "difficulties",
            "drop_constants",
            "dyson_milestones",
            "upgrade_prices",
            "blueprint_slots",
            "contracts",
            "lab_goals",
            "modules",
            "module_effects",
            "number_suffixes",
            "regions",
            "factory/items",
            "factory/recipes",
            "factory/times",
            "factory/tiers",
            "factory/producers",
            "factory/constants",
            "dyson",
            "dyson_upgrades",
            "dyson_boosts",
            "asteroids",
            "asteroid_rewards",
            "endless",
            "lab/tips",
            "lab/neutral",
            "lab/fire",
            "lab/nature",
            "lab/electricity",
            "lab/earth",
            "lab/light",
            "lab/water",
            "lab/air",
            "lab/darkness",
            "lab/universal",
            "lab/universal_boards",
            "lab/gems",
            "lab/exotic",
            "town/buildings",
            "town/skills",
            "power/components",
            "power/constants",
            "power/patterns",
            "power/network",
            "town/building_prices",
            "town/beacons",
            "town/constants",
            "town/contract_lengths",
            "town/software",
            "town/military",
            "town/bosses"
        ]
    });
    &RULEBOOK
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rules {
    pub drops: DropRules,
    pub prices: Prices,
}

impl Rules {
    pub fn with(overrides: &Overrides) -> Result<Self, OverrideError> {
        rulebook().check(overrides)?;
        let adjust = |name: &str, table: &mut _| rulebook().apply(overrides, name, table);
        let mut prices = table!("upgrade_prices");
        adjust("upgrade_prices", &mut prices);
        Ok(Self { drops: DropRules::load(&adjust), prices: Prices::from_table(&prices) })
    }
}
