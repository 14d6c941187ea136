//! Made-up files in the layouts of the tools that players use.

use towerwright_engine::{
    tower::{
        Account, FileError, Income, ModuleType::*, Rarity, RunKind, RunLog, Slot, TowerError,
        TowerFile,
    },
    tpt2::blueprint::{self, PasteError},
};

use crate::{assert_close, live, module, runs::with_runs};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/fixtures/other-tools/{name}")).unwrap()
}

/// As the app does with its default choices.
fn import_into(account: &Account, bytes: &[u8]) -> Account {
    let mut account = account.clone();
    match TowerFile::read(bytes, None).unwrap() {
        TowerFile::Export(export) => account = export.import(&account).account,
        TowerFile::Runs(file) => drop(account.add_runs(&file.runs).unwrap()),
        TowerFile::Sheet(sheet) => account = sheet.import(&account, true).unwrap().account,
        TowerFile::Pulls(log) => log.add_to(&mut account).unwrap(),
        TowerFile::Tracker(backup) => {
            account = backup.modules.import(&account, true).unwrap().account;
            backup.pulls.add_to(&mut account).unwrap();
        }
    }
    account.check().unwrap();
    account
}

/// Also checks that the file reads the same however it was saved, and that a second import changes nothing.
fn import(name: &str) -> Account {
    let (text, empty) = (fixture(name), with_runs(&[]));
    let account = import_into(&empty, text.as_bytes());
    assert_eq!(import_into(&account, text.as_bytes()), account);
    let utf16 = Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(import_into(&empty, &utf16), account);
    let mut variants = vec![text.replace('\n', "\r\n\r\n")];
    if !name.ends_with("json") {
        let separator = if name.ends_with("csv") { "," } else { "\t" };
        variants.extend([
            format!("My sheet, as of today\n\n{text}"),
            text.replace(separator, ";"),
            text.to_uppercase().replace("FARMING", "Farming"),
        ]);
    }
    for variant in variants {
        assert_eq!(import_into(&empty, variant.as_bytes()), account, "{variant}");
    }
    account
}

fn runs(account: &Account) -> Vec<String> {
    let line = |run: &towerwright_engine::tower::Run| {
        format!(
            "{:?} {} {} {} {:e} {:?}",
            run.kind, run.tier, run.wave, run.seconds, run.coins, run.reroll_shards
        )
    };
    account.runs().iter().map(line).collect()
}

fn coins_a_day(account: &Account) -> f64 {
    Income::new(live(), account).unwrap().earned.coins
}

fn inventory(account: &Account) -> Vec<String> {
    let csv = account.inventory_csv();
    let rows = Vec::from_iter(csv.lines().map(|line| line.trim_end_matches(',').to_owned()));
    rows[1..rows.len() - 1].to_vec()
}

#[test]
fn a_tournament_without_its_plus_is_asked_about() {
    let mut account = import("tournament-without-plus.txt");
    let second = account.runs()[1].clone();
    assert_eq!(RunLog::of(&account).in_doubt(), [&second]);
    assert_close(coins_a_day(&account), 20e12);
    account.choose_kind(&second, RunKind::Tournament);
    assert_eq!(RunLog::of(&account).counted(RunKind::Tournament).len(), 1);
    assert_close(coins_a_day(&account), 20e12);
}

#[test]
fn a_dissonant_run_stays_out_of_the_farming_rate() {
    assert_close(coins_a_day(&import("export-with-dissonant-run.json")), 2e12);
}

#[test]
fn reports_and_tables_give_their_runs() {
    for (name, expected) in [
        (
            "two-runs-taken-for-one.txt",
            &["None 14 100 250 1.1e9 Some(120.0)", "None 14 100 251 2.4e9 Some(200.0)"][..],
        ),
        ("report-dot-thousands.txt", &["None 11 900 3600 1.23456e6 Some(1234.0)"]),
        ("report-korean.txt", &["None 10 5000 21600 1.5e12 Some(6000.0)"]),
        (
            "runs-table.tsv",
            &[
                "Some(Farming) 11 8000 36000 1e13 Some(15000.0)",
                "Some(Tournament) 11 900 7200 9e9 Some(3000.0)",
            ],
        ),
        (
            "runs-table-other-tracker.csv",
            &["Some(Farming) 12 6000 21600 3e14 None", "Some(Dissonance) 13 4000 16200 2e12 None"],
        ),
    ] {
        assert_eq!(runs(&import(name)), expected);
    }
    assert_eq!(import("report-korean.txt").runs()[0].date.as_deref(), Some("2025-12-20 10:15"));
    let modelled = Income::new(live(), &import("runs-table-other-tracker.csv")).unwrap();
    assert_close(modelled.earned.reroll_shards, 20.0 / 6.0 * 600.0 * 0.15 * 45.0);
}

#[test]
fn the_master_sheet_gives_modules_slots_and_presets() {
    let account = import("ids-modules.csv");
    assert_eq!(
        inventory(&account),
        [
            "Death Penalty,Cannon,Ancestral 1*,1,Primary,,170,Mythic Attack Speed",
            "Space Displacer,Armor,Mythic+,1,Primary,,150,Legendary Defense %,Mythic Orbs",
        ]
    );
    let slots = [Cannon, Armor].map(|one| account.slots[one]);
    let slots = slots.map(|slots| {
        (slots.level(Slot::Primary), slots.assist_unlocked, slots.level(Slot::Assist))
    });
    assert_eq!(slots, [(170, false, 0), (150, true, 40)]);
    assert_eq!(account.places("Farming").unwrap().len(), 2);
}

#[test]
fn each_preset_of_a_master_sheet_is_kept_and_a_placeholder_is_not() {
    let more = "Tourney,,,,,Tourney\nPrimary Slot,Any Other,,,,Primary Slot,Any Other\nAssist Slot,,,,,Assist Slot,Space Displacer\n\
Placeholder 4,,,,,Placeholder 4\nPrimary Slot,,,,,Primary Slot\nAssist Slot,,,,,Assist Slot\nDeath Penalty,,,,,";
    let sheet = fixture("ids-modules.csv").replace("Death Penalty,,,,,", more);
    let account = import_into(&Account::default(), sheet.as_bytes());
    assert_eq!(
        Vec::from_iter(account.presets().iter().map(|preset| preset.name())),
        ["Farming", "Tourney"]
    );
    assert_eq!(account.places("Tourney").unwrap()[0].slot, Slot::Assist);
    assert_eq!(inventory(&account), inventory(&import("ids-modules.csv")));
}

#[test]
fn a_sub_effect_without_a_rarity_costs_only_itself() {
    let name = "community-effect-without-rarity.csv";
    assert_eq!(
        inventory(&import(name))[0],
        "Astral Deliverance,Cannon,Ancestral 3*,1,,,,Ancestral Attack Speed,Epic Damage / Meter"
    );
    let held =
        import_into(&Account::default(), b"Module,Rarity,Sub 1\nAD,anc 3,Mythic Critical Factor");
    assert!(
        inventory(&import_into(&held, fixture(name).as_bytes()))[0]
            .ends_with("Meter,Mythic Critical Factor")
    );
}

#[test]
fn copies_found_add_only_what_the_inventory_lacks() {
    let expected =
        ["Death Penalty,Cannon,Epic,3", "Shrink Ray,Cannon,Epic,2", "Om Chip,Core,Epic,3"];
    assert_eq!(inventory(&import("copies-found.tsv")), expected);
    let mut merged = Account::default();
    merged.add(module("dp"), Rarity::Legendary).unwrap();
    let side_by_side = b"Cannons,Found,,Cores,Found\nDeath Penalty,3,,Om Chip,1";
    let account = import_into(&merged, side_by_side);
    assert_eq!(
        inventory(&account),
        ["Death Penalty,Cannon,Legendary,1", "Death Penalty,Cannon,Epic,1", "Om Chip,Core,Epic,1"]
    );
}

#[test]
fn pulls_are_read_among_other_columns_and_from_a_tracker() {
    let pulls = |account: &Account| {
        let entries = account.draw_log.entries();
        (
            entries.len(),
            Vec::from_iter(entries.iter().flat_map(|entry| entry.names.clone())),
            account.pity,
        )
    };
    let sheet = import("pull-sheet-extra-columns.tsv");
    assert_eq!(pulls(&sheet), (3, vec![module("oc")], 10));
    let with_totals = "Notes,Rares,Commons,Date,Epic name,,Totals,\nmeh,2,8,1 May 2026,,,Death Penalty,0\n,3,6,,Om Chip,,Om Chip,1\n,3,7,2 May 2026,,,Shrink Ray,0\n,,,,,,All,1\nTotal,8,21";
    assert_eq!(import_into(&with_runs(&[]), with_totals.as_bytes()), sheet);
    let tracker = import("tracker-backup.json");
    assert_eq!(
        (pulls(&tracker), inventory(&tracker)),
        ((2, vec![module("oc")], 10), vec!["Om Chip,Core,Mythic+,1".into()])
    );
}

#[test]
fn a_blueprint_is_found_in_a_post_or_a_page() {
    let post = fixture("blueprint-post-with-inline-code.txt");
    let demo = blueprint::read(&post).unwrap().blueprints;
    assert_eq!((demo[0].name.as_str(), demo[0].ids.len()), ("Demo", 3));
    let (old, new) = (post.lines().nth(2).unwrap(), blueprint::write(&demo));
    let (start, end) = new.split_at(new.len() - 7);
    for page in [
        format!(
            "[12:01] `someone`: try {old} and then\n{start}\n{end}\nor see https://example.org/a/very/long/address/to/some/page"
        ),
        format!(
            "<h1>Incomprehensibilities</h1><pre>{old}</pre><a href=\"?code={}\">`x`</a>",
            new.replace('+', "%2B")
        ),
        format!("`{old}` is better than {new}, I think."),
    ] {
        assert!(blueprint::looks_like(&page));
        assert_eq!(
            blueprint::read(&page).unwrap().blueprints,
            [&demo[..], &demo].concat(),
            "{page}"
        );
    }
    assert_eq!(
        blueprint::read(fixture("universal-board-export.txt")),
        Err(PasteError::UniversalBoard)
    );
}

#[test]
fn a_file_that_cannot_be_read_is_described() {
    let unknown = |what: &str| FileError::Unknown(what.to_owned());
    let languages = TowerError::ReportLanguage(vec!["English".into(), "Korean".into()]);
    for (text, error) in [
        (
            "Kampfbericht\nSpielzeit\t1d 2h 0m 0s\nEchtzeit\t6h 0m 0s\nTier\t10\nWelle\t5000",
            languages.into(),
        ),
        ("Card,Stars\nDamage,7", unknown("a table with headings such as “Card” and “Stars”")),
        (r#"[{"lab": 1, "level": 2}]"#, unknown("JSON with keys such as “lab” and “level”")),
        ("<!doctype html><p>Hello", unknown("a web page or XML")),
        ("Hello there", unknown("text that starts “Hello there”")),
    ] {
        assert_eq!(TowerFile::read(text.as_bytes(), None), Err(error));
    }
    assert_eq!(TowerFile::read(b"\x89PNG\r\n", None), Err(FileError::Picture));
}

#[test]
fn a_copy_that_has_outgrown_the_master_sheet_still_fills_its_slot() {
    let held = import_into(
        &Account::default(),
        b"Module,Rarity,Equipped\nShrink Ray,epic,yes\nDeath Penalty,anc 4",
    );
    let account = import_into(&held, fixture("ids-modules.csv").as_bytes());
    assert_eq!(inventory(&account)[0], "Death Penalty,Cannon,Ancestral 4*,1,Primary");
}
