//! Modules from the mine's asteroids, which are drilled tile by tile.

use serde::{Deserialize, Serialize};

use super::{FarmingError, Hunt, hunt::pick};
use crate::{
    Caveat,
    amount::{Limits, duration},
    tpt2::{Module, Unlock},
};

// Saved under these names, which must never change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drilling {
    /// Without it, the answer is in tiles alone.
    #[serde(rename = "seconds_per_tile")]
    pub seconds_per_tile: Option<f64>,
}

const CAVEATS: [Caveat; 2] = [
    Caveat {
        label: "every tile alike",
        detail: "Each tile is taken to roll every module at its listed chance. Whether the cluster or \
                 its distance matters is unknown.",
    },
    Caveat {
        label: "no drop bonuses",
        detail: "Drop bonuses are not known to apply to asteroids, so they are left out.",
    },
];

impl Drilling {
    pub const SECONDS_PER_TILE: Limits = Limits::decimal("Seconds per tile", 0.01, 864_000.0);

    pub(in crate::tpt2) fn check(&self) -> Result<(), FarmingError> {
        Ok(Self::SECONDS_PER_TILE.check_if_known(self.seconds_per_tile)?)
    }

    /// The odds for those of `wanted` that asteroids give.
    pub fn tiles(&self, wanted: &[Module]) -> Result<Hunt, FarmingError> {
        self.check()?;
        let chances = pick(wanted, |unlock| match unlock {
            Unlock::Asteroid { chance } => Some(chance),
            _ => None,
        });
        if chances.is_empty() {
            return Err(FarmingError::NoneInAsteroids);
        }
        let mut hunt = Hunt::steady(chances, "tile");
        hunt.seconds_each = self.seconds_per_tile;
        hunt.caveats.extend(CAVEATS);
        let line = |seconds| format!("A tile takes {}, as you entered.", duration(seconds));
        Ok(hunt.explained(self.seconds_per_tile.map(line).into_iter().collect(), "tiles"))
    }
}
