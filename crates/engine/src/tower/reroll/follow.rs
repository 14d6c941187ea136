//! Following a reroll beside the game, and writing its outcome into the account.

use super::{Reroll, RerollSetup, RerollSubject, RolledEffect};
use crate::tower::{Account, Effect, Held, HeldEffect, Module, TowerError};

impl Reroll {
    /// What the module is known to hold after a roll: what was locked, and what the player saw.
    pub fn held_after(&self, locks: &[Effect], came_up: &[RolledEffect]) -> Vec<RolledEffect> {
        let locked = self.held.iter().filter(|held| locks.contains(&held.effect));
        locked.chain(came_up).copied().collect()
    }

    /// The mean cost of getting from what the module held at first to what it holds now.
    pub fn mean_spent_since(&self, first_held: &[RolledEffect]) -> f64 {
        let [at_first, now] =
            [&self.holding(first_held), self].map(|one| one.mean().unwrap_or(0.0));
        (at_first - now).max(0.0)
    }

    /// The steps taken since it held those, if the next has these locks. Each step locks about one more effect.
    pub fn steps_since(&self, first_held: &[RolledEffect], locks: &[Effect]) -> usize {
        if first_held == self.held {
            return 0;
        }
        let first_locks =
            self.holding(first_held).advice().ok().and_then(|advice| advice.locks_for(first_held));
        locks.len().saturating_sub(first_locks.map_or(0, |locks| locks.len()))
    }

    fn holding(&self, held: &[RolledEffect]) -> Self {
        Self { held: held.to_vec(), ..self.clone() }
    }

    /// The nearest that the module can do: no effect above its rarity, and no more than its slots.
    pub(super) fn fitted(mut self) -> Self {
        let (rules, cap) = (self.rules.clone(), self.rarity.plain());
        let fit = |rolled: &mut RolledEffect| {
            rolled.rarity = rolled.rarity.min(cap);
            rules.effect(rolled.effect).lowest() <= cap
        };
        self.held.retain_mut(fit);
        self.held.truncate(self.slots);
        self.wish.wants.retain_mut(|want| fit(&mut want.least));
        loop {
            let in_group = self.wish.wants.iter().filter(|want| want.in_group).count();
            self.wish.of_group = self.wish.of_group.min(in_group).max(1);
            if self.wish.slots_needed() <= self.slots {
                return self;
            }
            self.wish.wants.pop();
        }
    }
}

impl Account {
    /// Brings what is wanted and held within a module that has just been made lower.
    pub fn fit_reroll(&mut self, subject: RerollSubject) {
        let rules = &self.rules();
        let reroll = self.reroll(rules, &self.usual_setup(rules, subject));
        let (fitted, setup) = (reroll.clone().fitted(), self.reroll_setup_mut(subject));
        if fitted.wish != reroll.wish {
            setup.wish = Some(fitted.wish).filter(|wish| !wish.wants.is_empty());
        }
        if fitted.held != reroll.held {
            setup.held = Some(fitted.held);
        }
    }

    /// The copy that a module's setup describes, if there is no doubt of which.
    pub fn copy_being_rerolled(&self, module: Module) -> Option<&Held> {
        let Some(rarity) = self.reroll_setup(RerollSubject::Module(module)).rarity else {
            return self.main_copy(module);
        };
        let mut copies = self.copies(module, rarity);
        copies.next().filter(|_| copies.next().is_none())
    }

    /// The copy last worked on whose setup holds other effects than the inventory says.
    pub(in crate::tower) fn unfinished_reroll(&self) -> Option<&Held> {
        self.rerolls.iter().rev().find_map(|setup| {
            let (RerollSubject::Module(module), Some(held)) = (setup.subject, &setup.held) else {
                return None;
            };
            self.copy_being_rerolled(module).filter(|copy| copy.rolled(&self.rules()) != *held)
        })
    }

    /// Gives the copy the effects that its setup holds now. The entered stats follow.
    pub fn finish_reroll(&mut self, module: Module, shards_left: u64) -> Result<(), TowerError> {
        let (rules, subject) = (&self.rules(), RerollSubject::Module(module));
        let copy = self.copy_being_rerolled(module).ok_or(TowerError::NotHeld)?.clone();
        let held = self.reroll(rules, &self.usual_setup(rules, subject)).held;
        let stored = |rolled: &RolledEffect| {
            let (_, id) =
                rules.effect(rolled.effect).rarities().find(|(one, _)| *one == rolled.rarity)?;
            let kept = copy.effects.iter().find(|old| old.id == id);
            Some(kept.copied().unwrap_or(HeldEffect { id, locked: false }))
        };
        let effects = held.iter().filter_map(stored).collect();
        self.carrying_stats(|account| account.set_effects(rules, copy.id, effects))?;
        self.reroll_shards = shards_left;
        *self.reroll_setup_mut(subject) = RerollSetup::blank(subject);
        Ok(())
    }
}
