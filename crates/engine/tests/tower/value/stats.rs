//! Where the stats come from, and which to ask for next.

use super::*;

const REPORT: &str = include_str!("../../../../../tests/fixtures/reports/v28-damage.txt");
const OLD_REPORT: &str = include_str!("../../../../../tests/fixtures/reports/old-damage.txt");

fn with_report(mut account: Account, report: &str) -> Account {
    account.add_runs(&RunFile::read(report.as_bytes()).unwrap().unwrap().runs).unwrap();
    account
}

#[test]
fn the_timers_of_the_loadout_page_are_the_same_stats() {
    for timer in Timer::all() {
        if let Ok(stat) = Stat::read(timer.slug()) {
            assert_eq!(
                (stat.limits().min(), stat.limits().max()),
                (timer.limits().min(), timer.limits().max())
            );
        }
    }
    let mut account = Account::default();
    account.set_weapons(&[Weapon::GoldenTower]);
    assert_eq!(account.stats().0, [(Stat::NoBlackHole, 1.0), (Stat::NoDeathWave, 1.0)]);
    assert_eq!(Stat::SHARES, Stat::all()[..6]);
}

#[test]
fn both_layouts_of_a_report_give_the_shares_and_the_counts() {
    for report in [REPORT.to_owned(), OLD_REPORT.to_owned(), REPORT.replace('\t', "   ")] {
        let sheet = StatSheet::new(&with_report(Account::default(), &report), Mode::Farming);
        assert_eq!(
            Stat::SHARES.map(|share| sheet.get(share).unwrap()),
            [25.0, 70.0, 0.0, 0.0, 0.0, 5.0]
        );
        assert_eq!(
            (sheet.modelled_damage, sheet.get(Stat::KillsPerSecond)),
            (Some(0.4), Some(5.0))
        );
        assert_close(sheet.get(Stat::ElitesPerWave).unwrap(), 35.0 * 5400.0 / 180_000.0);
        assert_eq!(sheet.get(Stat::OrbHits), Some(0.5));
    }
}

#[test]
fn a_report_pasted_again_gives_a_stored_run_its_damage() {
    let without = REPORT.replace("Chain Lightning", "Chain");
    let account = with_report(Account::default(), &without);
    assert_eq!(account.runs()[0].combat, None, "a missing source could be the largest");
    let account = with_report(account, REPORT);
    assert!(matches!(account.runs(), [run] if run.combat.is_some()));
}

#[test]
fn a_report_and_six_numbers_give_a_ranking_for_each_aim() {
    let known: StatList = EVERY_STAT.parse().unwrap();
    // Every other effect on coins works through the overlap of four bonuses, which takes more numbers.
    for (measure, fewest) in [(Measure::Damage, 4), (Measure::Health, 2), (Measure::Coins, 1)] {
        let mut account = with_report(Account::default(), REPORT);
        let ranking = |account: &Account| {
            Ranking::new(&Model::new(account, Mode::Farming).unwrap(), account, &measure.into())
        };
        assert_eq!(ranking(&account).ranked, []);
        for _ in 0..6 {
            let next = ranking(&account).to_ask[0];
            account.set_stat(
                next,
                known.0.iter().find(|(stat, _)| *stat == next).map(|(_, value)| *value),
            );
        }
        assert!(ranking(&account).ranked.len() >= fewest, "{measure}: {}", account.stats());
    }
}

#[test]
fn answering_every_question_leaves_nothing_that_matters_waiting() {
    let known: StatList = EVERY_STAT.parse().unwrap();
    let aim = Aim::try_from(std::collections::BTreeSet::from_iter(Measure::all().iter().copied()))
        .unwrap();
    let mut account = with_report(Account::default().with_sample(), REPORT);
    let ranking = |account: &Account| {
        Ranking::new(&Model::new(account, Mode::Farming).unwrap(), account, &aim)
    };
    while let Some(&next) = ranking(&account).to_ask.first() {
        let value =
            known.0.iter().find(|(stat, _)| *stat == next).unwrap_or_else(|| panic!("{next}")).1;
        assert_eq!(account.stat(next), None, "{next} is asked for twice");
        account.set_stat(next, Some(value));
    }
    let waiting = Vec::from_iter(ranking(&account).waiting.iter().map(|one| one.effect.slug()));
    assert_eq!(waiting, ["defense-absolute", "poison-swamp-duration", "poison-swamp-cooldown"]);
}

#[test]
fn the_export_gives_levels_timers_and_what_the_player_lacks() {
    let mut research = vec![0; 260];
    (research[2], research[61], research[36]) = (30, 20, 54);
    let mut weapons = vec![0; 27];
    (weapons[16], weapons[17]) = (5, 10);
    let unlocked = [true, false, false, false, false, true, false, true, false];
    let module = serde_json::json!({"InfoIndex": 45, "CurrentRarity": 10, "Effects": [34, 1]});
    let file = serde_json::json!({
        "ModuleEquipped": [module], "SlotLevels": [50, 0, 0, 0], "ResearchLevel": research,
        "UpgradeWorkshopLevel": [0, 0, 0, 150, 0, 0, 99, 7], "UltimateWeaponLevel": weapons,
        "UltimateWeaponUnlocked": unlocked,
    });
    let export = GameExport::read(file.to_string().as_bytes(), None).unwrap();
    let account = export.import(&with_stats(Account::default(), "multishot-targets:12")).account;
    let sheet = StatSheet::new(&account, Mode::Farming);
    assert_close(sheet.get(Stat::CritFactorBare).unwrap(), 16.2 * 1.9);
    let stats = [
        Stat::MultishotChance,
        Stat::MultishotTargets,
        Stat::GoldenTowerDuration,
        Stat::GoldenTowerCooldown,
    ];
    assert_eq!(stats.map(|stat| account.stat(stat).unwrap()), [59.5, 12.0, 40.0, 200.0]);
    assert_eq!(
        (account.weapons(), LabPace::of(&account).speed_lab),
        (vec![Weapon::GoldenTower, Weapon::BlackHole], 54)
    );
    assert_eq!(export.import(&account).changes, []);
}

#[test]
fn the_stats_follow_a_change_in_the_game_but_not_a_first_description() {
    let export = |effect: u32| {
        let module = serde_json::json!({"InfoIndex": 45, "CurrentRarity": 10, "Effects": [effect]});
        GameExport::read(
            serde_json::json!({"ModuleEquipped": [module]}).to_string().as_bytes(),
            None,
        )
        .unwrap()
    };
    let first = export(7).import(&with_stats(Account::default(), "crit-chance:80")).account;
    assert_eq!(first.stat(Stat::CritChance), Some(80.0));
    assert_eq!(export(12).import(&first).account.stat(Stat::CritChance), Some(88.0));
}
