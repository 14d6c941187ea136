use towerwright_engine::{
    Named, Report,
    tpt2::{
        Account,
        Experiment::{self, *},
        lab::{Basis, Guide, ScreenNumber},
        town::Building,
    },
};

use super::{assert_within, open, price, reading};

/// From entries such as `read-now=100`.
fn entered(experiment: Experiment, entries: &str) -> Account {
    let mut account = Account::default();
    for (slug, value) in entries.split_whitespace().map(|entry| entry.split_once('=').unwrap()) {
        account
            .readings
            .set(&ScreenNumber::read(slug).unwrap().key(experiment), value.parse().ok());
    }
    account.check().unwrap();
    account
}

fn guide(experiment: Experiment, entries: &str) -> Guide {
    Guide::new(&entered(experiment, entries), experiment)
}

fn figure(report: &Report, name: &str) -> Option<f64> {
    report.figures.iter().find(|figure| figure.name == name)?.value
}

#[test]
fn with_nothing_typed_each_names_a_goal_its_tier_and_how_to_play() {
    for &experiment in Experiment::all() {
        let guide = guide(experiment, "");
        let (report, target) = (guide.report(), guide.target().unwrap());
        assert!(
            report.answer.contains(&target.goal) && report.answer.contains(target.module.name())
        );
        assert!(report.notes.concat().contains(&format!("tier {}", experiment.tier())));
        assert_eq!(
            report.answer.starts_with("The game has replaced"),
            matches!(experiment, Electricity | Light)
        );
        assert!(!experiment.tips().is_empty() && experiment.pace_numbers().len() <= 4);
        assert!(!format!("{report:?}").contains("xample"), "{report:?}");
    }
}

#[test]
fn entering_what_each_asks_for_brings_the_time() {
    for &experiment in Experiment::all().iter().filter(|one| !matches!(one, Nature | Universal)) {
        let entries = match experiment {
            Water => "read-now=19.5 read-earlier=19.7 read-minutes=5 read-litres=100",
            _ => "read-now=0.5 read-earlier=0.3 read-minutes=5",
        };
        let report = guide(experiment, entries).report();
        assert!(figure(&report, "next-module-seconds") > Some(0.0), "{report:?}");
    }
    assert!(guide(Nature, "read-now=4").report().notes.concat().contains("2 more plants"));
}

#[test]
fn a_rate_or_two_readings_give_the_time_and_owned_modules_are_passed_over() {
    let seconds =
        |account: &Account| figure(&Guide::new(account, Neutral).report(), "next-module-seconds");
    // The second goal is a size of 2,500.
    let mut account = entered(Neutral, "read-now=500 read-rate=2");
    assert_eq!(seconds(&account), Some(1000.0));
    assert_eq!(
        seconds(&entered(Neutral, "read-now=500 read-earlier=260 read-minutes=2")),
        Some(1000.0)
    );
    let [first, second, third, ..] = &Guide::new(&account, Neutral).modules[..] else { panic!() };
    account.owned.set(&[second.module], true);
    assert!(seconds(&account) == third.seconds && third.seconds > Some(1000.0));
    assert!(Guide::new(&account, Neutral).report().answer.contains("if you Expand"));
    assert_eq!(guide(Neutral, "read-now=2500").reached(), [first.module, second.module]);
}

#[test]
fn three_readings_of_the_model_fit_its_leak_and_its_time() {
    let mut fire = open(Fire, "heater-1=2");
    let [earliest, earlier, now] = [(); 3].map(|()| {
        fire.advance(6.0).unwrap();
        reading(&fire, "temperature")
    });
    let guide = guide(
        Fire,
        &format!("read-now={now} read-earlier={earlier} read-earliest={earliest} read-minutes=0.1"),
    );
    assert_within(
        figure(&guide.report(), "settles-at").unwrap(),
        reading(&fire, "balance-point"),
        0.01,
    );
    let at = guide.modules.iter().position(|standing| !standing.is_reached()).unwrap();
    let seconds = guide.modules[at].seconds.unwrap();
    fire.advance(0.99 * seconds).unwrap();
    assert!(!fire.goals()[at].is_met());
    fire.advance(0.02 * seconds).unwrap();
    assert!(fire.goals()[at].is_met());
    assert_eq!(guide.modules.last().unwrap().seconds, None);
}

#[test]
fn a_reading_that_has_not_moved_is_named_and_gives_no_time() {
    let report = guide(Gems, "read-now=0.3 read-earlier=0.5 read-minutes=5").report();
    assert!(
        report.warnings.concat().contains("Stacks") || report.warnings.concat().contains("stacks"),
        "{report:?}"
    );
    assert_eq!(figure(&report, "next-module-seconds"), None);
}

#[test]
fn the_best_buy_multiplies_most_for_its_price() {
    // Two of the second cost as much as the first, and give ×2.25 against its ×2.2.
    let entries = "buy-price-1=200 buy-gain-1=120 buy-price-2=100 buy-gain-2=50 buy-price-3=1";
    let buy = guide(Air, entries).best_buy();
    assert_eq!(buy.best, Some(1));
    assert!(buy.notes.concat().contains("third is left out until you enter its gain"));
    assert_eq!(guide(Air, "buy-price-1=200 buy-gain-1=120").best_buy().best, None);
}

#[test]
fn the_next_experiment_is_open_then_wanted_then_soonest() {
    let next = |account: &Account| account.prospects()[0].experiment;
    let mut account = entered(Earth, "read-now=1 read-rate=5");
    account.town.set_tier(Building::Laboratory, Some(4));
    assert_eq!(next(&account), Earth);
    let last =
        |experiment| Guide::new(&Account::default(), experiment).modules.pop().unwrap().module;
    account.laboratory.set_wanted(&[last(Gems)]);
    assert_eq!(next(&account), Earth);
    account.laboratory.set_wanted(&[last(Gems), last(Air)]);
    assert_eq!(account.prospects()[0].target.module, last(Air));
    account.owned.set(&[last(Air)], true);
    assert_eq!(next(&account), Earth);
}

#[test]
fn the_figures_in_our_own_tips_are_the_models() {
    let says = |experiment: Experiment, words: String| {
        let tips = experiment.tips();
        assert!(
            tips.iter().any(|tip| tip.basis == Basis::Computed && tip.text.contains(&words)),
            "{words}"
        );
    };
    let worth = |key| {
        reading(&open(Neutral, &format!("{key}=1")), "rate")
            / price(&open(Neutral, ""), key).unwrap()
    };
    assert_within(worth("essencer") / worth("combiner"), 2.0, 1e-9);
    let freezing =
        |level| reading(&open(Water, &format!("litres=100 freezer={level}")), "freeze-rate");
    says(Water, format!("{:.1} times as fast", freezing(1) / freezing(0)));
    says(
        Darkness,
        format!("takes {}", guide(Darkness, "").modules.pop().unwrap().goal.to_lowercase()),
    );
    let row =
        open(Universal, &format!("board={}I:E,+,+,+,3:W,3:W,3:W", ".,.,.,.,.,.,./".repeat(6)));
    says(
        Universal,
        format!(
            "{} steps, and ends at {:.2} G",
            reading(&row, "cells-entered"),
            reading(&row, "gravity")
        ),
    );
}

#[test]
fn water_keeps_the_cold_that_a_fuller_goal_needs() {
    let mut account =
        entered(Water, "read-now=-21 read-earlier=-20 read-minutes=10 read-litres=1000");
    let water = Guide::new(&account, Water);
    let (target, report) = (water.target().unwrap(), water.report());
    assert_eq!((target.module.name(), target.seconds), ("Extinguish", Some(600.0)));
    assert!(!report.notes.concat().contains("Drain"));
    account.owned.set(&[target.module], true);
    assert!(Guide::new(&account, Water).report().notes.concat().contains("Drain to 100 L"));
}

#[test]
fn earths_mass_is_no_density() {
    let earth = guide(Earth, "read-now=1e8");
    assert!(earth.reached().is_empty() && earth.report().answer.contains("compress it to 1,750"));
}
