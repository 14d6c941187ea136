//! The Tower's pages.

mod advice;
mod badges;
mod collection;
mod costs;
mod daily;
mod draws;
mod edition;
mod error;
mod facts;
mod fields;
mod glyphs;
mod grid;
mod importer;
mod income;
mod inventory;
mod labs;
mod loadout;
mod luck;
mod pages;
mod picker;
mod planner;
mod reference;
mod reroll;
mod rules;
mod search;
mod simulator;

mod today;
mod value;
mod wish;

pub use edition::EditionSetting;
pub use importer::{AccountTools, ExportHelp, GetStarted, offer};
pub use pages::GAME;
use towerwright_engine::tower::suffixes;

/// An amount with the game's suffix once it is large.
fn short(amount: f64) -> String {
    suffixes().short(amount)
}
