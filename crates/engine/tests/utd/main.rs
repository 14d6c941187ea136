//! Universal Tower Defense's rules, against outside answers and slow checkers.

mod account;
#[path = "../checks/mod.rs"]
mod checks;
mod damage;
mod economy;
mod odds;
mod own_units;
mod parts;
mod progress;
mod ranking;
mod relics;
mod sheet;
mod stopping;
mod team;
mod today;

use std::fmt::Debug;

use checks::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use towerwright_engine::{Named, Report, amount::AmountError, utd::*};

fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn pick<T: Copy>(dice: &mut Xoshiro256PlusPlus, among: &[T]) -> T {
    among[dice.random_range(0..among.len())]
}

fn frozen_save() -> serde_json::Value {
    let text = include_str!("../../../../tests/fixtures/saves/utd-v1.json");
    serde_json::from_str::<serde_json::Value>(text).unwrap()["data"].take()
}

fn rules(overrides: &str, assumed: &[Dispute]) -> Rules {
    Rules::new(&rulebook().read(overrides).unwrap(), assumed).unwrap()
}

#[track_caller]
fn known(report: &Report, name: &str) -> Option<f64> {
    report.figures.iter().find(|figure| figure.name == name).expect(name).value
}

#[track_caller]
fn figure(report: &Report, name: &str) -> f64 {
    known(report, name).expect(name)
}

#[track_caller]
fn assert_error<T: Debug, E: Debug + PartialEq>(result: Result<T, E>, expected: impl Into<E>) {
    assert_eq!(result.unwrap_err(), expected.into());
}

fn has_caveat(report: &Report, label: &str) -> bool {
    report.caveats.iter().any(|caveat| caveat.label == label)
}

#[track_caller]
fn rows<'a>(report: &'a Report, title: &str) -> &'a [Vec<String>] {
    &report.tables.iter().find(|table| table.title == title).expect(title).rows
}

/// An example or `new`, changed by words such as `damage=10 ruler set=sun-god fire top:…`.
fn build(start: &str, changes: &str) -> Build {
    let mut build = Account::default().build(start, None).unwrap_or_default();
    let mut relics = Vec::new();
    for word in changes.split_whitespace() {
        let unit = &mut build.unit;
        match word.split_once('=') {
            Some(("set", set)) => unit.set = Some(set.parse().unwrap()),
            Some(("meets", set)) => unit.triggers.push(set.parse().unwrap()),
            Some((field, value)) => unit.enter(field.parse().unwrap(), value.parse().ok()),
            None if word.contains(':') => relics.push(word.parse().unwrap()),
            None if Tag::read(word).is_ok() => unit.tags.push(word.parse().unwrap()),
            None if Element::read(word).is_ok() => unit.element = word.parse().ok(),
            None => unit.traits.push(word.parse().unwrap()),
        }
    }
    build.wear(relics);
    build
}

/// 100 DPS from one placement.
fn plain(changes: &str) -> Build {
    build("new", &format!("damage=500 spa=5 range=20 {changes}"))
}

fn dps(rules: &Rules, build: &Build, fight: &Fight) -> f64 {
    figure(&rules.rate(build, fight).unwrap(), "dps")
}

/// Any example, with any trait, under any of the disputed rules.
fn random_case(seed: u64) -> (Rules, Build, Fight) {
    let dice = &mut dice(seed);
    let assumed: Vec<_> =
        Dispute::all().iter().copied().filter(|_| dice.random_bool(0.25)).collect();
    let example = &Example::all()[dice.random_range(0..12)];
    let mut unit = example.unit(Some(dice.random_range(0..9))).unwrap();
    unit.traits.push(pick(dice, Trait::all()));
    unit.triggers.extend(Set::all().iter().filter(|_| dice.random_bool(0.5)));
    if dice.random_bool(0.5) {
        unit.enter(Field::Dot, Some(300.0));
        unit.enter(Field::DotSeconds, Some(dice.random_range(3.0..12.0)));
    }
    let fight = Fight {
        is_boss: dice.random_bool(0.5),
        enemy: Some(pick(dice, Element::all())),
        ally_buffs: [pick(dice, &[0.0, 100.0]), 0.0, 0.0],
        ..Fight::default()
    };
    (rules("", &assumed), Build::of(unit), fight)
}
