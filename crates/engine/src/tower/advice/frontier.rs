//! The wish lists for one module that no other beats in both gain and mean cost.
//!
//! There are millions of lists, so this is a Pareto local search. It tries the neighbours of each list on or
//! near the frontier: one want more or fewer, at another rarity, or swapped for another. Gains are cheap to
//! work out and costs are not, so a list is solved only if a floor on its cost leaves it a chance.

use std::collections::{BTreeMap, BTreeSet};

use super::Adviser;
use crate::tower::{
    Effect, Rarity, Reroll, RolledEffect, Want, Wish,
    value::{Contribution, Seat},
};

/// Lists this much dearer than the frontier are still explored, as their neighbours may be on it.
const NEAR: f64 = 1.05;
/// Lists whose wants have the same rarities differ in cost only by how they thin the pool, which is less than this.
const ALIKE: f64 = 0.9;

/// For each choice, 0 if it is not wanted, or else its rarity's place from 1.
type Picks = Vec<u8>;

#[derive(Debug, Clone)]
pub(super) struct Point {
    pub(super) wants: Vec<RolledEffect>,
    pub(super) ratio: f64,
    pub(super) mean: f64,
}

/// What a want costs depends on: its rarity, whether it is held, and its effect's lowest rarity.
type Kind = (Rarity, bool, Rarity);

pub(super) struct Frontier {
    /// Its wish has the effects that every list keeps.
    reroll: Reroll,
    seat: Seat,
    /// The module with those alone.
    bare: Contribution,
    /// The effects worth wanting, each at every rarity that the module can roll.
    choices: Vec<Vec<RolledEffect>>,
    /// The cheapest first, and so the least gain first.
    pub(super) points: Vec<Point>,
    /// With each one's ratio and mean.
    waiting: Vec<(Picks, f64, f64)>,
    seen: BTreeSet<Picks>,
    means: BTreeMap<Vec<Kind>, f64>,
    /// By rarities and what is held alone.
    rough_means: BTreeMap<Vec<(Rarity, bool)>, f64>,
}

impl Frontier {
    pub(super) fn new(reroll: Reroll, seat: Seat, bare: Contribution, effects: &[Effect]) -> Self {
        let rolls = |&effect: &Effect| {
            let rarities = reroll.rules.effect(effect).rarities().map(|(rarity, _)| rarity);
            Vec::from_iter(
                rarities
                    .filter(|one| *one <= reroll.rarity)
                    .map(|rarity| RolledEffect { effect, rarity }),
            )
        };
        let choices = Vec::from_iter(effects.iter().map(rolls));
        let (points, waiting, seen, means, rough_means) = Default::default();
        Self { reroll, seat, bare, choices, points, waiting, seen, means, rough_means }
    }

    fn begin(&mut self, adviser: &Adviser) {
        let held_pick = |rolls: &Vec<RolledEffect>| {
            rolls
                .iter()
                .position(|roll| self.reroll.held.contains(roll))
                .map_or(0, |at| at as u8 + 1)
        };
        let (held, nothing) =
            (Vec::from_iter(self.choices.iter().map(held_pick)), vec![0; self.choices.len()]);
        self.consider(adviser, held.clone(), 0.0);
        // What it holds beats every free list, yet giving it up may be the cheapest way to something better.
        for picks in [nothing, held] {
            self.expand(adviser, &picks, 0.0);
        }
    }

    /// One good list with no search, and its ratio: slot by slot, the effect that adds most at this rarity,
    /// or at the higher one that it is held at.
    pub(super) fn sketch(&self, adviser: &Adviser, rarity: Rarity) -> (f64, Reroll) {
        let at_rarity = |rolls: &Vec<RolledEffect>| {
            rolls
                .iter()
                .copied()
                .rfind(|roll| roll.rarity <= rarity || self.reroll.held.contains(roll))
        };
        let (mut open, mut wants) =
            (Vec::from_iter(self.choices.iter().filter_map(at_rarity)), Vec::new());
        for _ in self.reroll.wish.wants.len()..self.reroll.slots {
            let with = |more: &RolledEffect| self.ratio(adviser, &[&wants[..], &[*more]].concat());
            let best = open.iter().map(with).enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
            wants.extend(best.map(|(at, _)| open.swap_remove(at)));
        }
        (self.ratio(adviser, &wants), self.reroll_for(&wants))
    }

    fn ratio(&self, adviser: &Adviser, wants: &[RolledEffect]) -> f64 {
        let module = self.module_with(wants);
        adviser
            .model
            .score(&adviser.aim, &adviser.model.lineup().with(self.seat, Some(&module)))
            .sure()
    }

    /// Explores around one list, and says whether the search is over.
    pub(super) fn advance(&mut self, adviser: &Adviser) -> bool {
        if self.seen.is_empty() {
            self.begin(adviser);
        }
        let cheapest = (0..self.waiting.len())
            .min_by(|a, b| self.waiting[*a].2.total_cmp(&self.waiting[*b].2));
        let Some((picks, ratio, mean)) = cheapest.map(|at| self.waiting.swap_remove(at)) else {
            return true;
        };
        if mean <= NEAR * self.mean_to_beat(ratio) {
            self.expand(adviser, &picks, mean);
        }
        false
    }

    fn expand(&mut self, adviser: &Adviser, picks: &Picks, mean: f64) {
        let with = |picks: &Picks, at: usize, pick: u8| {
            let mut picks = picks.clone();
            picks[at] = pick;
            picks
        };
        let wanted = Vec::from_iter((0..picks.len()).filter(|at| picks[*at] > 0));
        let has_room = wanted.len() + self.reroll.wish.wants.len() < self.reroll.slots;
        for at in 0..picks.len() {
            for pick in 0..=self.choices[at].len() as u8 {
                if picks[at] > 0 || has_room {
                    // Wanting more never costs less.
                    self.consider(
                        adviser,
                        with(picks, at, pick),
                        if pick > picks[at] { mean } else { 0.0 },
                    );
                }
                for &dropped in wanted.iter().filter(|_| picks[at] == 0 && pick > 0) {
                    self.consider(adviser, with(&with(picks, at, pick), dropped, 0), 0.0);
                }
            }
        }
    }

    /// `floor` is no more than the list's mean.
    fn consider(&mut self, adviser: &Adviser, picks: Picks, floor: f64) {
        if !self.seen.insert(picks.clone()) {
            return;
        }
        let chosen = picks.iter().zip(&self.choices).filter(|(pick, _)| **pick > 0);
        let wants = Vec::from_iter(chosen.map(|(pick, rolls)| rolls[usize::from(*pick) - 1]));
        let ratio = self.ratio(adviser, &wants);
        let to_beat = self.mean_to_beat(ratio);
        if ratio == 0.0 || floor >= NEAR * to_beat {
            return;
        }
        let Some(mean) = self.mean(&wants, NEAR * to_beat) else { return };
        if mean < to_beat * (1.0 - 1e-9) {
            self.points.retain(|point| point.mean < mean || point.ratio > ratio);
            let at = self.points.partition_point(|point| point.mean < mean);
            self.points.insert(at, Point { wants, ratio, mean });
        }
        if mean < NEAR * to_beat {
            self.waiting.push((picks, ratio, mean));
        }
    }

    /// The least mean known for that much gain.
    fn mean_to_beat(&self, ratio: f64) -> f64 {
        let at = self.points.partition_point(|point| point.ratio < ratio * (1.0 - 1e-12));
        self.points.get(at).map_or(f64::INFINITY, |point| point.mean)
    }

    /// `None` if it is sure to be over `most`.
    fn mean(&mut self, wants: &[RolledEffect], most: f64) -> Option<f64> {
        let kind = |want: &RolledEffect| {
            let is_held = self.reroll.shows(Want { least: *want, in_group: false });
            (want.rarity, is_held, self.reroll.rules.effect(want.effect).lowest())
        };
        let mut kinds = Vec::from_iter(wants.iter().map(kind));
        kinds.sort();
        if let Some(mean) = self.means.get(&kinds) {
            return Some(*mean);
        }
        let rough = Vec::from_iter(kinds.iter().map(|(rarity, is_held, _)| (*rarity, *is_held)));
        let without = |at| self.rough_means.get(&[&rough[..at], &rough[at + 1..]].concat());
        let floors =
            self.rough_means.get(&rough).into_iter().chain((0..rough.len()).filter_map(without));
        if floors.copied().any(|mean| ALIKE * mean >= most) {
            return None;
        }
        let reroll = self.reroll_for(wants);
        let mean = if reroll.wish.wants.is_empty() { 0.0 } else { reroll.mean().ok()? };
        self.rough_means.entry(rough).and_modify(|least| *least = least.min(mean)).or_insert(mean);
        self.means.insert(kinds, mean);
        Some(mean)
    }

    /// With no more than is wanted. The other slots may bring more.
    pub(super) fn module_with(&self, wants: &[RolledEffect]) -> Contribution {
        let mut module = self.bare.clone();
        wants.iter().for_each(|want| module.add(&self.reroll.rules, *want));
        module
    }

    /// The rarest come first.
    pub(super) fn reroll_for(&self, wants: &[RolledEffect]) -> Reroll {
        let mut all = self.reroll.wish.wants.clone();
        all.extend(wants.iter().map(|&least| Want { least, in_group: false }));
        all.sort_by_key(|want| std::cmp::Reverse(want.least.rarity));
        Reroll { wish: Wish { wants: all, of_group: 1 }, ..self.reroll.clone() }
    }
}
