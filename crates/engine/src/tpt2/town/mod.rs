//! The town: its buildings and skills, which a player enters once for every page, and what the
//! Construction Firm and the headquarters sell. `docs/methods/tpt2.md` has the methods.

mod beacon;
mod bill;
mod boss;
mod building;
mod construction;
mod contract;
mod conversion;
mod error;
mod ledger;
mod military;
mod queue;
mod server;
mod skill;
mod software;
mod worth;

use std::collections::{BTreeMap, BTreeSet};

pub use beacon::{Beacon, BeaconCost};
pub use bill::{Bill, Purchase, Total};
pub use boss::Boss;
pub use building::Building;
pub use construction::{Construction, Order};
pub use contract::{ContractLength, ContractPlan};
pub use conversion::ConversionRate;
pub use error::TownError;
pub use ledger::{EnteredFigures, EntrySlot, Ledger};
pub use military::MilitaryUnlocks;
use serde::{Deserialize, Serialize};
pub use server::Hardware;
pub use skill::Skill;
pub use software::Software;
pub use worth::{BaseFigure, SkillWorth};

use crate::amount::{AmountError, Limits};

/// Our own limit, where the game's top tier is not published.
const UNPUBLISHED_TOP: f64 = 20.0;

// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Town {
    #[serde(rename = "military_tier")]
    pub military_tier: u8,
    /// Those that the player has entered.
    #[serde(rename = "tiers")]
    pub(super) tiers: BTreeMap<Building, u8>,

    #[serde(rename = "skills")]
    pub(super) skills: BTreeSet<Skill>,
    /// The network's factors, as the game shows them.
    #[serde(rename = "boosts")]
    pub(super) boosts: BTreeMap<Building, f64>,
}

impl Town {
    pub const MILITARY_TIER: Limits = Limits::whole("The military tier", 0.0, UNPUBLISHED_TOP);
    pub const BOOST: Limits = Limits::decimal("The boost factor", 1.0, 1e6);

    pub fn check(&self) -> Result<(), AmountError> {
        Self::MILITARY_TIER.check(self.military_tier.into())?;
        for (building, tier) in &self.tiers {
            building.tiers().check((*tier).into())?;
        }
        self.boosts.values().try_for_each(|factor| Self::BOOST.check(*factor).map(drop))
    }

    /// `None` until the player says.
    pub fn tier(&self, building: Building) -> Option<u8> {
        self.tiers.get(&building).copied()
    }

    /// Whether the headquarters sells software for the eras by now, so that they are no spoiler.
    pub fn has_eras(&self) -> bool {
        const NEW_BOUNDS_TIER: u8 = 8;
        self.military_tier >= NEW_BOUNDS_TIER
    }

    pub fn set_tier(&mut self, building: Building, tier: Option<u8>) {
        match tier {
            Some(tier) => self.tiers.insert(building, tier),
            None => self.tiers.remove(&building),
        };
    }

    pub fn has(&self, skill: Skill) -> bool {
        self.skills.contains(&skill)
    }

    /// Those of a building that the player has.
    pub fn skills(&self, building: Building) -> Vec<Skill> {
        self.skills.iter().copied().filter(|skill| skill.building() == building).collect()
    }

    pub fn set_skill(&mut self, skill: Skill, has: bool) {
        match has {
            true => self.skills.insert(skill),
            false => self.skills.remove(&skill),
        };
    }

    /// How many times faster the power plant makes a building work.
    pub fn boost(&self, building: Building) -> f64 {
        self.boosts.get(&building).copied().unwrap_or(1.0)
    }

    pub fn set_boost(&mut self, building: Building, factor: f64) {
        match factor == 1.0 {
            true => self.boosts.remove(&building),
            false => self.boosts.insert(building, factor),
        };
    }
}

fn constant(key: &str) -> f64 {
    super::constant!("town/constants", key)
}
