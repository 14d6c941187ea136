//! What levels cost and what they give.

use std::ops::{Add, AddAssign};

use super::{
    Account, Edition, Held, HeldId, Lab, ModuleType, Rarity, Rules, Slot, TowerError, limits,
};
use crate::{Caveat, Named, caveat::applicable, table::Table};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cost {
    pub shards: u64,
    pub coins: u128,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { shards: self.shards + other.shards, coins: self.coins + other.coins }
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// The levels of the two cost labs, each worth 1% off.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Discounts {
    shard_lab: u8,
    coin_lab: u8,
}

impl Discounts {
    pub fn new(shard_lab: u8, coin_lab: u8) -> Result<Self, TowerError> {
        Lab::shard_cost().limits().check(shard_lab.into())?;
        Lab::coin_cost().limits().check(coin_lab.into())?;
        Ok(Self { shard_lab, coin_lab })
    }

    /// The game rounds shards level by level, halves up. Coin prices are whole hundreds.
    fn applied_to(self, price: Cost) -> Cost {
        Cost {
            shards: (price.shards * u64::from(100 - self.shard_lab) + 50) / 100,
            coins: price.coins * u128::from(100 - self.coin_lab) / 100,
        }
    }
}

/// One level of a range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LevelRow {
    pub level: u16,
    /// From the level below.
    pub price: Cost,
    /// From the start of the range.
    pub total: Cost,
}

/// The lab level at which a real account's spending confirms the rounding.
const CHECKED_SHARD_LAB: u8 = 30;

const HALVES: Caveat = Caveat {
    label: "half shards: unconfirmed",
    detail: "At this lab level some prices end in exactly half a shard. The game may round those down, \
             which would save a shard on each such level.",
};
const STEPS: Caveat = Caveat {
    label: "main effect: single-source",
    detail: "The main effect's steps for generators and cores rest on one source, though they add up \
             to values read off the game at levels 1 and 216.",
};
const BONUS_LAB: Caveat = Caveat {
    label: "bonus lab: single-source",
    detail: "That the lab raises the bonus, and not the whole multiplier, rests on one source.",
};
const CLASSIC_EFFECT: Caveat = Caveat {
    label: "main effect: from the live game",
    detail: "No main effects are on record for the classic edition, so these are the live game's.",
};

/// Main-effect bonuses in thousandths, as the game keeps three decimals.
#[derive(Debug)]
pub(super) struct MainEffects {
    /// By rarity: each type's base, and the star factor in thousandths.
    bases: Vec<([u32; 4], u32)>,
    /// By level from 0: what each type's levels have added so far.
    gains: Vec<[u32; 4]>,
}

impl MainEffects {
    pub(super) fn new(rarities: &Table, steps: &Table, last_level: u16) -> Self {
        let thousandths = |value: f64| (value * 1000.0).round() as u32;
        let by_type = |row: &crate::table::Row| -> [u32; 4] {
            std::array::from_fn(|index| thousandths(row.get(ModuleType::all()[index].slug())))
        };
        let steps: Vec<(u16, [u32; 4])> =
            steps.rows().map(|row| (row.get("from_level"), by_type(row))).collect();
        let mut sum = [0; 4];
        let gains = (0..=last_level).map(|level| {
            if let Some((_, step)) = steps.iter().rfind(|(from, _)| *from <= level) {
                sum = std::array::from_fn(|index| sum[index] + step[index]);
            }
            sum
        });
        let bases = rarities.rows().map(|row| (by_type(row), thousandths(row.get("star_factor"))));
        Self { bases: bases.collect(), gains: gains.collect() }
    }
}

impl Rules {
    /// Whether levels belong to slots. If not, each module carries its own.
    pub fn levels_belong_to_slots(&self) -> bool {
        self.edition() == Edition::Live
    }

    /// Where a slot, or a new module, starts.
    pub fn first_level(&self) -> u16 {
        self.first_level
    }

    pub fn last_level(&self) -> u16 {
        self.level_prices.len() as u16
    }

    pub fn level_cap(&self, rarity: Rarity) -> u16 {
        self.level_caps[rarity as usize]
    }

    /// The lowest rarity that makes use of a level.
    pub fn rarity_for_level(&self, level: u16) -> Option<Rarity> {
        Rarity::all().iter().copied().find(|rarity| self.level_cap(*rarity) >= level)
    }

    /// How many sub-effects are active at a level.
    pub fn sub_effect_slots(&self, level: u16) -> usize {
        self.slot_unlocks.iter().filter(|unlock| **unlock <= level.max(1)).count()
    }

    /// Each level above `from`, up to and including `to`.
    pub fn levels(&self, from: u16, to: u16, labs: Discounts) -> Result<Vec<LevelRow>, TowerError> {
        limits::level(self).check(from.into())?;
        limits::level(self).check(to.into())?;
        if to < from {
            return Err(TowerError::LevelsBackwards { from, to });
        }
        let mut total = Cost::default();
        let rows = (from + 1..=to).map(|level| {
            let price = labs.applied_to(self.level_prices[usize::from(level) - 1]);
            total += price;
            LevelRow { level, price, total }
        });
        Ok(rows.collect())
    }

    pub fn level_cost(&self, from: u16, to: u16, labs: Discounts) -> Result<Cost, TowerError> {
        Ok(self.levels(from, to, labs)?.last().map_or_else(Cost::default, |row| row.total))
    }

    /// What restoring from a level returns, if every level was bought at these discounts.
    pub fn refund(&self, level: u16, labs: Discounts) -> Result<Cost, TowerError> {
        self.level_cost(0, level, labs)
    }

    /// The highest level that a balance pays for.
    pub fn level_reached(
        &self,
        from: u16,
        shards: u64,
        coins: f64,
        labs: Discounts,
    ) -> Result<u16, TowerError> {
        let rows = self.levels(from, self.last_level(), labs)?;
        let paid = |row: &&LevelRow| row.total.shards <= shards && row.total.coins as f64 <= coins;
        Ok(rows.iter().take_while(paid).last().map_or(from, |row| row.level))
    }

    /// How [`Self::levels`] and [`Self::main_effect`] come by their figures, and what is doubtful there.
    pub fn level_working(
        &self,
        labs: Discounts,
        module_type: ModuleType,
        bonus_lab: u8,
    ) -> (Vec<String>, Vec<Caveat>) {
        let Discounts { shard_lab, coin_lab } = labs;
        let whose = match self.levels_belong_to_slots() {
            true => {
                "Levels belong to the slot and start at 0. A module acts at the slot's level, up to its rarity's cap."
            }
            false => "Each module starts at level 1, which is free, and carries its own level.",
        };
        let working = vec![
            whose.to_owned(),
            "Each level has one price, whatever the module's type or rarity.".to_owned(),
            format!(
                "Your labs take {shard_lab}% off shards and {coin_lab}% off coins. Shards are rounded level by \
                 level, to the nearest whole and halves up; coins are not rounded."
            ),
            format!(
                "The main effect is 1 plus a bonus: the rarity's base and a step for each level, raised by any \
                 stars, rounded to three decimals, and then raised {bonus_lab}% by your lab."
            ),
        ];
        let caveats = self
            .price_caveat(labs)
            .into_iter()
            .chain(self.main_effect_caveats(module_type, bonus_lab));
        (working, caveats.collect())
    }

    pub(super) fn price_caveat(&self, Discounts { shard_lab, .. }: Discounts) -> Option<Caveat> {
        let is_half = |price: &Cost| price.shards * u64::from(100 - shard_lab) % 100 == 50;
        (shard_lab != CHECKED_SHARD_LAB && self.level_prices.iter().any(is_half)).then_some(HALVES)
    }

    pub(super) fn main_effect_caveats(
        &self,
        module_type: ModuleType,
        bonus_lab: u8,
    ) -> Vec<Caveat> {
        applicable([
            (matches!(module_type, ModuleType::Generator | ModuleType::Core), STEPS),
            (bonus_lab > 0, BONUS_LAB),
            (!self.levels_belong_to_slots(), CLASSIC_EFFECT),
        ])
    }

    /// The multiplier of a module in a slot of that level, with the Primary Module Bonus lab.
    /// It acts at its rarity's cap at most. The value at level 0 is unknown.
    pub fn main_effect(
        &self,
        module_type: ModuleType,
        rarity: Rarity,
        level: u16,
        lab: u8,
    ) -> Option<f64> {
        let level = usize::from(level.min(self.level_cap(rarity)));
        let (base, stars) = self.main_effects.bases[rarity as usize];
        let bonus =
            base[module_type as usize] + self.main_effects.gains[level][module_type as usize];
        let bonus = (bonus * stars + 500) / 1000;
        (level > 0).then(|| f64::from(100_000 + bonus * (100 + u32::from(lab))) / 100_000.0)
    }
}

/// What holds a level: a slot in the live game, a module in the classic one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LevelHolder {
    Slot(ModuleType, Slot),
    Module(HeldId),
}

impl LevelHolder {
    /// What gives a module its level in a slot.
    pub fn of(rules: &Rules, held: &Held, slot: Slot) -> Self {
        match rules.levels_belong_to_slots() {
            true => Self::Slot(held.module.module_type(), slot),
            false => Self::Module(held.id),
        }
    }
}

impl Account {
    pub fn discounts(&self) -> Result<Discounts, TowerError> {
        Discounts::new(self.lab(Lab::shard_cost()), self.lab(Lab::coin_cost()))
    }

    /// Its level now, and the highest that it could be given right now at any price.
    pub fn level_room(&self, rules: &Rules, holder: LevelHolder) -> Result<(u16, u16), TowerError> {
        match holder {
            LevelHolder::Slot(module_type, Slot::Assist)
                if !self.slots[module_type].assist_unlocked =>
            {
                Err(TowerError::AssistLocked(module_type))
            }
            LevelHolder::Slot(module_type, slot) => {
                Ok((self.slots[module_type].level(slot), rules.last_level()))
            }
            LevelHolder::Module(id) => {
                let held = self.held(id)?;
                Ok((held.level.min(rules.last_level()), rules.level_cap(held.rarity)))
            }
        }
    }

    /// Raises a level and pays for it.
    pub fn level_up(
        &mut self,
        rules: &Rules,
        holder: LevelHolder,
        to: u16,
    ) -> Result<(), TowerError> {
        let (from, cap) = self.level_room(rules, holder)?;
        let cost = rules.level_cost(from, to, self.discounts()?)?;
        let module_type = self.type_of(holder)?;
        if let (LevelHolder::Module(id), true) = (holder, to > cap) {
            return Err(TowerError::AboveLevelCap {
                rarity: self.held(id)?.rarity,
                cap,
                level: to,
            });
        }
        if cost.shards > self.shards[module_type] {
            return Err(TowerError::NotEnoughShards);
        }
        if cost.coins as f64 > self.coins {
            return Err(TowerError::NotEnoughCoins);
        }
        self.shards[module_type] -= cost.shards;
        self.coins -= cost.coins as f64;
        self.carrying_stats(|account| account.put_level(holder, to))
    }

    pub(super) fn type_of(&self, holder: LevelHolder) -> Result<ModuleType, TowerError> {
        match holder {
            LevelHolder::Slot(module_type, _) => Ok(module_type),
            LevelHolder::Module(id) => Ok(self.held(id)?.module.module_type()),
        }
    }

    pub(super) fn put_level(&mut self, holder: LevelHolder, to: u16) -> Result<(), TowerError> {
        match holder {
            LevelHolder::Slot(module_type, slot) => self.slots[module_type].set_level(slot, to),
            LevelHolder::Module(id) => self.held_mut(id)?.level = to,
        }
        Ok(())
    }
}
