//! The Perfect Tower II's pages.

mod asteroids;
mod blueprints;
mod calculator;
mod catalogue;
mod costs;
mod dyson;
mod endless;
mod error;
mod essence;
mod factory;
mod facts;
mod farming;
mod grid;
mod hunt;
mod lab;
mod military;
mod modules;
mod pages;
mod power;
mod progress;
mod reach;
mod rules;
mod runs;
mod search;
mod simulator;
mod stop_field;
mod ticks;
mod today;
mod town;
mod town_inputs;
mod wanted;

pub use blueprints::offer;
pub use pages::GAME;
use towerwright_engine::tpt2::suffixes;

/// An amount with the game's suffix once it is large.
fn short(amount: f64) -> String {
    suffixes().short(amount)
}
