//! The fewest further rares that complete some open fodder, exactly.
//!
//! Recipes leave three rarities open to any name. For Legendary+ every split among the names is
//! tried. Below that the best choice has a closed form, which leans on the recipes' shape: three
//! rares of a name make a Rare+, and an Epic takes one Rare+ of its name and two of any. The tests
//! hold it to a search that knows only the recipe table.

use super::piece::Shelf;
use crate::{
    Named,
    tower::{
        FodderMatch, Module, ModuleType,
        Rarity::{self, Epic, EpicPlus, Legendary, LegendaryPlus, Rare, RarePlus},
        Rules,
    },
};

pub(super) const NAMES: usize = 4;
pub(super) type RareShelves = [Shelf; NAMES];

pub(super) fn rare_names(rules: &Rules, module_type: ModuleType) -> [Module; NAMES] {
    rules.rares(module_type).collect::<Vec<_>>().try_into().expect("each type has four rares")
}

/// How many rares go into so many pieces of each rarity.
pub(super) fn rares_in(rules: &Rules, counts: &Shelf) -> u32 {
    let present = Rarity::all().iter().zip(counts).filter(|(_, count)| **count > 0);
    present.map(|(rarity, count)| count * rules.rares_in(*rarity)).sum()
}

pub(super) fn fewest(rules: &Rules, shelves: &RareShelves, open: &Shelf) -> u32 {
    let (shelves, open) = less_ready(shelves, open);
    let mut search = Search { rules, floor: floor(rules, &shelves, &open), best: u32::MAX };
    search.split(0, shelves, open, 0);
    search.best
}

/// At most [`fewest`], and zero only if that is. Most calls need no search.
pub(super) fn at_least(rules: &Rules, shelves: &RareShelves, open: &Shelf) -> u32 {
    let (mut triples, open_left) = less_ready(shelves, open);
    if let lacking @ 1.. = floor(rules, &triples, &open_left) {
        return lacking;
    }
    triples.iter_mut().for_each(|shelf| shelf[Rare as usize] -= shelf[Rare as usize] % 3);
    if floor(rules, &triples, &open_left) > 0 { 1 } else { fewest(rules, shelves, open) }
}

/// A Legendary+ in stock is best used as one.
fn less_ready(shelves: &RareShelves, open: &Shelf) -> (RareShelves, Shelf) {
    let (mut shelves, mut open) = (*shelves, *open);
    for shelf in &mut shelves {
        let ready = std::mem::take(&mut shelf[LegendaryPlus as usize]);
        open[LegendaryPlus as usize] = open[LegendaryPlus as usize].saturating_sub(ready);
    }
    (shelves, open)
}

/// The shortfall if names did not matter.
fn floor(rules: &Rules, shelves: &RareShelves, open: &Shelf) -> u32 {
    let mut usable: Shelf =
        std::array::from_fn(|index| shelves.iter().map(|shelf| shelf[index]).sum());
    // A Legendary is of use only on the way to Legendary+.
    usable[Legendary as usize] = usable[Legendary as usize].min(open[LegendaryPlus as usize]);
    rares_in(rules, open).saturating_sub(rares_in(rules, &usable))
}

struct Search<'a> {
    rules: &'a Rules,
    /// No split can do better than using up all that is in stock.
    floor: u32,
    best: u32,
}

impl Search<'_> {
    /// Tries each number of the open Legendary+ for this name, and the rest for the later names.
    fn split(&mut self, name: usize, shelves: RareShelves, open: Shelf, missing: u32) {
        let left = open[LegendaryPlus as usize];
        if left == 0 {
            self.best = self.best.min(missing + below_legendary(&shelves, &open));
            return;
        }
        let fewest = if name + 1 == NAMES { left } else { 0 };
        for count in (fewest..=left).rev() {
            if self.best == self.floor {
                return;
            }
            let (mut shelves, mut open) = (shelves, open);
            let missing = missing + self.claim(&mut shelves[name], &mut open, count);
            if missing < self.best {
                self.split(name + 1, shelves, open, missing);
            }
        }
    }

    /// Gives one name to `count` open Legendary+, and returns how many of its rares that lacks.
    fn claim(&self, shelf: &mut Shelf, open: &mut Shelf, count: u32) -> u32 {
        let mut wanted = Shelf::default();
        wanted[LegendaryPlus as usize] = count;
        open[LegendaryPlus as usize] -= count;
        let mut lacking = |wanted: &Shelf, rarity: Rarity| {
            let taken = wanted[rarity as usize].min(shelf[rarity as usize]);
            shelf[rarity as usize] -= taken;
            wanted[rarity as usize] - taken
        };
        for rarity in [LegendaryPlus, Legendary, EpicPlus, Epic, RarePlus] {
            let (merges, recipe) = (lacking(&wanted, rarity), self.rules.recipe_to(rarity));
            wanted[recipe.from as usize] += merges;
            let from =
                if recipe.fodder_match == FodderMatch::Name { &mut wanted } else { &mut *open };
            from[recipe.fodder_rarity as usize] += merges * recipe.fodder_count;
        }
        lacking(&wanted, Rare)
    }
}

/// One name's stock as Rare+: whole ones, and up to two rares towards the next.
#[derive(Clone, Copy)]
struct Triples {
    whole: u32,
    loose: u32,
}

impl Triples {
    /// Takes one Rare+, and returns how many rares it lacks.
    fn take(&mut self) -> u32 {
        match self.whole.checked_sub(1) {
            Some(left) => {
                self.whole = left;
                0
            }
            None => 3 - std::mem::take(&mut self.loose),
        }
    }
}

fn below_legendary(shelves: &RareShelves, open: &Shelf) -> u32 {
    let ready: u32 = shelves.iter().map(|s| s[EpicPlus as usize] + s[Epic as usize] / 2).sum();
    let to_build = open[EpicPlus as usize].saturating_sub(ready);
    let triples = shelves.map(|shelf| Triples {
        whole: shelf[RarePlus as usize] + shelf[Rare as usize] / 3,
        loose: shelf[Rare as usize] % 3,
    });
    // A lone Epic is half an Epic+, but ties the other half to its name: try with and without each.
    let lone: u32 = (0..NAMES).map(|name| (shelves[name][Epic as usize] % 2) << name).sum();
    let subsets = (0..=lone).filter(|used| used & !lone == 0 && used.count_ones() <= to_build);
    let cost = |used: u32| {
        let mut triples = triples;
        let names = (0..NAMES).filter(|name| used >> name & 1 == 1);
        let partners: u32 = names.map(|name| triples[name].take()).sum();
        let pairs = to_build - used.count_ones();
        let any = open[RarePlus as usize] + 2 * used.count_ones() + 4 * pairs;
        partners + from_triples(triples, pairs, any)
    };
    subsets.map(cost).min().unwrap_or(0)
}

/// The rares lacking for some same-name pairs of Rare+ and some of any name. Pairs take the fullest
/// triples, as whatever they leave can still serve the others.
fn from_triples(mut triples: [Triples; NAMES], mut pairs: u32, any: u32) -> u32 {
    for name in &mut triples {
        let taken = pairs.min(name.whole / 2);
        name.whole -= 2 * taken;
        pairs -= taken;
    }
    let mut missing = 6 * pairs.saturating_sub(NAMES as u32);
    triples.sort_unstable_by_key(|name| std::cmp::Reverse((name.whole, name.loose)));
    for name in triples.iter_mut().take(pairs as usize) {
        missing += name.take() + name.take();
    }
    let short = any.saturating_sub(triples.iter().map(|name| name.whole).sum());
    triples.sort_unstable_by_key(|name| std::cmp::Reverse(name.loose));
    let started: u32 = triples.iter().take(short as usize).map(|name| name.loose).sum();
    missing + 3 * short - started
}
