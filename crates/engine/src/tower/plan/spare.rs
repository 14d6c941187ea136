//! What can be shattered without setting back a goal, or an epic that the player owns.

use super::GoalPlan;
use crate::{
    Named,
    text::listed,
    tower::{Account, FodderMatch, Held, HeldId, Module, ModuleType, Rarity, Rules},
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

/// A type whose rares have a use beyond the goals.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reserve {
    pub module_type: ModuleType,
    /// The owned epics that could still take them as fodder.
    epics: Vec<Module>,
    /// The player has said that they are done with the type, so its rares are spare after all.
    pub is_waived: bool,
}

impl Reserve {
    /// Such as `Om Chip and Dimension Core`.
    pub fn names(&self) -> String {
        match self.epics.len() {
            count @ 4.. => format!("{count} of your epics"),
            _ => listed(&self.epics.iter().map(Module::to_string).collect::<Vec<_>>()),
        }
    }
}

pub(super) fn reserves(rules: &Rules, account: &Account, goals: &[GoalPlan]) -> Vec<Reserve> {
    let with_rares =
        rules.recipes().iter().filter(|recipe| recipe.fodder_match == FodderMatch::Type);
    let last = with_rares.map(|recipe| recipe.to).max().expect("some merges take rares");
    let could_climb = |epic: &Module| {
        let aims = || goals.iter().filter(|plan| plan.goal.module == *epic);
        let after_goals = |held: &Held| {
            let of_copy = aims().filter(|plan| plan.base.id == held.id);
            of_copy.map(|plan| plan.goal.rarity).fold(held.rarity, Rarity::max)
        };
        let copies = account.modules().iter().filter(|held| held.module == *epic);
        let rarities: Vec<Rarity> = copies.map(after_goals).collect();
        // Up to Epic+, a second copy is fodder for the first. Past that it is on a climb of its own.
        let climbs =
            |rarity: &Rarity| *rarity > Rarity::EpicPlus || rarities.iter().max() == Some(rarity);
        rarities.iter().any(|rarity| *rarity < last && climbs(rarity))
    };
    let reserve = |&module_type: &ModuleType| {
        let of_type =
            |module: &Module| module.is_natural_epic() && module.module_type() == module_type;
        let epics: Vec<Module> =
            Module::all().iter().copied().filter(of_type).filter(could_climb).collect();
        let is_waived = account.finished_types.contains(&module_type);
        (!epics.is_empty()).then_some(Reserve { module_type, epics, is_waived })
    };
    ModuleType::all().iter().filter_map(reserve).collect()
}

pub(super) fn is_reserved(reserves: &[Reserve], module_type: ModuleType) -> bool {
    reserves.iter().any(|reserve| reserve.module_type == module_type && !reserve.is_waived)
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
    reserves: &[Reserve],
) -> Vec<Spare> {
    let group = |mut copies: Vec<&Held>| {
        copies.retain(|held| held.presets.is_empty());
        let first = *copies.first()?;
        let module_type = first.module.module_type();
        let shards = account.shatter_shards(rules, first).map(|each| each * copies.len() as u64);
        let is_spare = match first.module.drawn_as() {
            Rarity::Common => true,
            Rarity::Rare => {
                !short_types.contains(&module_type) && !is_reserved(reserves, module_type)
            }
            _ => shards.is_some(),
        };
        let ids = copies.iter().map(|held| held.id).collect();
        is_spare.then_some(Spare { module: first.module, rarity: first.rarity, ids, shards })
    };
    unused.filter_map(group).collect()
}
