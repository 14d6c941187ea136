//! The Perfect Tower II's pages.

mod asteroids;
mod blueprints;
mod calculator;
mod catalogue;
mod costs;
mod dyson;
mod editor;
mod endless;
mod error;
mod essence;
mod factory;
mod farming;
mod grid;
mod hunt;
mod lab;
mod modules;
mod pages;
mod power;
mod progress;
mod rules;
mod runs;
mod search;
mod simulator;
mod stop_field;
mod town;
mod town_inputs;
mod wanted;

pub use blueprints::offer;
pub use pages::GAME;
use towerwright_engine::tpt2::{Account, suffixes};

type Editor = towerwright_kit::Editor<Account>;

/// An amount with the game's suffix once it is large.
fn short(amount: f64) -> String {
    suffixes().short(amount)
}
