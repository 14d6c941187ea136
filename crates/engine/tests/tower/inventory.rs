use serde_json::{Value, json};
use towerwright_engine::tower::{Account, HeldId, Lab, ModuleType, Rarity, Roll, Slot};

use crate::{assert_refused, holding, live, module};

fn ids(account: &Account) -> Vec<HeldId> {
    account.modules().iter().map(|held| held.id).collect()
}

fn merge(entries: &str) -> Result<Rarity, String> {
    let mut account = holding(entries);
    let ids = ids(&account);
    account.merge(live(), ids[0], &ids[1..]).map_err(|refusal| refusal.to_string())?;
    assert_eq!(account.modules().len(), 1);
    Ok(account.modules()[0].rarity)
}

#[test]
fn merges_keep_to_the_recipes() {
    assert_eq!(merge("bb:rare*3"), Ok(Rarity::RarePlus));
    assert_eq!(merge("bb:rare-plus sb:rare-plus ob:rare-plus"), Ok(Rarity::Epic));
    assert_eq!(merge("ad:legendary-plus bb:legendary-plus"), Ok(Rarity::Mythic));
    assert_refused(merge("bb:rare*2 sb:rare"), "2 Rare of the same name");
    assert_refused(merge("bb:rare*2"), "2 Rare of the same name");
    assert_refused(merge("ad:epic-plus bb:epic-plus cs:epic-plus"), "2 Epic+ of any cannon");
    assert_refused(merge("bb:legendary-plus*2"), "highest rarity");
    assert_refused(merge("energy-cannon:common*3"), "highest rarity");

    let mut account = holding("bb:rare*2");
    let ids = ids(&account);
    assert_refused(account.merge(live(), ids[0], &[ids[1], ids[1]]), "2 Rare of the same name");
}

#[test]
fn kept_modules_are_never_spent_or_counted_away() {
    let mut account = holding("ad:epic*3");
    let ids = ids(&account);
    account.set_protected(ids[2], true).unwrap();
    assert_refused(account.merge(live(), ids[0], &[ids[2]]), "equipped or protected");
    assert_refused(account.set_count(module("ad"), Rarity::Epic, 0), "equipped or protected");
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
    assert_refused(shatter("ad:epic dp:ancestral-5"), "cannot be shattered");
    assert_refused(shatter("bb:epic-plus"), "cannot be shattered");
}

#[test]
fn a_slot_holds_one_module_and_the_two_never_share_a_name() {
    let mut account = holding("ad:epic*2 dp:epic");
    let ids = ids(&account);
    account.equip(ids[2], Some(Slot::Primary)).unwrap();
    account.equip(ids[0], Some(Slot::Primary)).unwrap();
    assert_eq!(account.held(ids[2]).unwrap().equipped, None);
    assert_refused(account.equip(ids[2], Some(Slot::Assist)), "locked");
    account.slots[ModuleType::Cannon].assist_unlocked = true;
    assert_refused(account.equip(ids[1], Some(Slot::Assist)), "same name");
}

#[test]
fn sub_effects_must_fit_their_module() {
    let mut account = holding("ad:epic-plus");
    let id = ids(&account)[0];
    let mut set = |ids: &[u32]| {
        account.set_effects(live(), id, ids.iter().map(|&id| Roll { id, locked: false }).collect())
    };
    assert_refused(set(&[1, 2]), "same effect twice");
    assert_refused(set(&[4]), "never rarer");
    assert_refused(set(&[328]), "another module type");
    assert_eq!(set(&[3, 7]), Ok(()));
}

#[test]
fn the_sample_is_a_sound_account() {
    assert_eq!(Account::default().with_sample().check(), Ok(()));
    let mut broken = Account::default().with_sample();
    broken.pity = 150;
    assert_refused(broken.check(), "Pity must be from 0 to 149");
}

#[test]
fn a_save_holds_no_list_longer_than_an_edit_could_make_it() {
    let save: Value =
        include_str!("../../../../tests/fixtures/saves/tower-v2.json").parse().unwrap();
    let check = |pointer: &str, edit: &dyn Fn(&mut Value)| {
        let mut data = save["data"].clone();
        edit(data.pointer_mut(pointer).expect(pointer));
        serde_json::from_value::<Account>(data).unwrap().check()
    };
    for (list, most, message) in [
        ("/goals", 500, "number of goals"),
        ("/runs", 1000, "number of runs"),
        ("/best_waves", 100, "Tier"),
        ("/modules/0/effects", 8, "at most 8 sub-effects"),
        ("/unknown_modules/0/effects", 8, "at most 8 sub-effects"),
    ] {
        let holding = |count| check(list, &|list| *list = vec![list[0].clone(); count].into());
        assert_eq!(holding(most), Ok(()), "{list}");
        assert_refused(holding(most + 1), message);
    }
    for entry in
        [json!([null, 0, 0, 0, []]), json!([null, 1, 0, 2, []]), json!([null, 1, 0, 0, ["ad"]])]
    {
        assert_refused(check("/draw_log/entries/0", &|own| *own = entry.clone()), "of a log entry");
    }
}
