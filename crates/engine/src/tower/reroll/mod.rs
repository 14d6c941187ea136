//! Rerolling sub-effects as cheaply as can be.
//!
//! [`hits`] finds the chance of each outcome of one roll, [`rule`] the locks that make the mean cost
//! least, and [`chain`] the whole distribution of that cost.

mod advice;
mod assumptions;
mod chain;
mod error;
mod follow;
mod hits;
mod practice;
mod presses;
mod rule;
mod setup;
mod stages;
mod what_if;
mod wish;

use std::sync::Arc;

pub use advice::RerollAdvice;
pub use assumptions::{AboveCap, Assumptions, DrawOrder, EmptyRarity, OddsTable};
pub use chain::{Chain, Spend, SpendJob};
pub use error::RerollError;
pub use practice::{AutoRoll, Practice, PracticeLog};
pub use presses::{Press, Presses};
use serde::{Deserialize, Serialize};
pub use setup::{RerollSetup, RerollSubject};
pub use stages::Stage;
pub use what_if::{WhatIf, WhatIfJob, WhatIfs};
pub use wish::{RolledEffect, Want, Wish};

use super::{Account, Effect, Held, Lab, ModuleType, Rarity, Rules, SubEffect, TowerError};
use crate::amount::Limits;

/// A module, and the sub-effects wanted on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reroll {
    #[serde(with = "crate::tower::rulebook::as_source")]
    pub rules: Arc<Rules>,
    pub module_type: ModuleType,
    pub rarity: Rarity,
    pub slots: usize,
    pub wish: Wish,
    /// Slots that are left out hold nothing that is wanted.
    pub held: Vec<RolledEffect>,
    pub bans: Vec<Effect>,
    /// The level of the Vault's discount.
    pub discount: u8,
    pub assumptions: Assumptions,
}

impl Reroll {
    pub fn new(
        rules: &Arc<Rules>,
        module_type: ModuleType,
        rarity: Rarity,
        slots: usize,
        wish: Wish,
    ) -> Self {
        Self {
            rules: rules.clone(),
            module_type,
            rarity,
            slots,
            wish,
            held: Vec::new(),
            bans: Vec::new(),
            discount: 0,
            assumptions: Assumptions::default(),
        }
    }

    /// The effects that can come up.
    pub fn pool(&self) -> Vec<&SubEffect> {
        let offered = self.rules.sub_effects_of(self.module_type, self.rarity);
        offered.filter(|row| !self.bans.contains(&row.effect)).collect()
    }

    /// The share of each price that is left after the discount.
    fn price_share(&self) -> f64 {
        1.0 - self.rules.vault_discount(self.discount) / 100.0
    }

    /// Whether the module has what is wanted already.
    pub fn is_met(&self) -> bool {
        self.wish.is_met(self.wish.hits(&self.held))
    }

    /// Whether the module shows a want.
    pub fn shows(&self, want: Want) -> bool {
        self.held.iter().any(|held| want.is_met_by(*held))
    }

    /// The effects held after ticking or unticking a want. On a full module it replaces an unwanted effect.
    pub fn held_with(&self, want: Want, is_shown: bool) -> Vec<RolledEffect> {
        let mut held = self.held.clone();
        held.retain(|held| held.effect != want.least.effect);
        if is_shown && held.len() >= self.slots {
            held.remove(held.iter().rposition(|held| self.wish.hits(&[*held]) == 0).unwrap_or(0));
        }
        held.extend(is_shown.then(|| want.least.lowest_roll(&self.rules)));
        held
    }

    /// The least that the module is sure to show once the wish is met.
    pub(super) fn certain(&self) -> Vec<RolledEffect> {
        let musts = self.wish.wants.iter().filter(|want| !want.in_group);
        musts.map(|want| want.least.lowest_roll(&self.rules)).collect()
    }

    /// Whether the game allows it.
    pub fn check(&self) -> Result<(), TowerError> {
        let Self { module_type, slots, .. } = *self;
        self.rules.slot_limits().check(slots as f64)?;
        super::limits::vault_discount(&self.rules).check(self.discount.into())?;
        self.wish.check()?;
        let wanted: Vec<RolledEffect> = self.wish.wants.iter().map(|want| want.least).collect();
        let effects = |list: &[RolledEffect]| list.iter().map(|rolled| rolled.effect).collect();
        for list in [effects(&wanted), effects(&self.held), self.bans.clone()] {
            self.check_list(&list)?;
        }
        wanted.iter().chain(&self.held).try_for_each(|rolled| self.check_rarity(*rolled))?;
        let lowest = |rolled: &RolledEffect| self.rules.effect(rolled.effect).lowest();
        let most_bans = Lab::bans(module_type).limits().max() as usize;
        let error = if let Some(want) = wanted.iter().find(|w| self.bans.contains(&w.effect)) {
            RerollError::Banned(want.effect)
        } else if let Some(held) = self.held.iter().find(|held| held.rarity < lowest(held)) {
            RerollError::BelowLowest(held.effect, lowest(held), held.rarity)
        } else if self.wish.slots_needed() > slots {
            RerollError::MoreThanSlots { wanted: self.wish.slots_needed(), slots }
        } else if self.held.len() > slots {
            RerollError::HeldMoreThanSlots { held: self.held.len(), slots }
        } else if self.bans.len() > most_bans {
            RerollError::TooManyBans(module_type, most_bans)
        } else if self.pool().len() < slots {
            RerollError::TooFewEffects { effects: self.pool().len(), slots }
        } else {
            return Ok(());
        };
        Err(error.into())
    }

    fn check_list(&self, effects: &[Effect]) -> Result<(), RerollError> {
        effects.iter().enumerate().try_for_each(|(index, &effect)| match effect.module_type() {
            other if other != self.module_type => {
                Err(RerollError::OtherType(effect, self.module_type))
            }
            _ if effects[..index].contains(&effect) => Err(RerollError::Repeated(effect)),
            _ => Ok(()),
        })
    }

    fn check_rarity(&self, rolled: RolledEffect) -> Result<(), RerollError> {
        match rolled.lowest_roll(&self.rules) {
            _ if rolled.rarity != rolled.rarity.plain() => {
                Err(RerollError::NotPlain(rolled.rarity))
            }
            RolledEffect { effect, rarity } if rarity > self.rarity => {
                Err(RerollError::AboveModule { effect, rarity, cap: self.rarity })
            }
            _ => Ok(()),
        }
    }
}

impl Rules {
    /// The effects that a module of this type and rarity can hold.
    pub fn sub_effects_of(
        &self,
        module_type: ModuleType,
        rarity: Rarity,
    ) -> impl Iterator<Item = &SubEffect> {
        self.sub_effects()
            .iter()
            .filter(move |row| row.module_type == module_type && row.lowest() <= rarity)
    }

    pub fn slot_limits(&self) -> Limits {
        let [fewest, most] =
            [0, self.last_level()].map(|level| self.sub_effect_slots(level) as f64);
        Limits::whole("Slots", fewest, most)
    }

    /// The level that unlocks so many slots.
    pub fn level_for_slots(&self, slots: usize) -> Option<u16> {
        let level = *self.slot_unlocks.get(slots.checked_sub(1)?)?;
        (level <= self.last_level()).then_some(level)
    }

    /// The level of the Vault's discount that takes off a percentage.
    pub fn vault_level(&self, percent: f64) -> Result<u8, TowerError> {
        let mut levels = 0..=self.vault_discount_levels;
        let (step, most) =
            (self.vault_discount(1), self.vault_discount(self.vault_discount_levels));
        levels
            .find(|level| (self.vault_discount(*level) - percent).abs() < 1e-9)
            .ok_or(RerollError::NoSuchDiscount { step, most }.into())
    }

    /// The percentage that a level of the Vault's discount takes off.
    pub fn vault_discount(&self, level: u8) -> f64 {
        self.vault_discount_percent * f64::from(level)
    }
}

impl Account {
    /// The sub-effect slots that a module has, in the slot that it fills or else as the primary. It has at
    /// least those that its effects fill, as the level may not have been entered.
    pub(super) fn slots_of(&self, rules: &Rules, held: &Held) -> usize {
        let slot = held.equipped.unwrap_or(super::Slot::Primary);
        let level = match rules.levels_belong_to_slots() {
            true => self.slots[held.module.module_type()].level(slot),
            false => held.level,
        };
        rules
            .sub_effect_slots(level.min(rules.level_cap(held.rarity)))
            .max(held.filled_slots(rules))
    }
}

impl Held {
    pub(super) fn filled_slots(&self, rules: &Rules) -> usize {
        self.effects.len().min(rules.slot_limits().max() as usize)
    }

    /// Its effects, less any that these rules do not know.
    pub fn rolled(&self, rules: &Rules) -> Vec<RolledEffect> {
        let known = self.effects.iter().filter_map(|roll| rules.sub_effect(roll.id));
        known.map(|(row, rarity)| RolledEffect { effect: row.effect, rarity }).collect()
    }
}
