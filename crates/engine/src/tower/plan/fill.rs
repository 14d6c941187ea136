//! The second half of a plan: a name for every open piece of fodder.
//!
//! Pieces are filled in the order that the player will need them, each with a name that keeps the
//! shortfall of the whole type at its minimum. So no choice is ever taken back.

use std::ops::Range;

use super::{
    outline::Outline,
    piece::{Piece, Shelf, Totals},
    shortfall::{self, NAMES, RareShelves},
};
use crate::tower::{Module, ModuleType, Rarity, Rules};

pub(super) fn fill(rules: &Rules, module_type: ModuleType, outline: &mut Outline) {
    let steps = || outline.goals.iter().flat_map(|goal| &goal.steps);
    let goal_ends = outline.goals.iter().scan(0, |end, goal| {
        *end += goal.steps.len();
        Some(*end)
    });
    let mut filler = Filler {
        rules,
        names: shortfall::rare_names(rules, module_type),
        shelves: outline.rares,
        open: steps().map(|step| Totals::of(&step.fodder).open).collect(),
        goal_ends: goal_ends.collect(),
        asked: [0; NAMES],
    };
    filler.goal_ends.dedup();
    for (index, step) in outline.goals.iter_mut().flat_map(|goal| &mut goal.steps).enumerate() {
        step.fodder.iter_mut().for_each(|piece| filler.fill(piece, index));
    }
}

struct Filler<'a> {
    rules: &'a Rules,
    names: [Module; NAMES],
    shelves: RareShelves,
    /// The pieces still open in each step.
    open: Vec<Shelf>,
    /// For each goal, the step after its last.
    goal_ends: Vec<usize>,
    /// The rares of each name found missing so far.
    asked: [u32; NAMES],
}

struct Choice {
    name: usize,
    piece: Piece,
    totals: Totals,
    shelves: RareShelves,
}

impl Filler<'_> {
    fn fill(&mut self, piece: &mut Piece, step: usize) {
        if let Piece::Open(rarity) = *piece {
            self.open[step][rarity as usize] -= 1;
            let choice = self.choose(rarity, step);
            self.shelves = choice.shelves;
            self.asked[choice.name] += choice.totals.missing_count();
            add(&mut self.open[step], &choice.totals.open);
            *piece = choice.piece;
        }
        if let Piece::Merged(_, parts) = piece {
            parts.iter_mut().for_each(|part| self.fill(part, step));
        }
    }

    fn choose(&self, rarity: Rarity, step: usize) -> Choice {
        let mut choices = self.choices(rarity);
        // All goals first. Ties go to this goal, to this step, and then to each later goal in turn.
        let mut ends = self.goal_ends.iter().copied().filter(|end| *end > step);
        let mut horizons = vec![self.open.len(), ends.next().unwrap_or(step + 1), step + 1];
        horizons.extend(ends);
        for (tried, end) in horizons.iter().enumerate() {
            if choices.len() > 1 && !horizons[..tried].contains(end) {
                let costs: Vec<u32> = choices.iter().map(|c| self.cost(c, step..*end)).collect();
                let mut is_best = costs.iter().map(|cost| Some(cost) == costs.iter().min());
                choices.retain(|_| is_best.next() == Some(true));
            }
        }
        choices.swap_remove(0)
    }

    /// The names that differ in stock, from the least work to the most.
    fn choices(&self, rarity: Rarity) -> Vec<Choice> {
        let choice = |name: usize| {
            let mut shelves = self.shelves;
            let piece = Piece::take(self.rules, &mut shelves[name], self.names[name], rarity);
            Choice { name, totals: Totals::of([&piece]), piece, shelves }
        };
        // Draws bring all names evenly, so what is missing is spread over them.
        let mut names: Vec<usize> = (0..NAMES).collect();
        names.sort_by_key(|name| self.asked[*name]);
        let is_new = |index: &usize| {
            names[..*index].iter().all(|n| self.shelves[*n] != self.shelves[names[*index]])
        };
        let mut choices: Vec<Choice> =
            (0..NAMES).filter(is_new).map(|index| choice(names[index])).collect();
        choices.sort_by_key(|choice| {
            let open = shortfall::rares_in(self.rules, &choice.totals.open);
            (choice.totals.missing_count(), open, choice.totals.merges)
        });
        choices
    }

    /// The fewest rares that some steps lack after a choice.
    fn cost(&self, choice: &Choice, steps: Range<usize>) -> u32 {
        let mut open = choice.totals.open;
        self.open[steps].iter().for_each(|step| add(&mut open, step));
        choice.totals.missing_count() + shortfall::fewest(self.rules, &choice.shelves, &open)
    }
}

fn add(sum: &mut Shelf, more: &Shelf) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
