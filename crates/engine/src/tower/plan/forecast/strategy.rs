//! Ways to spend gems.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    named::named_enum,
    tower::{Banner, Module, Pool, Rules, TowerError, limits},
};

named_enum! {
    StrategyKind is "strategy" {
        /// On the player's banner, as gems come in.
        Now = "now" "Draw now",
        /// Nothing until the featured banner; then on it while its epic is lacking, else on the standard one.
        Save = "save" "Save for the banner",
        /// The same, but on the standard banner until then.
        Switch = "switch" "Draw now, then switch to the banner",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strategy {
    pub kind: StrategyKind,
    /// The epic that will be featured, and in how many days. Drawing now uses neither.
    pub featured: Module,
    pub in_days: u32,
}

/// A strategy as the banners that it draws on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct BannerSchedule {
    pub(super) banner: Banner,
    pub(super) featured: Module,
    pub(super) maxed: Vec<Module>,
    pub(super) pity: u32,
    /// No draw is made before this day.
    pub(super) first_day: u32,
    /// The first and last day of a featured banner that is used while its epic is lacking.
    pub(super) window: Option<(u32, u32)>,
}

impl BannerSchedule {
    pub(super) fn pool(&self, rules: &Arc<Rules>, banner: Banner) -> Pool {
        Pool::new(rules, banner, self.featured, &self.maxed, self.pity)
            .expect("the strategy was checked")
    }
}

impl Strategy {
    pub(super) fn schedule(self, pool: &Pool) -> Result<BannerSchedule, TowerError> {
        let (banner, featured, maxed, pity) = pool.parts();
        let now = BannerSchedule {
            banner,
            featured: featured.unwrap_or(self.featured),
            maxed,
            pity,
            first_day: 0,
            window: None,
        };
        if self.kind == StrategyKind::Now {
            return Ok(now);
        }
        limits::DAYS.check(self.in_days.into())?;
        Pool::new(&pool.rules, Banner::Featured, self.featured, &[], 0)?;
        Ok(BannerSchedule {
            banner: Banner::Standard,
            featured: self.featured,
            first_day: if self.kind == StrategyKind::Save { self.in_days } else { 0 },
            window: Some((self.in_days, self.in_days + pool.rules.featured_days - 1)),
            ..now
        })
    }
}
