//! The laboratory: its twelve experiments at a glance, and one page that plays any of them.

mod clock;
mod experiment;
mod fields;
mod forms;
mod goals;
mod overview;
mod panels;
mod play;
mod scene;
mod shop;
mod solvers;

use towerwright_engine::{
    Named,
    tpt2::{Experiment, Module},
};

use crate::pages;
pub use experiment::ExperimentPage;
pub use overview::LaboratoryPage;

/// With no what-if, so that it opens as it is saved.
fn href(experiment: Experiment) -> String {
    format!("#/{}", pages::experiment(experiment).path)
}

fn catalogue_href(module: Module) -> String {
    format!("#/{}?search={}", pages::CATALOGUE.path, module.slug())
}
