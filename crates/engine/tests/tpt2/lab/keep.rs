//! Keeping a draft's experiments.

use std::collections::BTreeSet;

use towerwright_engine::{
    HasParts, Named, Versions,
    tpt2::{
        Account,
        Experiment::{self, Earth, Fire, Universal, Water},
        lab::Simulation,
    },
};

use super::open;

/// From the entries of the profile, and of the draft as it was copied, as it opened and as it is now.
fn kept(experiment: Experiment, entries: [&str; 4]) -> Simulation {
    let [mut mine, base, opened, now] = entries.map(|entries| {
        let mut account = Account::default();
        account.set_experiment(&open(experiment, entries));
        account
    });
    let versions = Versions { base: &base, opened: &opened, now: &now, takes_link: true };
    Account::PARTS.iter().for_each(|part| (part.merge)(&mut mine, versions));
    mine.experiment(experiment).unwrap()
}

#[test]
fn a_link_can_put_a_field_back_to_its_start() {
    let (mine, link) = ("heater-1=5 heater-2=1", "heater-1=0 heater-2=1");
    assert_eq!(kept(Fire, [mine, mine, link, link]), open(Fire, link));
}

#[test]
fn a_draft_changes_a_record_only_by_beating_or_editing_it() {
    let best = |entries| kept(Fire, entries).number("best").unwrap();
    let mine = "best=5000";
    assert_eq!(best([mine, "", "temperature=100", "temperature=200"]), 5000.0);
    assert_eq!(best([mine, "", "temperature=100", "temperature=6000"]), 6000.0);
    assert_eq!(best([mine, mine, mine, "best=50"]), 50.0);
    assert_eq!(kept(Universal, ["lowest=-2", "", "lowest=0", "lowest=0"]).text("lowest"), "-2");
    let (first, second) = ("met=1_0_0_0_0_0_0", "met=0_1_0_0_0_0_0");
    assert_eq!(kept(Water, [first, "", second, second]).text("met"), "1_1_0_0_0_0_0");
}

#[test]
fn fields_that_do_not_go_together_give_way_to_the_drafts() {
    let earth = kept(Earth, ["mass=1e6 density=5000", "", "mass=1", "mass=1"]);
    assert_eq!(["mass", "density", "best"].map(|key| earth.text(key)), ["1", "10", "5000"]);
}

#[test]
fn no_two_fields_share_the_name_of_a_row() {
    for &experiment in Experiment::all() {
        let (fields, mut labels) = (Simulation::fields(experiment), BTreeSet::new());
        let repeated = Vec::from_iter(fields.iter().filter(|field| !labels.insert(field.label)));
        assert!(repeated.is_empty(), "{repeated:?}");
    }
}
