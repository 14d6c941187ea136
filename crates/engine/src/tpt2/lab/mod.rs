//! The laboratory's twelve experiments, as models to play with. `docs/laboratory.md` is the manual.
//!
//! An experiment is a table of [`Field`]s, a [`Model`] with its own rules, and a drawing. [`Simulation`] does
//! all that they share: time, purchases, prestige, goals, advice and saving.

mod advice;
mod experiments;
mod field;
mod goal;
mod model;
mod prestige;
pub mod scene;
mod scenes;
mod simulation;
mod state;

use std::collections::BTreeMap;

pub use advice::Advice;
pub use field::{Field, Kind, Role};
pub use goal::{Goal, Reward};
use model::Model;
pub use model::{Action, Hint, Note, Panel, Reading};
pub use prestige::{Prestige, PrestigeOption};
use serde::{Deserialize, Serialize};
pub use simulation::{Simulation, Upgrade};
use state::State;

use super::{Experiment, town::Skill};
use crate::{UnknownName, amount::AmountError};

/// The fields of one experiment that the player has entered or play has changed, by key, each as an
/// address writes it. They are checked when the experiment opens, and keys that it lacks are kept.
pub type Saved = BTreeMap<String, String>;

/// The laboratory's part of an account.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Laboratory {
    pub experiments: BTreeMap<Experiment, Saved>,
}

impl Experiment {
    /// The laboratory's tier that opens it.
    pub fn tier(self) -> u8 {
        self as u8 / 2 + 1
    }
}

/// Why something cannot be done in an experiment. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LabError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// By the experiment's own rules.
    #[error("{0}")]
    Rule(String),
}

impl From<String> for LabError {
    fn from(message: String) -> Self {
        Self::Rule(message)
    }
}

impl From<&str> for LabError {
    fn from(message: &str) -> Self {
        Self::Rule(message.to_owned())
    }
}

/// Spends a budget on the Exotic experiment's bars.
pub mod exotic {
    pub use super::experiments::exotic::{
        span,
        split::{Budget, Purchase, Split},
    };
}

/// Best play in the Gems experiment.
pub mod gems {
    pub use super::experiments::gems::{
        guide::{Position, outlook},
        iteration::Bounds,
        solve::{Solution, Solve},
    };
}

/// Searches for boards of the Universal experiment.
pub mod universal {
    pub use super::experiments::universal::{
        changes::{changes, numbered},
        presets::{Preset, presets},
        search::{Aim, Found, Search},
    };
}

/// Any amount as the game writes it, with decimals while it is small: `0.25`, `1,016`, `2.5M`, `1.2e45`.
pub fn amount(number: f64) -> String {
    match number.abs() {
        size if size >= 1e3 => super::suffixes().short(number),
        size if size > 0.0 && size < 1e-3 => format!("{number:.2e}"),
        size => crate::amount::decimal(number + 0.0, if size < 1.0 { 4 } else { 2 }),
    }
}
