//! Each experiment against its published figures, and all twelve against what they must share.

mod air;
mod darkness;
mod earth;
mod electricity;
mod every;
mod exotic;
mod exotic_split;
mod fire;
mod gems;
mod gems_advice;
mod guide;
mod keep;
mod light;
mod nature;
mod neutral;
mod records;
mod released;
mod universal;
mod universal_search;
mod universal_trial;
mod water;

use towerwright_engine::tpt2::{
    Experiment,
    lab::{LabError, Saved, Simulation},
};

/// From entries such as `essencer=12 balance=1M`.
fn open(experiment: Experiment, entries: &str) -> Simulation {
    let pair = |entry: &str| {
        entry.split_once('=').map(|(key, text)| (key.to_owned(), text.to_owned())).unwrap()
    };
    let saved: Saved = entries.split_whitespace().map(pair).collect();
    assert!(
        saved
            .keys()
            .all(|key| Simulation::fields(experiment).iter().any(|field| field.key == *key)),
        "{entries}"
    );
    Simulation::open(experiment, &saved, &[]).unwrap()
}

/// A figure of the experiment or of its analysis.
fn reading(sim: &Simulation, name: &str) -> f64 {
    let mut all = sim.readings().into_iter().chain(sim.analysis().unwrap_or_default().readings);
    all.find(|reading| reading.name == name).unwrap_or_else(|| panic!("no figure {name}")).value
}

fn price(sim: &Simulation, key: &str) -> Result<f64, LabError> {
    sim.upgrades().into_iter().find(|upgrade| upgrade.field.key == key).unwrap().price
}

/// Each goal's text, in order.
fn goals(sim: &Simulation) -> Vec<String> {
    sim.goals().into_iter().map(|goal| goal.text).collect()
}

/// The module goals of a replaced experiment, each as it was and as it is today.
fn goals_then_and_now(sim: &Simulation) -> Vec<String> {
    let both =
        sim.goals().into_iter().filter_map(|goal| Some(format!("{}, {}", goal.text, goal.today?)));
    both.collect()
}

/// To a share of what is expected.
#[track_caller]
fn assert_within(value: f64, expected: f64, share: f64) {
    assert!((value - expected).abs() <= share * expected.abs(), "{value} against {expected}");
}
