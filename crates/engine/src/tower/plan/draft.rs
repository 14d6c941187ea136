//! The first half of a plan: each goal's base and the fodder that must share its name.

use std::collections::BTreeMap;

use super::{
    piece::{Piece, Shelf, Totals},
    shortfall::{self, RareShelves},
};
use crate::tower::{Account, Goal, Held, Module, ModuleType, Rarity, Recipe, Rules};

/// The goals of one module type.
pub(super) struct Draft<'a> {
    pub goals: Vec<GoalDraft<'a>>,
    /// What is left for the open pieces.
    pub rares: RareShelves,
}

pub(super) struct GoalDraft<'a> {
    /// Among all goals.
    pub position: usize,
    pub module: Module,
    pub base: Option<&'a Held>,
    /// No copy is held, and this is the first goal to need one.
    pub lacks_base: bool,
    pub steps: Vec<StepDraft>,
    /// The steps' open pieces, before any is filled.
    pub open: Shelf,
}

pub(super) struct StepDraft {
    pub recipe: Recipe,
    pub fodder: Vec<Piece>,
    /// Counted before any open piece is filled, as a rare's own name may fill those too.
    pub missing_copies: u32,
}

impl GoalDraft<'_> {
    pub(super) fn missing_copies(&self) -> u32 {
        u32::from(self.lacks_base) + self.steps.iter().map(|step| step.missing_copies).sum::<u32>()
    }

    pub(super) fn missing_rares(&self) -> BTreeMap<Module, u32> {
        let mut missing = Totals::of(self.steps.iter().flat_map(|step| &step.fodder)).missing;
        let copies = self.missing_copies() - u32::from(self.lacks_base);
        missing.entry(self.module).and_modify(|own| *own -= copies);
        missing.retain(|_, count| *count > 0);
        missing
    }
}

type Bases<'a> = Vec<(Module, Option<&'a Held>)>;

/// The draft whose bases leave the fewest rares missing, and then use up the fewest.
pub(super) fn best<'a>(
    rules: &Rules,
    account: &'a Account,
    goals: &[Goal],
    of: ModuleType,
) -> Draft<'a> {
    let goals: Vec<(usize, &Goal)> =
        goals.iter().enumerate().filter(|(_, g)| g.module.module_type() == of).collect();
    let mut choices = vec![Bases::new()];
    for &module in rules.modules() {
        let own = goals.iter().filter(|(_, goal)| goal.module == module);
        let Some(target) = own.map(|(_, goal)| goal.rarity).max() else { continue };
        let candidates = bases(rules, account, module, target);
        let with = |choice: &Bases<'a>, base| [choice.as_slice(), &[(module, base)]].concat();
        choices = choices
            .iter()
            .flat_map(|choice| candidates.iter().map(|base| with(choice, *base)))
            .collect();
    }
    let drafts = choices.iter().map(|bases| draft(rules, account, &goals, bases, of));
    let cost = |draft: &Draft| {
        let open =
            Totals::of(draft.goals.iter().flat_map(|g| &g.steps).flat_map(|s| &s.fodder)).open;
        (shortfall::fewest(rules, &draft.rares, &open), shortfall::rares_in(rules, &open))
    };
    drafts.min_by_key(cost).expect("there is always one choice of bases")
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
        let steps = climb(rules, &mut shelf, module, base.rarity, target);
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

fn climb(
    rules: &Rules,
    shelf: &mut Shelf,
    module: Module,
    from: Rarity,
    to: Rarity,
) -> Vec<StepDraft> {
    let recipes = rules.recipes().iter().filter(|recipe| recipe.from >= from && recipe.to <= to);
    let step = |recipe: &Recipe| {
        let fodder = Piece::fodder(rules, shelf, module, recipe);
        StepDraft { recipe: *recipe, missing_copies: Totals::of(&fodder).missing_count(), fodder }
    };
    recipes.map(step).collect()
}

fn draft<'a>(
    rules: &Rules,
    account: &'a Account,
    goals: &[(usize, &Goal)],
    bases: &Bases<'a>,
    of: ModuleType,
) -> Draft<'a> {
    let mut rares = shortfall::rare_names(rules, of).map(|rare| (rare, shelf(account, rare, None)));
    let mut drafts = Vec::new();
    for &(module, base) in bases {
        let mut shelf = shelf(account, module, base);
        let mut reached = base.map(|base| base.rarity);
        for &(position, &Goal { rarity, .. }) in goals.iter().filter(|(_, g)| g.module == module) {
            let lacks_base = reached.is_none();
            let from = reached.get_or_insert(module.drawn_as());
            let mut steps = Vec::new();
            // Another copy may meet this goal while the base waits for a later one.
            if account.best(module) < Some(rarity) {
                steps = climb(rules, &mut shelf, module, *from, rarity);
                *from = rarity.max(*from);
            }
            let open = Totals::of(steps.iter().flat_map(|step| &step.fodder)).open;
            drafts.push(GoalDraft { position, module, base, lacks_base, steps, open });
        }
        if let Some((_, left)) = rares.iter_mut().find(|(rare, _)| *rare == module) {
            *left = shelf;
        }
    }
    drafts.sort_by_key(|draft| draft.position);
    Draft { goals: drafts, rares: rares.map(|(_, shelf)| shelf) }
}
