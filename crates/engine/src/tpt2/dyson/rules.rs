//! The sphere's numbers, read from their tables.

use std::sync::LazyLock;

use crate::{
    Named,
    amount::Limits,
    named::named_enum,
    tpt2::{farming::DropRules, table},
};

named_enum! {
    Upgrade is "Dyson upgrade" {
        Nanites = "nanites" "Nanites",
        RocketCargo = "rocket-cargo" "Rocket Cargo",
        SpaceElevator = "space-elevator" "Space Elevator",
    }
}

/// A figure that each level, or each ring, multiplies.
#[derive(Clone, Copy)]
pub(super) struct Scaled {
    pub(super) first: f64,
    pub(super) factor: f64,
}

impl Scaled {
    pub(super) fn at(self, level: u32) -> f64 {
        self.first * self.factor.powi(level as i32)
    }
}

pub(super) struct Rules {
    pub(super) drones_per_power: f64,
    pub(super) most_drones: u64,
    pub(super) build_seconds: f64,
    pub(super) build_drones: Scaled,
    pub(super) build_price: Scaled,
    pub(super) cargo_factor: f64,
    pub(super) cooldown: Scaled,
    pub(super) ring_seconds: Scaled,
    pub(super) ring_drones: Scaled,
    pub(super) ring_least_seconds: f64,
    pub(super) ring_share: Scaled,
    pub(super) elevator_tier: u8,
    /// Each upgrade's top level and prices.
    upgrades: Vec<(u32, Scaled)>,
}

pub(super) static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let (constants, upgrades) = (table!("dyson"), table!("dyson_upgrades"));
    let value = |key| constants.row(key).get::<f64>("value");
    let scaled = |first, factor| Scaled { first: value(first), factor: value(factor) };
    let upgrade = |upgrade: &Upgrade| {
        let row = upgrades.row(upgrade.slug());
        (
            row.get("levels"),
            Scaled { first: row.get("first_price"), factor: row.get("price_factor") },
        )
    };
    Rules {
        drones_per_power: value("drones_per_energy_a_second"),
        most_drones: value("most_drones") as u64,
        build_seconds: value("build_seconds"),
        build_drones: scaled("build_drones", "nanites_drones_factor"),
        build_price: scaled("build_price", "nanites_price_factor"),
        cargo_factor: value("cargo_drones_factor"),
        cooldown: scaled("launch_seconds", "elevator_launch_factor"),
        ring_seconds: scaled("ring_seconds", "ring_seconds_factor"),
        ring_drones: scaled("ring_drones", "ring_drones_factor"),
        ring_least_seconds: value("ring_least_seconds"),
        ring_share: Scaled { first: 1.0, factor: value("elevator_ring_factor") },
        elevator_tier: value("elevator_military_tier") as u8,
        upgrades: Upgrade::all().iter().map(upgrade).collect(),
    }
});

impl Upgrade {
    pub fn top(self) -> u32 {
        RULES.upgrades[self as usize].0
    }

    pub fn levels(self) -> Limits {
        Limits::whole("The upgrade's level", 0.0, self.top().into())
    }

    /// The price of the levels after `from` up to `to`. `None` if there are none, or `to` is past
    /// the top.
    pub fn price(self, from: u32, to: u32) -> Option<f64> {
        let prices = RULES.upgrades[self as usize].1;
        (from < to && to <= self.top()).then(|| (from..to).map(|level| prices.at(level)).sum())
    }

    /// What one level does, as a phrase.
    pub fn effect(self) -> String {
        let Rules { build_drones, build_price, cargo_factor, cooldown, ring_share, .. } = &*RULES;
        match self {
            Self::Nanites => format!(
                "a build makes ×{} drones at ×{} the price",
                build_drones.factor, build_price.factor
            ),
            Self::RocketCargo => format!("a launch carries ×{cargo_factor} drones"),
            Self::SpaceElevator => format!(
                "launch cooldown ×{} and ring time ×{}, from military tier {}",
                cooldown.factor, ring_share.factor, RULES.elevator_tier
            ),
        }
    }
}

/// A bar that Dyson energy fills.
#[derive(Debug, Clone, PartialEq)]
pub struct Boost {
    pub name: String,
    /// `×` or `÷`.
    pub sign: char,
    /// Each replaces the one before.
    pub milestones: Vec<f64>,
}

pub fn boosts(drops: &DropRules) -> Vec<Boost> {
    let number = |text: &str| text.parse().expect("milestones are numbers");
    let table = table!("dyson_boosts");
    let others = table.rows().map(|row| Boost {
        name: row.get("boost"),
        sign: row.get("applied"),
        milestones: row.text("milestones").split(' ').map(number).collect(),
    });
    let milestones = drops.dyson_factors.clone();
    [Boost { name: "Module drops".to_owned(), sign: '×', milestones }]
        .into_iter()
        .chain(others)
        .collect()
}
