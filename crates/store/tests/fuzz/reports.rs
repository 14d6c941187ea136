use towerwright_engine::tower::{
    Account, DailyIncome, Income, PullLog, RunFile, RunLog, TowerFile,
};

use crate::{fixture, harness::*, saves};

#[test]
fn reports_and_tables_of_runs() {
    let samples = [
        fixture!("reports/august-2025.txt"),
        fixture!("reports/october-2025.txt"),
        fixture!("reports/v28.txt"),
        fixture!("other-tools/report-korean.txt"),
        fixture!("other-tools/runs-table.tsv"),
        fixture!("other-tools/runs-table-other-tracker.csv"),
        "Day;Tier;Wave;Hours;Coins (T)\n14.03.2026;T11;8.000;6,5;1,5\n46011;12;900;1;0,1",
        "Real Time  9:35:20\nTier  8+\nWave  900\nCoins Earned  $1,5T\nReroll Shards Earned  12",
    ];
    fuzz(100, &samples, &[words("k m b t q Q s S D aa az")], |input| {
        let reports = RunFile::read(&input.bytes)?.ok_or("no runs")?;
        reports
            .errors
            .iter()
            .chain(&reports.bad_values)
            .for_each(|error| assert_message(&error.to_string()));
        if account_with(&reports, input).runs().is_empty() {
            Err("no report".into())
        } else {
            Ok(())
        }
    });
}

fn account_with(reports: &RunFile, input: &Input) -> Account {
    let mut account = Account::default();
    account.add_runs(&reports.runs).unwrap();
    assert_eq!(account.add_runs(&reports.runs), Ok(0));
    saves::assert_saves(&account);
    let log = RunLog::of(&account);
    assert!(log.in_doubt().len() <= log.listed().count());
    assert!(log.trend().is_none_or(f64::is_finite));
    assert!(DailyIncome::new(&account.rules(), &account).total().coins.is_finite());
    account.routine = saves::tower_sample().routine;
    input.answer(Income::new(&account.rules(), &account));
    input.answer(Income::by_tier(&account.rules(), &account));
    account
}

#[test]
fn pull_logs() {
    let samples = [
        fixture!("pull-log.txt"),
        fixture!("other-tools/pull-sheet-extra-columns.tsv"),
        "2026-10-05T09:00;6,0;3;;\"Om Chip\"\n1/2/26;9;1",
    ];
    fuzz(100, &samples, &[slugs::<towerwright_engine::tower::Module>()], |input| {
        let mut log = PullLog::read(&input.bytes)?.ok_or("no log")?;
        log.errors.iter().for_each(|error| assert_message(&error.to_string()));
        let mut later = Account::default();
        PullLog::read(b"2030-01-01,7,3").unwrap().unwrap().add_to(&mut later).unwrap();
        input.answer(log.add_to(&mut later));
        later.check().unwrap();
        log.adds_epics = true;
        let mut account = Account::default();
        log.add_to(&mut account)?;
        saves::assert_saves(&account);
        assert!(log.new_to(&account).is_empty());
        let record = account.draw_log.record(&account.live_rules()).unwrap();
        assert_eq!(record.draws as usize, 10 * log.pulls());
        if log.pulls() == 0 { Err("no pull".into()) } else { Ok(()) }
    });
}

#[test]
fn a_trackers_backup_and_whatever_it_is_taken_for() {
    let samples = [fixture!("other-tools/tracker-backup.json")];
    fuzz(100, &samples, &saves::tower_kinds(), |input| {
        let TowerFile::Tracker(backup) = TowerFile::read(&input.bytes, None)? else {
            return Err("no backup".into());
        };
        backup.pulls.errors.iter().for_each(|error| assert_message(&error.to_string()));
        let mut account = backup.modules.import(&saves::tower_sample(), true)?.account;
        backup.pulls.add_to(&mut account)?;
        saves::assert_saves(&account);
        Ok(())
    });
}
