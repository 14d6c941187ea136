use towerwright_engine::tower::{
    Account, Goal, HeldEffect, ModuleType, Plan, Rarity, RerollError, TowerError,
};

use super::{FOUR_WANTS, list, reroll};
use crate::{assert_close, assert_fails, effect, live, module};

fn plan(account: &Account, goals: &str) -> Result<Plan, TowerError> {
    let goals: Vec<Goal> = goals.split(',').map(|text| Goal::read(live(), text).unwrap()).collect();
    Plan::new(live(), account, &goals)
}

#[test]
fn a_goal_rerolls_its_own_module_with_the_accounts_bans() {
    let mut account = Account::default();
    let id = account.add(module("ad"), Rarity::Mythic).unwrap();
    account.set_effects(live(), id, vec![HeldEffect { id: 5, locked: false }]).unwrap();
    account.set_bans(ModuleType::Cannon, &list("attack-range"));
    let goals = "ad:mythic:101/attack-speed:mythic/critical-factor:epic,ad:ancestral:161/critical-factor:epic";
    let both = plan(&account, goals).unwrap();
    let [first, second] = [0, 1].map(|index| both.goals[index].reroll.clone().unwrap());
    assert_eq!(
        (first.slots, first.held, first.bans),
        (4, list("attack-speed:mythic"), list("attack-range"))
    );
    assert!(second.is_met() && second.slots == 6, "the first goal has rolled it");
    assert_fails(
        plan(&account, "ad:mythic/attack-range"),
        RerollError::Banned(effect("attack-range")),
    );
    assert_fails(
        plan(&account, "ad:mythic/defense"),
        RerollError::OtherType(effect("defense"), ModuleType::Cannon),
    );
    let three = "ad:mythic:40/attack-speed/critical-factor/critical-chance";
    assert_fails(
        plan(&account, three),
        RerollError::GoalLacksSlots { module: module("ad"), level: 40, slots: 2, wanted: 3 },
    );
    assert_eq!(
        Goal::read(live(), "ad:mythic:9:assist/attack-speed").unwrap().to_string(),
        "astral-deliverance:mythic:9:assist/attack-speed:common"
    );
}

#[test]
fn aiming_for_a_reroll_raises_the_goal_as_far_as_its_slots_need() {
    let mut account = Account::default();
    let reroll = reroll("ancestral cannon 7", FOUR_WANTS);
    for name in ["ad", "dp"] {
        account.aim_for(module(name), &reroll).unwrap();
    }
    let goals: Vec<_> = account.goals.iter().map(|goal| (goal.rarity, goal.level)).collect();
    assert_eq!(goals, [(Rarity::Ancestral1, Some(201)); 2]);
    let plan = Plan::new(live(), &account, &account.goals).unwrap();
    assert_close(plan.goals[1].reroll.as_ref().unwrap().mean().unwrap(), reroll.mean().unwrap());
    let other = self::reroll("ancestral cannon 7", "attack-range");
    assert_eq!(account.wish_replaced(module("ad"), &other), Some(&reroll.wish));
    assert_eq!(account.wish_replaced(module("ad"), &reroll), None);
    assert_fails(
        account.aim_for(module("bb"), &reroll),
        TowerError::RareStops(module("bb"), Rarity::Ancestral1),
    );
    account.aim_for(module("dp"), &self::reroll("legendary cannon 3", "attack-speed")).unwrap();
    let rarities: Vec<_> = account.goals.iter().map(|goal| goal.rarity).collect();
    assert_eq!(rarities, [Rarity::Ancestral1, Rarity::Legendary, Rarity::Ancestral1]);
}
