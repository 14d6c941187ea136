//! The laboratory's twelve experiments: a [`Guide`] to each, and a model to play with. `docs/methods/laboratory.md` has the methods.
//!
//! An experiment is a table of [`Field`]s, a struct with their values, and its own rules.
//! [`Simulation`] does all that they share: time, purchases, prestige, goals, advice and saving.

mod advice;
mod common;
mod error;
mod experiments;
mod field;
mod goal;
mod guide;
mod keep;
mod model;
mod prestige;
mod reading;
mod simulation;
mod slug;
mod state;
mod upgrade;
mod value;

use std::collections::{BTreeMap, BTreeSet};

pub use advice::Advice;
pub use error::LabError;
pub use experiments::{
    State, air, darkness, earth, electricity, exotic, fire, gems, light, nature, neutral,
    universal, water,
};
pub use field::{Field, Kind, Role};
pub use goal::{Goal, Reward};
pub use guide::{Basis, BestBuy, Guide, Prospect, ScreenNumber, Standing, Tip};
pub use model::Action;
pub use prestige::{Prestige, PrestigeNeed, PrestigeOption};
pub use reading::{Analysis, Hint, Note, Offer, Reading};
use serde::{Deserialize, Serialize};
pub use simulation::Simulation;
pub use slug::Slug;
pub use upgrade::Upgrade;

use super::{Account, Experiment, town::Building};

/// The fields of one experiment that the player has entered or play has changed, by key, each as an
/// address writes it. They are checked when the experiment opens, and keys that it lacks are kept.
pub type Saved = BTreeMap<String, String>;

/// The laboratory's part of an account. Its names are stored in saves and links.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Laboratory {
    #[serde(rename = "experiments")]
    pub experiments: BTreeMap<Experiment, Saved>,
    /// The ids of the modules that the player has picked to work towards.
    #[serde(rename = "wanted", default, skip_serializing_if = "BTreeSet::is_empty")]
    wanted: BTreeSet<String>,
}

impl Account {
    /// As it is saved, with the player's skills.
    pub fn experiment(&self, experiment: Experiment) -> Result<Simulation, LabError> {
        self.experiment_with(experiment, Saved::new())
    }

    /// With some fields in place of the saved ones. They are checked together, as one may depend on another.
    pub fn experiment_with(
        &self,
        experiment: Experiment,
        fields: Saved,
    ) -> Result<Simulation, LabError> {
        let mut saved = self.laboratory.experiments.get(&experiment).cloned().unwrap_or_default();
        saved.extend(fields);
        Simulation::open(experiment, &saved, &self.town.skills(Building::Laboratory))
    }

    /// A new one if the saved one does not open.
    pub fn experiment_or_new(&self, experiment: Experiment) -> Simulation {
        let opened = self.experiment(experiment);
        opened.or_else(|_| Self::default().experiment(experiment)).expect("a new experiment opens")
    }

    pub fn set_experiment(&mut self, simulation: &Simulation) {
        let (experiments, saved) = (&mut self.laboratory.experiments, simulation.saved());
        match saved.is_empty() {
            true => experiments.remove(&simulation.experiment()),
            false => experiments.insert(simulation.experiment(), saved),
        };
    }
}

impl Experiment {
    /// Whether today's game has another version than the one that is modelled.
    pub fn is_replaced(self) -> bool {
        matches!(self, Self::Electricity | Self::Light)
    }

    /// The laboratory's tier that opens it.
    pub fn tier(self) -> u8 {
        match self {
            Self::Neutral | Self::Fire => 1,
            Self::Nature | Self::Electricity => 2,
            Self::Earth | Self::Light => 3,
            Self::Water | Self::Air => 4,
            Self::Darkness | Self::Universal => 5,
            Self::Gems | Self::Exotic => 6,
        }
    }
}

/// Any amount as the game writes it, with decimals while it is small: `0.25`, `1,016`, `2.5M`, `1.2e45`.
pub fn amount(number: f64) -> String {
    match number.abs() {
        size if size >= 1e3 => super::suffixes().short(number),
        size if size > 0.0 && size < 1e-3 => format!("{number:.2e}"),
        size => crate::amount::decimal(number + 0.0, if size < 1.0 { 4 } else { 2 }),
    }
}
