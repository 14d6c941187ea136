//! The factors that each measure is a product of, and the formulas that several of them share.

use super::{
    Measure, Stat, coins, damage, health, lineup::Unique, reader::Reader, tables::Constant,
};
use crate::{Caveat, tower::Timers};

pub(super) struct Factor {
    pub(super) name: &'static str,
    /// The shares of damage that it multiplies, or none if it multiplies the whole measure.
    pub(super) sources: &'static [Stat],
    pub(super) formula: fn(&Reader) -> f64,
    pub(super) caveat: Option<Caveat>,
}

impl Factor {
    pub(super) const fn new(name: &'static str, formula: fn(&Reader) -> f64) -> Self {
        Self { name, sources: &[], formula, caveat: None }
    }

    pub(super) const fn of(self, sources: &'static [Stat]) -> Self {
        Self { sources, ..self }
    }

    pub(super) const fn doubted(self, caveat: Caveat) -> Self {
        Self { caveat: Some(caveat), ..self }
    }
}

pub(super) const ONE_MODEL: Caveat = Caveat {
    label: "unique effect: one model",
    detail: "Only one of the players' two models has a formula for a unique effect that this changes.",
};

impl Measure {
    pub(super) fn factors(self) -> &'static [Factor] {
        match self {
            Self::Damage => damage::FACTORS,
            Self::Health => health::FACTORS,
            Self::Regen => health::REGEN,
            Self::Coins => coins::FACTORS,
        }
    }
}

/// The weapons that Multiverse Nexus joins, each by its cooldown and the stat that says that it is lacking.
pub(super) const SYNCED: [(Stat, Stat); 3] = [
    (Stat::GoldenTowerCooldown, Stat::NoGoldenTower),
    (Stat::BlackHoleCooldown, Stat::NoBlackHole),
    (Stat::DeathWaveCooldown, Stat::NoDeathWave),
];

impl Reader<'_> {
    pub(super) fn packages_a_second(&self) -> f64 {
        let chance = self.get(Stat::PackageChance).min(1.0);
        Timers::packages(chance, self.get(Stat::BossWaves)) / self.get(Stat::WaveSeconds)
    }

    /// How many times as fast Galaxy Compressor makes cooldowns run.
    pub(super) fn haste(&self) -> f64 {
        self.with(Unique::GalaxyCompressor, |seconds| 1.0 + seconds * self.packages_a_second())
    }

    /// One of the [`SYNCED`] cooldowns, before Galaxy Compressor.
    pub(super) fn synced_cooldown(&self, cooldown: Stat) -> f64 {
        let seconds = match self.unique(Unique::MultiverseNexus) {
            None => Timers::whole_seconds(self.get(cooldown)),
            Some(offset) => {
                let owned =
                    SYNCED.iter().filter(|(stat, lacks)| *stat == cooldown || self.owns(*lacks));
                let (sum, count) = owned.fold((0.0, 0.0), |(sum, count), (stat, _)| {
                    (sum + self.get(*stat), count + 1.0)
                });
                Timers::nexus_cooldown(sum / count, offset)
            }
        };
        seconds.max(1.0)
    }

    /// The share of the circle that Spotlight lights.
    pub(super) fn coverage(&self) -> f64 {
        let angle = self.get(Stat::SpotlightAngle) + self.constant(Constant::SpotlightExtra);
        (self.get(Stat::SpotlightQuantity) * angle / 360.0).min(1.0)
    }
}
