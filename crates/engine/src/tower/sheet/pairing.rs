//! Which held copy each row means. A copy that is found keeps its id and its presets.

use std::cmp::Reverse;

use super::{Details, Layout, Sheet};
use crate::tower::{Held, HeldEffect, Module, Rarity, Slot};

/// A row about one module, and how many of its copies are still to be found.
pub(super) struct PairedRow {
    pub(super) rarity: Rarity,
    /// What its copies are to have.
    pub(super) details: Details,
    /// The row to the letter: an empty cell means none.
    literal: Details,
    is_counted: bool,
    pub(super) missing: usize,
}

/// A sheet's rows about one module.
pub(super) struct Pairing<'a> {
    sheet: &'a Sheet,
    module: Module,
    keep_unlisted: bool,
    pub(super) rows: Vec<PairedRow>,
}

pub(super) fn is_marked(held: &Held) -> bool {
    held.is_kept() || !held.presets.is_empty()
}

impl<'a> Pairing<'a> {
    pub(super) fn new(sheet: &'a Sheet, module: Module, keep_unlisted: bool) -> Self {
        let mut rows = Vec::new();
        for entry in &sheet.entries {
            let Some((_, rarity)) = entry.identity.known().filter(|known| known.0 == module) else {
                continue;
            };
            let literal = entry.details.or(&sheet.blanks);
            let details = if keep_unlisted { entry.details.clone() } else { literal.clone() };
            let (is_counted, missing) = (entry.count.is_some(), entry.copies());
            rows.push(PairedRow { rarity, details, literal, is_counted, missing });
        }
        rows.sort_by_key(|row| Reverse((row.rarity, row.details.detail())));
        Self { sheet, module, keep_unlisted, rows }
    }

    fn has_best_only(&self) -> bool {
        self.sheet.layout.has_best_copies_only()
    }

    /// Whether the sheet says that a copy which no row took is gone.
    pub(super) fn rules_out(&self, held: &Held) -> bool {
        let counts =
            |row: &PairedRow| row.is_counted && row.rarity == held.rarity && row.literal.fit(held);
        match self.rows.first() {
            _ if self.keep_unlisted => self.rows.iter().any(counts),
            Some(best) if self.has_best_only() => held.rarity > best.rarity,
            None if self.has_best_only() => self.sheet.unowned.contains(&self.module),
            _ => self.sheet.layout == Layout::Whole || !self.sheet.entries.is_empty(),
        }
    }

    /// Whether a bad row may have listed copies of this module.
    pub(super) fn is_in_doubt(&self) -> bool {
        self.sheet.has_nameless_bad_row || self.sheet.in_bad_rows.contains(&self.module)
    }

    pub(super) fn removes(&self, held: &Held) -> bool {
        !(self.is_in_doubt() || self.keep_unlisted && is_marked(held)) && self.rules_out(held)
    }

    /// Brings the copies that rows mean into line with them. Returns the positions of the other copies,
    /// and of those left above the rarity that the community tab gives.
    pub(super) fn pair(
        &mut self,
        modules: &mut [Held],
        equipped: &[(Module, Slot)],
    ) -> (Vec<usize>, Vec<usize>) {
        self.vacate(modules, equipped);
        let copies = (0..modules.len()).filter(|index| modules[*index].module == self.module);
        let mut free: Vec<Free> = copies.map(|index| Free { index, is_removed: false }).collect();
        let rank = |held: &Held| Reverse((is_marked(held), held.rarity, held.worth()));
        free.sort_by_cached_key(|copy| rank(&modules[copy.index]));
        let (has_best_only, replaces) = (self.has_best_only(), !self.keep_unlisted);
        self.take(modules, &mut free, true, &|row, held, _| {
            row.rarity == held.rarity && row.literal.fit(held)
        });
        // A copy that would go is used before one that could stay as it is.
        free.iter_mut().for_each(|copy| copy.is_removed = self.removes(&modules[copy.index]));
        free.sort_by_key(|copy| !copy.is_removed);
        // From the surest likeness to the least sure. The copy may have been merged or rerolled.
        let likenesses: [&Likeness; 7] = [
            &|row, held, _| row.rarity == held.rarity && row.details.fit(held),
            &|row, held, _| row.rarity == held.rarity && row.details.lists_effects_of(held),
            &|row, held, _| {
                (replaces || has_best_only)
                    && row.rarity > held.rarity
                    && row.details.lists_effects_of(held)
            },
            &|row, held, _| row.rarity == held.rarity && row.details.fit_marks(held),
            &|row, held, _| row.rarity == held.rarity,
            &|row, held, is_removed| {
                let is_main = is_marked(held) || held.rarity > Rarity::EpicPlus;
                row.rarity > held.rarity && (is_removed || has_best_only && is_main)
            },
            &|_, held, is_removed| is_removed && is_marked(held),
        ];
        // A bad row's copy must not be taken for another row's, and overwritten.
        let sure = if self.sheet.in_bad_rows.contains(&self.module) { 2 } else { likenesses.len() };
        for alike in &likenesses[..sure] {
            self.take(modules, &mut free, true, alike);
        }
        let outgrown = self.take(modules, &mut free, false, &|row, held, is_removed| {
            has_best_only && !is_removed && row.rarity < held.rarity
        });
        (free.into_iter().map(|copy| copy.index).collect(), outgrown)
    }

    /// Unequips the copies that rows displace. It comes first, so that each is paired as it will be.
    fn vacate(&self, modules: &mut [Held], equipped: &[(Module, Slot)]) {
        let equipping_row =
            self.rows.iter().find(|row| row.missing > 0 && row.details.is_equipped());
        for held in modules.iter_mut().filter(|held| held.module == self.module) {
            let is_taken = |&(module, slot): &(Module, Slot)| {
                (module.module_type(), Some(slot)) == (held.module.module_type(), held.equipped)
            };
            let stays = match equipping_row {
                Some(row) => row.rarity == held.rarity && row.details.fit(held),
                None => !equipped.iter().any(is_taken),
            };
            held.equipped.take_if(|_| !stays);
        }
    }

    /// Gives each row the free copies that are alike, and returns their positions.
    fn take(
        &mut self,
        modules: &mut [Held],
        free: &mut Vec<Free>,
        edits: bool,
        alike: &Likeness,
    ) -> Vec<usize> {
        let (mut taken, keeps_locks) = (Vec::new(), self.has_best_only());
        for row in self.rows.iter_mut().filter(|row| row.missing > 0) {
            free.retain(|&Free { index, is_removed }| {
                let is_taken = row.missing > 0 && alike(row, &modules[index], is_removed);
                if is_taken {
                    row.missing -= 1;
                    taken.push(index);
                    if edits {
                        edit(&mut modules[index], row, keeps_locks);
                    } else if let Some(slot) = row.details.equipped {
                        // The copy has outgrown the row, and still fills its slot.
                        modules[index].equipped = slot;
                    }
                }
                !is_taken
            });
        }
        taken
    }
}

/// A copy that no row has taken yet.
struct Free {
    index: usize,
    /// Whether it is removed if none does.
    is_removed: bool,
}

type Likeness<'a> = dyn Fn(&PairedRow, &Held, bool) -> bool + 'a;

/// The community tab has no locks, so there each sub-effect keeps its own.
fn edit(held: &mut Held, row: &PairedRow, keeps_locks: bool) {
    let old = held.effects.clone();
    if row.rarity < held.rarity {
        // They may be too rare for it now.
        held.effects.clear();
    }
    held.rarity = row.rarity;
    row.details.apply(held);
    for roll in held.effects.iter_mut().filter(|_| keeps_locks) {
        roll.locked = old.contains(&HeldEffect { id: roll.id, locked: true });
    }
}
