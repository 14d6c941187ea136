//! Universal Tower Defense's pages.

mod bosses;
mod builder;
mod calculator;
mod charts;
mod economy;
mod editor;
mod ethereal;
mod evolution;
mod fight_inputs;
mod modes;
mod pages;
mod relics;
mod reroll_inputs;
mod rules;
mod search;
mod simulator;
mod summon_inputs;
mod summons;
mod team;
mod traits;
mod unit_inputs;

pub use pages::GAME;
pub use relics::offer;

type Editor = towerwright_kit::Editor<towerwright_engine::utd::Account>;
