use towerwright_engine::{
    Job,
    tower::{Account, LineError, Module, Pull, PullError, PullLog, Rarity, TowerError},
};

use crate::{assert_close, assert_fails, live, module, out_of_range};

const LOG: &str = include_str!("../../../../tests/fixtures/pull-log.txt");

fn read(text: &str) -> PullLog {
    PullLog::read(text.as_bytes()).unwrap().unwrap()
}

#[test]
fn logging_moves_the_pities_and_named_modules_enter_the_inventory() {
    let mut account = Account::default();
    account.pity = 135;
    account.log(Pull::TenWithoutEpic).unwrap();
    account.log(Pull::Unnamed(Rarity::Common)).unwrap();
    assert_eq!((account.pity, account.rare_pity), (146, 1));
    assert_fails(account.log(Pull::TenWithoutEpic), TowerError::EpicWasDue { pity: 146, due: 150 });
    account.log(Pull::Named(module("bb"))).unwrap();
    account.log(Pull::Named(module("oc"))).unwrap();
    assert_eq!(
        (account.pity, account.modules().len(), account.draw_log.entries().len()),
        (0, 2, 1)
    );
    let record = account.draw_log.record(live()).unwrap();
    assert_eq!((record.draws, record.epics), (13, 1));
}

/// Below the pity the count of epics is binomial.
#[test]
fn the_percentile_is_exact() {
    let mut account = Account::default();
    read(LOG).add_to(&mut account).unwrap();
    let record = account.draw_log.record(live()).unwrap();
    let luck = record.luck(&record.hit_count.start().finish());
    let chance = |ways: f64, epics| ways * 0.025f64.powi(epics) * 0.975f64.powi(50 - epics);
    assert_close(luck.fewer, chance(1.0, 0) + chance(50.0, 1));
    assert_close(luck.same, chance(1225.0, 2));
    assert_close(luck.percentile(), luck.fewer + luck.same / 2.0);
    assert_eq!(luck.rating(), "lucky");
}

#[test]
fn a_pasted_log_sets_the_pity_and_counts_once() {
    let mut account = Account::default();
    account.pity = 77;
    let mut log = read(LOG);
    log.adds_epics = true;
    log.add_to(&mut account).unwrap();
    assert_eq!((account.pity, account.best(module("bhd"))), (20, Some(Rarity::Epic)));
    let once = account.clone();
    log.add_to(&mut account).unwrap();
    assert_eq!(account, once);
    read(&format!("{LOG}10/6/2026\t9\t1\t0")).add_to(&mut account).unwrap();
    assert_eq!((account.pity, account.draw_log.entries().len()), (30, 6));
}

#[test]
fn a_log_as_people_save_it_reads_like_a_clean_one() {
    let newest_first: Vec<&str> = LOG.lines().rev().collect();
    let variants = [
        format!("\u{FEFF}My pulls\r\n\r\n{}", LOG.replace('\n', "\r\n")),
        LOG.replace('\t', "    "),
        LOG.replace('\t', ","),
        LOG.replace('\t', ";"),
        LOG.replace("Digester\tOm Chip", "Digestor, oc"),
        LOG.replace("\t2\tBlack", "\t\tBlack"),
        newest_first.join("\n"),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(LOG), "{variant}");
    }
}

#[test]
fn a_date_is_read_month_first_or_year_first() {
    for date in ["1/2/2026", "01-02-26", "2026-01-02T09:00", "2026/1/2 09:00"] {
        let log = read(&format!("{date}\t7\t3"));
        assert_eq!(log.new_to(&Account::default())[0].date, Some(20_260_102), "{date}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_read() {
    let misspelt = "om chp".parse::<Module>().unwrap_err();
    assert_eq!(misspelt.suggestion, Some("Om Chip"));
    let cases = [
        ("2/30/2026\t7\t3", PullError::NotADate("2/30/2026".into())),
        ("13/13/2026\t7\t3", PullError::NotADate("13/13/2026".into())),
        ("1/2/2026\t8\t3", PullError::MoreThanTen),
        ("1/2/2026\t\t3", PullError::NotTen { commons: 0, rares: 3, named: 0 }),
        ("1/2/2026\tseven\t3", PullError::NotACount("seven".into())),
        ("1/2/2026\t7\t3\t\tOm Chip", PullError::NotTen { commons: 7, rares: 3, named: 1 }),
    ];
    for (line, error) in cases {
        let log = read(&format!("{LOG}{line}"));
        assert_eq!(log.errors, [LineError { line: 7, error }]);
        assert_eq!(log.pulls(), 5);
    }
    let log = read(&format!("{LOG}1/2/2026\t7\t2\t1\tOm Chp"));
    assert_eq!(
        (log.pulls(), log.errors),
        (6, vec![LineError { line: 7, error: PullError::Name(misspelt) }])
    );
    assert_fails(PullLog::read(LOG.repeat(20_000).as_bytes()), TowerError::PullLogTooLarge(2));
}

#[test]
fn older_pulls_take_their_place_by_date_and_the_pity_can_be_kept() {
    let mut account = Account::default();
    account.pity = 77;
    let mut log = read(LOG);
    log.keeps_pity = true;
    log.add_to(&mut account).unwrap();
    read("9/1/2026\t7\t2\t1\tDeath Penalty").add_to(&mut account).unwrap();
    assert_eq!((account.pity, account.draw_log.entries()[0].date), (77, Some(20_260_901)));
    assert!(
        read("9/1/2026\t7\t3").has_doubtful_dates && !read("9/13/2026\t7\t3").has_doubtful_dates
    );
    let dry = |pulls| read(&"9/1/2026\t7\t3\n".repeat(pulls)).outruns_the_pity(&Account::default());
    assert_eq!([dry(14), dry(15)], [false, true]);
}

#[test]
fn a_long_log_goes_before_a_later_pull_unless_it_is_too_long() {
    let mut account = Account::default();
    read("2030-01-01,7,3").add_to(&mut account).unwrap();
    assert_fails(
        read(&"2026-10-02,7,3\n".repeat(50_000)).add_to(&mut account),
        out_of_range("The draws to judge", 0, 500_000),
    );
    read(&"2026-10-02,7,3\n".repeat(49_999)).add_to(&mut account).unwrap();
    let entries = account.draw_log.entries();
    assert!(entries.len() == 50_000 && entries.is_sorted_by_key(|entry| entry.date));
}

#[test]
fn any_count_of_epics_can_be_judged() {
    let mut record = Account::default().draw_log.record(live()).unwrap();
    record.epics = u64::MAX;
    assert_eq!(record.luck(&record.hit_count.start().finish()).more, 0.0);
}
