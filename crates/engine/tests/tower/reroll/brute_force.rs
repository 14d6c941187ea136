use std::collections::BTreeMap;

use towerwright_engine::tower::{
    AboveCap, DrawOrder, Effect, EmptyRarity, OddsTable, Reroll, Want,
};

use crate::live;

/// Value iteration over whole modules, in which any slot may be locked, wanted or not.
pub struct BruteForce<'a> {
    pub reroll: &'a Reroll,
}

/// Each effect on a module, and whether it meets a want.
type Shown = Vec<(Effect, bool)>;

impl BruteForce<'_> {
    fn next_slot(&self, shown: &Shown) -> Vec<((Effect, bool), f64)> {
        let Reroll { assumptions, rarity: cap, wish, .. } = self.reroll;
        let mut left = self.reroll.pool();
        left.retain(|row| shown.iter().all(|(effect, _)| *effect != row.effect));
        let mut weights = BTreeMap::new();
        for odds in live().effect_odds() {
            let b = odds.disputed_percent.filter(|_| assumptions.table == OddsTable::B);
            if odds.rarity > *cap && assumptions.above_cap == AboveCap::Rescale {
                continue;
            }
            let mut rarity = odds.rarity.min(cap.plain());
            let rarity_first = assumptions.order == DrawOrder::RarityFirst;
            if rarity_first && assumptions.empty_rarity == EmptyRarity::Raise {
                rarity = rarity.max(left.iter().map(|row| row.lowest()).min().unwrap());
            }
            let fitting: Vec<_> = left.iter().filter(|row| row.value(rarity).is_some()).collect();
            for row in &fitting {
                let is_hit = wish
                    .wants
                    .iter()
                    .any(|w| w.least.effect == row.effect && w.least.rarity <= rarity);
                let shared_by = if rarity_first { fitting.len() as f64 } else { 1.0 };
                *weights.entry((row.effect, is_hit)).or_insert(0.0) +=
                    b.unwrap_or(odds.percent) / shared_by;
            }
        }
        let total: f64 = weights.values().sum();
        weights.into_iter().map(|(slot, weight)| (slot, weight / total)).collect()
    }

    fn outcomes(&self, shown: Shown, chance: f64, into: &mut BTreeMap<Shown, f64>) {
        if shown.len() == self.reroll.slots {
            *into.entry(shown).or_default() += chance;
            return;
        }
        for (slot, next) in self.next_slot(&shown) {
            let mut more = shown.clone();
            more.insert(shown.partition_point(|other| *other < slot), slot);
            self.outcomes(more, chance * next, into);
        }
    }

    fn is_met(&self, shown: &Shown) -> bool {
        let wish = &self.reroll.wish;
        let has = |want: &&Want| shown.contains(&(want.least.effect, true));
        let (group, musts): (Vec<&Want>, Vec<&Want>) = wish.wants.iter().partition(|w| w.in_group);
        musts.iter().all(has)
            && (group.is_empty() || group.into_iter().filter(has).count() >= wish.of_group)
    }

    fn parts(&self, shown: &Shown) -> Vec<Shown> {
        let part = |bits: usize| {
            shown
                .iter()
                .enumerate()
                .filter(|(index, _)| bits >> index & 1 == 1)
                .map(|(_, slot)| *slot)
                .collect()
        };
        (0..(1 << shown.len()) - 1).map(part).collect()
    }

    pub fn mean(&self) -> f64 {
        let roll = |locks: &Shown| {
            let mut outcomes = BTreeMap::new();
            self.outcomes(locks.clone(), 1.0, &mut outcomes);
            outcomes
        };
        let modules: Vec<Shown> = roll(&Vec::new()).into_keys().collect();
        let lock_sets: std::collections::BTreeSet<Shown> =
            modules.iter().flat_map(|m| self.parts(m)).collect();
        let lock_sets: Vec<Shown> = lock_sets.into_iter().collect();
        let choices: Vec<Vec<usize>> = modules
            .iter()
            .map(|m| {
                if self.is_met(m) {
                    Vec::new()
                } else {
                    self.parts(m).iter().map(|p| lock_sets.binary_search(p).unwrap()).collect()
                }
            })
            .collect();
        let rolls: Vec<Vec<(usize, f64)>> = lock_sets
            .iter()
            .map(|locks| {
                roll(locks)
                    .into_iter()
                    .map(|(m, p)| (modules.binary_search(&m).unwrap(), p))
                    .collect()
            })
            .collect();
        let mut means = vec![1e18; lock_sets.len()];
        loop {
            let best = |choices: &Vec<usize>| {
                choices.iter().map(|index| means[*index]).reduce(f64::min).unwrap_or(0.0)
            };
            let values: Vec<f64> = choices.iter().map(best).collect();
            let mut changed = false;
            for (index, outcomes) in rolls.iter().enumerate() {
                // Rolling on with the same locks is summed in one go, or this would take all day.
                let better = outcomes.iter().filter(|(m, _)| values[*m] < means[index]);
                let (chance, cost) =
                    better.fold((0.0, 0.0), |(p, c), (m, q)| (p + q, c + q * values[*m]));
                let mean =
                    (f64::from(live().reroll_prices()[lock_sets[index].len()]) + cost) / chance;
                changed |= mean < means[index] * (1.0 - 1e-13);
                means[index] = means[index].min(mean);
            }
            if !changed {
                return means[0] * (1.0 - 0.025 * f64::from(self.reroll.discount));
            }
        }
    }
}
