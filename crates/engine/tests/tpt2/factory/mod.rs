//! The factory, against the wiki's figures and sums worked by hand.

mod floors;
mod items;
mod plan;

use towerwright_engine::{
    Named, Report,
    amount::Limits,
    tpt2::{
        factory::{Counts, Entries, Factory, FactoryError, Item, ItemList, Machine, Reading},
        town::{Building, Skill, Town},
    },
};

use super::{assert_close, assert_error, assert_out_of_range};

#[derive(Default)]
struct Player {
    entries: Entries,
    town: Town,
}

impl Player {
    fn skill(mut self, skill: Skill) -> Self {
        self.town.set_skill(skill, true);
        self
    }

    fn boost(mut self, factor: f64) -> Self {
        self.town.set_boost(Building::Factory, factor);
        self
    }

    fn reads(mut self, reading: Reading, value: f64) -> Self {
        self.entries.set(reading, Some(value));
        self
    }

    fn owns(self, machine: Machine, tier: u8) -> Self {
        self.reads(Reading::tier(machine), tier.into())
    }

    fn lists(mut self, list: ItemList, text: &str) -> Self {
        self.entries.set_list(list, &list.read(text).unwrap());
        self
    }

    fn factory(&self) -> Factory<'_> {
        Factory::new(&self.entries, &self.town).unwrap()
    }
}

fn player() -> Player {
    Player::default()
}

fn item(text: &str) -> Item {
    Item::read(text).unwrap()
}

fn want(text: &str) -> Counts {
    ItemList::WANTED.read(text).unwrap()
}

/// `None` if the report calls it unknown.
#[track_caller]
fn figure(report: &Report, name: &str) -> Option<f64> {
    let figure = report.figures.iter().find(|figure| figure.name == name).expect(name);
    assert_eq!(figure.value.is_none(), figure.text == "unknown");
    figure.value
}

#[track_caller]
fn assert_figures(report: &Report, expected: &[(&str, f64)]) {
    for (name, value) in expected {
        assert_close(figure(report, name).expect(name), *value);
    }
}

#[track_caller]
fn assert_notes(report: &Report, text: &str) {
    assert!(report.notes.iter().any(|note| note.contains(text)), "{:?}", report.notes);
}
