//! The first minutes of the three weapons, firing by firing.

use super::{Cooldowns, Timers, Weapon};
use crate::tower::TowerError;

#[derive(Debug, Clone, PartialEq)]
pub struct Timeline {
    pub seconds: f64,
    /// When each weapon is active, from and to.
    pub lanes: Vec<(Weapon, Vec<(f64, f64)>)>,
    /// Each moment that any fire, and which.
    pub firings: Vec<(f64, Vec<Weapon>)>,
    /// When packages take time off.
    pub packages: Vec<f64>,
}

impl Cooldowns {
    /// All fire at 0. Packages come as waves end, spread evenly at their chance.
    pub fn timeline(&self, minutes: u32) -> Result<Timeline, TowerError> {
        let seconds = 60.0 * Timers::MINUTES.check(minutes.into())?;
        let packages = self.packages(seconds);
        let mut lanes: Vec<_> =
            self.cycles.iter().map(|cycle| (cycle.weapon, Vec::new())).collect();
        let mut firings: Vec<(f64, Vec<Weapon>)> = Vec::new();
        let (mut due, mut collected) = (vec![0; self.cycles.len()], 0);
        // `charge` is the time on the cooldowns' clock: the game's, and what packages have taken off.
        while let Some(charge) = due.iter().copied().min() {
            let after =
                |collected: usize| f64::from(charge) - collected as f64 * self.package_seconds;
            while packages.get(collected).is_some_and(|time| *time < after(collected)) {
                collected += 1;
            }
            let time = after(collected).max(packages[..collected].last().copied().unwrap_or(0.0));
            if time >= seconds {
                break;
            }
            if firings.last().is_none_or(|(last, _)| *last < time) {
                firings.push((time, Vec::new()));
            }
            for (index, cycle) in self.cycles.iter().enumerate() {
                if due[index] == charge {
                    due[index] += cycle.cooldown;
                    firings.last_mut().into_iter().for_each(|(_, fired)| fired.push(cycle.weapon));
                    activate(&mut lanes[index], time, cycle.duration, seconds);
                }
            }
        }
        Ok(Timeline { seconds, lanes, firings, packages })
    }

    fn packages(&self, seconds: f64) -> Vec<f64> {
        let timers = &self.timers;
        let waves =
            if self.package_seconds > 0.0 { (seconds / timers.wave_seconds) as u32 } else { 0 };
        let so_far = |waves: u32| (f64::from(waves) * timers.package_percent / 100.0).round();
        let mut by_chance = 0;
        let brings = |wave: &u32| {
            timers.is_boss(*wave) || {
                by_chance += 1;
                so_far(by_chance) > so_far(by_chance - 1)
            }
        };
        (1..=waves).filter(brings).map(|wave| f64::from(wave) * timers.wave_seconds).collect()
    }
}

/// A Death Wave that fires while active starts afresh, and the others add their time on.
fn activate((weapon, spans): &mut (Weapon, Vec<(f64, f64)>), time: f64, duration: f64, last: f64) {
    let (start, from) = match spans.pop_if(|(_, end)| *end >= time) {
        Some((start, end)) if *weapon != Weapon::DeathWave => (start, end),
        Some((start, _)) => (start, time),
        None => (time, time),
    };
    spans.push((start, (from + duration).min(last)));
}
