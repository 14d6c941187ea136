//! The first half of a plan: each goal's base and the fodder that must share its name.

use std::collections::BTreeMap;

use super::{
    piece::{Piece, Shelf, Totals},
    shortfall::{self, RareShelves},
};
use crate::tower::{Account, Goal, Held, Module, ModuleType, Rarity, Recipe, Rules};

/// The goals of one module type.
pub(super) struct Outline<'a> {
    pub(super) goals: Vec<GoalOutline<'a>>,
    /// What is left for the open pieces.
    pub(super) rares: RareShelves,
}

pub(super) struct GoalOutline<'a> {
    /// Among all goals.
    pub(super) position: usize,
    pub(super) module: Module,
    pub(super) base: Option<&'a Held>,
    /// No copy is held, and this is the first goal to need one.
    pub(super) lacks_base: bool,
    pub(super) steps: Vec<StepOutline>,
    /// The steps' open pieces, before any is filled.
    pub(super) open: Shelf,
}

pub(super) struct StepOutline {
    pub(super) recipe: Recipe,
    pub(super) fodder: Vec<Piece>,
    /// Counted before any open piece is filled, as a rare's own name may fill those too.
    pub(super) missing_copies: u32,
}

impl GoalOutline<'_> {
    pub(super) fn missing_copies(&self) -> u32 {
        u32::from(self.lacks_base) + self.steps.iter().map(|step| step.missing_copies).sum::<u32>()
    }

    pub(super) fn missing_rares(&self) -> BTreeMap<Module, u32> {
        let mut missing = Totals::of(self.steps.iter().flat_map(|step| &step.fodder)).missing;
        let copies = self.missing_copies() - u32::from(self.lacks_base);
        missing.entry(self.module).and_modify(|count| *count -= copies);
        missing.retain(|_, count| *count > 0);
        missing
    }
}

type Bases<'a> = Vec<(Module, Option<&'a Held>)>;

/// The outline whose bases leave the fewest rares missing, and then use up the fewest.
pub(super) fn best<'a>(
    rules: &Rules,
    account: &'a Account,
    goals: &[Goal],
    module_type: ModuleType,
) -> Outline<'a> {
    let goals: Vec<(usize, &Goal)> =
        goals.iter().enumerate().filter(|(_, g)| g.module.module_type() == module_type).collect();
    let mut choices = vec![Bases::new()];
    for &module in rules.modules() {
        let for_module = goals.iter().filter(|(_, goal)| goal.module == module);
        let Some(target) = for_module.map(|(_, goal)| goal.rarity).max() else { continue };
        let candidates = bases(rules, account, module, target);
        let with = |choice: &Bases<'a>, base| [choice.as_slice(), &[(module, base)]].concat();
        choices = choices
            .iter()
            .flat_map(|choice| candidates.iter().map(|base| with(choice, *base)))
            .collect();
    }
    let outlines = choices.iter().map(|bases| outline(rules, account, &goals, bases, module_type));
    let cost = |outline: &Outline| {
        let open =
            Totals::of(outline.goals.iter().flat_map(|g| &g.steps).flat_map(|s| &s.fodder)).open;
        (shortfall::fewest(rules, &outline.rares, &open), shortfall::rares_in(rules, &open))
    };
    outlines.min_by_key(cost).expect("there is always one choice of bases")
}

/// The copies worth merging up: those that leave the fewest copies missing, a kept one first.
fn bases<'a>(
    rules: &Rules,
    account: &'a Account,
    module: Module,
    target: Rarity,
) -> Vec<Option<&'a Held>> {
    let copies = || account.modules().iter().filter(move |held| held.module == module);
    let best = |kept| {
        copies()
            .filter(|held| held.is_kept() == kept)
            .max_by_key(|held| (held.rarity, held.worth()))
    };
    let (Some(kept), Some(spare)) = (best(true), best(false)) else {
        return vec![best(true).or(best(false))];
    };
    if kept.rarity >= spare.rarity.min(target) {
        return vec![Some(kept)];
    }
    if spare.rarity >= target {
        return vec![Some(spare)];
    }
    // A kept copy can be nothing but a base, so a lower one may still save a copy.
    let missing = |base: &Held| -> u32 {
        let mut shelf = shelf(account, module, Some(base));
        let steps = merge_steps(rules, &mut shelf, module, base.rarity, target);
        steps.iter().map(|step| step.missing_copies).sum()
    };
    let fewest = missing(kept).min(missing(spare));
    [kept, spare].into_iter().filter(|base| missing(base) == fewest).map(Some).collect()
}

fn shelf(account: &Account, module: Module, base: Option<&Held>) -> Shelf {
    let mut shelf = Shelf::default();
    for held in account.modules().iter().filter(|held| held.module == module && !held.is_kept()) {
        shelf[held.rarity as usize] += u32::from(base.is_none_or(|base| base.id != held.id));
    }
    shelf
}

fn merge_steps(
    rules: &Rules,
    shelf: &mut Shelf,
    module: Module,
    from: Rarity,
    to: Rarity,
) -> Vec<StepOutline> {
    let recipes = rules.recipes().iter().filter(|recipe| recipe.from >= from && recipe.to <= to);
    let step = |recipe: &Recipe| {
        let fodder = Piece::fodder(rules, shelf, module, recipe);
        StepOutline { recipe: *recipe, missing_copies: Totals::of(&fodder).missing_count(), fodder }
    };
    recipes.map(step).collect()
}

fn outline<'a>(
    rules: &Rules,
    account: &'a Account,
    goals: &[(usize, &Goal)],
    bases: &Bases<'a>,
    module_type: ModuleType,
) -> Outline<'a> {
    let mut rares =
        shortfall::rare_names(rules, module_type).map(|rare| (rare, shelf(account, rare, None)));
    let mut outlines = Vec::new();
    for &(module, base) in bases {
        let mut shelf = shelf(account, module, base);
        let mut reached = base.map(|base| base.rarity);
        for &(position, &Goal { rarity, .. }) in goals.iter().filter(|(_, g)| g.module == module) {
            let lacks_base = reached.is_none();
            let from = reached.get_or_insert(module.drawn_as());
            let mut steps = Vec::new();
            // Another copy may meet this goal while the base waits for a later one.
            if account.best(module) < Some(rarity) {
                steps = merge_steps(rules, &mut shelf, module, *from, rarity);
                *from = rarity.max(*from);
            }
            let open = Totals::of(steps.iter().flat_map(|step| &step.fodder)).open;
            outlines.push(GoalOutline { position, module, base, lacks_base, steps, open });
        }
        if let Some((_, left)) = rares.iter_mut().find(|(rare, _)| *rare == module) {
            *left = shelf;
        }
    }
    outlines.sort_by_key(|outline| outline.position);
    Outline { goals: outlines, rares: rares.map(|(_, shelf)| shelf) }
}
