use serde_json::json;
use towerwright_engine::tower::{
    Account, GameExport, Goal, HeldEffect, ModuleType, Plan, Rarity, Reroll, RerollSubject,
    RolledEffect, Wish,
};

use super::list;
use crate::{effect, holding, live, module};

const HELD: &str =
    "attack-range:common,multishot-chance:rare,attack-speed:ancestral,critical-chance:ancestral";

/// Its slot's level is not entered, which opens only two slots.
fn with_four_effects() -> Account {
    let mut account = holding("ad:ancestral");
    let roll = |held: RolledEffect| {
        let mut ids = live().effect(held.effect).rarities();
        HeldEffect { id: ids.find(|(rarity, _)| *rarity == held.rarity).unwrap().1, locked: false }
    };
    let rolls = list(HELD).into_iter().map(roll).collect();
    account.set_effects(live(), account.modules()[0].id, rolls).unwrap();
    account
}

fn owned() -> RerollSubject {
    RerollSubject::Module(module("ad"))
}

fn reroll(account: &Account, subject: RerollSubject) -> Reroll {
    account.reroll(live(), &account.usual_setup(live(), subject))
}

fn wish(text: &str) -> Wish {
    Wish::read(text, ',').unwrap()
}

#[test]
fn a_module_has_the_slots_that_its_effects_fill_and_keeps_the_good_ones() {
    let mut account = with_four_effects();
    let found = reroll(&account, owned());
    assert_eq!((found.slots, &found.held), (4, &list(HELD)));
    assert_eq!(found.wish, wish("attack-speed:ancestral,critical-chance:ancestral"));

    let wants = "attack-speed:ancestral/critical-chance:ancestral/critical-factor:epic";
    account.goals = vec![Goal::read(live(), &format!("ad:ancestral/{wants}")).unwrap()];
    let plan = Plan::new(live(), &account, &account.goals).unwrap();
    let planned = plan.goals[0].reroll.clone().unwrap();
    assert_eq!(
        planned.advice().unwrap().stages[0].locks,
        ["attack-speed", "critical-chance"].map(effect)
    );
    assert_eq!(reroll(&account, owned()), planned);
    assert_eq!(reroll(&account, RerollSubject::Goal(module("ad"), Rarity::Ancestral)), planned);
}

#[test]
fn a_setup_changes_no_goal_no_module_and_no_other_setup() {
    let mut account = with_four_effects();
    account.goals = vec![Goal::read(live(), "ad:ancestral/attack-speed:epic").unwrap()];
    let (before, cannon) = (account.clone(), RerollSubject::Type(ModuleType::Cannon));
    account.reroll_setup_mut(cannon).wish = Some(wish("attack-range:epic"));
    let setup = account.reroll_setup_mut(owned());
    setup.hold(Vec::new());
    setup.wish = Some(wish("critical-factor:epic"));
    assert!(account.plans_like(&before));
    assert_eq!(reroll(&account, cannon).wish, wish("attack-range:epic"));
    assert_eq!(account.last_reroll(), Some(owned()));

    let usual = account.usual_setup(live(), owned());
    assert!(account.reroll_setup(owned()).departs_from(&usual));
    account.reroll_setup_mut(owned()).reset();
    let found = reroll(&account, owned());
    assert_eq!((found.held, found.wish), (list(HELD), wish("critical-factor:epic")));
}

#[test]
fn effects_that_an_older_version_cut_off_come_back() {
    let mut account = with_four_effects();
    let setup = account.reroll_setup_mut(owned());
    (setup.slots, setup.held) = (Some(2), Some(list(HELD)[..2].to_vec()));
    account.restore_cut_effects(live(), owned());
    let found = reroll(&account, owned());
    assert_eq!((found.slots, found.held), (4, list(HELD)));
}

#[test]
fn only_a_module_with_nothing_entered_gets_an_example() {
    let (mut account, cannon) = (Account::default(), RerollSubject::Type(ModuleType::Cannon));
    assert_eq!(reroll(&account, cannon).wish.wants.len(), 2);
    account.reroll_setup_mut(cannon).hold(list("attack-range:mythic,critical-factor:rare"));
    assert_eq!(reroll(&account, cannon).wish, wish("attack-range:mythic"));
}

#[test]
fn an_import_that_changes_a_module_replaces_what_its_setup_says_it_holds() {
    let export = |text: &str| GameExport::read(text.as_bytes(), None).unwrap();
    let full = export(include_str!("../../../../../tests/fixtures/tool_export.json"));
    let mut account = with_four_effects();
    account.reroll_setup_mut(owned()).hold(list("attack-range:epic"));
    let empty = export(&json!({"ModuleInventory": []}).to_string());
    assert!(empty.import(&account).account.reroll_setup(owned()).held.is_some());
    assert_eq!(full.import(&account).account.reroll_setup(owned()).held, None);
}
