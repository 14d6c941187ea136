//! The laboratory: which experiment to work on, and one page that guides and plays any of them.

mod changes;
mod clock;
mod experiment;
mod facts;
mod fields;
mod forms;
mod goals;
mod guide;
mod model;
mod overview;
mod panels;
mod play;
mod scene;
mod shop;
mod solvers;
mod trial;

pub use experiment::ExperimentPage;
pub use facts::FACTS;
pub use overview::LaboratoryPage;
use towerwright_engine::{
    Named,
    tpt2::{Experiment, Module},
};
use towerwright_store::Address;

use crate::pages;

/// The experiment whose page has this path.
fn experiment_at(path: &str) -> Option<Experiment> {
    let is_there = |one: &Experiment| pages::experiment(*one).path.eq_ignore_ascii_case(path);
    Experiment::all().iter().copied().find(is_there)
}

fn catalogue_href(module: Module) -> String {
    let mut address = Address::parse(pages::CATALOGUE.path);
    address.set("search", Some(module.name().to_owned()));
    address.to_string()
}
