//! All that a plan still waits for, and the incomes that bring it.

use std::collections::BTreeMap;

use super::{LevelStep, Plan};
use crate::{
    amount::{counted, grouped},
    text::listed,
    tower::{Daily, suffixes},
};

impl Plan {
    fn asked_levels(&self) -> impl Iterator<Item = LevelStep> {
        self.goals.iter().filter(|plan| plan.goal.level.is_some()).map(|plan| plan.levels)
    }

    fn shards_short(&self) -> u64 {
        self.asked_levels().map(|step| step.shards_short).sum()
    }

    fn coins_short(&self) -> f64 {
        self.asked_levels().map(|step| step.coins_short).sum()
    }

    pub(super) fn lacks_level_price(&self) -> bool {
        self.shards_short() > 0 || self.coins_short() > 0.0
    }

    /// Whether any goal lacks sub-effects.
    pub(super) fn has_rerolls(&self) -> bool {
        self.goals.iter().flat_map(|plan| &plan.reroll).any(|reroll| !reroll.is_met())
    }

    /// The incomes that its date depends on. Empty if there is nothing to wait for.
    pub fn incomes_needed(&self) -> Vec<Daily> {
        let mut short = self.goals.iter().filter(|plan| plan.missing_copies > 0);
        let lacks_rares =
            self.missing_rares() > 0 || short.any(|plan| !plan.goal.module.is_natural_epic());
        let needs = [
            // Draws bring shards too, through what is shattered.
            (Daily::Gems, self.missing_copies() > 0 || lacks_rares || self.shards_short() > 0),
            (Daily::Rares, lacks_rares),
            (Daily::Shards, self.shards_short() > 0),
            (Daily::Coins, self.coins_short() > 0.0),
            (Daily::RerollShards, self.has_rerolls()),
        ];
        needs.into_iter().filter(|(_, is_needed)| *is_needed).map(|(daily, _)| daily).collect()
    }

    /// What the goals lack besides copies, such as `22 rares and 900 shards`.
    pub fn lacking(&self) -> Option<String> {
        let (rares, shards, coins) =
            (self.missing_rares(), self.shards_short(), self.coins_short());
        let lacks = [
            (rares > 0).then(|| counted(rares, "rare", "rares")),
            (shards > 0).then(|| counted(shards, "shard", "shards")),
            (coins > 0.0).then(|| format!("{} coins", suffixes().short(coins))),
            self.has_rerolls().then(|| "sub-effects".to_owned()),
        ];
        let lacks: Vec<String> = lacks.into_iter().flatten().collect();
        (!lacks.is_empty()).then(|| listed(&lacks))
    }

    /// The stones for the goals' locked assist slots, which no date counts, as a sentence.
    pub fn stones_left_out(&self) -> Option<String> {
        let by_slot: BTreeMap<_, _> = self
            .asked_levels()
            .filter_map(|step| Some((step.holder, step.unlock_stones?)))
            .collect();
        let stones: u32 = by_slot.values().sum();
        (stones > 0)
            .then(|| format!("Unlocking the assist slot takes {} stones as well.", grouped(stones)))
    }
}
