//! What can be shattered without setting any goal back.

use super::GoalPlan;
use crate::{
    Named,
    tower::{Account, Held, HeldId, Module, ModuleType, Rarity, Rules},
};

/// Copies of one name and rarity that no goal uses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spare {
    pub module: Module,
    pub rarity: Rarity,
    pub ids: Vec<HeldId>,
    /// For all of them, with the lab. `None` if they must be unmerged before they can be shattered.
    pub shards: Option<u64>,
}

pub(super) fn short_types(goals: &[GoalPlan]) -> Vec<ModuleType> {
    let is_short = |plan: &&GoalPlan| {
        plan.rares_short() > 0 || plan.missing_copies > 0 && !plan.goal.module.is_natural_epic()
    };
    let has_short = |module_type: &ModuleType| {
        goals.iter().filter(is_short).any(|plan| plan.goal.module.module_type() == *module_type)
    };
    ModuleType::all().iter().copied().filter(has_short).collect()
}

pub(super) fn spare<'a>(
    rules: &Rules,
    account: &Account,
    unused: impl Iterator<Item = Vec<&'a Held>>,
    short_types: &[ModuleType],
) -> Vec<Spare> {
    let group = |copies: Vec<&Held>| {
        let first = *copies.first()?;
        let shards = account.shatter_shards(rules, first).map(|each| each * copies.len() as u64);
        let is_spare = match first.module.drawn_as() {
            Rarity::Common => true,
            Rarity::Rare => !short_types.contains(&first.module.module_type()),
            _ => shards.is_some(),
        };
        let ids = copies.iter().map(|held| held.id).collect();
        is_spare.then_some(Spare { module: first.module, rarity: first.rarity, ids, shards })
    };
    unused.filter_map(group).collect()
}
