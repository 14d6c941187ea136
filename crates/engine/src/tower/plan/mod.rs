//! From an account and its goals to merges, shortfalls and costs.
//!
//! Module types share nothing but coins, so each is planned alone: [`outline`] gives every goal its
//! base and same-name fodder, [`fill`] chooses names for the rest of the fodder with [`shortfall`] as
//! its judge, and [`merges`] turns the result into merges of particular modules.

mod fill;
pub(super) mod forecast;
mod lacking;
mod levels;
mod merges;
mod outline;
mod outlook;
mod piece;
mod rerolls;
mod shortfall;
mod spare;

use std::{collections::BTreeMap, sync::Arc};

pub use levels::LevelStep;
pub use merges::{Merge, MergeStep, Part, Readiness};
pub use outlook::{Outlook, WaitSubject};
pub use spare::{Reserve, Spare};

use super::{
    Account, Cost, Goal, HeldId, Module, ModuleType, PerType, Rarity, Reroll, Rules, TowerError,
};
use crate::{Named, amount::counted};

/// The fewest missing copies for all goals together, and then the fewest missing rares.
/// Among such plans, earlier goals are served first.
#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    /// One for each goal, in order.
    pub goals: Vec<GoalPlan>,
    /// Modules that no goal, preset or owned epic has a use for.
    pub spare: Vec<Spare>,
    /// Types that are short of rares. None of their rares is spare, as later draws could pair with it.
    pub short_types: Vec<ModuleType>,
    pub reserves: Vec<Reserve>,
    /// The rares that no goal has taken by name.
    rares: PerType<shortfall::RareShelves>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct GoalPlan {
    pub goal: Goal,
    /// The module that is merged up, at the rarity that it has when this goal's turn comes.
    pub base: Part,
    /// Empty if the rarity needs no merging.
    pub steps: Vec<MergeStep>,
    /// Copies of the goal's module still to draw, including the base if none is held.
    pub missing_copies: u32,
    /// The same, with those of earlier goals for this module.
    pub copies_to_draw: u32,
    /// One set of names that fills the gap with the fewest rares.
    pub missing_rares: BTreeMap<Module, u32>,
    /// Up to the goal's level, or if it has none, what its rarity's cap would cost.
    pub levels: LevelStep,
    /// For the goal's sub-effects, if it names any.
    pub reroll: Option<Reroll>,
    pub working: String,
    /// The fodder of any name that its steps need.
    open: piece::Shelf,
}

impl GoalPlan {
    pub fn rares_short(&self) -> u32 {
        self.missing_rares.values().sum()
    }

    /// Whether the rarity is there already, or will be once the earlier goals are met.
    pub fn needs_no_merging(&self) -> bool {
        self.steps.is_empty() && self.missing_copies == 0
    }
}

impl Plan {
    pub fn new(rules: &Arc<Rules>, account: &Account, goals: &[Goal]) -> Result<Self, TowerError> {
        super::limits::GOALS.check(goals.len() as f64)?;
        goals.iter().try_for_each(|goal| goal.check(rules))?;
        let (mut outlines, mut rares) = (Vec::new(), PerType::default());
        for module_type in ModuleType::all() {
            let mut outline = outline::best(rules, account, goals, *module_type);
            rares[*module_type] = outline.rares;
            fill::fill(rules, *module_type, &mut outline);
            outlines.extend(outline.goals);
        }
        outlines.sort_by_key(|outline| outline.position);

        let mut picker = merges::Picker::new(account, outlines.iter().filter_map(|d| d.base));
        let mut budget = levels::Budget::new(rules, account)?;
        let mut copies_so_far = BTreeMap::new();
        let mut plans = Vec::new();
        for outline in &outlines {
            let goal = &goals[outline.position];
            let (base, steps) = picker.steps(outline);
            let copies_to_draw = copies_so_far.entry(goal.module).or_default();
            *copies_to_draw += outline.missing_copies();
            let levels = budget.step(goal, base.id)?;
            plans.push(GoalPlan {
                goal: goal.clone(),
                base,
                steps,
                missing_copies: outline.missing_copies(),
                copies_to_draw: *copies_to_draw,
                missing_rares: outline.missing_rares(),
                levels,
                reroll: rerolls::reroll(rules, account, goal, base.id, &levels, &plans)?,
                open: outline.open,
                working: working(rules, goal, base.rarity, outline),
            });
        }
        let short_types = spare::short_types(&plans);
        let reserves = spare::reserves(rules, account, &plans);
        let spare = spare::spare(rules, account, picker.unused(), &short_types, &reserves);
        Ok(Self { goals: plans, spare, short_types, reserves, rares })
    }

    pub fn missing_copies(&self) -> u32 {
        self.goals.iter().map(|goal| goal.missing_copies).sum()
    }

    pub fn missing_rares(&self) -> u32 {
        self.goals.iter().map(GoalPlan::rares_short).sum()
    }

    /// The cost of all the levels that the goals ask for.
    pub fn level_cost(&self) -> Cost {
        let asked = self.goals.iter().filter(|plan| plan.goal.level.is_some());
        asked.fold(Cost::default(), |sum, plan| sum + plan.levels.cost)
    }

    /// The shards that shattering every spare module gives.
    pub fn spare_shards(&self) -> u64 {
        self.spare.iter().filter_map(|spare| spare.shards).sum()
    }
}

fn working(rules: &Rules, goal: &Goal, from: Rarity, outline: &outline::GoalOutline) -> String {
    let Goal { module, rarity, .. } = *goal;
    if outline.steps.is_empty() && !outline.lacks_base {
        return format!("{module} needs no further merge to be {rarity}.");
    }
    let totals = |rarity| rules.merge_totals(module.drawn_as(), rarity);
    let both = |(copies, rares): (u32, u32)| {
        format!("{} and {}", counted(copies, "copy", "copies"), counted(rares, "rare", "rares"))
    };
    let whole = totals(rarity);
    let (in_base, base) = match outline.lacks_base {
        true => ((0, 0), String::new()),
        false => (totals(from), format!("Starting from {from} covers {}. ", both(totals(from)))),
    };
    let missing = (outline.missing_copies(), outline.missing_rares().values().sum());
    let in_stock = (whole.0 - in_base.0 - missing.0, whole.1 - in_base.1 - missing.1);
    format!(
        "From nothing, {rarity} {module} takes {}. {base}Your other modules supply {}, which \
         leaves {}.",
        both(whole),
        both(in_stock),
        both(missing),
    )
}

impl Account {
    /// Whether the two have the same [`Plan`]. It is far quicker than making one.
    pub fn plans_like(&self, other: &Self) -> bool {
        (self.shards, self.coins, self.slots, self.reroll_discount)
            == (other.shards, other.coins, other.slots, other.reroll_discount)
            && (&self.goals, &self.labs, &self.bans, &self.finished_types, &self.modules)
                == (&other.goals, &other.labs, &other.bans, &other.finished_types, &other.modules)
    }

    /// [`Self::apply`] for merges that were made in the game, so that the entered stats follow.
    pub fn make_merges(&mut self, merges: &[Merge]) -> Result<(), TowerError> {
        self.carrying_stats(|account| account.apply(&account.rules(), merges))
    }

    /// Carries out merges in order: all of them, or none. They must still be as planned.
    pub fn apply(&mut self, rules: &Rules, merges: &[Merge]) -> Result<(), TowerError> {
        let mut after = self.clone();
        for merge in merges {
            for part in merge.fodder.iter().chain([&merge.base]) {
                let held = after.held(part.id)?;
                if (held.module, held.rarity) != (part.module, part.rarity) {
                    return Err(TowerError::NotHeld);
                }
            }
            let fodder: Vec<HeldId> = merge.fodder.iter().map(|part| part.id).collect();
            after.merge(rules, merge.base.id, &fodder)?;
        }
        *self = after;
        Ok(())
    }
}

#[cfg(test)]
mod tests;
