//! The town's buildings.

use std::sync::LazyLock;

use crate::{Named, amount::Limits, named::named_enum, tpt2::table};

named_enum! {
    Building is "building" {
        ConstructionFirm = "construction-firm" "Construction Firm",
        Workshop = "workshop" "Workshop",
        Headquarters = "headquarters" "Headquarters",
        Mine = "mine" "Mine",
        Factory = "factory" "Factory",
        Laboratory = "laboratory" "Laboratory",
        PowerPlant = "power-plant" "Power Plant",
        Arcade = "arcade" "Arcade",
        TradingPost = "trading-post" "Trading Post",
        Museum = "museum" "Museum",
        StatueOfCubos = "statue-of-cubos" "Statue of Cubos",
        Shipyard = "shipyard" "Shipyard",
    }
}

struct Facts {
    top_tier: u8,
    conversion_rate: f64,
}

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let table = table!("town/buildings");
    let of = |building: &Building| {
        let row = table.row(building.slug());
        Facts { top_tier: row.get("top_tier"), conversion_rate: row.get("conversion_rate") }
    };
    Building::all().iter().map(of).collect()
});

impl Building {
    pub fn top_tier(self) -> u8 {
        FACTS[self as usize].top_tier
    }

    /// From 0, for one that is not built yet.
    pub fn tiers(self) -> Limits {
        Limits::whole("The building's tier", 0.0, self.top_tier().into())
    }

    /// The town resources that make one of its own, before skills.
    pub(super) fn conversion_rate(self) -> f64 {
        FACTS[self as usize].conversion_rate
    }
}
