//! Asteroid mining: scanning for a cluster, and drilling its tiles. `farming::Drilling` counts the tiles
//! that its modules take.

mod drill;
mod scan;

use std::sync::LazyLock;

pub use drill::{Batch, Clearing, Drill, DrillPlan};
pub use scan::{Scan, TierRewards};

use crate::amount::Limits;

/// In mine resources.
pub const PRICE: Limits = Limits::decimal("The price", 0.0, 1e100);

struct Rules {
    minutes_per_au: f64,
    per_extra_tile: f64,
    fast_scan_saving: f64,
    fast_scan_tier: u8,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let value = |key| super::constant!("asteroids", key);
    Rules {
        minutes_per_au: value("minutes_per_au"),
        per_extra_tile: value("factor_per_extra_tile"),
        fast_scan_saving: value("fast_scan_percent_saved") / 100.0,
        fast_scan_tier: value("fast_scan_military_tier") as u8,
    }
});
