//! Fodder as a tree of merges.

use std::collections::BTreeMap;

use crate::tower::{FodderMatch, Module, Rarity, Recipe, Rules};

/// How many spendable copies there are of one module, by rarity.
pub(super) type Shelf = [u32; Rarity::COUNT];

#[derive(Debug, Clone)]
pub(super) enum Piece {
    InStock(Module, Rarity),
    /// One more of this module, as drawn.
    Missing(Module),
    /// Any module of the type will do, and none is chosen yet.
    Open(Rarity),
    /// The base, then the fodder.
    Merged(Rarity, Vec<Piece>),
}

impl Piece {
    /// Takes a module from the shelf, or builds it from the highest rarities there. Using those first
    /// is never worse, since the lower ones left over could be merged into them.
    pub(super) fn take(rules: &Rules, shelf: &mut Shelf, module: Module, rarity: Rarity) -> Self {
        if shelf[rarity as usize] > 0 {
            shelf[rarity as usize] -= 1;
            return Self::InStock(module, rarity);
        }
        if rarity == module.drawn_as() {
            return Self::Missing(module);
        }
        let recipe = rules.recipe_to(rarity);
        let mut parts = vec![Self::take(rules, shelf, module, recipe.from)];
        parts.extend(Self::fodder(rules, shelf, module, recipe));
        Self::Merged(rarity, parts)
    }

    pub(super) fn fodder(
        rules: &Rules,
        shelf: &mut Shelf,
        module: Module,
        recipe: &Recipe,
    ) -> Vec<Self> {
        let piece = |_| match recipe.fodder_match {
            FodderMatch::Name => Self::take(rules, shelf, module, recipe.fodder_rarity),
            FodderMatch::Type => Self::Open(recipe.fodder_rarity),
        };
        (0..recipe.fodder_count).map(piece).collect()
    }
}

/// What some pieces come to.
#[derive(Debug, Default)]
pub(super) struct Totals {
    pub(super) missing: BTreeMap<Module, u32>,
    /// Open pieces by rarity.
    pub(super) open: Shelf,
    pub(super) merges: u32,
}

impl Totals {
    pub(super) fn of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let mut totals = Self::default();
        pieces.into_iter().for_each(|piece| totals.add(piece));
        totals
    }

    fn add(&mut self, piece: &Piece) {
        match piece {
            Piece::InStock(..) => {}
            Piece::Missing(module) => *self.missing.entry(*module).or_default() += 1,
            Piece::Open(rarity) => self.open[*rarity as usize] += 1,
            Piece::Merged(_, parts) => {
                self.merges += 1;
                parts.iter().for_each(|part| self.add(part));
            }
        }
    }

    pub(super) fn missing_count(&self) -> u32 {
        self.missing.values().sum()
    }
}
