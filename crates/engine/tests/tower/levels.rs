use towerwright_engine::tower::{
    Account, Cost, Discounts, LevelHolder,
    ModuleType::{Armor, Cannon, Core, Generator},
    Rarity::*,
    Slot, TowerError,
};

use crate::{assert_fails, live, out_of_range};

fn cost(from: u16, to: u16, shard_lab: u8, coin_lab: u8) -> Cost {
    live().level_cost(from, to, Discounts::new(shard_lab, coin_lab).unwrap()).unwrap()
}

#[test]
fn totals_match_published_ones() {
    assert_eq!(cost(0, 160, 0, 0).shards, 158_595);
    assert_eq!(
        cost(0, 300, 0, 0),
        Cost { shards: 3_136_095, coins: 18_068_464_410_808_296_450_000 }
    );
    assert_eq!(cost(7, 7, 0, 0), Cost::default());
}

#[test]
fn discounts_round_level_by_level_as_a_real_account_shows() {
    assert_eq!([148, 149, 150].map(|to| cost(1, to, 30, 0).shards), [78_815, 80_915, 83_015]);
    for lab in 0..=30 {
        assert_eq!(
            cost(0, 300, 0, lab).coins * 100,
            cost(0, 300, 0, 0).coins * (100 - u128::from(lab))
        );
    }
}

#[test]
fn a_balance_reaches_the_last_level_that_both_currencies_pay_for() {
    let reached =
        |shards, coins| live().level_reached(0, shards, coins, Discounts::default()).unwrap();
    assert_eq!(reached(158_595, 1e30), 160);
    assert_eq!(reached(158_594, 1e30), 159);
    assert_eq!(reached(158_595, 49_999.0), 4);
    assert_eq!(reached(6, 1e30), 0);
    assert_eq!(reached(3_136_095, 18_068_464_410_808_296_450_000.0), 300);
}

#[test]
fn main_effects_match_values_read_off_the_game() {
    let rows = [
        (Armor, Ancestral, 200, 16.24),
        (Cannon, Ancestral5, 217, 23.368),
        (Generator, Ancestral5, 216, 2.476),
        (Core, Ancestral5, 216, 29.86),
        (Cannon, Common, 1, 1.012),
        (Armor, Common, 1, 1.012),
        (Generator, Common, 1, 1.011),
        (Core, Common, 1, 1.04),
    ];
    for (module_type, rarity, level, multiplier) in rows {
        assert_eq!(live().main_effect(module_type, rarity, level, 0), Some(multiplier));
    }
    assert_eq!(live().main_effect(Armor, Ancestral, 300, 10), Some(17.764), "held at its cap");
    assert_eq!(live().main_effect(Armor, Ancestral, 0, 0), None);
}

#[test]
fn slots_unlock_at_their_levels() {
    let levels = [0, 40, 41, 100, 101, 141, 161, 201, 240, 241];
    assert_eq!(levels.map(|level| live().sub_effect_slots(level)), [2, 2, 3, 3, 4, 5, 6, 7, 7, 8]);
    assert_eq!([160, 161].map(|l| live().rarity_for_level(l)), [Some(MythicPlus), Some(Ancestral)]);
}

#[test]
fn levelling_pays_or_changes_nothing() {
    let mut account = Account::default();
    (account.shards[Core], account.coins) = (50, 80_000.0);
    let slot = LevelHolder::Slot(Core, Slot::Primary);
    assert_fails(account.level_up(live(), slot, 7), TowerError::NotEnoughShards);
    assert_fails(
        account.level_up(live(), LevelHolder::Slot(Core, Slot::Assist), 1),
        TowerError::AssistLocked(Core),
    );
    account.level_up(live(), slot, 6).unwrap();
    assert_eq!((account.slots[Core].level(Slot::Primary), account.shards[Core]), (6, 3));
    assert_eq!(account.coins, 5000.0);
}

#[test]
fn levels_out_of_range_name_their_limit() {
    assert_fails(live().level_cost(0, 301, Discounts::default()), out_of_range("Level", 0, 300));
    assert_fails(
        live().level_cost(9, 8, Discounts::default()),
        TowerError::LevelsBackwards { from: 9, to: 8 },
    );
    assert_fails(Discounts::new(31, 0), out_of_range("Module Shard Cost", 0, 30));
}

#[test]
fn restoring_returns_all_that_the_levels_cost() {
    let refund = |level, lab| live().refund(level, Discounts::new(lab, lab).unwrap());
    assert_eq!(refund(160, 0).unwrap().shards, 158_595);
    assert_eq!(refund(150, 30).unwrap(), cost(0, 100, 30, 30) + cost(100, 150, 30, 30));
    assert_eq!(refund(0, 0).unwrap(), Cost::default());
    assert_fails(refund(301, 0), out_of_range("Level", 0, 300));
}
