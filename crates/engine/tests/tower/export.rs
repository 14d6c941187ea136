use serde_json::{Value, json};
use towerwright_engine::tower::{
    Account, ExportError, GameExport, Goal, Import, Lab, ModuleType::Cannon, Rarity, Slot,
};

use crate::{assert_fails, module};

/// Made up, in the layout of the game's export.
const EXPORT: &str = include_str!("../../../../tests/fixtures/tool_export.json");

fn import(bytes: impl AsRef<[u8]>, into: &Account) -> Import {
    GameExport::read(bytes.as_ref(), None).unwrap().import(into)
}

fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut export = serde_json::from_str(EXPORT).unwrap();
    edit(&mut export);
    export.to_string()
}

#[test]
fn reads_modules_balances_and_labs() {
    let Import { account, warnings, changes, .. } = import(EXPORT, &Account::default());
    assert_eq!(warnings, [""; 0]);
    assert_eq!(account.modules().len(), 24);
    assert_eq!(
        (account.gems, account.tickets, account.pity, account.coins),
        (4210, 3, 54, 7.25e12)
    );
    assert_eq!(account.shards[Cannon], 12_000, "the _v2 key wins");
    assert_eq!(
        [Slot::Primary, Slot::Assist].map(|slot| account.slots[Cannon].level(slot)),
        [120, 20]
    );
    assert_eq!([Lab::shard_cost(), Lab::coin_cost()].map(|lab| account.lab(lab)), [30, 10]);
    let equipped: Vec<_> =
        account.modules().iter().filter_map(|h| Some((h.module, h.equipped?))).collect();
    assert_eq!(equipped.len(), 4);
    assert!(equipped.contains(&(module("hb"), Slot::Assist)));
    let rolls: Vec<_> =
        account.modules()[0].effects.iter().map(|roll| (roll.id, roll.locked)).collect();
    assert_eq!(rolls, [(6, true), (17, false), (11, false)]);
    assert!(
        changes
            .iter()
            .any(|c| c.what == "Astral Deliverance" && c.after == "Legendary, Epic+, Epic")
    );
}

#[test]
fn reads_bans_by_effect_number_and_the_vaults_discount() {
    let account = import(EXPORT, &Account::default()).account;
    let names = |a: &Account| a.bans(Cannon).iter().map(|ban| ban.to_string()).collect::<Vec<_>>();
    assert_eq!(names(&account), ["Attack Range", "Bounce Shot Range"]);
    assert_eq!(account.reroll_discount, 2);
    for bad in [json!([20]), json!([99]), json!([1, 2, 3, 4, 5]), json!("none")] {
        let again = import(edited(|export| export["CannonSubstatBans"] = bad), &account);
        assert_eq!(again.account, account);
        assert!(again.warnings[0].contains("CannonSubstatBans"));
    }
    let lifted = edited(|export| {
        export["CannonSubstatBans"] = json!([]);
        export["Vault"]["UpgradesLevel"] = json!({});
    });
    let lifted = import(lifted, &account).account;
    assert_eq!((lifted.bans(Cannon).len(), lifted.reroll_discount), (0, 0));
}

#[test]
fn keeps_nothing_personal() {
    let read = GameExport::read(EXPORT.as_bytes(), None).unwrap();
    let kept = format!("{read:?}");
    assert!(EXPORT.contains("PRIVATE") && !kept.contains("PRIVATE") && !kept.contains("aaaa-4bbb"));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let mut latin1 = EXPORT.replace("PRIVATE-NAME", "Ren#").into_bytes();
    latin1.iter_mut().filter(|byte| **byte == b'#').for_each(|byte| *byte = 0xE9);
    let variants: Vec<Vec<u8>> = vec![
        format!("\u{FEFF}{EXPORT}").into(),
        utf16(&format!("\u{FEFF}{EXPORT}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{EXPORT}"), u16::to_be_bytes),
        utf16(EXPORT, u16::to_le_bytes),
        latin1,
        format!("# my account\n{EXPORT}").into(),
        format!("// my account\n{EXPORT}").into(),
        EXPORT.replace('\n', "\r\n").into(),
        format!("```json\n{EXPORT}\n```\0").into(),
        EXPORT.to_ascii_lowercase().into(),
        EXPORT.replace('"', "”").replace("  ", "\u{A0}").into(),
        EXPORT.replace("\n  ]", ",\n  ]").into(),
        EXPORT
            .replace("4210", "\"4210\"")
            .replace("\"CurrentRarity\": 5", "\"CurrentRarity\": 5.0")
            .into(),
        EXPORT
            .replacen('{', r#"{"Big": 1e999, "Dps": NaN, "Low": -Infinity, "Note": "NaN, ]","#, 1)
            .into(),
        edited(|e| e["ModuleEquipped"][1] = json!({"InfoIndex": 0, "CurrentRarity": 0})).into(),
        edited(|e| {
            let equipped = e["ModuleEquipped"][0].clone();
            e["ModuleInventory"].as_array_mut().unwrap().push(equipped);
        })
        .into(),
    ];
    let clean = import(EXPORT, &Account::default());
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(import(variant, &Account::default()), clean, "variant {index}");
    }
}

#[test]
fn unknown_ids_are_kept_and_named() {
    let export = edited(|e| {
        e["ModuleInventory"][0]["InfoIndex"] = json!(77);
        e["ModuleInventory"][1]["CurrentRarity"] = json!(16);
        e["ModuleInventory"][2]["Effects"][0] = json!(900);
    });
    let Import { account, warnings, .. } = import(export, &Account::default());
    assert_eq!((account.modules().len(), account.unknown_modules().len()), (22, 2));
    assert!(account.modules().iter().any(|held| held.effects[0].id == 900));
    for named in ["module id 77 at Legendary", "Astral Deliverance at rarity id 16", "id 900"] {
        assert!(warnings.concat().contains(named), "{warnings:?}");
    }
}

#[test]
fn a_bad_or_missing_value_is_named_and_leaves_the_old_one() {
    let export = edited(|e| {
        e["ModulePity"] = json!(150);
        e["SlotLevels"][0] = json!(301);
        e["Stones"] = json!("lots");
        e["ExportVersion"] = json!(2);
        e["ModuleInventory"][0] = json!("?");
        e.as_object_mut().unwrap().remove("Gems");
    });
    let before = Account::default().with_sample();
    let Import { account, warnings, .. } = import(export, &before);
    assert_eq!(
        (account.pity, account.gems, account.stones),
        (before.pity, before.gems, before.stones)
    );
    assert_eq!(account.tickets, 3);
    for named in
        ["0 to 149", "0 to 300", "Stones is \"lots\"", "version 2", "Skipped 1 entry", ": Gems."]
    {
        assert!(warnings.concat().contains(named), "{named} in {warnings:?}");
    }
}

#[test]
fn importing_again_keeps_goals_and_follows_protected_modules() {
    let mut account = import(EXPORT, &Account::default()).account;
    account.goals = vec![Goal::new(module("mvn"), Rarity::Ancestral)];
    for (name, rarity) in
        [("ad", Rarity::EpicPlus), ("mvn", Rarity::Epic), ("dp", Rarity::EpicPlus)]
    {
        let id = account.copies(module(name), rarity).next().unwrap().id;
        account.set_protected(id, true).unwrap();
    }
    let again = import(EXPORT, &account);
    assert_eq!((&again.account, again.changes.len()), (&account, 0));

    // Since then the Epic+ Astral Deliverance was merged up, a new one took its rarity, the Nexus
    // was rerolled, and the Death Penalty is gone.
    let later = edited(|e| {
        let modules = e["ModuleInventory"].as_array_mut().unwrap();
        modules[1]["CurrentRarity"] = json!(7);
        modules[2]["CurrentRarity"] = json!(5);
        modules[16]["Effects"] = json!([219, 305]);
        modules.remove(3);
        modules.reverse();
    });
    let Import { account: after, warnings, .. } = import(later, &account);
    let protected: Vec<_> =
        after.modules().iter().filter(|h| h.protected).map(|h| (h.module, h.rarity)).collect();
    assert_eq!(protected, [(module("mvn"), Rarity::Epic), (module("ad"), Rarity::LegendaryPlus)]);
    assert_eq!(warnings, ["Your protected Epic+ Death Penalty is not in this export."]);
    assert_eq!(after.goals, account.goals);
}

#[test]
fn other_files_are_told_apart() {
    let read = |bytes: &[u8], name| GameExport::read(bytes, name);
    assert_fails(read(b"{\x91\x07\xFE", Some("playerInfo (1).dat")), ExportError::PrivateSave);
    assert_fails(read(b"\x1F\x8B\x08\0", None), ExportError::PrivateSave);
    assert_fails(read(b"%PDF-1.7\n%\xE2\xE3", Some("tool_export.json")), ExportError::Pdf);
    assert_fails(read(b"PK\x03\x04", None), ExportError::Archive);
    assert_fails(read(b"\x89PNG\r\n\x1A\n\0\0", None), ExportError::Binary);
    assert_fails(read(b" \n", None), ExportError::Empty);
    assert_fails(read(b"Battle Report\nTier\t10", None), ExportError::NotAnExport);
    assert_fails(read(br#"{"name": "other"}"#, None), ExportError::NotAnExport);
    assert_fails(
        read(br#"{"ModuleInventory": 5}"#, None),
        ExportError::NotAList("ModuleInventory"),
    );
    assert_fails(read(b"{\n\"Gems\" 5}", None), ExportError::Damaged { line: 2, column: 8 });
    assert_fails(
        read(br#"{"ModuleInventory": [1 2]}"#, None),
        ExportError::Damaged { line: 1, column: 23 },
    );
    assert_fails(read(&vec![b' '; (20 << 20) + 1], None), ExportError::TooLarge);
    let crowd = json!({"ModuleInventory": vec![json!({"InfoIndex": 3, "CurrentRarity": 2}); 5001]});
    assert_fails(read(crowd.to_string().as_bytes(), None), ExportError::TooManyModules);
}

#[test]
fn a_file_cut_anywhere_is_called_cut_off() {
    let unity =
        r#"{"Name": "“A” {b} \u00e9", "Dps": -Infinity, "Low": NaN, "Big": -1.5e+9, "On": [true]}"#;
    for (text, step) in [(EXPORT.trim_end(), 7), (unity, 1)] {
        for (end, _) in text.char_indices().skip(1).step_by(step) {
            let cut = &text[..end];
            assert_eq!(GameExport::read(cut.as_bytes(), None), Err(ExportError::CutOff), "{cut}");
        }
    }
}
