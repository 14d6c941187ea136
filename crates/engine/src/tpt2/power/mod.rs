//! The power plant: its grid, what a layout gives, the search for a good one, and the network's boosts.
//!
//! `docs/power.md` has the model and its assumptions.

mod boost;
mod bound;
mod circuit;
mod component;
mod conditions;
mod error;
mod layout;
mod prices;
mod ratios;
mod report;
mod run;
mod saved;
mod search;
mod tick;
mod wiring;

pub use boost::{Boost, Split, boosted};
pub use bound::Bound;
pub use component::{Component, Resource};
pub use conditions::Conditions;
pub use error::PowerError;
pub use layout::{Cell, Layout};
pub use prices::{Bill, Purchase, Refund};
pub use ratios::Ratio;
pub use report::{Flow, Tile};
pub use run::{Run, Stage};
pub use saved::{ByComponent, Plant};
pub use search::{Found, Search};

/// Amounts and shares closer than this are the same.
const TINY: f64 = 1e-9;

fn constant(key: &str) -> f64 {
    super::constant!("power/constants", key)
}
