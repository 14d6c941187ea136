//! What modules are worth: damage, health, regen and coins after a change, over the same now.
//!
//! A [`StatSheet`] gathers the player's stats. A [`Model`] holds them with the modules that they were read
//! with, and values any other [`Lineup`] through the formulas in [`damage`], [`health`] and [`coins`].
//! `docs/methods/tower.md` has the method.

mod aim;
mod carry;
mod change;
mod coins;
mod damage;
mod dominance;
mod error;
mod examples;
mod factor;
mod gain;
mod health;
mod lineup;
mod model;
mod ranking;
mod reader;
mod sheet;
mod stat;
mod tables;
#[cfg(test)]
mod tests;
mod working;

pub use aim::{Aim, Aims, Measure, Mode};
pub use change::EffectChange;
pub(super) use dominance::Dominance;
pub use error::ValueError;
pub use examples::Example;
pub use gain::{Certainty, Gain, MeasureGain, ratio_text};
pub(super) use lineup::{Contribution, Lineup, SEATS, Seat};
pub use model::Model;
pub(super) use model::Score;
pub use ranking::{EffectWorth, Ranking};
pub use sheet::{StatList, StatSheet, StatSource};
pub use stat::{Stat, StatGroup};
pub(super) use tables::ValueRules;
pub use working::Working;
