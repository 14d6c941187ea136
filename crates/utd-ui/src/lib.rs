//! Universal Tower Defense's pages.

mod bosses;
mod builder;
mod calculator;
mod charts;
mod economy;
mod ethereal;
mod evolution;
mod facts;
mod fight_inputs;
mod gone;
mod modes;
mod pages;
mod ranking;
mod relics;
mod reroll_inputs;
mod roster;
mod rules;
mod search;
mod simulator;
mod summon_inputs;
mod summons;
mod team;
mod today;
mod traits;
mod unit;

pub use pages::GAME;
pub use relics::offer;
