//! From trees of fodder to merges of particular modules, in an order that can be followed.

use std::collections::BTreeMap;

use super::{
    outline::{GoalOutline, StepOutline},
    piece::{Piece, Totals},
};
use crate::tower::{Account, Held, HeldId, Module, Rarity, Recipe};

/// How soon a module can be had, or a merge made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Now,
    /// Everything is in stock, but other merges come first.
    AfterMerging,
    /// Something has yet to be drawn.
    Short,
}

/// A module as it goes into a merge. One that is missing has an id that no held module has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Part {
    pub id: HeldId,
    pub module: Module,
    pub rarity: Rarity,
    pub readiness: Readiness,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Merge {
    pub base: Part,
    pub fodder: Vec<Part>,
    pub to: Rarity,
}

impl Merge {
    pub fn readiness(&self) -> Readiness {
        self.fodder.iter().fold(self.base.readiness, |latest, part| latest.max(part.readiness))
    }

    fn result(&self) -> Part {
        Part {
            rarity: self.to,
            readiness: self.readiness().max(Readiness::AfterMerging),
            ..self.base
        }
    }
}

/// One rarity gained by a goal's module.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MergeStep {
    pub recipe: Recipe,
    /// The merges that build its fodder, in order.
    preparation: Vec<Merge>,
    pub merge: Merge,
    pub missing_copies: u32,
    pub missing_rares: u32,
}

impl MergeStep {
    pub fn merges(&self) -> impl Iterator<Item = &Merge> {
        self.preparation.iter().chain([&self.merge])
    }

    /// Whether all its merges can be made now, one after another.
    pub fn can_finish(&self) -> bool {
        self.merge.base.readiness == Readiness::Now && self.merge.readiness() != Readiness::Short
    }
}

pub(super) struct Picker<'a> {
    /// Spendable copies, with the first to give up at the end.
    stock: BTreeMap<(Module, Rarity), Vec<&'a Held>>,
    free_ids: Box<dyn Iterator<Item = HeldId>>,
    /// Each goal module's base, as far as it is merged so far.
    bases: BTreeMap<Module, Part>,
}

impl<'a> Picker<'a> {
    pub(super) fn new(account: &'a Account, bases: impl Iterator<Item = &'a Held>) -> Self {
        let parts: BTreeMap<_, _> = bases.map(|base| (base.module, part(base))).collect();
        let is_base = |held: &Held| parts.get(&held.module).is_some_and(|base| base.id == held.id);
        let mut stock: BTreeMap<_, Vec<&Held>> = BTreeMap::new();
        for held in account.modules().iter().filter(|h| !h.is_kept() && !is_base(h)) {
            stock.entry((held.module, held.rarity)).or_default().push(held);
        }
        for copies in stock.values_mut() {
            copies.sort_by_key(|held| std::cmp::Reverse(held.worth()));
        }
        Self { stock, free_ids: Box::new(account.free_ids()), bases: parts }
    }

    /// The goal's base before its steps, and the steps.
    pub(super) fn steps(&mut self, outline: &GoalOutline) -> (Part, Vec<MergeStep>) {
        let known = self.bases.get(&outline.module).copied();
        let first = known.unwrap_or_else(|| self.missing(outline.module));
        let mut base = first;
        let mut steps = Vec::new();
        for step in &outline.steps {
            let step = self.step(base, step);
            base = step.merge.result();
            steps.push(step);
        }
        self.bases.insert(outline.module, base);
        if let Some(step) = steps.first_mut() {
            step.missing_copies += u32::from(outline.lacks_base);
        }
        (first, steps)
    }

    fn step(&mut self, base: Part, outline: &StepOutline) -> MergeStep {
        let mut preparation = Vec::new();
        let fodder =
            outline.fodder.iter().map(|piece| self.pick(piece, &mut preparation)).collect();
        MergeStep {
            recipe: outline.recipe,
            preparation,
            merge: Merge { base, fodder, to: outline.recipe.to },
            missing_copies: outline.missing_copies,
            missing_rares: Totals::of(&outline.fodder).missing_count() - outline.missing_copies,
        }
    }

    fn pick(&mut self, piece: &Piece, merges: &mut Vec<Merge>) -> Part {
        match piece {
            Piece::InStock(module, rarity) => {
                let held = self.stock.get_mut(&(*module, *rarity)).and_then(Vec::pop);
                part(held.expect("the outline counted this stock"))
            }
            Piece::Missing(module) => self.missing(*module),
            Piece::Merged(to, pieces) => {
                let mut fodder: Vec<Part> = pieces.iter().map(|p| self.pick(p, merges)).collect();
                let merge = Merge { base: fodder.remove(0), fodder, to: *to };
                let result = merge.result();
                merges.push(merge);
                result
            }
            Piece::Open(_) => unreachable!("every piece is filled before any is picked"),
        }
    }

    fn missing(&mut self, module: Module) -> Part {
        let id = self.free_ids.next().expect("an account uses few of the ids");
        Part { id, module, rarity: module.drawn_as(), readiness: Readiness::Short }
    }

    /// The spendable modules that no merge took, by name and rarity.
    pub(super) fn unused(self) -> impl Iterator<Item = Vec<&'a Held>> {
        self.stock.into_values()
    }
}

fn part(held: &Held) -> Part {
    Part { id: held.id, module: held.module, rarity: held.rarity, readiness: Readiness::Now }
}
