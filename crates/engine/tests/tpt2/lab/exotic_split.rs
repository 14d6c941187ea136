use towerwright_engine::{
    Job,
    tpt2::{
        Experiment::Exotic,
        lab::{
            LabError, Simulation,
            exotic::{Budget, Split},
        },
    },
};

use super::{assert_within, open, price};

const KEYS: [&str; 4] = ["time-level", "production-level", "universe-level", "boost-level"];

fn split(entries: &str, budget: f64) -> Split {
    Budget::of(&open(Exotic, &format!("{entries} budget={budget}"))).unwrap().start().finish()
}

/// Every way to spend up to a budget, bought level by level: its price, and the seconds of a fabric.
fn every_split(entries: &str, budget: f64) -> Vec<(f64, f64)> {
    let mut sims = vec![open(Exotic, &format!("{entries} balance={budget}"))];
    for key in KEYS {
        for index in 0..sims.len() {
            let mut more = sims[index].clone();
            while more.buy(key, 1).is_ok() {
                sims.push(more.clone());
            }
        }
    }
    let outcome = |sim: &Simulation| {
        let seconds = sim.analysis()?.readings.first()?.value;
        Some((budget - sim.number("balance")?, seconds))
    };
    sims.iter().filter_map(outcome).collect()
}

#[test]
fn the_split_and_its_chart_match_brute_force() {
    for (entries, most) in [
        ("boost-rule=all", 80),
        ("boost-rule=later", 60),
        ("time-level=9 boost-level=2 production-level=3", 60),
        ("time-hours=900 time-boost=0.0001 production-boost=2 level-share=0.99", 40),
        ("boost-rule=later boost-hours=1 production-boost=1.5 time-price=20", 45),
    ] {
        let all = every_split(entries, most.into());
        let least = |budget: f64| {
            all.iter().filter(|way| way.0 <= budget).map(|way| way.1).fold(f64::MAX, f64::min)
        };
        for budget in (3..=most).step_by(7).map(f64::from) {
            let found = split(entries, budget);
            assert!(found.price <= budget);
            assert_within(found.seconds, least(budget), 1e-12);
            for (other, seconds) in found.curve.into_iter().filter(|way| way.0 <= most.into()) {
                assert_within(seconds, least(other), 0.01);
            }
        }
    }
}

#[test]
fn buying_in_the_given_order_ends_at_the_split_within_the_budget() {
    let (found, mut sim) = (split("", 10_000.0), open(Exotic, "balance=10000"));
    for purchase in &found.order {
        sim.buy(KEYS[purchase.bar], 1).unwrap();
        assert_eq!(sim.number(KEYS[purchase.bar]), Some(purchase.level.into()));
        assert_eq!(sim.number("balance"), Some(10_000.0 - purchase.spent));
    }
    assert_eq!(KEYS.map(|key| sim.number(key).unwrap() as u32), found.levels);
    assert_eq!(found.order.last().unwrap().seconds, Some(found.seconds));
    assert!(price(&sim, "time-level").unwrap() > 10_000.0 - found.price);
    assert!(found.curve.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1) && found.curve.len() == 15);
}

#[test]
fn a_budget_that_makes_no_fabric_is_refused_and_a_vast_one_stops_at_the_caps() {
    assert_eq!(Budget::of(&open(Exotic, "budget=2")), Err(LabError::BudgetTooLow { least: 3.0 }));
    let capped = KEYS.map(|key| format!("{key}=299")).join(" ");
    let found = split(&capped, 1e9);
    assert_eq!([found.levels[0], found.levels[3]], [300, 300]);
    assert!(split("production-level=1 universe-level=1", 0.0).order.is_empty());
}
