//! Golden Tower, Black Hole and Death Wave, under Multiverse Nexus and Galaxy Compressor.
//!
//! A package advances every cooldown alike, so all three run on one clock that is faster than the game's.
//! Packages therefore change how often the weapons fire, and never which fire together.

use super::{Loadout, LoadoutError, efficiency::unique_level, slotted::UNIQUE_LIMIT};
use crate::{
    Caveat, Named,
    amount::{Limits, decimal},
    caveat::applicable,
    named::named_enum,
    text::listed,
    tower::{Module, Rarity, Rules, TowerError},
};

named_enum! {
    Weapon is "ultimate weapon" {
        GoldenTower = "golden-tower" "Golden Tower",
        BlackHole = "black-hole" "Black Hole",
        DeathWave = "death-wave" "Death Wave",
    }
}

const ROUNDED_DOWN: Caveat = Caveat {
    label: "part seconds: single-source",
    detail: "Without the Nexus, a cooldown that an assist leaves with part of a second is rounded down. That \
             rests on one source.",
};
const PACKAGES: Caveat = Caveat {
    label: "packages: averaged",
    detail: "Packages come by chance, so a run has longer and shorter gaps than these. As in other players' \
             calculators, seconds that a package takes past zero count towards the next cooldown, and a \
             Golden Tower or Black Hole that fires while active adds its time on. Neither is confirmed.",
};

/// What the player says of their weapons and waves. Times are in game seconds, and lists follow [`Weapon`].
#[derive(Debug, Clone, PartialEq)]
pub struct Timers {
    pub weapons: Vec<Weapon>,
    /// Before any module.
    pub cooldowns: [f64; 3],
    pub durations: [f64; 3],
    pub nexus: Option<Rarity>,
    pub compressor: Option<Rarity>,
    /// With the pause after it.
    pub wave_seconds: f64,
    pub package_percent: f64,
    /// A package is certain every so many waves, or never for 0.
    pub boss_waves: u32,
}

impl Timers {
    pub const COOLDOWN: Limits = Limits::whole("A cooldown", 20.0, 600.0);
    pub const DURATION: Limits = Limits::decimal("A duration", 1.0, 300.0);
    pub const WAVE: Limits = Limits::decimal("A wave's length", 10.0, 120.0);
    pub const PACKAGE_CHANCE: Limits = Limits::decimal("Package chance", 0.0, 100.0).in_percent();
    pub const BOSS_WAVES: Limits = Limits::whole("Waves between boss packages", 0.0, 100.0);
    pub const MINUTES: Limits = Limits::whole("The timeline's minutes", 1.0, 60.0);

    pub fn nexus() -> Module {
        "multiverse-nexus".parse().expect("it is in modules.csv")
    }

    pub fn compressor() -> Module {
        "galaxy-compressor".parse().expect("it is in modules.csv")
    }

    /// Whether a wave, counted from 1, ends in a boss's package.
    pub(super) fn is_boss(&self, wave: u32) -> bool {
        wave.is_multiple_of(self.boss_waves)
    }

    /// The mean packages a wave.
    pub(in crate::tower) fn packages(chance: f64, boss_waves: f64) -> f64 {
        let certain = if boss_waves == 0.0 { 0.0 } else { 1.0 / boss_waves };
        certain + (1.0 - certain) * chance
    }

    /// A cooldown without the Nexus.
    pub(in crate::tower) fn whole_seconds(cooldown: f64) -> f64 {
        tidied(cooldown).floor()
    }

    pub(in crate::tower) fn nexus_cooldown(mean: f64, offset: f64) -> f64 {
        tidied(mean + offset).round_ties_even()
    }
}

/// Without rounding errors, so that an exact half or whole is seen as one.
fn tidied(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}

/// One weapon's timing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cycle {
    pub weapon: Weapon,
    /// With sub-effects and the Nexus.
    pub cooldown: u32,
    pub duration: f64,
    /// The mean time between firings, with packages.
    pub interval: f64,
    /// The share of the time that it is active.
    pub uptime: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cooldowns {
    pub cycles: Vec<Cycle>,
    /// The mean time between moments when all fire at once.
    pub together_every: f64,
    /// Whether every firing is of all at once.
    pub in_sync: bool,
    /// The share of the time that Golden Tower and Black Hole are both active, if both are owned.
    pub overlap: Option<f64>,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
    pub(super) timers: Timers,
    /// The seconds that one package takes off.
    pub(super) package_seconds: f64,
}

impl Cooldowns {
    /// `loadout` gives the sub-effects, and `timers` the two unique effects.
    pub fn new(
        rules: &Rules,
        timers: &Timers,
        loadout: Option<&Loadout>,
    ) -> Result<Self, TowerError> {
        Timers::WAVE.check(timers.wave_seconds)?;
        Timers::PACKAGE_CHANCE.check(timers.package_percent)?;
        Timers::BOSS_WAVES.check(timers.boss_waves.into())?;
        let unique = |module, rarity: Option<Rarity>| -> Result<Option<f64>, TowerError> {
            rarity.map(unique_level).transpose()?;
            Ok(rarity.and_then(|rarity| rules.unique_effect(module)?.value(rarity)))
        };
        let offset = unique(Timers::nexus(), timers.nexus)?;
        let package_seconds = unique(Timers::compressor(), timers.compressor)?.unwrap_or(0.0);

        let mut working = Vec::new();
        let mut owned = Vec::new();
        for &weapon in Weapon::all().iter().filter(|weapon| timers.weapons.contains(weapon)) {
            let sub = |stat: &str| {
                let effect = format!("{}-{stat}", weapon.slug()).parse().ok();
                effect.and_then(|effect| loadout?.sub_effect(effect)).unwrap_or(0.0)
            };
            let cooldown =
                Timers::COOLDOWN.check(timers.cooldowns[weapon as usize])? + sub("cooldown");
            let duration =
                Timers::DURATION.check(timers.durations[weapon as usize])? + sub("duration");
            if sub("cooldown") != 0.0 || sub("duration") != 0.0 {
                working.push(format!(
                    "With sub-effects, {weapon} has a cooldown of {} s and lasts {} s.",
                    decimal(cooldown, 2),
                    decimal(duration, 2)
                ));
            }
            owned.push((weapon, tidied(cooldown), duration));
        }
        if owned.is_empty() {
            return Err(LoadoutError::NoWeapons.into());
        }

        let shared = offset.map(|offset| {
            let mean = owned.iter().map(|(_, cooldown, _)| cooldown).sum::<f64>() / owned.len() as f64;
            let shared = Timers::nexus_cooldown(mean, offset);
            let parts: Vec<String> = owned.iter().map(|(_, cooldown, _)| decimal(*cooldown, 2)).collect();
            working.push(format!(
                "The average of {} is {} s. The Nexus {} {} s, and the result rounds to {shared} s; an exact \
                 half goes to the even second.",
                listed(&parts),
                decimal(mean, 2),
                if offset < 0.0 { "takes off" } else { "adds" },
                offset.abs(),
            ));
            shared
        });
        let packages = Timers::packages(timers.package_percent / 100.0, timers.boss_waves.into());
        let speed = 1.0 + package_seconds * packages / timers.wave_seconds;
        if speed > 1.0 {
            working.push(format!(
                "A wave of {} s brings {} packages on average, each worth {package_seconds} s, so cooldowns \
                 run {} times as fast.",
                timers.wave_seconds,
                decimal(packages, 3),
                decimal(speed, 3)
            ));
        }
        working.push(
            "A cooldown starts as its weapon fires, and all start together. Uptime is the duration over \
             the mean time between firings. Times are in game seconds, before game speed."
                .to_owned(),
        );

        let mut cycles = Vec::new();
        for &(weapon, own, duration) in &owned {
            let cooldown = shared.unwrap_or(Timers::whole_seconds(own));
            if cooldown < 1.0 || own < 1.0 {
                return Err(LoadoutError::NoCooldownLeft.into());
            }
            let interval = cooldown / speed;
            let uptime = (duration / interval).min(1.0);
            cycles.push(Cycle { weapon, cooldown: cooldown as u32, duration, interval, uptime });
        }
        let period = cycles.iter().fold(1, |period, cycle| lcm(period, cycle.cooldown));
        let has_parts =
            shared.is_none() && owned.iter().any(|(_, cooldown, _)| cooldown.fract() != 0.0);
        let is_unsettled = loadout.iter().flat_map(|loadout| &loadout.modules).any(|slotted| {
            let used = [(Timers::nexus(), timers.nexus), (Timers::compressor(), timers.compressor)];
            used.contains(&(slotted.module, slotted.unique))
                && slotted.caveats.contains(&UNIQUE_LIMIT)
        });
        let caveats =
            [(has_parts, ROUNDED_DOWN), (speed > 1.0, PACKAGES), (is_unsettled, UNIQUE_LIMIT)];
        Ok(Self {
            together_every: f64::from(period) / speed,
            in_sync: cycles.iter().all(|cycle| cycle.cooldown == period),
            overlap: match cycles[..] {
                [tower, hole, ..] if hole.weapon == Weapon::BlackHole => Some(overlap(tower, hole)),
                _ => None,
            },
            cycles,
            working,
            caveats: applicable(caveats),
            timers: timers.clone(),
            package_seconds,
        })
    }
}

fn lcm(a: u32, b: u32) -> u32 {
    let (mut divisor, mut rest) = (a, b);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    a / divisor * b
}

/// The share of the time that both are active, measured over one period of the pair.
fn overlap(first: Cycle, second: Cycle) -> f64 {
    let active = |cycle: Cycle| cycle.uptime * f64::from(cycle.cooldown);
    let gap = f64::from(second.cooldown);
    let second_active_until =
        |time: f64| (time / gap).floor() * active(second) + (time % gap).min(active(second));
    let period = lcm(first.cooldown, second.cooldown);
    let starts = (0..period).step_by(first.cooldown as usize).map(f64::from);
    let both: f64 = starts
        .map(|start| second_active_until(start + active(first)) - second_active_until(start))
        .sum();
    (both / f64::from(period)).min(1.0)
}
