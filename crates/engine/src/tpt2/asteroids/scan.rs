//! What a scan takes, and what each military tier can find.

use super::{PRICE, RULES};
use crate::{
    amount::{AmountError, Limits},
    tpt2::{
        table,
        town::{Building, Town},
    },
};

/// What the clusters of one military tier hold.
#[derive(Debug, Clone, PartialEq)]
pub struct TierRewards {
    pub military_tier: u8,
    /// Anything below it can turn up too.
    pub best_item: String,
    pub has_fast_scan: bool,
}

impl TierRewards {
    /// From the first tier with asteroids to the last that adds a reward.
    pub fn all() -> Vec<Self> {
        let table = table!("asteroid_rewards");
        let rewards = |row: &crate::table::Row| {
            let military_tier = row.get("military_tier");
            let has_fast_scan = military_tier >= RULES.fast_scan_tier;
            Self { military_tier, best_item: row.get("best_item"), has_fast_scan }
        };
        table.rows().map(rewards).collect()
    }

    /// `None` before asteroids open.
    pub fn of(town: &Town) -> Option<Self> {
        Self::all().into_iter().rfind(|rewards| rewards.military_tier <= town.military_tier)
    }
}

/// Both figures are unpublished, so they are the player's or unknown.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Scan {
    pub minutes: Option<f64>,
    pub price: Option<f64>,
}

impl Scan {
    pub const MINUTES: Limits = Limits::decimal("The scan's minutes", 0.01, 1e6);

    /// The times of a plain scan and a fast one, after the mine's boost. Each is `None` if it is
    /// unknown or still locked.
    pub fn seconds(&self, town: &Town) -> Result<[Option<f64>; 2], AmountError> {
        PRICE.check_if_known(self.price)?;
        let minutes = self.minutes.map(|minutes| Self::MINUTES.check(minutes)).transpose()?;
        let boost = Town::BOOST.check(town.boost(Building::Mine))?;
        let plain = minutes.map(|minutes| minutes * 60.0 / boost);
        let fast = plain.filter(|_| town.military_tier >= RULES.fast_scan_tier);
        Ok([plain, fast.map(|seconds| seconds - seconds * RULES.fast_scan_saving)])
    }
}
