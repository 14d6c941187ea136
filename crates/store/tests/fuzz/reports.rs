use towerwright_engine::tower::{Account, BattleReports, Income, PullLog};

use crate::{fixture, harness::*, saves};

#[test]
fn battle_reports() {
    let samples = [
        fixture!("reports/august-2025.txt"),
        fixture!("reports/october-2025.txt"),
        fixture!("reports/v28.txt"),
        "Real Time  9:35:20\nTier  8+\nWave  900\nCoins Earned  $1,5T\nReroll Shards Earned  12",
    ];
    fuzz(100, &samples, &[words("k m b t q Q s S D aa az")], |input| {
        let reports = BattleReports::read(&input.bytes)?;
        reports.errors.iter().for_each(|error| assert_message(&error.to_string()));
        if account_with(&reports, input).runs().is_empty() {
            Err("no report".into())
        } else {
            Ok(())
        }
    });
}

fn account_with(reports: &BattleReports, input: &Input) -> Account {
    let mut account = Account::default();
    account.add_runs(&reports.runs);
    assert_eq!(account.add_runs(&reports.runs), 0);
    saves::assert_saves(&account);
    account.routine = saves::tower_sample().routine;
    input.answer(Income::new(&account.rules(), &account));
    input.answer(Income::by_tier(&account.rules(), &account));
    account
}

#[test]
fn pull_logs() {
    let samples = [fixture!("pull-log.txt"), "2026-10-05T09:00;6,0;3;;\"Om Chip\"\n1/2/26;9;1"];
    fuzz(100, &samples, &[slugs::<towerwright_engine::tower::Module>()], |input| {
        let mut log = PullLog::read(&input.bytes)?;
        log.errors.iter().for_each(|error| assert_message(&error.to_string()));
        let mut later = Account::default();
        PullLog::read(b"2030-01-01,7,3").unwrap().add_to(&mut later).unwrap();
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
