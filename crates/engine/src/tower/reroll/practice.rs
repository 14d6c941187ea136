//! A module to reroll for free, one slot at a time as the game does.
//!
//! It shares no arithmetic with the solver, which the tests check against it.

use super::{AboveCap, DrawOrder, EmptyRarity, Reroll, RolledEffect, assumptions::rank};
use crate::{
    odds::{Dice, Weights},
    tower::{Effect, Rarity, TowerError},
};

const LOG_LENGTH: usize = 50;

/// Rolls on until an unlocked slot has one of the effects at the rarity or better.
#[derive(Debug, Clone, PartialEq)]
pub struct AutoRoll {
    pub effects: Vec<Effect>,
    pub rarity: Rarity,
}

/// One press of Reroll or of Auto-reroll.
#[derive(Debug, Clone, PartialEq)]
pub struct PracticeLog {
    /// The number of its last roll.
    pub roll: u64,
    pub rolls: u64,
    pub locks: usize,
    pub shards: f64,
    /// What the unlocked slots were left with.
    pub drawn: Vec<RolledEffect>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Practice {
    /// With every slot filled.
    reroll: Reroll,
    locks: Vec<bool>,
    /// With each one's lowest rarity.
    pool: Vec<(Effect, Rarity)>,
    rarities: Weights,
    dice: Dice,
    rolls: u64,
    spent: f64,
    /// Newest first.
    log: Vec<PracticeLog>,
}

impl Practice {
    /// An auto-reroll pauses after so many, so that no press takes long.
    pub const MOST_AUTO_ROLLS: u64 = 100_000;

    /// Slots that the reroll leaves out start with effects that are not wanted.
    pub fn new(reroll: &Reroll, seed: u64) -> Result<Self, TowerError> {
        reroll.check()?;
        let percents = reroll.assumptions.percents(&reroll.rules);
        let total: f64 = percents.iter().sum();
        let mut practice = Self {
            reroll: reroll.clone(),
            locks: vec![false; reroll.slots],
            pool: reroll.pool().iter().map(|row| (row.effect, row.lowest())).collect(),
            rarities: Weights::new(percents[..percents.len() - 1].iter().map(|p| p / total)),
            dice: Dice::new(seed),
            rolls: 0,
            spent: 0.0,
            log: Vec::new(),
        };
        let is_free =
            |(effect, _): &&(Effect, Rarity)| reroll.held.iter().all(|h| h.effect != *effect);
        let plainest = |&(effect, rarity): &(Effect, Rarity)| RolledEffect { effect, rarity };
        let mut fillers: Vec<RolledEffect> =
            practice.pool.iter().filter(is_free).map(plainest).collect();
        let is_wanted =
            |r: &RolledEffect| reroll.wish.wants.iter().any(|w| w.least.effect == r.effect);
        let order = |r: &RolledEffect| (reroll.wish.hits(&[*r]) != 0, is_wanted(r), r.rarity);
        fillers.sort_by_key(order);
        practice.reroll.held.extend(fillers.into_iter().take(reroll.slots - reroll.held.len()));
        Ok(practice)
    }

    /// The question as it now stands, with what the module shows as the effects held.
    pub fn reroll(&self) -> &Reroll {
        &self.reroll
    }

    /// One for each effect held.
    pub fn locks(&self) -> &[bool] {
        &self.locks
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    pub fn spent(&self) -> f64 {
        self.spent
    }

    /// The latest presses, newest first.
    pub fn log(&self) -> &[PracticeLog] {
        &self.log
    }

    /// Locks these effects, and unlocks the rest.
    pub fn lock(&mut self, effects: &[Effect]) {
        for (lock, held) in self.locks.iter_mut().zip(&self.reroll.held) {
            *lock = effects.contains(&held.effect);
        }
    }

    pub fn locked(&self) -> Vec<Effect> {
        self.slots(true).map(|held| held.effect).collect()
    }

    fn slots(&self, locked: bool) -> impl Iterator<Item = RolledEffect> {
        let slots = self.reroll.held.iter().zip(&self.locks);
        slots.filter(move |(_, lock)| **lock == locked).map(|(held, _)| *held)
    }

    /// The price of the next roll; `None` with every slot locked.
    pub fn price(&self) -> Option<f64> {
        let locks = Some(self.slots(true).count()).filter(|locks| *locks < self.reroll.slots)?;
        Some(f64::from(self.reroll.rules.reroll_prices()[locks]) * self.reroll.price_share())
    }

    pub fn roll(&mut self) {
        self.roll_until(&|_| true);
    }

    /// Whether it has an effect to wait for that can come up.
    pub fn can_stop(&self, auto_roll: &AutoRoll) -> bool {
        let locked = self.locked();
        let mut open = self.pool.iter().filter(|(effect, _)| !locked.contains(effect));
        auto_roll.rarity <= self.reroll.rarity && open.any(|(e, _)| auto_roll.effects.contains(e))
    }

    /// Returns whether it found one, rather than paused.
    pub fn auto_roll(&mut self, auto_roll: &AutoRoll) -> bool {
        let fits =
            |r: RolledEffect| r.rarity >= auto_roll.rarity && auto_roll.effects.contains(&r.effect);
        self.can_stop(auto_roll) && self.roll_until(&|practice| practice.slots(false).any(fits))
    }

    fn roll_until(&mut self, is_enough: &dyn Fn(&Self) -> bool) -> bool {
        let (Some(price), locked) = (self.price(), self.locked()) else { return false };
        let mut open = self.pool.clone();
        open.retain(|(effect, _)| !locked.contains(effect));
        let (mut rolls, mut found, mut left) = (0, false, Vec::new());
        while !found && rolls < Self::MOST_AUTO_ROLLS {
            left.clone_from(&open);
            for index in 0..self.locks.len() {
                if !self.locks[index] {
                    self.reroll.held[index] = self.draw(&mut left);
                }
            }
            (rolls, found) = (rolls + 1, is_enough(self));
        }
        let (shards, drawn) = (price * rolls as f64, self.slots(false).collect());
        (self.rolls, self.spent) = (self.rolls + rolls, self.spent + shards);
        self.log.truncate(LOG_LENGTH - 1);
        let entry = PracticeLog { roll: self.rolls, rolls, locks: locked.len(), shards, drawn };
        self.log.insert(0, entry);
        found
    }

    /// Takes one effect out of those left.
    fn draw(&mut self, left: &mut Vec<(Effect, Rarity)>) -> RolledEffect {
        let (assumptions, cap) = (self.reroll.assumptions, rank(self.reroll.rarity));
        loop {
            let mut rarity = match self.rarities.sample(&mut self.dice) {
                drawn if drawn > cap && assumptions.above_cap == AboveCap::Rescale => continue,
                drawn => Rarity::PLAIN[drawn.min(cap)],
            };
            let index = match assumptions.order {
                DrawOrder::PairPool => Some(self.dice.below(left.len())),
                DrawOrder::RarityFirst => {
                    if assumptions.empty_rarity == EmptyRarity::Raise {
                        rarity = left.iter().map(|e| e.1).min().map_or(rarity, |r| r.max(rarity));
                    }
                    let mut fitting = (0..left.len()).filter(|index| left[*index].1 <= rarity);
                    let count = fitting.clone().count();
                    fitting.nth(self.dice.below(count))
                }
            };
            if let Some(index) = index.filter(|index| left[*index].1 <= rarity) {
                return RolledEffect { effect: left.swap_remove(index).0, rarity };
            }
        }
    }
}
