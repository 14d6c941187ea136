//! The parts of a roll that the sources dispute, and the odds that follow from them.

use serde::{Deserialize, Serialize};

use crate::{
    Named,
    named::named_enum,
    tower::{Rarity, Rules},
};

named_enum! {
    DrawOrder is "draw order" {
        /// Then an even pick among the effects that come in that rarity.
        RarityFirst = "rarity-first" "Rarity first, then the effect",
        /// Each pair of effect and rarity is weighted by its rarity's percentage.
        PairPool = "pair-pool" "Effect and rarity in one draw",
    }
}

named_enum! {
    OddsTable is "odds table" {
        A = "a" "As most sources say",
        /// More Commons and fewer Rares.
        B = "b" "More Commons, fewer Rares",
    }
}

named_enum! {
    /// What becomes of the odds of rarities above the module's.
    AboveCap is "treatment of odds above the cap" {
        Rescale = "rescale" "The game draws again",
        Clamp = "clamp" "It becomes the module's rarity",
    }
}

named_enum! {
    /// What happens when a rarity comes up that has no effect left.
    EmptyRarity is "treatment of an empty rarity" {
        Redraw = "redraw" "Drawn again",
        Raise = "raise" "Raised to the next rarity",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumptions {
    pub order: DrawOrder,
    pub table: OddsTable,
    pub above_cap: AboveCap,
    pub empty_rarity: EmptyRarity,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self {
            order: DrawOrder::RarityFirst,
            table: OddsTable::A,
            above_cap: AboveCap::Rescale,
            empty_rarity: EmptyRarity::Redraw,
        }
    }
}

/// One value for each of [`Rarity::PLAIN`].
pub(super) type ByRarity<T> = [T; 6];

/// A rarity's place in [`Rarity::PLAIN`].
pub(super) fn rank(rarity: Rarity) -> usize {
    Rarity::PLAIN.iter().rposition(|plain| *plain <= rarity).unwrap_or(0)
}

impl Assumptions {
    /// Every combination.
    pub(super) fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &order in DrawOrder::all() {
            for &table in OddsTable::all() {
                for &above_cap in AboveCap::all() {
                    let combination =
                        |&empty_rarity| Self { order, table, above_cap, empty_rarity };
                    all.extend(EmptyRarity::all().iter().map(combination));
                }
            }
        }
        all
    }

    /// Each setting's name and choice.
    pub(super) fn choices(self) -> [(&'static str, &'static str); 4] {
        [
            ("Draw order", self.order.name()),
            ("Odds", self.table.name()),
            ("Odds above the cap", self.above_cap.name()),
            ("An empty rarity", self.empty_rarity.name()),
        ]
    }

    /// The published percentages.
    pub(super) fn percents(self, rules: &Rules) -> ByRarity<f64> {
        let mut percents = [0.0; 6];
        for odds in rules.effect_odds() {
            let disputed = odds.disputed_percent.filter(|_| self.table == OddsTable::B);
            percents[rank(odds.rarity)] = disputed.unwrap_or(odds.percent);
        }
        percents
    }

    /// The chance that a slot gets one particular effect at each rarity, where `left` counts the
    /// effects in the pool by their lowest rarity.
    pub(super) fn chances(self, rules: &Rules, cap: Rarity, left: ByRarity<u8>) -> ByRarity<f64> {
        let (mut weights, cap) = (self.percents(rules), rank(cap));
        let above: f64 = weights[cap + 1..].iter_mut().map(std::mem::take).sum();
        if self.above_cap == AboveCap::Clamp {
            weights[cap] += above;
        }
        let (mut effects, mut total) = (0.0, 0.0);
        for index in 0..=cap {
            effects += f64::from(left[index]);
            if self.order == DrawOrder::RarityFirst && effects > 0.0 {
                weights[index] /= effects;
            } else if self.order == DrawOrder::RarityFirst
                && self.empty_rarity == EmptyRarity::Raise
                && index < cap
            {
                weights[index + 1] += weights[index];
            }
            total += weights[index] * effects;
        }
        weights.map(|weight| weight / total)
    }
}
