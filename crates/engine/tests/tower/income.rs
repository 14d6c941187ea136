use rand::{RngExt, SeedableRng};
use serde_json::json;
use towerwright_engine::{
    Named,
    tower::{
        Account, Basis, Daily, DailyIncome, GameExport, Habit, Income, Loot, ModuleType::Cannon,
    },
};

use crate::{
    assert_close, assert_fails, live, out_of_range,
    runs::{AUGUST, OCTOBER, V28, read},
};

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
    account.add_runs(&read(V28).runs).unwrap();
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
    account.add_runs(&read(&[V28, AUGUST].concat()).runs).unwrap();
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
        account.add_runs(&read(report).runs).unwrap();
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
    account.add_runs(&read(V28).runs).unwrap();
    let tiers = Income::by_tier(live(), &account).unwrap();
    assert_close(tiers[10].modelled.reroll_shards, 1200.0 * 0.15 * 40.0);
    assert_close(tiers[0].modelled.reroll_shards, 1200.0 * 0.15);
    assert_eq!(
        tiers.iter().filter_map(|tier| Some((tier.tier, tier.measured?.rares))).collect::<Vec<_>>(),
        [(11, 12.0)]
    );
    assert_fails(Income::new(live(), &playing("tier=25")), out_of_range("Tier", 1, 24));
}

#[test]
fn the_masteries_add_to_modelled_runs_only() {
    let mut account =
        playing("hours=16 run-hours=8 package-mastery=9 packages=603 cash-mastery=0 elites=5000");
    assert_close(source(&account, "Masteries").commons, 2.0 * 603.0 * 0.04);
    assert!(Income::new(live(), &account).unwrap().assumed.contains(&Habit::EliteRerolls));
    account.routine.set(Habit::EliteRerolls, 50.0);
    assert_close(source(&account, "Masteries").reroll_shards, 2.0 * 5000.0 * 0.004 * 50.0);
    account.add_runs(&read(V28).runs).unwrap();
    assert_eq!(source(&account, "Masteries"), Loot::default());
}

/// On a day of October, with these gems: in hand, and earned and spent in the cycle.
fn exported(account: &Account, day: u32, [gems, earned, spent]: [u32; 3]) -> Account {
    let mut export = json!({
    "ModuleInventory": [], "ExportedAt": format!("2026-10-{day:02}T12:00:00Z"), "Gems": gems,
    "CurrencyEarnedThisCycle": {"Currencies": {"gem": earned}},
    "CurrencySpentThisCycle": {"Currencies": {"gem": spent}},
    "ModuleRerollCurrencyLifetime_v2": 9000 * day, "CommonModulesObtained": 40 * day,
    "CardMasteryUnlocked": Vec::from_iter((0..30).map(|card| card == 23)),
    "ResearchLevel": Vec::from_iter((0..260).map(|lab| if lab == 179 { 4 } else { 0 })),
    });
    for name in ["Cannon", "Armor", "Generator", "Core"] {
        export[format!("Module{name}ShardsLifetime")] = json!(250 * day);
    }
    let account =
        GameExport::read(export.to_string().as_bytes(), None).unwrap().import(account).account;
    account.check().unwrap();
    account
}

#[test]
fn two_exports_measure_what_their_totals_allow() {
    let first = exported(&Account::default(), 1, [500, 1000, 600]);
    let masteries =
        [Habit::PackageMastery, Habit::CashMastery].map(|habit| first.routine.get(habit));
    assert_eq!(masteries, [Some(4.0), None]);
    assert!(daily(&exported(&first, 2, [900, 1400, 600])).is_all_example(), "a day is too short");

    let mut second = exported(&first, 5, [100, 2800, 2800]);
    let amounts = |account: &Account| {
        [Daily::Gems, Daily::RerollShards, Daily::Shards].map(|one| daily(account).get(one))
    };
    // Each of the 40 commons a day shatters into 5 shards.
    assert_eq!(amounts(&second), [Some(450.0), Some(9000.0), Some(200.0)]);
    assert_eq!(daily(&second).basis(Daily::Gems), Some(Basis::Exports));
    assert_eq!(
        amounts(&exported(
            &exported(&Account::default(), 5, [100, 2800, 2800]),
            1,
            [500, 1000, 600]
        )),
        amounts(&second)
    );
    second.enter(Daily::Gems, Some(300.0));
    assert_eq!(
        daily(&second).summary(&[Daily::Gems, Daily::RerollShards]).unwrap(),
        "A day brings 300 gems (entered); 9,000 reroll shards (measured between your exports)."
    );
    // The cycle restarted: once with a fall, and once unseen but for the balance.
    for gems in [[700, 300, 0], [2300, 1200, 0]] {
        assert_eq!(amounts(&exported(&first, 5, gems)), [None, Some(9000.0), Some(200.0)]);
    }
}

#[test]
fn each_amount_says_where_it_comes_from() {
    let mut account = playing("tier=10");
    assert_eq!(
        [Daily::Rares, Daily::Coins].map(|one| daily(&account).basis(one)),
        [Some(Basis::Modelled), None]
    );
    account.add_runs(&read(V28).runs).unwrap();
    assert_eq!(
        [Daily::Gems, Daily::Coins].map(|one| daily(&account).basis(one).unwrap()),
        [Basis::Mixed, Basis::Runs]
    );
}
