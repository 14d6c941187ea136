//! Modules that come by chance: from regions, era experiments and asteroids. `docs/methods/tpt2.md` gives
//! the formula and the methods.

mod asteroids;
mod best_stop;
mod bonuses;
mod chance;
mod error;
mod essence;
mod hunt;
mod pace;
mod route;
mod rules;
mod runs;
mod stop;

use std::collections::BTreeMap;

pub use asteroids::Drilling;
pub use best_stop::BestStop;
pub use bonuses::{Bonuses, Stacking};
pub use chance::{DropChance, WaveTerm};
pub use error::FarmingError;
pub use essence::{EssenceRoll, Research};
pub use hunt::{Finds, Hunt};
pub use pace::{Pace, TimedRun};
pub use route::{FarmingRoute, Obstacle, RouteLeg};
pub use rules::{Difficulty, DropRules};
use serde::{Deserialize, Serialize};
pub use stop::{Reach, Stop};

use super::{Region, town::Town};

/// All that the player enters about their runs.
// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farmer {
    #[serde(rename = "bonuses")]
    pub bonuses: Bonuses,
    #[serde(rename = "wave_term")]
    pub wave_term: WaveTerm,
    #[serde(rename = "pace")]
    pub pace: Pace,
    /// A region that is not listed is out of reach.
    #[serde(rename = "reach")]
    pub reach: BTreeMap<Region, Reach>,
}

impl Farmer {
    pub(in crate::tpt2) fn check(&self) -> Result<(), FarmingError> {
        self.bonuses.check()?;
        self.pace.check()?;
        self.reach.values().try_for_each(Reach::check)
    }
}

/// A checked [`Farmer`] under some rules, which answers every question about regions.
#[derive(Debug, Clone, Copy)]
pub struct Farming<'a> {
    rules: &'a DropRules,
    farmer: &'a Farmer,
    town: &'a Town,
    bonus: f64,
}

impl<'a> Farming<'a> {
    pub fn new(
        rules: &'a DropRules,
        farmer: &'a Farmer,
        town: &'a Town,
    ) -> Result<Self, FarmingError> {
        farmer.check()?;
        Ok(Self { rules, farmer, town, bonus: farmer.bonuses.combined(rules, town).0 })
    }

    /// What the player's bonuses multiply a drop chance by.
    pub fn bonus(&self) -> f64 {
        self.bonus
    }
}
