use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use towerwright_engine::{
    Named,
    tower::{
        Account, EQUIPPED, Efficiency, GameExport, HeldEffect, HeldId, Import, Loadout,
        LoadoutError,
        ModuleType::{Armor, Cannon, Core},
        Rarity::{self, Epic, Legendary},
        Slot::{self, Assist, Primary},
        TowerError,
    },
};

use crate::{assert_fails, holding, live, module};

fn import(into: &Account, edit: impl FnOnce(&mut Value)) -> Import {
    let text = include_str!("../../../../../tests/fixtures/tool_export.json");
    let mut export = serde_json::from_str(text).unwrap();
    edit(&mut export);
    let import = GameExport::read(export.to_string().as_bytes(), None).unwrap().import(into);
    assert_eq!(import.account.check(), Ok(()));
    import
}

fn imported() -> Account {
    import(&Account::default(), |_| {}).account
}

/// As `ad:epic dp:gone`.
fn listed(account: &Account, loadout: &str) -> String {
    let places = account.places(loadout).unwrap().into_iter().map(|place| {
        let rarity = place.held.map_or("gone", |held| held.rarity.slug());
        format!("{}:{rarity}", place.module.abbreviations()[0].to_ascii_lowercase())
    });
    places.collect::<Vec<_>>().join(" ")
}

fn names(account: &Account) -> Vec<&str> {
    account.presets().iter().map(|preset| preset.name()).collect()
}

fn copy(account: &Account, name: &str, rarity: Rarity) -> HeldId {
    account.copies(module(name), rarity).next().unwrap().id
}

#[test]
fn the_export_gives_efficiencies_and_presets() {
    let Import { account, changes, .. } = import(&Account::default(), |_| {});
    assert_eq!(account.slots[Cannon].efficiency, Efficiency { main: 25, sub: 10, unique: Epic });
    assert_eq!(names(&account), ["farm", "tourney"]);
    assert_eq!(account.places("farm"), account.places(EQUIPPED));
    assert_eq!(
        listed(&account, "tourney"),
        "ba:mythic-plus ad:legendary gc:mythic mvn:mythic-plus"
    );
    for what in ["Cannon assist efficiency", "Preset “tourney”"] {
        assert!(changes.iter().any(|change| change.what == what), "{what}");
    }
    let Import { account, warnings, .. } = import(&account, |e| {
        e["AssistModuleSlots"][0]["UniqueEffectEfficiencyLevel"] = json!(1);
        e["AssistModuleSlots"][0]["MainEffectEfficiencyLevel"] = json!(99);
        e["AssistModuleSlots"][0]["SubstatEfficiencyLevel"] = json!(70);
    });
    assert_eq!(
        account.slots[Cannon].efficiency,
        Efficiency { main: 100, sub: 10, unique: Legendary }
    );
    assert!(
        warnings[0].contains("SubstatEfficiencyLevel is 70") && warnings[0].contains("0 to 69")
    );
}

#[test]
fn odd_presets_in_an_export_are_mended_or_named() {
    let Import { account, warnings, .. } = import(&Account::default(), |e| {
        let (farm, shared) =
            (e["ModulePresets"][0].clone(), e["ModuleInventory"][14]["Guid"].clone());
        e["ModuleInventory"][15]["Guid"] = shared;
        e["ModulePresets"][1]["PrimaryModuleGuids"][0] = json!("lost");
        e["ModulePresets"][1]["PrimaryModuleGuids"][1] = farm["PrimaryModuleGuids"][0].clone();
        for name in
            [json!("FARM"), json!("equipped"), json!(null), json!("é".repeat(99)), json!("🔥")]
        {
            let mut preset = farm.clone();
            preset["PresetName"] = name;
            e["ModulePresets"].as_array_mut().unwrap().push(preset);
        }
    });
    assert_eq!(names(&account)[2..], ["FARM 2", "equipped 2", "Preset 6", &"é".repeat(40), "🔥"]);
    assert_eq!(listed(&account, "tourney"), "ad:legendary gc:mythic");
    assert!(warnings[0].contains("cannon primary, armor primary and core primary"), "{warnings:?}");
}

#[test]
fn the_players_own_presets_follow_their_copies_through_an_import() {
    let mut account = imported();
    account.save_preset("tourney", "Mine").unwrap();
    account.put("mine", (Core, Primary), Some(copy(&account, "mvn", Epic))).unwrap();
    let reordered = import(&account, |e| {
        e["ModuleInventory"][4]["CurrentRarity"] = json!(10);
        e["ModuleInventory"].as_array_mut().unwrap().reverse();
        e["ModulePresets"][0]["PresetName"] = json!("coins");
    });
    assert_eq!(reordered.warnings, [""; 0]);
    assert_eq!(names(&reordered.account), ["Mine", "coins", "tourney"]);
    assert_eq!(listed(&reordered.account, "mine"), "ba:ancestral ad:legendary gc:mythic mvn:epic");

    let spent = import(&account, |e| {
        e["ModulePresets"] = json!([]);
        e["ModuleInventory"].as_array_mut().unwrap().remove(16);
        e["ModuleInventory"].as_array_mut().unwrap().remove(4);
    });
    assert_eq!(listed(&spent.account, "mine"), "ba:gone ad:legendary gc:mythic mvn:epic-plus");
    for told in ["nearest copy, which is Epic+", "Annihilator of your preset “Mine” is not in"]
    {
        assert!(spent.warnings.concat().contains(told), "{:?}", spent.warnings);
    }
    assert!(spent.changes.iter().any(|c| c.what == "Preset “farm”" && c.after == "none"));
}

#[test]
fn the_samples_presets_do_not_outlive_an_import() {
    let sample = Account::default().with_sample();
    assert_eq!(names(&sample), ["Farming", "Tournament"]);
    let account = import(&sample, |e| e["ModulePresets"] = json!(null)).account;
    assert_eq!(names(&account), [""; 0]);
}

#[test]
fn a_presets_copy_is_given_up_last_and_never_replaced_unasked() {
    let mut account = holding("ad:epic*3");
    let last = account.modules()[2].id;
    account.save_preset(EQUIPPED, "Mine").unwrap();
    account.put("Mine", (Cannon, Primary), Some(last)).unwrap();
    account.set_count(module("ad"), Epic, 2).unwrap();
    assert_eq!(listed(&account, "Mine"), "ad:epic");
    account.set_count(module("ad"), Epic, 0).unwrap();
    account.set_count(module("ad"), Epic, 3).unwrap();
    assert!(account.held(last).is_ok(), "its id is in use again");
    assert_eq!(listed(&account, "Mine"), "ad:gone");
    let loadout = Loadout::new(live(), &account, "Mine", false).unwrap();
    assert!(loadout.is_empty() && loadout.notes[0].contains("no longer in the inventory"));
}

#[test]
fn presets_are_equipped_renamed_and_refused() {
    let mut account = imported();
    account.equip_preset("tourney").unwrap();
    assert_eq!(account.places(EQUIPPED), account.places("tourney"));
    account.rename_preset("tourney", " Big Push ").unwrap();
    assert_eq!(account.places(EQUIPPED), account.places("big-push"));
    assert_fails(account.places("tourney"), LoadoutError::NoPreset("tourney".into()));
    assert_fails(account.save_preset(EQUIPPED, "FARM"), LoadoutError::NameTaken("farm".into()));
    assert_fails(
        account.rename_preset("farm", "equipped"),
        LoadoutError::NameTaken(EQUIPPED.into()),
    );
    assert_fails(account.save_preset(EQUIPPED, " "), LoadoutError::BadName { longest: 40 });
    let id = Some(copy(&account, "ad", Epic));
    assert_fails(
        account.put("big-push", (Cannon, Primary), id),
        TowerError::SameNameEquipped(module("ad"), Assist),
    );
    assert_fails(
        account.put("farm", (Armor, Primary), id),
        LoadoutError::WrongType(module("ad"), Armor),
    );
    account.set_assist_unlocked(Cannon, false);
    assert_fails(account.put("farm", (Cannon, Assist), id), TowerError::AssistLocked(Cannon));
    assert_fails(account.equip_preset("farm"), TowerError::AssistLocked(Cannon));
    (0..18).for_each(|index| account.save_preset("farm", &index.to_string()).unwrap());
    assert_fails(account.save_preset("farm", "more"), LoadoutError::TooManyPresets(20));
}

#[test]
fn a_save_whose_presets_and_marks_disagree_is_invalid() {
    let text = serde_json::to_string(&imported()).unwrap();
    for (valid, broken) in [
        (r#""presets":[]"#, r#""presets":["farm"]"#),
        (r#""presets":[]"#, r#""presets":["other"]"#),
        (r#"["havoc-bringer","assist"]"#, r#"["havoc-bringer","primary"]"#),
        (r#""name":"tourney""#, r#""name":"Farm""#),
        (r#""main":25"#, r#""main":0"#),
    ] {
        let account: Account = serde_json::from_str(&text.replacen(valid, broken, 1)).unwrap();
        assert!(account.check().is_err(), "{broken}");
    }
}

/// Each copy gets a sub-effect id of its own, as a serial number that no edit reuses.
#[test]
fn no_run_of_edits_makes_a_preset_point_at_another_copy() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(4);
    let mut account = Account::default();
    account.set_assist_unlocked(Cannon, true);
    account.save_preset(EQUIPPED, "Mine").unwrap();
    let (mut chosen, mut losses) = ([None; 2], 0);
    for serial in 1000..4000 {
        let mut any =
            || account.modules().get(rng.random_range(0..account.modules().len().max(1))).cloned();
        match (any().zip(any()), rng.random_range(0..5)) {
            (Some((held, _)), 0) => account.remove(held.id).unwrap(),
            (Some((held, other)), 1) => drop(account.merge(live(), held.id, &[other.id])),
            (Some((held, _)), 2) => {
                let slot = Slot::all()[rng.random_range(0..2)];
                if account.put("Mine", (Cannon, slot), Some(held.id)).is_ok() {
                    chosen = chosen.map(|old| old.filter(|old| *old != held.effects[0].id));
                    chosen[slot as usize] = Some(held.effects[0].id);
                }
            }
            (Some((held, _)), _) if account.modules().len() > 5 => account.remove(held.id).unwrap(),
            _ => {
                let id = account.add(module(["ad", "dp"][rng.random_range(0..2)]), Epic).unwrap();
                account
                    .set_effects(live(), id, vec![HeldEffect { id: serial, locked: false }])
                    .unwrap();
            }
        }
        let is_held =
            |serial: &u32| account.modules().iter().any(|held| held.effects[0].id == *serial);
        let mut found = [None; 2];
        for place in account.places("Mine").unwrap() {
            found[place.slot as usize] = place.held.map(|held| held.effects[0].id);
            losses += u32::from(place.held.is_none());
        }
        assert_eq!(found, chosen.map(|serial| serial.filter(is_held)));
        assert_eq!(account.check(), Ok(()));
    }
    assert!(losses > 100);
}
