mod community;
mod typed;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use towerwright_engine::{
    Named,
    amount::AmountError,
    tower::{
        Account, EQUIPPED, Edition, GameExport, HeldEffect, Import, Misfit, Module, ModuleType,
        Rarity, RowError, Sheet, SheetError, Slot, TowerError,
    },
};

use super::{assert_fails, effect, holding, live, module, out_of_range};

const OWN: &str = include_str!("../../../../tests/fixtures/sheets/inventory.csv");
const COMMUNITY: &str = include_str!("../../../../tests/fixtures/sheets/community.csv");
const EXPORT: &str = include_str!("../../../../tests/fixtures/tool_export.json");

#[track_caller]
fn sheet(text: &str) -> Sheet {
    Sheet::read(text.as_bytes()).unwrap().unwrap_or_else(|| panic!("no sheet: {text}"))
}

/// Checks on the way that the account is valid, and that a second import changes nothing.
#[track_caller]
fn import(text: &str, before: &Account, keep_unlisted: bool) -> Import {
    let sheet = sheet(text);
    let once = sheet.import(before, keep_unlisted).unwrap();
    once.account.check().unwrap();
    let twice = sheet.import(&once.account, keep_unlisted).unwrap();
    assert!(
        twice.account == once.account && twice.changes.is_empty(),
        "keeping: {keep_unlisted}\n{text}\nbefore:\n{}once:\n{}twice:\n{}",
        before.inventory_csv(),
        once.account.inventory_csv(),
        twice.account.inventory_csv()
    );
    once
}

/// What a sheet with no bad row gives an empty account.
#[track_caller]
fn clean(text: &str) -> Account {
    assert_eq!(sheet(text).errors, [], "{text}");
    import(text, &Account::default(), true).account
}

/// Every copy but for its id and presets, worked out without the CSV writer.
fn inventory(account: &Account) -> Vec<String> {
    let known = account.modules().iter().map(|held| {
        format!(
            "{:?}",
            (held.module, held.rarity, held.level, &held.effects, held.equipped, held.protected)
        )
    });
    let unknown = account.unknown_modules().iter().map(|unknown| format!("{unknown:?}"));
    let mut copies: Vec<String> = known.chain(unknown).collect();
    copies.sort();
    copies
}

/// Names, rarities and counts alone, against entries as [`holding`] takes them.
#[track_caller]
fn assert_holds(account: &Account, entries: &str) {
    let kinds = |account: &Account| {
        let mut kinds: Vec<_> = account.modules().iter().map(|h| (h.module, h.rarity)).collect();
        kinds.sort();
        kinds
    };
    assert_eq!(kinds(account), kinds(&holding(entries)));
}

fn rolls(ids: &[u32]) -> Vec<HeldEffect> {
    ids.iter().map(|&id| HeldEffect { id, locked: false }).collect()
}

/// Few names make for many copies that differ in little.
fn random_account(rng: &mut Rng, names: &[Module], rarities: usize) -> Account {
    let mut account = Account::default();
    account.edition = *Edition::all().choose(rng).unwrap();
    ModuleType::all()
        .iter()
        .for_each(|module_type| account.set_assist_unlocked(*module_type, true));
    for _ in 0..rng.random_range(0..25) {
        let module = *names.choose(rng).unwrap();
        let id = account.add(module, module.top_rarity()).unwrap();
        // A refused edit only leaves the copy plainer.
        let mut effects = Vec::new();
        for _ in 0..[0, 0, 2, 30].choose(rng).copied().unwrap() {
            effects.push(HeldEffect { id: rng.random_range(1..345), locked: rng.random_bool(0.2) });
            if account.set_effects(live(), id, effects.clone()).is_err() {
                effects.pop();
            }
        }
        if rng.random_bool(0.2) {
            account.set_level(live(), id, rng.random_range(0..4)).unwrap();
        }
        // This may leave it with sub-effects rarer than itself.
        let choices = &module.rarities()[..rarities.min(module.rarities().len())];
        account.set_rarity(id, *choices.choose(rng).unwrap()).unwrap();
        account.set_protected(id, rng.random_bool(0.2)).unwrap();
        if rng.random_bool(0.3) {
            account.equip(id, Slot::all().choose(rng).copied()).ok();
        }
        if rng.random_bool(0.1) {
            account.save_preset(EQUIPPED, &account.free_preset_name("Run")).unwrap();
        }
    }
    account
}

#[test]
fn our_own_file_is_read_in_full_and_written_back_to_the_letter() {
    let account = clean(OWN);
    assert_eq!(account.inventory_csv(), OWN);
    assert_eq!(sheet(OWN).summary(), "This inventory holds 1,271 modules.");
    let mirrored = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n";
    assert_eq!(clean(&OWN.lines().map(mirrored).collect::<String>()), account);
    let best = account.copies(module("ad"), Rarity::Ancestral2).next().unwrap();
    assert_eq!((best.equipped, best.protected), (Some(Slot::Primary), true));
    assert_eq!(best.effects, [vec![HeldEffect { id: 6, locked: true }], rolls(&[17, 27])].concat());
    let assist = account.copies(module("dp"), Rarity::LegendaryPlus).next().unwrap();
    assert_eq!((assist.level, &assist.effects), (45, &rolls(&[69, 900])));
    assert!(account.slots[ModuleType::Cannon].assist_unlocked);
    assert_eq!(account.unknown_modules()[0].to_string(), "module id 77 at Epic");
}

#[test]
fn export_then_import_is_exact() {
    let odd = r#"{"ModuleInventory": [{"InfoIndex": 99, "CurrentRarity": 40, "Effects": [1, 1, 999]},
        {"InfoIndex": 10, "CurrentRarity": 2}, {"InfoIndex": 10, "CurrentRarity": 4, "Effects": [1, 2, 81]}]}"#;
    let exported = |text: &str| {
        GameExport::read(text.as_bytes(), None).unwrap().import(&Account::default()).account
    };
    let mut rng = Rng::seed_from_u64(1);
    let fixed =
        [Account::default(), Account::default().with_sample(), exported(EXPORT), exported(odd)];
    let random: Vec<_> = (0..300).map(|_| random_account(&mut rng, Module::all(), 15)).collect();
    let mut other = Account::default().with_sample();
    for account in fixed.into_iter().chain(random) {
        let csv = account.inventory_csv();
        assert!(csv.is_ascii() && !sheet(&csv).is_partial(), "{csv}");
        for keep_unlisted in [true, false] {
            let again = import(&csv, &account, keep_unlisted);
            assert_eq!((&again.account, again.warnings), (&account, vec![]));
        }
        assert_eq!(inventory(&clean(&csv)), inventory(&account));
        assert_eq!(inventory(&import(&csv, &other, false).account), inventory(&account));
        other = account;
    }
}

#[test]
fn any_rows_and_columns_import_once_into_any_account() {
    let mut rng = Rng::seed_from_u64(2);
    let names = ["ad", "dp", "bb"].map(module);
    for _ in 0..600 {
        let (source, before) =
            (random_account(&mut rng, &names, 2), random_account(&mut rng, &names, 2));
        let columns: Vec<bool> =
            (0..15).map(|index| index == 0 || index == 2 || rng.random_bool(0.7)).collect();
        let mut text = String::new();
        for (index, line) in source.inventory_csv().lines().enumerate() {
            let cells = line.split(',').zip(&columns).filter(|(_, shown)| **shown);
            let line = cells.map(|(cell, _)| cell).collect::<Vec<_>>().join(",");
            match rng.random_range(0..20) {
                0..4 if index > 0 => {}
                4 if index > 0 => text += &format!("{}\n", line.replacen('e', "q", 1)),
                _ => text += &format!("{line}\n"),
            }
        }
        import(&text, &before, false);
        let after = import(&text, &before, true).account;
        for held in before.modules().iter().filter(|held| held.protected) {
            assert!(after.held(held.id).unwrap().protected);
        }
        for account in [&before, &after] {
            let equipped = account.modules().iter().filter(|held| held.equipped.is_some()).count();
            assert_eq!(equipped, account.places(EQUIPPED).unwrap().len());
        }
        import(COMMUNITY, &before, rng.random_bool(0.5));
    }
}

#[test]
fn files_saved_in_other_ways_read_like_clean_ones() {
    for text in [OWN, COMMUNITY] {
        let expected = clean(text);
        let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
        let variants = [
            text.replace(',', ";").replace(";60;", ";60,0;").replace(";160;", ";160,00;"),
            text.replace(',', "\t"),
            text.replace(',', " | "),
            format!("sep=:\n{}", text.replace(',', ":")),
            format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            format!("My modules, as of today\n\n{}", text.replace('\n', "\n\n,,,\n")),
            text.lines().map(quoted).collect(),
            text.lines().map(|line| format!(",{}\n", line.trim_end_matches(','))).collect(),
            text.replace('1', "１").replace('+', "＋"),
            text.to_ascii_uppercase(),
            text.to_ascii_lowercase().replace("ancestral", "anc").replace('*', ""),
        ];
        for variant in variants {
            assert_eq!(clean(&variant), expected, "{variant}");
        }
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect();
            assert_eq!(Sheet::read(&bytes), Ok(Some(sheet(text))));
        }
    }
}

/// What kind of name was not known, and the one suggested.
#[track_caller]
fn unknown(error: &RowError) -> (&'static str, Option<&'static str>) {
    let RowError::Name(name) = error else { panic!("{error:?}") };
    (name.what, name.suggestion)
}

/// The error of one row among good ones, which are read all the same. So is the rest of a row with a bad detail.
#[track_caller]
fn error_in(row: &str) -> RowError {
    let text = format!(
        "Title\r\nModule,Rarity,Count,Equipped,Effects\r\n\r\nDP,epic,1,yes\r\n\r\n{row}\r\nOC,epic"
    );
    let errors = sheet(&text).errors;
    assert!(errors.len() == 1 && errors[0].line == 6, "{row}: {errors:?}");
    let (error, held) = match errors[0].error.clone() {
        RowError::InCell { error, .. } => (*error, "ad:epic dp:epic oc:epic"),
        error => (error, "dp:epic oc:epic"),
    };
    assert_holds(&import(&text, &Account::default(), true).account, held);
    error
}

#[test]
fn a_bad_row_is_named_with_its_line() {
    use Rarity::{Common, Epic, Mythic, Rare};
    let misfit = |rarity, name: &str, why| {
        TowerError::WrongSubEffect { module: module("ad"), rarity, name: name.into(), why }.into()
    };
    let (speed, super_crit) = (effect("attack-speed"), effect("super-crit-chance"));
    for (row, error) in [
        ("AD,epic,1,,Mythic Attack Speed", misfit(Mythic, "Attack Speed", Misfit::TooRare)),
        ("AD,epic,1,,Epic Thorns Damage", misfit(Epic, "Thorns Damage", Misfit::OtherType)),
        ("AD,epic,1,,Attack Speed", RowError::NoEffectRarity { effect: speed, lowest: Common }),
        (
            "AD,epic,1,,Common Super Crit Chance",
            RowError::WrongEffectRarity { effect: super_crit, rarity: Common, lowest: Epic },
        ),
        ("AD,rare", TowerError::BelowDrawnRarity(module("ad"), Rare).into()),
        ("BB,mythic", TowerError::RareStops(module("bb"), Mythic).into()),
        ("AD,,2", RowError::NoRarity(module("ad"))),
        (",epic,2", RowError::NoModule),
        ("AD,epic,-1", out_of_range("The count", 0, 5000).into()),
        ("AD,epic,1.5", AmountError::NotWhole("The count").into()),
        ("AD,epic,1,maybe", RowError::NotASlot("maybe".into())),
        (
            "AD,epic,1,primary",
            RowError::SlotFilled { line: 4, module_type: ModuleType::Cannon, slot: Slot::Primary },
        ),
        ("DP,epic,1,assist", TowerError::SameNameEquipped(module("dp"), Slot::Primary).into()),
    ] {
        assert_eq!(error_in(row), error);
    }
    assert_eq!(sheet("Zzz, epic\nAD, epic").errors[0].line, 1);
    let split = &sheet("Module,Rarity,Count\nBB,rare,1,200").errors[0];
    assert_eq!(split.error, RowError::SplitCount("1".into(), "200".into()));
}

#[test]
fn a_misspelling_gets_the_nearest_name() {
    for (error, what, nearest) in [
        (error_in("Astrel Deliverence,epic"), "module", "Astral Deliverance"),
        (error_in("AD,legendry"), "rarity", "Legendary"),
        (error_in("AD,epic,1,,Epic Atack Sped"), "sub-effect", "Attack Speed"),
        (sheet("Om Chp, anc 5, 2").errors.remove(0).error, "module", "Om Chip"),
        (sheet(",Rare,Epic,Legendry\nBB,1,1,1").errors.remove(0).error, "rarity", "Legendary"),
    ] {
        assert_eq!(unknown(&error), (what, Some(nearest)));
    }
    assert_eq!(unknown(&error_in("AD;epic;1")).0, "module");
}

#[test]
fn a_bad_row_costs_no_copy_in_either_mode() {
    let before = clean(OWN);
    let typos = [
        ("Astral Deliverance,Cannon,Anc", "Astrl Deliverance,Cannon,Anc"),
        ("Om Chip", "???"),
        ("Rare,60", "Rare,6o"),
        ("Mythic Orbs", "Mythic Obrs"),
        ("id 77,,Epic", "id 77,,Epci"),
    ];
    for (right, wrong) in typos {
        let text = OWN.replace(right, wrong);
        assert!(sheet(&text).is_partial() && sheet(&text).errors.len() == 1, "{wrong}");
        for keep_unlisted in [true, false] {
            assert_eq!(import(&text, &before, keep_unlisted).account, before);
        }
    }
    let mended = import("AD,epci,1\nBB,rare,2", &holding("ad:epic*3 bb:rare*5 oc:epic"), false);
    assert_holds(&mended.account, "ad:epic*3 bb:rare*2");
    assert!(mended.warnings[0].starts_with("Kept 3 copies"));
    assert_eq!(import("Module,Rarity", &before, false).account, before);
}

#[test]
fn a_few_rows_change_only_what_they_count() {
    let mut before = holding("ad:epic*4 ad:mythic bb:rare*60 oc:epic*3 dp:epic*2");
    let ids: Vec<_> = before.modules().iter().map(|held| held.id).collect();
    before.set_effects(live(), ids[0], rolls(&[1])).unwrap();
    before.set_protected(ids[1], true).unwrap();
    let csv = before.inventory_csv();
    let lines: Vec<&str> = csv.lines().collect();
    for line in &lines[1..lines.len() - 1] {
        for paste in [line.to_string(), format!("{}\n{line}", lines[0])] {
            assert!(sheet(&paste).is_partial());
            assert_eq!(import(&paste, &before, true).account, before, "{paste}");
        }
    }
    let after = import("BB,rare,12\nOC,epic\nDP,epic,0\nAD,epic,0", &before, true);
    assert_holds(&after.account, "ad:epic ad:mythic bb:rare*12 oc:epic*3");
    assert!(after.account.held(ids[1]).is_ok() && after.warnings[0].ends_with("so it stays."));
}

#[test]
fn an_edited_row_keeps_its_copy_in_presets_and_shows_in_the_preview() {
    let mut before = clean(OWN);
    before.save_preset(EQUIPPED, "Farm").unwrap();
    let text = OWN.replace("Ancestral 2*", "Ancestral 3*").replace("Epic+,1,,Yes", "Epic+,1,,");
    let text: String = text.split_inclusive('\n').filter(|line| !line.starts_with("Om")).collect();
    let after = import(&text, &before, false);
    let first = after.account.places("Farm").unwrap()[0].held.unwrap();
    assert_eq!((first.id, first.rarity), (before.modules()[0].id, Rarity::Ancestral3));
    assert_eq!(
        after.warnings,
        ["The Ancestral 5★ Om Chip of your preset “Farm” is not in this sheet."]
    );
    let unmarked =
        after.changes.iter().find(|change| change.what == "Black Hole Digestor").unwrap();
    assert_eq!((&*unmarked.before, &*unmarked.after), ("Epic+ (protected)", "no marks"));
}

#[test]
fn other_files_are_not_taken_for_sheets() {
    let report = include_str!("../../../../tests/fixtures/reports/v28.txt");
    for text in [
        EXPORT,
        report,
        &report.repeat(2000),
        include_str!("../../../../tests/fixtures/reports/august-2025.txt"),
        include_str!("../../../../tests/fixtures/reports/october-2025.txt"),
        include_str!("../../../../tests/fixtures/pull-log.txt"),
        include_str!("../../../../tests/fixtures/saves/tower-v1.json"),
        "Date,Common,Rare,Epic,Module\n10/3/2026,6,3,1,Om Chip",
        "10/3/2026\t6\t3\tEpic\tOm Chip",
        "[\n[\"AD\",\"epic\",2]\n]",
        "Name,Team,Sex\nAda,IT,M",
        "Name,Tier,Wave\nFarm,11,6000",
        "Cannon,Astral Deliverance,,Death Penalty\n,Copies,Epic,Copies,Mythic",
        "",
    ] {
        assert_eq!(Sheet::read(text.as_bytes()), Ok(None), "{:.80}", text);
    }
}

#[test]
fn what_is_too_large_is_refused() {
    assert_eq!(Sheet::read(&vec![b','; Sheet::MAX_BYTES + 1]), Err(SheetError::TooLarge));
    assert_eq!(Sheet::read("AD,epic,0\n".repeat(10_001).as_bytes()), Err(SheetError::TooManyRows));
    assert_eq!(Sheet::read(b"AD,epic,5000\nBB,rare,1"), Err(SheetError::TooManyModules));
    let hopeless = Sheet::read("AD,epic,-1\n".repeat(501).as_bytes());
    assert!(matches!(hopeless, Err(SheetError::TooManyBadRows(first)) if first.line == 1));
    assert_fails(
        sheet("AD,epic,5000").import(&holding("bb:rare"), true),
        TowerError::TooManyModules,
    );
    assert_eq!(import("AD,epic,5000", &holding("bb:rare"), false).account.modules().len(), 5000);
}
