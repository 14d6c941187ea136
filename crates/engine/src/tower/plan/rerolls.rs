//! The rerolls that a goal asks for.

use std::sync::Arc;

use super::{GoalPlan, LevelStep};
use crate::tower::{Account, Goal, HeldId, Reroll, RerollError, Rules, TowerError};

/// Rolling waits for the goal's rarity and level, since each may bring better odds.
pub(super) fn reroll(
    rules: &Arc<Rules>,
    account: &Account,
    goal: &Goal,
    base: HeldId,
    levels: &LevelStep,
    earlier: &[GoalPlan],
) -> Result<Option<Reroll>, TowerError> {
    let Some(wish) = goal.wish.clone() else { return Ok(None) };
    let (module, module_type) = (goal.module, goal.module.module_type());
    let held = account.held(base).ok();
    let rarity = held.map_or(goal.rarity, |held| held.rarity.max(goal.rarity));
    let level = goal.level.unwrap_or(0).max(levels.from).min(rules.level_cap(rarity));
    let slots = rules.sub_effect_slots(level).max(held.map_or(0, |held| held.filled_slots(rules)));
    let wanted = wish.slots_needed();
    if wanted > slots {
        return Err(RerollError::GoalLacksSlots { module, level, slots, wanted }.into());
    }
    let mut reroll = Reroll::new(rules, module_type, rarity, slots, wish);
    (reroll.bans, reroll.discount) = (account.bans(module_type), account.reroll_discount);
    let for_module = earlier.iter().filter(|plan| plan.goal.module == module);
    reroll.held = match for_module.filter_map(|plan| plan.reroll.as_ref()).next_back() {
        Some(last) if last.is_met() => last.held.clone(),
        Some(last) => last.certain(),
        None => held.map(|held| held.rolled(rules)).unwrap_or_default(),
    };
    reroll.held.retain(|held| held.rarity <= rarity && held.effect.module_type() == module_type);
    reroll.held.truncate(slots);
    reroll.check()?;
    Ok(Some(reroll))
}
