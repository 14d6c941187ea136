//! Which module to suggest when several would do.

use crate::tpt2::{Module, Phase, Unlock};

pub(super) const MAX: i32 = 100;

/// Our own ranking, from 0 to [`MAX`], of how late and how hard an unlock is. It only breaks ties.
pub(super) fn of(module: Module) -> i32 {
    let stage = match module.phase() {
        Phase::Normal => 0,
        Phase::Era => 25,
        Phase::Infinity => 50,
    };
    let task = match module.unlock() {
        Unlock::Start => 0,
        Unlock::Wave { region, .. } => region.number(),
        Unlock::Drop { region, chance } => region.number() + if chance < 0.05 { 3 } else { 1 },
        Unlock::Challenge { region, level } => region.number() + level,
        Unlock::Lab(experiment) => 4 + experiment as u8,
        Unlock::Artifact { boss } => 10 + boss,
        Unlock::Arcade => 12,
        Unlock::Era { .. } => 20,
        Unlock::Asteroid { .. } | Unlock::Grid(_) => 25,
        Unlock::Secret { .. } => 50,
    };
    (stage + i32::from(task)).min(MAX)
}
