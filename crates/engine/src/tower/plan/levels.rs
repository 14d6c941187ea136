//! The goals' levels, paid for in order from one set of balances.

use std::collections::BTreeMap;

use crate::tower::{
    Account, Cost, Discounts, Goal, HeldId, Levelled, PerType, Rules, Slot, TowerError,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LevelStep {
    pub what: Levelled,
    pub now: u16,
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
    planned: BTreeMap<Levelled, u16>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(rules: &'a Rules, account: &'a Account) -> Result<Self, TowerError> {
        let (discounts, shards, coins) = (account.discounts()?, account.shards, account.coins);
        Ok(Self { rules, account, discounts, shards, coins, planned: BTreeMap::new() })
    }

    pub(super) fn step(&mut self, goal: &Goal, base: HeldId) -> Result<LevelStep, TowerError> {
        let (rules, of) = (self.rules, goal.module.module_type());
        let slots = self.account.slots[of];
        let by_slot = rules.levels_belong_to_slots();
        let what = if by_slot { Levelled::Slot(of, goal.slot) } else { Levelled::Module(base) };
        let room = self.account.level_room(rules, what).ok();
        let now = match what {
            Levelled::Slot(_, slot) => slots.level(slot),
            Levelled::Module(_) => room.map_or(0, |(level, _)| level).max(rules.first_level()),
        };
        let from = self.planned.get(&what).copied().unwrap_or(now);
        let to = goal.level.unwrap_or(rules.level_cap(goal.rarity)).max(from);
        let cost = rules.level_cost(from, to, self.discounts)?;
        let paid_to = rules.level_reached(from, self.shards[of], self.coins, self.discounts)?;
        let locked = by_slot && goal.slot == Slot::Assist && !slots.assist_unlocked;
        let step = LevelStep {
            what,
            now,
            from,
            to,
            cost,
            shards_short: cost.shards.saturating_sub(self.shards[of]),
            coins_short: (cost.coins as f64 - self.coins).max(0.0),
            affordable_to: room
                .map(|(_, cap)| paid_to.min(to).min(cap))
                .filter(|level| from == now && *level > from),
            unlock_stones: locked.then(|| rules.assist_slot_stones()),
        };
        if goal.level.is_some() {
            self.planned.insert(what, to);
            self.shards[of] = self.shards[of].saturating_sub(cost.shards);
            self.coins = (self.coins - cost.coins as f64).max(0.0);
        }
        Ok(step)
    }
}
