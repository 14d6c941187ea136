//! The goals' levels, paid for in order from one set of balances.

use std::collections::BTreeMap;

use crate::tower::{
    Account, Cost, Discounts, Goal, HeldId, LevelHolder, PerType, Rules, Slot, TowerError,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LevelStep {
    pub holder: LevelHolder,
    pub(super) now: u16,
    /// Levels that earlier goals pay for are not paid again.
    pub from: u16,
    /// Never below `from`.
    pub to: u16,
    pub cost: Cost,
    /// After the earlier goals have taken their part of the balances.
    pub shards_short: u64,
    pub coins_short: f64,
    /// How far it can be raised right now, if at all.
    pub affordable_to: Option<u16>,
    /// The stones that open the slot, if it is a locked assist slot.
    pub unlock_stones: Option<u32>,
}

pub(super) struct Budget<'a> {
    rules: &'a Rules,
    account: &'a Account,
    discounts: Discounts,
    shards: PerType<u64>,
    coins: f64,
    planned: BTreeMap<LevelHolder, u16>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(rules: &'a Rules, account: &'a Account) -> Result<Self, TowerError> {
        let (discounts, shards, coins) = (account.discounts()?, account.shards, account.coins);
        Ok(Self { rules, account, discounts, shards, coins, planned: BTreeMap::new() })
    }

    pub(super) fn step(&mut self, goal: &Goal, base: HeldId) -> Result<LevelStep, TowerError> {
        let (rules, module_type) = (self.rules, goal.module.module_type());
        let slots = self.account.slots[module_type];
        let by_slot = rules.levels_belong_to_slots();
        let holder = if by_slot {
            LevelHolder::Slot(module_type, goal.slot)
        } else {
            LevelHolder::Module(base)
        };
        let room = self.account.level_room(rules, holder).ok();
        let now = match holder {
            LevelHolder::Slot(_, slot) => slots.level(slot),
            LevelHolder::Module(_) => room.map_or(0, |(level, _)| level).max(rules.first_level()),
        };
        let from = self.planned.get(&holder).copied().unwrap_or(now);
        let to = goal.level.unwrap_or(rules.level_cap(goal.rarity)).max(from);
        let cost = rules.level_cost(from, to, self.discounts)?;
        let paid_to =
            rules.level_reached(from, self.shards[module_type], self.coins, self.discounts)?;
        let locked = by_slot && goal.slot == Slot::Assist && !slots.assist_unlocked;
        let step = LevelStep {
            holder,
            now,
            from,
            to,
            cost,
            shards_short: cost.shards.saturating_sub(self.shards[module_type]),
            coins_short: (cost.coins as f64 - self.coins).max(0.0),
            affordable_to: room
                .map(|(_, cap)| paid_to.min(to).min(cap))
                .filter(|level| from == now && *level > from),
            unlock_stones: locked.then(|| rules.assist_slot_stones()),
        };
        if goal.level.is_some() {
            self.planned.insert(holder, to);
            self.shards[module_type] = self.shards[module_type].saturating_sub(cost.shards);
            self.coins = (self.coins - cost.coins as f64).max(0.0);
        }
        Ok(step)
    }
}
