//! The Dyson sphere: drones are built, launched, and then form rings. `docs/methods/tpt2.md` gives
//! the formulas and the method.

mod plan;
mod rules;
mod search;
mod stats;

pub use plan::RingPlan;
use rules::RULES;
pub use rules::{Boost, Upgrade, boosts};
pub use stats::SphereStats;

use crate::{
    Named,
    amount::{AmountError, Limits},
};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Sphere {
    pub rings: u32,
    pub in_space: u64,
    pub on_ground: u64,
    /// In the order of [`Upgrade`].
    pub levels: [u32; 3],
    /// What a launch carries without Rocket Cargo, which is unpublished.
    pub first_cargo: Option<u64>,
}

/// Why a question about the sphere has no answer. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum DysonError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("The game allows 1Qa drones in all, in space and on the ground together.")]
    TooManyDrones,
    #[error("With no drones in space, the sphere gathers no energy.")]
    NoPower,
}

impl Sphere {
    pub const RINGS: Limits = Limits::whole("The number of rings", 0.0, 20.0);
    pub const DRONES: Limits = Limits::whole("The number of drones", 0.0, 1e15);
    pub const FIRST_CARGO: Limits = Limits::whole("The drones in a launch", 1.0, 1e6);
    pub const ENERGY: Limits = Limits::decimal("The energy", 0.0, 1e100);

    fn check(&self) -> Result<(), DysonError> {
        Self::RINGS.check(self.rings.into())?;
        Self::DRONES.check(self.in_space as f64)?;
        Self::DRONES.check(self.on_ground as f64)?;
        self.first_cargo.map(|drones| Self::FIRST_CARGO.check(drones as f64)).transpose()?;
        for (upgrade, level) in Upgrade::all().iter().zip(self.levels) {
            upgrade.levels().check(level.into())?;
        }
        match self.in_space + self.on_ground > RULES.most_drones {
            true => Err(DysonError::TooManyDrones),
            false => Ok(()),
        }
    }

    /// Dyson energy a second.
    pub fn power(&self) -> f64 {
        Self::power_of(self.in_space as f64)
    }

    /// Dyson energy a second from this many drones in space.
    pub fn power_of(drones: f64) -> f64 {
        drones / RULES.drones_per_power
    }

    pub fn seconds_to_gather(&self, energy: f64) -> Result<f64, DysonError> {
        Self::ENERGY.check(energy)?;
        (self.in_space > 0).then(|| energy / self.power()).ok_or(DysonError::NoPower)
    }

    /// Its building, launching and ring figures at its present levels.
    pub fn stats(&self) -> Result<SphereStats, DysonError> {
        self.check()?;
        Ok(SphereStats::of(self))
    }
}
