//! How near each epic is to its next milestone, counted in copies.

use super::{Account, Module, Rarity, Rules, Slot, TowerError};
use crate::named::named_enum;

named_enum! {
    /// The nearest first.
    Nearness is "nearness" {
        OneFromAncestral = "one-from-ancestral" "One copy from Ancestral",
        Unmerged = "unmerged" "Has the copies for a higher rarity",
        OneAway = "one-away" "One copy from a higher rarity",
        TwoAway = "two-away" "Two copies from a higher rarity",
        Further = "further" "Further off",
        Finished = "finished" "Five stars",
        NotDrawn = "not-drawn" "Not drawn yet",
    }
}

/// One epic in a collection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub module: Module,
    pub best: Option<Rarity>,
    /// Drawn copies, with those that are merged into others.
    pub copies: u32,
    /// The milestone that it is on its way to, and the copies that this takes in all.
    pub next: Rarity,
    pub needed: u32,
    pub nearness: Nearness,
}

impl Standing {
    fn new(rules: &Rules, module: Module, best: Option<Rarity>, copies: u32) -> Self {
        let price = |rarity| rules.merge_totals(Rarity::Epic, rarity).0;
        // A plus grade adds no effect of any kind, so it is no milestone.
        let is_milestone =
            |rarity: &Rarity| *rarity == rarity.plain() || *rarity > Rarity::Ancestral;
        let ahead = || {
            let rarities = module.rarities().iter().copied().filter(is_milestone);
            rarities.filter(move |rarity| Some(*rarity) > best)
        };
        let in_reach = ahead().rfind(|rarity| price(*rarity) <= copies);
        let (next, nearness) = match (in_reach, ahead().next()) {
            _ if best.is_none() => (Rarity::Epic, Nearness::NotDrawn),
            (_, None) => (Rarity::Ancestral5, Nearness::Finished),
            _ if copies + 1 == price(Rarity::Ancestral) => {
                (Rarity::Ancestral, Nearness::OneFromAncestral)
            }
            (Some(rarity), _) => (rarity, Nearness::Unmerged),
            (None, Some(next)) => match price(next) - copies {
                1 => (next, Nearness::OneAway),
                2 => (next, Nearness::TwoAway),
                _ => (next, Nearness::Further),
            },
        };
        Self { module, best, copies, next, needed: price(next), nearness }
    }
}

impl Account {
    pub fn standing(&self, rules: &Rules, epic: Module) -> Standing {
        let held = self.modules.iter().filter(|held| held.module == epic);
        let copies = held.map(|held| rules.merge_totals(epic.drawn_as(), held.rarity).0).sum();
        Standing::new(rules, epic, self.best(epic), copies)
    }

    /// The same on the way to a goal's rarity. Copies past what that takes are not counted.
    pub fn standing_towards(&self, rules: &Rules, epic: Module, rarity: Rarity) -> Standing {
        let (standing, needed) =
            (self.standing(rules, epic), rules.merge_totals(epic.drawn_as(), rarity).0);
        Standing { next: rarity, needed, copies: standing.copies.min(needed), ..standing }
    }

    /// Every epic of the edition, the nearest first.
    pub fn collection(&self, rules: &Rules) -> Vec<Standing> {
        let mut all = Vec::from_iter(rules.epics().map(|epic| self.standing(rules, epic)));
        all.sort_by_key(|one| (one.nearness, std::cmp::Reverse(one.copies)));
        all
    }

    /// Says which module is in its type's primary slot. That only corrects what is written here.
    pub fn set_primary(&mut self, module: Module, rarity: Rarity) -> Result<(), TowerError> {
        let own = self.copies(module, rarity).max_by_key(|held| held.worth()).map(|held| held.id);
        let id = own.map_or_else(|| self.add(module, rarity), Ok)?;
        self.equip(id, Some(Slot::Primary))
    }
}
