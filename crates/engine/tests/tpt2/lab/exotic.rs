use towerwright_engine::tpt2::{Experiment::Exotic, lab::Simulation};

use super::{assert_within, goals, open, price, reading};
use crate::assert_close;

const KEYS: [&str; 4] = ["time-level", "production-level", "universe-level", "boost-level"];
const FIGURES: [&str; 3] = ["time-factor", "production", "universes"];
const DAY: f64 = 86_400.0;

fn with(levels: [i32; 4], more: &str) -> Simulation {
    let entries: Vec<_> =
        KEYS.iter().zip(levels).map(|(key, level)| format!("{key}={level}")).collect();
    open(Exotic, &format!("{} {more}", entries.join(" ")))
}

/// One fill at a time, until a fabric or the time is up. Gives the seconds, and the `FIGURES`.
fn fill_by_fill(levels: [i32; 4], rule: &str, seconds: f64) -> (f64, [f64; 3]) {
    let hours = [60.0, 25.0, 100.0, 50.0];
    let (mut fills, mut steps, mut values) = ([0.0; 4], [0.01, 0.01], [1.0, 1.0, 0.0]);
    let (mut work, mut passed) = (0.0, 0.0);
    while values[2] < 1e308 {
        let due =
            |bar: usize| (fills[bar] + 1.0) * hours[bar] * 3600.0 * 0.8f64.powi(levels[bar] - 1);
        let running = [3, 0, 1, 2].into_iter().filter(|bar| levels[*bar] > 0);
        let bar = running
            .reduce(|first, bar| if due(bar) < due(first) * (1.0 - 1e-13) { bar } else { first })
            .unwrap();
        (passed, work) = (passed + (due(bar) - work) / values[0], due(bar));
        if passed > seconds {
            break;
        }
        fills[bar] += 1.0;
        match bar {
            3 => steps = [steps[0] + 0.001, steps[1] * 1.05],
            2 => values[2] += values[1],
            _ => values[bar] += steps[bar],
        }
        for bar in (0..2).filter(|bar| rule == "all" && fills[*bar] > 0.0) {
            values[bar] = 1.0 + fills[bar] * steps[bar];
        }
    }
    (passed, values)
}

#[test]
fn prices_are_the_published_ones() {
    for k in [1, 2, 30] {
        let prices = KEYS.map(|key| price(&with([k - 1; 4], ""), key).unwrap());
        assert_eq!(prices, [3 * k - 2, k, k + 1, 5 * k + 1].map(f64::from));
    }
}

#[test]
fn runs_match_one_fill_at_a_time_under_both_boost_rules() {
    for levels in [[1; 4], [9, 2, 5, 3], [2, 7, 1, 12], [14, 1, 12, 1], [1, 1, 1, 45], [0, 3, 3, 6]]
    {
        for rule in ["all", "later"] {
            let start = with(levels, &format!("boost-rule={rule}"));
            let (each, _) = fill_by_fill(levels, rule, f64::INFINITY);
            assert_within(reading(&start, "fabric-seconds"), each, 1e-5);
            for share in [0.0317, 0.4137, 0.8713] {
                let mut sim = start.clone();
                sim.advance(each * share).unwrap();
                for (name, due) in
                    FIGURES.into_iter().zip(fill_by_fill(levels, rule, each * share).1)
                {
                    assert_within(reading(&sim, name), due.min(1e308), 1e-5);
                }
            }
        }
    }
}

#[test]
fn a_fabric_resets_all_but_the_levels_and_many_come_in_one_step() {
    for rule in ["boost-rule=all", "boost-rule=later"] {
        let start = with([12, 3, 3, 9], rule);
        let each = reading(&start, "fabric-seconds");
        // The second ends among the averaged fills.
        for share in [0.5, 0.998] {
            let (mut many, mut stepped) = (start.clone(), start.clone());
            many.advance(each * (1000.0 + share)).unwrap();
            (0..50).for_each(|_| stepped.advance(each * share / 50.0).unwrap());
            assert_eq!([&many, &stepped].map(|sim| reading(sim, "fabrics")), [1000.0, 0.0]);
            FIGURES.into_iter().for_each(|name| {
                assert_within(reading(&many, name), reading(&stepped, name), 1e-6)
            });
            assert!(many.goals()[1].is_met());
        }
    }
}

#[test]
fn a_runaway_time_factor_still_makes_a_fabric_once_the_last_bars_start() {
    let mut sim = with([5, 0, 0, 5], "");
    sim.advance(365.0 * DAY).unwrap();
    assert_eq!(FIGURES.map(|name| reading(&sim, name)), [1e200, 1.0, 0.0]);
    KEYS[1..3].iter().for_each(|key| assert_eq!(sim.buy(key, 1), Ok(1)));
    sim.advance(1.0).unwrap();
    assert_eq!(reading(&sim, "fabrics"), 1.0);
}

#[test]
fn advice_needs_nothing_entered_and_starts_with_a_level_of_each_bar() {
    let first = open(Exotic, "").advice(&[]).unwrap();
    assert!(first.seconds.is_none() && first.lines[1].contains("Boost bar, for 10"), "{first:?}");
    assert_eq!(with([3, 1, 0, 1], "").advice(&[]).unwrap().purchase.unwrap().key, "universe-level");
    for (levels, best) in [([1; 4], "time-level"), ([9, 1, 1, 1], "boost-level")] {
        let advice = with(levels, "").advice(&[]).unwrap();
        assert_within(advice.seconds.unwrap(), fill_by_fill(levels, "all", f64::INFINITY).0, 1e-5);
        assert_eq!(advice.purchase.unwrap().key, best);
    }
    let later = with([20; 4], "fabrics=400");
    assert_close(
        later.advice(&[]).unwrap().seconds.unwrap(),
        600.0 * reading(&later, "fabric-seconds"),
    );
}

#[test]
fn its_goals_are_the_published_ones() {
    assert_eq!(goals(&open(Exotic, "")), ["1 Fabric of reality", "1000 Fabrics of reality"]);
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Exotic, "");
    KEYS.into_iter().for_each(|key| assert_eq!(sim.buy(key, 1), Ok(1)));
    (0..4).for_each(|_| sim.advance(30.0 * DAY).unwrap());
    assert!(sim.goals()[0].is_met());
}
