//! What the player has entered of their ultimate weapons and waves, and the examples that stand in for the rest.

use super::{Timers, Weapon};
use crate::{
    Named,
    amount::Limits,
    named::named_enum,
    tower::{Account, Rarity},
};

named_enum! {
    /// A number read off the game. The account's readings keep it under its slug.
    Timer is "timer" {
        GoldenTowerCooldown = "gt-cooldown" "Golden Tower's cooldown",
        BlackHoleCooldown = "bh-cooldown" "Black Hole's cooldown",
        DeathWaveCooldown = "dw-cooldown" "Death Wave's cooldown",
        GoldenTowerDuration = "gt-duration" "Golden Tower's duration",
        BlackHoleDuration = "bh-duration" "Black Hole's duration",
        DeathWaveDuration = "dw-duration" "Death Wave's duration",
        WaveSeconds = "wave-seconds" "Wave length",
        PackageChance = "package-chance" "Package chance",
        BossWaves = "boss-waves" "Waves between boss packages",
    }
}

impl Timer {
    /// These follow [`Weapon`].
    pub const COOLDOWNS: [Self; 3] =
        [Self::GoldenTowerCooldown, Self::BlackHoleCooldown, Self::DeathWaveCooldown];
    pub const DURATIONS: [Self; 3] =
        [Self::GoldenTowerDuration, Self::BlackHoleDuration, Self::DeathWaveDuration];

    pub fn limits(self) -> Limits {
        match self {
            Self::WaveSeconds => Timers::WAVE,
            Self::PackageChance => Timers::PACKAGE_CHANCE,
            Self::BossWaves => Timers::BOSS_WAVES,
            _ if Self::COOLDOWNS.contains(&self) => Timers::COOLDOWN,
            _ => Timers::DURATION,
        }
    }

    /// A made-up value that stands in until the player enters theirs.
    pub fn example(self) -> Option<f64> {
        match self {
            Self::GoldenTowerCooldown => Some(200.0),
            Self::BlackHoleCooldown => Some(150.0),
            Self::DeathWaveCooldown => Some(250.0),
            Self::GoldenTowerDuration => Some(40.0),
            Self::BlackHoleDuration => Some(25.0),
            Self::DeathWaveDuration => Some(8.0),
            Self::WaveSeconds => Some(35.0),
            Self::PackageChance => Some(50.0),
            // Blank means that the player lacks the lab.
            Self::BossWaves => None,
        }
    }
}

/// The reading that is there while the player lacks a weapon.
fn lack_of(weapon: Weapon) -> String {
    format!("no-{}", weapon.slug())
}

impl Account {
    /// All three, until the player says otherwise.
    pub fn weapons(&self) -> Vec<Weapon> {
        let is_owned = |weapon: &Weapon| self.readings.get(&lack_of(*weapon)).is_none();
        Weapon::all().iter().copied().filter(is_owned).collect()
    }

    pub fn set_weapons(&mut self, owned: &[Weapon]) {
        for weapon in Weapon::all() {
            self.readings.set(&lack_of(*weapon), (!owned.contains(weapon)).then_some(1.0));
        }
    }

    /// With an example for whatever is not entered.
    pub fn timers(&self, nexus: Option<Rarity>, compressor: Option<Rarity>) -> Timers {
        let value =
            |timer: Timer| self.readings.get(timer.slug()).or(timer.example()).unwrap_or(0.0);
        Timers {
            weapons: self.weapons(),
            cooldowns: Timer::COOLDOWNS.map(value),
            durations: Timer::DURATIONS.map(value),
            nexus,
            compressor,
            wave_seconds: value(Timer::WaveSeconds),
            package_percent: value(Timer::PackageChance),
            boss_waves: value(Timer::BossWaves) as u32,
        }
    }

    /// The timers that count towards the answer, and for which an example stands in.
    pub fn missing_timers(&self, has_compressor: bool) -> Vec<Timer> {
        let mut timers = Vec::new();
        for of_weapons in [Timer::COOLDOWNS, Timer::DURATIONS] {
            timers.extend(self.weapons().into_iter().map(|weapon| of_weapons[weapon as usize]));
        }
        if has_compressor {
            timers.extend([Timer::WaveSeconds, Timer::PackageChance]);
        }
        timers.retain(|timer| self.readings.get(timer.slug()).is_none());
        timers
    }
}
