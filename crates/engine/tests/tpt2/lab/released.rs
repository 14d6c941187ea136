//! Saves and addresses depend on each experiment's keys, choice slugs and start values.

use towerwright_engine::tpt2::lab::{Kind, Saved, Simulation};

use super::open;

/// As released in 0.1.0, so never edit it. A line is an experiment and its fields. A field is `key=start`, and
/// then a choice's slugs, each after `|`. Tabs separate them all.
const RELEASED: &str = include_str!("released.tsv");

#[test]
fn every_released_key_keeps_its_start_and_its_choices() {
    assert_eq!(RELEASED.lines().count(), 12);
    for (experiment, fields) in RELEASED.lines().map(|line| line.split_once('\t').unwrap()) {
        let start = open(experiment.parse().unwrap(), "");
        for (key, values) in fields.split('\t').map(|field| field.split_once('=').unwrap()) {
            let field =
                Simulation::fields(start.experiment()).iter().find(|field| field.key == key);
            let field = field.unwrap_or_else(|| panic!("{experiment} has lost {key}"));
            let mut values = values.split('|');
            assert_eq!(Some(&*start.text(key)), values.next(), "{experiment} {key}");
            for slug in values {
                let Kind::Choice(choices) = &field.kind else { panic!("{key} is no choice") };
                assert!(choices.iter().any(|choice| choice.0 == slug), "{key} has lost {slug}");
                assert_eq!(open(start.experiment(), &format!("{key}={slug}")).text(key), slug);
            }
        }
    }
}

#[test]
fn an_unknown_key_survives_play_and_starting_over() {
    let later = Saved::from([("later".to_owned(), "a_b".to_owned())]);
    for (experiment, _) in RELEASED.lines().map(|line| line.split_once('\t').unwrap()) {
        let mut sim = Simulation::open(experiment.parse().unwrap(), &later, &[]).unwrap();
        sim.advance(60.0).unwrap();
        sim.start_over();
        assert_eq!(sim.saved()["later"], "a_b");
    }
}
