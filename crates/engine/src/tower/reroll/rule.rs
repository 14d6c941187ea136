//! Locking rules, and their exact mean cost.
//!
//! A rule is a ranked list of sets: before each roll, lock the first that the module shows in full.
//! A roll keeps what is locked, so play only ever moves up the list, and each entry's mean follows from
//! those above it. Always taking next the set whose mean is least solves the Markov decision process,
//! as Dijkstra's algorithm does shortest paths.

use super::{
    Reroll, Wish,
    hits::Hits,
    wish::{WantSet, subsets},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Entry {
    pub(super) locks: WantSet,
    /// Before the discount, as is the mean.
    pub(super) price: u32,
    /// Until the wish is met.
    pub(super) mean: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Rule {
    /// Best first. The last locks nothing.
    pub(super) entries: Vec<Entry>,
    /// For each set that the module may show, the entry to follow; `None` once the wish is met.
    choices: Vec<Option<usize>>,
}

impl Rule {
    pub(super) fn best(reroll: &Reroll, hits: &Hits) -> Self {
        Self::best_keeping(reroll, hits, 0)
    }

    /// The best that never unlocks `kept`. It says nothing of a module that does not show them.
    pub(super) fn best_keeping(reroll: &Reroll, hits: &Hits, kept: WantSet) -> Self {
        let mut ranking = Ranking::new(reroll, hits);
        let mut open = lockable(&reroll.wish);
        open.retain(|locks| locks & kept == kept);
        loop {
            open.retain(|locks| !ranking.is_settled[*locks]);
            let by_mean =
                |a: &&WantSet, b: &&WantSet| ranking.means[**a].total_cmp(&ranking.means[**b]);
            match open.iter().min_by(by_mean) {
                Some(locks) => ranking.add(*locks),
                None => return ranking.rule,
            }
        }
    }

    /// Locks a want only once all that are listed before it are locked. The group stands where its
    /// first member does.
    pub(super) fn in_order(reroll: &Reroll, hits: &Hits) -> Self {
        let (wish, group) = (&reroll.wish, reroll.wish.group());
        let is_in_order = |locks: &WantSet| {
            let is_filled = (locks & group).count_ones() as usize >= wish.of_group;
            let lacking = wish.all() & !locks & !group;
            let first_gap = (lacking | if is_filled { 0 } else { group }).trailing_zeros();
            let in_reach = |set: WantSet| set == 0 || set.ilog2() < first_gap;
            in_reach(locks & !group) && (locks & group == 0 || group.trailing_zeros() <= first_gap)
        };
        Self::most_of(reroll, hits, lockable(wish).into_iter().filter(is_in_order).collect())
    }

    pub(super) fn every_hit(reroll: &Reroll, hits: &Hits) -> Self {
        Self::most_of(reroll, hits, lockable(&reroll.wish))
    }

    /// Locks the largest of some sets that is shown.
    fn most_of(reroll: &Reroll, hits: &Hits, mut sets: Vec<WantSet>) -> Self {
        sets.sort_by_key(|set| set.count_zeros());
        let mut ranking = Ranking::new(reroll, hits);
        sets.into_iter().for_each(|locks| ranking.add(locks));
        ranking.rule
    }

    /// The place of the entry to follow; `None` once the wish is met.
    pub(super) fn place(&self, shown: WantSet) -> Option<usize> {
        self.choices[shown]
    }

    pub(super) fn entry(&self, shown: WantSet) -> Option<Entry> {
        Some(self.entries[self.place(shown)?])
    }

    pub(super) fn mean(&self, shown: WantSet) -> f64 {
        self.entry(shown).map_or(0.0, |entry| entry.mean)
    }
}

fn lockable(wish: &Wish) -> Vec<WantSet> {
    (0..=wish.all()).filter(|locks| wish.is_lockable(*locks)).collect()
}

/// A rule in the making. A set is settled once the rule says what to do when it is shown.
struct Ranking<'a> {
    reroll: &'a Reroll,
    hits: &'a Hits,
    rule: Rule,
    is_settled: Vec<bool>,
    /// For each set of locks: the chance that a roll shows a settled set, and the roll's price plus the
    /// mean that is then left to pay.
    sums: Vec<(f64, f64)>,
    /// For each set of locks, the mean if it came next on the list.
    means: Vec<f64>,
}

impl<'a> Ranking<'a> {
    fn new(reroll: &'a Reroll, hits: &'a Hits) -> Self {
        let sets = reroll.wish.all() + 1;
        let mut ranking = Self {
            reroll,
            hits,
            rule: Rule { entries: Vec::new(), choices: vec![None; sets] },
            is_settled: vec![false; sets],
            sums: (0..sets).map(|locks| (0.0, price(reroll, locks).into())).collect(),
            means: vec![f64::INFINITY; sets],
        };
        (0..sets).filter(|shown| reroll.wish.is_met(*shown)).for_each(|s| ranking.settle(s, 0.0));
        ranking
    }

    fn add(&mut self, locks: WantSet) {
        let entry = Entry { locks, price: price(self.reroll, locks), mean: self.means[locks] };
        for shown in subsets(self.reroll.wish.all() & !locks).map(|more| locks | more) {
            if !self.is_settled[shown] {
                self.rule.choices[shown] = Some(self.rule.entries.len());
                self.settle(shown, entry.mean);
            }
        }
        self.rule.entries.push(entry);
    }

    fn settle(&mut self, shown: WantSet, mean: f64) {
        self.is_settled[shown] = true;
        if shown.count_ones() as usize > self.reroll.slots {
            return;
        }
        for locks in subsets(shown).filter(|locks| !self.is_settled[*locks]) {
            let (chance, (moves_on, cost)) =
                (self.hits.chance(locks, shown), &mut self.sums[locks]);
            *moves_on += chance;
            *cost += chance * mean;
            self.means[locks] = *cost / *moves_on;
        }
    }
}

/// Sets too large to have a price are never locked.
fn price(reroll: &Reroll, locks: WantSet) -> u32 {
    reroll.rules.reroll_prices().get(locks.count_ones() as usize).copied().unwrap_or(u32::MAX)
}
