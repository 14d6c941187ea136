//! The part of a state that the experiments have in common.

use enum_map::EnumMap;

use super::{slug::slugs, state::group};

slugs! {
    /// A series of goals, each of which adds a percentage.
    pub(super) enum Ladder { Damage = "damage", Resistance = "resistance" }
}

group! {
    pub struct Common {
        /// The time played.
        pub seconds: f64 = "seconds",
        pub(super) seed: f64 = "seed",
        pub(super) rolls: f64 = "rolls",
        /// The highest score so far.
        pub(super) best: f64 = "best",
        pub balance: f64 = "balance",
        /// Added to the balance each second.
        pub(super) income: Option<f64> = "income",
        pub(super) prestige_price: Option<f64> = "prestige-price",
        pub(super) ladders: Option<EnumMap<Ladder, Series>> = "{}",
    }
}

group! {
    /// Amounts that grow by a fixed factor.
    pub(super) struct Series {
        pub(super) first: f64 = "-first",
        pub(super) growth: f64 = "-growth",
    }
}

impl Series {
    pub(super) fn after(&self, steps: f64) -> f64 {
        (self.first * self.growth.powf(steps)).min(1e308)
    }
}
