use rand::{RngExt, SeedableRng};
use serde_json::json;
use towerwright_engine::{
    Named,
    amount::AmountError,
    tower::{
        Account, BadReport, BattleReports, Daily, DailyIncome, GameExport, Habit, Income, Loot,
        ModuleType::Cannon, ReportError, TowerError,
    },
};

use crate::{assert_close, assert_fails, live, out_of_range};

// Made up, one in each of the game's layouts.
const V28: &str = include_str!("../../../../tests/fixtures/reports/v28.txt");
const OCTOBER: &str = include_str!("../../../../tests/fixtures/reports/october-2025.txt");
const AUGUST: &str = include_str!("../../../../tests/fixtures/reports/august-2025.txt");

fn read(text: &str) -> BattleReports {
    BattleReports::read(text.as_bytes()).unwrap()
}

/// From entries such as `tier=10`, for habits and labs alike.
fn playing(entries: &str) -> Account {
    let mut account = Account::default();
    for (name, value) in entries.split_whitespace().filter_map(|entry| entry.split_once('=')) {
        match name.parse::<Habit>() {
            Ok(habit) => account.routine.set(habit, value.parse().unwrap()),
            Err(_) => account.set_lab(name.parse().unwrap(), value.parse().unwrap()),
        }
    }
    account
}

fn source(account: &Account, name: &str) -> Loot {
    let income = Income::new(live(), account).unwrap();
    income
        .sources
        .iter()
        .find(|source| source.name == name)
        .map(|source| source.a_day)
        .unwrap_or_default()
}

#[test]
fn every_layout_is_read() {
    let reports = read(&[V28, OCTOBER, AUGUST].concat());
    let rows: Vec<_> = reports
        .runs
        .iter()
        .map(|r| (r.tier, r.is_tournament, r.wave, r.seconds, r.coins, r.reroll_shards))
        .collect();
    let expected = [
        (11, false, 6000, 28_800, 1.76e18, 8250.0),
        (9, false, 4100, 14_400, 1.76e15, 3050.0),
        (8, true, 900, 4230, 52.4e9, 410.0),
    ];
    assert_eq!((rows, reports.errors), (expected.to_vec(), Vec::new()));
}

#[test]
fn a_report_as_people_paste_it_reads_like_a_clean_one() {
    let quoted: String = V28.lines().map(|line| format!("> {line}  \n\n")).collect();
    let variants = [
        V28.replace('\t', "   "),
        V28.replace('\t', " "),
        V28.replace('\t', ": "),
        V28.replace('\t', ";"),
        V28.replace('\n', "\r\n"),
        format!("\u{FEFF}```\n{V28}```"),
        quoted,
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(V28), "{variant}");
    }
}

#[test]
fn no_break_spaces_in_labels_lose_no_row() {
    for report in [V28, OCTOBER, AUGUST] {
        assert_eq!(read(&report.replace(' ', "\u{A0}")).runs, read(report).runs);
    }
}

#[test]
fn a_time_is_read_in_units_or_as_a_clock() {
    let cases = [
        ("2d 9h 35m 20s", 207_320),
        ("9H35M", 34_500),
        ("0h 70m 5s", 4205),
        ("33:05:20.7", 119_120),
    ];
    for (time, seconds) in cases {
        assert_eq!(read(&OCTOBER.replace("4h 0m 0s", time)).runs[0].seconds, seconds, "{time}");
    }
}

#[test]
fn one_bad_report_is_named_and_the_rest_are_read() {
    let cases = [
        (OCTOBER.replace("4h 0m 0s", "soon"), ReportError::NotATime("soon".into())),
        (OCTOBER.replace("4h 0m 0s", "4:-30:00"), ReportError::NotATime("4:-30:00".into())),
        (
            OCTOBER.replace("3,05K", "3,05Z"),
            AmountError::UnknownSuffix("Reroll Shards Earned", "Z".into()).into(),
        ),
        (
            OCTOBER[..OCTOBER.find("Cash").unwrap()].to_owned(),
            ReportError::MissingRow("Reroll Shards Earned"),
        ),
    ];
    for (bad, error) in cases {
        let reports = read(&[V28, &bad, AUGUST].concat());
        assert_eq!(reports.runs.len(), 2);
        assert_eq!(reports.errors, [BadReport { number: 2, line: 30, error }]);
    }
    assert_fails(
        BattleReports::read(&vec![b' '; BattleReports::MAX_BYTES + 1]),
        TowerError::ReportsTooLarge(4),
    );
}

#[test]
fn a_run_counts_once_however_it_arrives() {
    let mut account = Account::default();
    assert_eq!(account.add_runs(&read(&[V28, V28].concat()).runs), 1);
    let run = |wave, time| {
        json!({
            "BattleDate": "2026-10-02T13:05:09.1234567Z",
            "Tier": 11, "Wave": wave, "RealTime": time, "CoinsEarned": 1.76e18,
            "RerollShardsEarned": 8250, "GuardianCommonModules": 20, "GuardianRareModules": 6,
        })
    };
    let history = [run(6000, json!(28_800.6)), run(5000, json!("06:30:00")), json!({"Tier": 3})];
    let export = json!({"ModuleInventory": [], "BattleHistory": history});
    let import = GameExport::read(export.to_string().as_bytes(), None).unwrap().import(&account);
    let runs: Vec<_> = import.account.runs().iter().map(|run| (run.wave, run.seconds)).collect();
    assert_eq!(runs, [(6000, 28_800), (5000, 23_400)]);
    assert_eq!(import.account.runs()[1].date.as_deref(), Some("2026-10-02 13:05"));
    assert!(import.warnings.concat().contains("Skipped 1 run in BattleHistory"));
}

#[test]
fn bosses_missions_fetch_and_gems_follow_the_rules() {
    let account = playing(
        "tier=10 waves=5000 run-hours=8 hours=16 waves-skipped=20 missions=6 highest-tier=12 ads=60 fetch-finds=1000 \
         fetch-shards=3 shop-shards=700 reroll-shards=55 rare-drop-chance=10 daily-mission-shards=5 shatter-shards=1",
    );
    let bosses = source(&account, "Bosses");
    assert_close(bosses.reroll_shards, 800.0 * 0.15 * 90.0);
    assert_close(bosses.rares, 800.0 * 0.015);
    let fetch = source(&account, "Guardian Fetch");
    assert_close(fetch.reroll_shards, 30.0 * 17.5);
    assert_eq!((fetch.gems, fetch.commons, fetch.shards[Cannon]), (20.0, 4.0, 30.0));
    let income = Income::new(live(), &account).unwrap();
    assert_close(income.total().gems, 20.0 + 360.0 + 20.0 + 18.0 + 185.0 / 7.0);
    assert_close(income.total().all_shards(), 120.0 + 6.0 * 50.0 + 100.0 + 20.0 * 6.0);
    assert_eq!(income.assumed, []);
}

fn daily(account: &Account) -> DailyIncome {
    DailyIncome::new(live(), account)
}

#[test]
fn one_report_gives_every_page_the_income_shown_and_names_what_is_assumed() {
    let mut account = Account::default();
    account.add_runs(&read(V28).runs);
    let income = daily(&account);
    assert_eq!(income.get(Daily::Gems), Some(income.total().gems.round()));
    assert_eq!(income.blanks(Daily::all()), []);
    assert_eq!(income.assumed(&[Daily::Gems]), [Habit::Hours, Habit::Missions]);
    assert_eq!(income.assumed(&[Daily::Coins]), [Habit::Hours]);

    account.enter(Daily::Gems, Some(300.0));
    let income = daily(&account);
    assert_eq!((income.get(Daily::Gems), income.total().gems), (Some(300.0), 300.0));
    assert_eq!((income.assumed(&[Daily::Gems]), income.caveats(&[Daily::Gems])), (vec![], vec![]));
}

#[test]
fn an_income_that_is_all_example_is_blank() {
    assert_eq!(daily(&playing("")).blanks(Daily::all()), Daily::all());
    assert_eq!(daily(&playing("")).drops(), Loot::default());
    assert_eq!(daily(&playing("tier=10")).blanks(Daily::all()), [Daily::Gems, Daily::Coins]);
    let mut account = playing("");
    account.enter(Daily::Rares, Some(0.0));
    assert_eq!(daily(&account).blanks(&[Daily::Rares, Daily::Shards]), [Daily::Shards]);
}

#[test]
fn a_tournament_report_asks_how_often_they_come() {
    let mut account = playing("hours=16");
    account.add_runs(&read(&[V28, AUGUST].concat()).runs);
    assert_eq!(daily(&account).assumed(&[Daily::Coins]), [Habit::Tournaments]);
}

#[test]
fn fleets_pay_by_wave() {
    let fleets = source(&playing("tier=15 waves=3000 run-hours=5 hours=5"), "Fleets");
    assert_close(fleets.reroll_shards, 3.0 * 0.8 * 1200.0);
    assert_close(fleets.all_shards(), 0.2 * (10.0 + 13.0 + 16.0));
    assert_eq!(source(&playing("tier=15 waves=1494"), "Fleets"), Loot::default());
}

#[test]
fn the_pause_after_a_module_matches_a_wave_by_wave_run() {
    let account = playing(
        "tier=18 tournaments=7 tournament-waves=1000 common-drop-chance=10 rare-drop-chance=10",
    );
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(10);
    let (mut modules, mut paused_until) = (0.0, 0);
    for wave in (5..=10_000_000).step_by(5) {
        if wave > paused_until && rng.random_bool(0.045) {
            (modules, paused_until) = (modules + 1e-4, wave + 20);
        }
    }
    let modelled = source(&account, "Tournament bosses");
    assert!(
        ((modelled.commons + modelled.rares) / modules - 1.0f64).abs() < 0.01,
        "{modelled:?} {modules}"
    );
}

#[test]
fn measured_runs_win_and_boss_drops_count_once() {
    let with = |report| {
        let mut account = playing("tier=20 hours=16 fetch-finds=500 ads=0 missions=0");
        account.add_runs(&read(report).runs);
        Income::new(live(), &account).unwrap().earned
    };
    let new = with(V28);
    assert_eq!(
        (new.reroll_shards, new.commons, new.rares, new.shards[Cannon]),
        (16_500.0, 40.0, 12.0, 120.0)
    );
    assert_eq!((new.coins, new.gems), (3.52e18, 20.0 + 20.0 + 64.0));
    // The Guardian's 8 commons are held to its cap of 5, and the run's 400 bosses are added.
    let old = with(OCTOBER);
    assert_close(old.commons, 5.0 + 4.0 * 400.0 * 0.02);
    assert_eq!(old.reroll_shards, 12_200.0);
}

#[test]
fn tiers_are_compared_at_one_pace() {
    let mut account = playing("hours=16");
    account.add_runs(&read(V28).runs);
    let tiers = Income::by_tier(live(), &account).unwrap();
    assert_close(tiers[10].modelled.reroll_shards, 1200.0 * 0.15 * 40.0);
    assert_close(tiers[0].modelled.reroll_shards, 1200.0 * 0.15);
    assert_eq!(
        tiers.iter().filter_map(|tier| Some((tier.tier, tier.measured?.rares))).collect::<Vec<_>>(),
        [(11, 12.0)]
    );
    assert_fails(Income::new(live(), &playing("tier=25")), out_of_range("Tier", 1, 24));
}
