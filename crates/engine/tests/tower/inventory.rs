use serde_json::{Value, json};
use towerwright_engine::tower::{
    Account, HeldEffect, HeldId, Lab, Misfit, ModuleType, Rarity, Slot, TowerError,
};

use crate::{assert_fails, holding, live, module, out_of_range, wrong_fodder};

fn ids(account: &Account) -> Vec<HeldId> {
    account.modules().iter().map(|held| held.id).collect()
}

fn merge(entries: &str) -> Result<Rarity, TowerError> {
    let mut account = holding(entries);
    let ids = ids(&account);
    account.merge(live(), ids[0], &ids[1..])?;
    assert_eq!(account.modules().len(), 1);
    Ok(account.modules()[0].rarity)
}

#[test]
fn merges_keep_to_the_recipes() {
    assert!(wrong_fodder("bb", Rarity::Rare).to_string().ends_with("2 Rare of the same name."));
    assert!(wrong_fodder("ad", Rarity::EpicPlus).to_string().ends_with("2 Epic+ of any cannon."));
    assert_eq!(merge("bb:rare*3"), Ok(Rarity::RarePlus));
    assert_eq!(merge("bb:rare-plus sb:rare-plus ob:rare-plus"), Ok(Rarity::Epic));
    assert_eq!(merge("ad:legendary-plus bb:legendary-plus"), Ok(Rarity::Mythic));
    assert_fails(merge("bb:rare*2 sb:rare"), wrong_fodder("bb", Rarity::Rare));
    assert_fails(merge("bb:rare*2"), wrong_fodder("bb", Rarity::Rare));
    assert_fails(
        merge("ad:epic-plus bb:epic-plus cs:epic-plus"),
        wrong_fodder("ad", Rarity::EpicPlus),
    );
    assert_fails(
        merge("bb:legendary-plus*2"),
        TowerError::FullyMerged(module("bb"), Rarity::LegendaryPlus),
    );
    assert_fails(
        merge("energy-cannon:common*3"),
        TowerError::FullyMerged(module("energy-cannon"), Rarity::Common),
    );

    let mut account = holding("bb:rare*2");
    let ids = ids(&account);
    assert_fails(
        account.merge(live(), ids[0], &[ids[1], ids[1]]),
        wrong_fodder("bb", Rarity::Rare),
    );
}

#[test]
fn kept_modules_are_never_spent_or_counted_away() {
    let mut account = holding("ad:epic*3");
    let ids = ids(&account);
    account.set_protected(ids[2], true).unwrap();
    assert_fails(account.merge(live(), ids[0], &[ids[2]]), TowerError::Kept(module("ad")));
    assert_fails(account.set_count(module("ad"), Rarity::Epic, 0), TowerError::Kept(module("ad")));
    account.set_count(module("ad"), Rarity::Epic, 1).unwrap();
    assert_eq!(self::ids(&account), [ids[2]]);
}

#[test]
fn shattering_pays_by_rarity_and_lab() {
    let shatter = |entries: &str| {
        let mut account = holding(entries);
        account.set_lab(Lab::shatter_shards(), 3);
        account.shatter(live(), &ids(&account)[..1]).map(|()| account.shards[ModuleType::Cannon])
    };
    let values =
        ["energy-cannon:common", "bb:rare", "bb:rare-plus", "bb:epic", "ad:epic ad:ancestral-5"];
    assert_eq!(values.map(|entries| shatter(entries).unwrap()), [8, 16, 48, 144, 1600]);
    assert_fails(
        shatter("ad:epic dp:ancestral-5"),
        TowerError::CannotShatter(module("ad"), Rarity::Epic),
    );
    assert_fails(
        shatter("bb:epic-plus"),
        TowerError::CannotShatter(module("bb"), Rarity::EpicPlus),
    );
}

#[test]
fn a_slot_holds_one_module_and_the_two_never_share_a_name() {
    let mut account = holding("ad:epic*2 dp:epic");
    let ids = ids(&account);
    account.equip(ids[2], Some(Slot::Primary)).unwrap();
    account.equip(ids[0], Some(Slot::Primary)).unwrap();
    assert_eq!(account.held(ids[2]).unwrap().equipped, None);
    assert_fails(
        account.equip(ids[2], Some(Slot::Assist)),
        TowerError::AssistLocked(ModuleType::Cannon),
    );
    account.slots[ModuleType::Cannon].assist_unlocked = true;
    assert_fails(
        account.equip(ids[1], Some(Slot::Assist)),
        TowerError::SameNameEquipped(module("ad"), Slot::Primary),
    );
}

#[test]
fn sub_effects_must_fit_their_module() {
    let mut account = holding("ad:epic-plus");
    let id = ids(&account)[0];
    let mut set = |ids: &[u32]| {
        account.set_effects(
            live(),
            id,
            ids.iter().map(|&id| HeldEffect { id, locked: false }).collect(),
        )
    };
    let misfit = |rarity, name: &str, why| TowerError::WrongSubEffect {
        module: module("ad"),
        rarity,
        name: name.into(),
        why,
    };
    assert_fails(set(&[1, 2]), misfit(Rarity::Common, "Attack Speed", Misfit::Repeated));
    assert_fails(set(&[4]), misfit(Rarity::Legendary, "Attack Speed", Misfit::TooRare));
    assert_fails(set(&[328]), misfit(Rarity::Epic, "Max Recovery", Misfit::OtherType));
    assert_eq!(set(&[3, 7]), Ok(()));
}

#[test]
fn the_sample_is_a_valid_account() {
    assert_eq!(Account::default().with_sample().check(), Ok(()));
    let mut broken = Account::default().with_sample();
    broken.pity = 150;
    assert_fails(broken.check(), out_of_range("Pity", 0, 149));
}

#[test]
fn a_save_holds_no_list_longer_than_an_edit_could_make_it() {
    let save: Value =
        include_str!("../../../../tests/fixtures/saves/tower-v3.json").parse().unwrap();
    let check = |pointer: &str, edit: &dyn Fn(&mut Value)| {
        let mut data = save["data"].clone();
        edit(data.pointer_mut(pointer).expect(pointer));
        serde_json::from_value::<Account>(data).unwrap().check()
    };
    for (list, most, error) in [
        ("/goals", 500, out_of_range("The number of goals", 0, 500).into()),
        ("/runs", 5000, out_of_range("The number of runs", 0, 5000).into()),
        ("/best_waves", 100, out_of_range("Tier", 1, 100).into()),
        ("/modules/0/effects", 8, TowerError::TooManySubEffects),
        ("/unknown_modules/0/effects", 8, TowerError::TooManySubEffects),
    ] {
        let holding = |count| check(list, &|list| *list = vec![list[0].clone(); count].into());
        assert_eq!(holding(most), Ok(()), "{list}");
        assert_fails(holding(most + 1), error);
    }
    for (entry, error) in [
        (json!([null, 0, 0, 0, []]), out_of_range("The draws of a log entry", 1, 500_000)),
        (json!([null, 1, 0, 2, []]), out_of_range("The epics of a log entry", 0, 1)),
        (json!([null, 1, 0, 0, ["ad"]]), out_of_range("The epics of a log entry", 1, 1)),
    ] {
        assert_fails(check("/draw_log/entries/0", &|saved| *saved = entry.clone()), error);
    }
}
