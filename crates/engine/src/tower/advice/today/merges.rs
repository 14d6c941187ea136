//! The merges that can be finished today, and that take nothing from a goal.

use super::{Adviser, Task};
use crate::{
    Named,
    caveat::distinct,
    tower::{Account, FodderMatch, Gain, Goal, Merge, Module, ModuleType, Plan, Rarity},
};

/// All the merges that take one module up a rarity.
#[derive(Debug, Clone, PartialEq)]
pub struct ReadyMerge {
    pub module: Module,
    pub to: Rarity,
    pub merges: Vec<Merge>,
    /// The modules that it uses up.
    pub fodder: Vec<(Module, Rarity)>,
    pub is_goal: bool,
    pub is_equipped: bool,
    pub gain: Gain,
}

impl Adviser {
    pub(super) fn ready_merges(&self, is_open: &dyn Fn(String) -> bool) -> Vec<ReadyMerge> {
        let mut ready = Vec::new();
        for &module_type in ModuleType::all() {
            let mut left = self.account_of_type(module_type);
            let goals =
                self.account.goals.iter().filter(|goal| goal.module.module_type() == module_type);
            left.goals = goals.map(|goal| Goal::new(goal.module, goal.rarity)).collect();
            let worn = self.equipped().map(|(_, held)| held.module);
            let modules =
                left.goals.iter().map(|goal| goal.module).chain(worn).chain(self.rules.epics());
            for module in distinct(modules.filter(|one| one.module_type() == module_type)) {
                let Some((merge, after)) = self.next_merge(&left, module) else { continue };
                if is_open(Task::merge_key(module, merge.to)) {
                    ready.push(merge);
                    left = after;
                }
            }
        }
        ready
    }

    /// With what it leaves.
    fn next_merge(&self, left: &Account, module: Module) -> Option<(ReadyMerge, Account)> {
        let (rules, best) = (&self.rules, left.best(module)?);
        let recipe = rules.recipes().iter().find(|recipe| recipe.from == best)?;
        let is_goal = left.has_goal(module, recipe.to);
        let is_worn = self.equipped().any(|(_, held)| held.module == module);
        let has_copies = || {
            !module.is_natural_epic()
                || left.standing(rules, module).copies
                    >= rules.merge_totals(Rarity::Epic, recipe.to).0
        };
        // Rares could go into any epic of the type, so they go only into one that the player has chosen.
        let takes_rares = recipe.fodder_match == FodderMatch::Type || !module.is_natural_epic();
        if takes_rares && !is_goal && !(is_worn && module.is_natural_epic()) || !has_copies() {
            return None;
        }
        let own = (!is_goal).then(|| Goal::new(module, recipe.to));
        let plan =
            Plan::new(rules, left, &Vec::from_iter(left.goals.iter().cloned().chain(own))).ok()?;
        let mut steps = plan
            .goals
            .iter()
            .filter(|goal| goal.goal.module == module)
            .flat_map(|goal| &goal.steps);
        let step = steps.next().filter(|step| step.can_finish() && step.recipe.to == recipe.to)?;
        let merges = Vec::from_iter(step.merges().cloned());
        let mut after = left.clone();
        after.apply(rules, &merges).ok()?;
        let lacks = |account: &Account| {
            let plan = Plan::new(rules, account, &account.goals).ok()?;
            Some([plan.missing_copies(), plan.missing_rares()])
        };
        if !is_goal && !left.goals.is_empty() && lacks(&after)? != lacks(left)? {
            return None;
        }
        let used = left.modules.iter().filter(|held| after.held(held.id).is_err());
        // A copy that a preset wears would be missed.
        if used.clone().any(|held| !held.presets.is_empty()) {
            return None;
        }
        let base = self.equipped().find(|(_, held)| held.id == step.merge.base.id);
        let gives = base.and_then(|(seat, held)| {
            Some((seat, self.model.contribution(after.held(held.id).ok()?, seat.1)))
        });
        let lineup = self.model.lineup();
        let gain = self.model.gain(
            &self.aim,
            &gives.as_ref().map_or(lineup, |(seat, gives)| lineup.with(*seat, Some(gives))),
        );
        let merge = ReadyMerge {
            module,
            to: recipe.to,
            merges,
            fodder: used.map(|held| (held.module, held.rarity)).collect(),
            is_goal,
            is_equipped: base.is_some(),
            gain,
        };
        (merge.gain.ratio >= 1.0).then_some((merge, after))
    }
}
