use rand::{RngExt, SeedableRng, seq::SliceRandom};
use serde_json::json;
use towerwright_engine::{
    amount::AmountError,
    tower::{
        Account, DailyIncome, GameExport, Habit, Income, LineError, Run, RunError, RunFile,
        RunKind, RunLog, TowerError,
    },
};

use crate::{assert_close, assert_fails, live};

// Made up, one in each of the game's layouts.
pub const V28: &str = include_str!("../../../../tests/fixtures/reports/v28.txt");
pub const OCTOBER: &str = include_str!("../../../../tests/fixtures/reports/october-2025.txt");
pub const AUGUST: &str = include_str!("../../../../tests/fixtures/reports/august-2025.txt");

pub fn read(text: &str) -> RunFile {
    RunFile::read(text.as_bytes()).unwrap().unwrap()
}

pub fn with_runs(runs: &[Run]) -> Account {
    let mut account = Account::default();
    account.routine.set(Habit::Hours, 20.0);
    account.add_runs(runs).unwrap();
    account
}

/// Ten-hour runs on tier 11, each with its date and its coins.
fn history(runs: impl IntoIterator<Item = (String, f64)>) -> Vec<Run> {
    let rows = runs
        .into_iter()
        .zip(1000..)
        .map(|((date, coins), wave)| format!("{date},11,{wave},10h,{coins}T\n"));
    read(&format!("Date,Tier,Wave,Duration,Coins\n{}", String::from_iter(rows))).runs
}

#[test]
fn every_layout_is_read() {
    let reports = read(&[V28, OCTOBER, AUGUST].concat());
    let rows: Vec<_> = reports
        .runs
        .iter()
        .map(|r| (r.tier, r.kind.is_some(), r.wave, r.seconds, r.coins, r.reroll_shards.unwrap()))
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
        (OCTOBER.replace("4h 0m 0s", "soon"), RunError::NotATime("soon".into())),
        (OCTOBER.replace("4h 0m 0s", "4:-30:00"), RunError::NotATime("4:-30:00".into())),
        (OCTOBER.replace("4100", "41Z"), AmountError::UnknownSuffix("Wave", "Z".into()).into()),
        (OCTOBER[..OCTOBER.find("Coins").unwrap()].to_owned(), RunError::Missing("Coins Earned")),
    ];
    for (bad, error) in cases {
        let reports = read(&[V28, &bad, AUGUST].concat());
        assert_eq!(reports.runs.len(), 2);
        assert_eq!(reports.errors, [LineError { line: 30, error }]);
    }
    assert_fails(RunFile::read(&vec![b' '; RunFile::MAX_BYTES + 1]), TowerError::TextTooLarge(10));
}

#[test]
fn a_run_counts_once_however_it_arrives() {
    let mut account = Account::default();
    assert_eq!(account.add_runs(&read(&[V28, V28].concat()).runs), Ok(1));
    let run = |wave, time| {
        json!({
            "BattleDate": "2026-09-14T13:05:09.1234567Z",
            "Tier": 11, "Wave": wave, "RealTime": time, "CoinsEarned": 1.76e18,
            "RerollShardsEarned": 8250, "GuardianCommonModules": 20, "GuardianRareModules": 6,
        })
    };
    let history = [run(6000, json!(28_800.6)), run(5000, json!("06:30:00")), json!({"Tier": 3})];
    let export = json!({"ModuleInventory": [], "BattleHistory": history});
    let import = GameExport::read(export.to_string().as_bytes(), None).unwrap().import(&account);
    let runs: Vec<_> = import.account.runs().iter().map(|run| (run.wave, run.seconds)).collect();
    assert_eq!(runs, [(6000, 28_800), (5000, 23_400)]);
    assert_eq!(import.account.runs()[1].date.as_deref(), Some("2026-09-14 13:05 UTC"));
    assert!(import.warnings.concat().contains("Skipped 1 run in BattleHistory"));
}

#[test]
fn a_table_is_read_by_its_headings_whatever_they_are_called() {
    let plain = read("Battle Date,Tier,Wave,Real Time,Coins Earned,Reroll Shards Earned\n2026-03-14 09:30,11,8000,6h 30m 0s,1.5T,12K").runs;
    for table in [
        "My runs\n\nDice;COINS (T);Hours;Waves;tier;Day;Time\n12.000;1,5;6,5;8.000;T11;14.03.2026;09:30\nTotal;1,5;6,5;8000;;;",
        "battleReport_wave\tcoins_coinsEarned\tcoinsPerHour\tbattleReport_realTime\tbattleReport_tier\tcurrencies_rerollShardsEarned\tdate\n8000\t1500000000000\t9\t23400\t11\t12000\t14/3/26 9:30 AM",
        "| Tier | Wave | Time | Coins | Rerolls | Date |\n|---|---|---|---|---|---|\n| 11 | 8,000 | 6h30m | 1.5e12 | 12K | Mar 14, 2026 09:30 |",
    ] {
        let file = read(table);
        assert_eq!(
            (&file.runs, &file.errors, &file.bad_values),
            (&plain, &vec![], &vec![]),
            "{table}"
        );
    }
    assert_fails(
        RunFile::read(b"Tier,Wave,Coins\n11,8000,1T"),
        TowerError::NoRunColumn("Real Time"),
    );
}

#[test]
fn a_bad_row_or_cell_of_a_table_costs_only_itself() {
    let file = read(
        "Tier,Wave,Duration,Coins,Rerolls,Date\n11,1,1h,1T,lots,soon\n11,two,1h,1T,5\n11,3,1h,1T,5",
    );
    assert_eq!(
        Vec::from_iter(file.runs.iter().map(|run| (run.wave, run.reroll_shards))),
        [(1, None), (3, Some(5.0))]
    );
    let lines =
        |errors: &[LineError<RunError>]| Vec::from_iter(errors.iter().map(|error| error.line));
    assert_eq!((lines(&file.errors), lines(&file.bad_values)), (vec![3], vec![2, 2]));
}

#[test]
fn the_same_runs_give_one_income_as_reports_as_a_table_and_in_an_export() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(22);
    let labels = "Battle Date,Real Time,Tier,Wave,Coins Earned,Reroll Shards Earned,Boss,Gems,Fetch Gems,Common Modules,Rare Modules,Cannon Shards,Armor Shards,Generator Shards,Core Shards";
    let keys = "TotalBoss GemsThisRound GuardianGems GuardianCommonModules GuardianRareModules GuardianCannonShards GuardianArmorShards GuardianGeneratorShards GuardianCoreShards";
    let (mut reports, mut rows, mut entries) = (String::new(), Vec::new(), Vec::new());
    for day in 1..=14 {
        let [wave, seconds, coins, rerolls] =
            [5000..6000, 30_000..36_000, 900..999, 500..999].map(|range| rng.random_range(range));
        let counts = [400..600, 40..60, 1..20, 10..30, 1..9, 20..90, 20..90, 20..90, 20..90]
            .map(|range| rng.random_range(range));
        let time = format!("{}h {}m {}s", seconds / 3600, seconds / 60 % 60, seconds % 60);
        let first = [
            format!("Oct {day} 2026 18:30"),
            time,
            "11".into(),
            wave.to_string(),
            format!("{coins}.00B"),
            rerolls.to_string(),
        ];
        let values =
            Vec::from_iter(first.into_iter().chain(counts.map(|count: u32| count.to_string())));
        reports.extend(
            labels.split(',').zip(&values).map(|(label, value)| format!("{label}\t{value}\n")),
        );
        rows.push(values.join(","));
        let mut entry = json!({
        "BattleDate": format!("2026-10-{day:02}T13:00:20Z"), "Tier": 11, "Wave": wave, "RealTime": seconds,
        "CoinsEarned": f64::from(coins) * 1e9, "RerollShardsEarned": rerolls, "DissonanceType": 0,
        });
        keys.split(' ').zip(counts).for_each(|(key, count)| entry[key] = json!(count));
        entries.push(entry);
    }
    rows.shuffle(&mut rng);
    let export = GameExport::read(
        json!({"ModuleInventory": [], "BattleHistory": entries}).to_string().as_bytes(),
        None,
    )
    .unwrap();
    let (reports, table) =
        (read(&reports).runs, read(&format!("{labels}\n{}", rows.join("\n"))).runs);
    let all = export.import(&with_runs(&[&reports[..], &table].concat())).account;
    assert_eq!(all.runs().len(), 14);
    let income = |account: &Account| DailyIncome::new(live(), account).total();
    for account in [
        with_runs(&reports),
        with_runs(&table),
        export.import(&with_runs(&[])).account,
        all.for_income(),
        all.for_advice(),
    ] {
        assert_eq!(income(&account), income(&all));
    }
}

#[test]
fn only_recent_runs_count_and_the_trend_compares_them_with_those_before() {
    let day = |day: u32| (format!("2026-10-{day:02}"), if day > 10 { 12.0 } else { 10.0 });
    let account = with_runs(&history((1..=20).rev().map(day)));
    assert_close(Income::new(live(), &account).unwrap().earned.coins, 24e12);
    assert_close(RunLog::of(&account).trend().unwrap(), 1.2);
    let after_a_break = with_runs(&history([day(1), day(2), ("2026-12-01".into(), 90.0)]));
    assert_eq!(
        Vec::from_iter(RunLog::of(&after_a_break).listed().map(|one| one.counts)),
        [true, false, false]
    );
    assert!(RunLog::of(&after_a_break).in_doubt().is_empty());
}

#[test]
fn a_run_far_out_of_line_waits_for_the_player_whose_word_outlasts_imports() {
    let runs = history(
        [10.0, 0.01, 9.0, 11_000.0, 11.0]
            .into_iter()
            .zip(1..)
            .map(|(coins, day)| (format!("2026-10-0{day}"), coins)),
    );
    let mut account = with_runs(&runs);
    assert_eq!(RunLog::of(&account).in_doubt(), [&runs[3], &runs[1]]);
    assert_close(Income::new(live(), &account).unwrap().earned.coins, 20e12);
    account.choose_kind(&runs[1], RunKind::Farming);
    account.choose_kind(&runs[3], RunKind::LeftOut);
    let mut stated = runs.clone();
    stated[3].kind = Some(RunKind::Farming);
    assert_eq!(account.add_runs(&stated), Ok(0));
    assert_close(Income::new(live(), &account).unwrap().earned.coins, 15.005e12);
}

#[test]
fn past_the_limit_no_run_is_added_or_dropped() {
    let runs = history((0..5000).map(|_| (String::new(), 1.0)));
    let mut account = with_runs(&runs);
    assert_fails(account.add_runs(&read(V28).runs), TowerError::TooManyRuns);
    assert_eq!(account.runs(), runs);
    assert_fails(
        RunFile::read(
            format!("Tier,Wave,Duration,Coins\n{}", "1,1,1h,1K\n".repeat(6000)).as_bytes(),
        ),
        TowerError::TooManyRuns,
    );
    account.keep_latest_runs(500);
    assert_eq!(account.runs()[0].wave, runs[4500].wave);
}

#[test]
fn a_length_with_no_unit_is_the_one_that_fits_the_waves() {
    for (columns, cells) in [
        ("Real Time", "10.5"),
        ("Real Time", "0.4375"),
        ("Real Time", "630"),
        ("Run length", "10h30"),
        ("Duration", "10:30"),
        ("Duration", "10:30:00 AM"),
        ("Hours,Minutes", "10,30"),
        ("Hours,Minutes", "10.5,630"),
    ] {
        assert_eq!(
            read(&format!("Tier,Wave,Coins,{columns}\n11,6000,1T,{cells}")).runs[0].seconds,
            37_800,
            "{cells}"
        );
    }
    assert_eq!(read("Tier,Wave,Coins,Duration\n11,300,1T,45:30").runs[0].seconds, 2730);
    assert_fails(
        RunFile::read(b"Tier,Wave,Coins,Time\n11,300,1T,09:30"),
        TowerError::NoRunColumn("Real Time"),
    );
}

#[test]
fn a_tables_coins_and_dates_are_read_as_its_other_rows_show() {
    let both = |table: &str| {
        Vec::from_iter(read(table).runs.into_iter().map(|run| (run.coins, run.date.unwrap())))
    };
    let expected = [(10e12, "2026-12-08".to_owned()), (9e9, "2026-12-09".to_owned())];
    assert_eq!(
        both("Date;Tier;Wave;Hours;Coins\n8/12/2026;11;1;1;10,000T\n9/12/2026;11;2;1;0,009T"),
        expected
    );
    assert_eq!(
        both("Date,Tier,Wave,Hours,Coins,Unit\n12/8/2026,11,1,1,10,T\n12/9/2026,11,2,1,9,B"),
        expected
    );
    assert_fails(RunFile::read(b"Tier,Wave,Hours,Coins\n10,5000,6,5.9"), TowerError::NoCoinUnit);
    let mut mistyped = read(
        "Date,Tier,Wave,Hours,Coins,Type\n2026-12-01,11,1,1,1T,Diss\n2062-12-02,11,2,1,1T,Odd",
    );
    mistyped.forget_dates_after(20_800);
    assert_eq!(
        Vec::from_iter(mistyped.runs.iter().map(|run| (run.date.is_some(), run.kind))),
        [(true, Some(RunKind::Dissonance)), (false, None)]
    );
    assert_eq!(
        (mistyped.warnings.len(), &mistyped.bad_values[0].error),
        (2, &RunError::NotAKind("Odd".into()))
    );
}
