//! The exact chance of each set of hits in one roll, for each set of locks.
//!
//! Slots are filled one by one, and no effect comes twice, so each changes the odds of the next. But
//! the odds depend only on how many effects are left of each lowest rarity. So the chance that *at
//! least* some wants are hit needs no more state than those counts, and inclusion–exclusion then gives
//! the chance of *exactly* those.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Reroll,
    assumptions::{ByRarity, rank},
    wish::{WantSet, members, subsets},
};

pub(super) struct Hits {
    /// Indexed in base 3, with a digit for each want: 0 absent, 1 newly hit, 2 locked.
    chances: Vec<f64>,
    /// Each set's bits as digits in base 3.
    ternary: Vec<usize>,
}

impl Hits {
    pub(super) fn new(reroll: &Reroll) -> Self {
        let (wish, all) = (&reroll.wish, reroll.wish.all());
        let digits = |set| members(set).map(|index| 3usize.pow(index as u32)).sum();
        let ternary: Vec<usize> = (0..=all).map(digits).collect();
        let mut chances = vec![0.0; 2 * ternary[all] + 1];
        let mut at_least = AtLeast::new(reroll);
        for locks in (0..=all).filter(|locks| wish.is_lockable(*locks)) {
            let mut left = at_least.pool;
            members(locks).for_each(|index| left[at_least.lowest[index]] -= 1);
            let row = at_least.row(left, reroll.slots - locks.count_ones() as usize);
            for new in subsets(all & !locks) {
                let chance = row.get(at_least.places[new]).copied().unwrap_or(0.0);
                chances[2 * ternary[locks] + ternary[new]] = chance;
            }
        }
        for stride in (0..wish.wants.len()).map(|index| ternary[1 << index]) {
            for block in chances.chunks_exact_mut(3 * stride) {
                let (either, hit) = block.split_at_mut(stride);
                either.iter_mut().zip(hit).for_each(|(either, hit)| *either -= *hit);
            }
        }
        Self { chances, ternary }
    }

    /// The chance that a roll leaves exactly `shown`, which includes `locks`.
    pub(super) fn chance(&self, locks: WantSet, shown: WantSet) -> f64 {
        // What is nil on paper may be a rounding error below it.
        self.chances[self.ternary[locks] + self.ternary[shown]].max(0.0)
    }
}

struct AtLeast<'a> {
    reroll: &'a Reroll,
    /// The effects that can come up, by their lowest rarity.
    pool: ByRarity<u8>,
    /// For each want, the rank of its effect's lowest rarity.
    lowest: Vec<usize>,
    /// All sets, smallest first, so that those that fit in some slots are the start of the list.
    sets: Vec<WantSet>,
    /// Each set's place in `sets`.
    places: Vec<usize>,
    rows: BTreeMap<ByRarity<u8>, Rc<[f64]>>,
}

impl<'a> AtLeast<'a> {
    fn new(reroll: &'a Reroll) -> Self {
        let mut pool = [0; 6];
        reroll.pool().iter().for_each(|row| pool[rank(row.lowest())] += 1);
        let wants = reroll.wish.wants.iter();
        let lowest = wants.map(|w| rank(reroll.rules.effect(w.least.effect).lowest())).collect();
        let mut sets: Vec<WantSet> = (0..=reroll.wish.all()).collect();
        sets.sort_by_key(|set| set.count_ones());
        let mut places = vec![0; sets.len()];
        sets.iter().enumerate().for_each(|(place, set)| places[*set] = place);
        Self { reroll, pool, lowest, sets, places, rows: BTreeMap::new() }
    }

    /// For each set that fits in `slots`, the chance that all of it is hit from a pool of `left`.
    fn row(&mut self, left: ByRarity<u8>, slots: usize) -> Rc<[f64]> {
        if let Some(row) = self.rows.get(&left) {
            return row.clone();
        }
        let mut row = vec![0.0; self.sets.partition_point(|s| s.count_ones() as usize <= slots)];
        row[0] = 1.0;
        let reroll = self.reroll;
        let each = reroll.assumptions.chances(&reroll.rules, reroll.rarity, left);
        let from = |rank: usize| each[rank..].iter().sum::<f64>();
        let hit =
            |(want, lowest): (&super::Want, &usize)| from(rank(want.least.rarity).max(*lowest));
        let hit: Vec<f64> = reroll.wish.wants.iter().zip(&self.lowest).map(hit).collect();
        for lowest in (0..left.len()).filter(|lowest| slots > 0 && left[*lowest] > 0) {
            let mut after = left;
            after[lowest] -= 1;
            let next = self.row(after, slots - 1);
            let next = |set: WantSet| next.get(self.places[set]).copied().unwrap_or(0.0);
            let alike =
                self.lowest.iter().rev().fold(0, |set, l| set << 1 | usize::from(*l == lowest));
            let any_rarity = from(lowest);
            for (chance, &set) in row.iter_mut().zip(&self.sets).skip(1) {
                // A want of the set that comes at too low a rarity is lost for this roll.
                let others = left[lowest].saturating_sub((set & alike).count_ones() as u8);
                *chance += f64::from(others) * any_rarity * next(set);
                *chance += members(set & alike)
                    .map(|index| hit[index] * next(set ^ 1 << index))
                    .sum::<f64>();
            }
        }
        self.rows.entry(left).or_insert(row.into()).clone()
    }
}
