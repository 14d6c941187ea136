//! The power plant: its grid, what a layout gives, the search for a good one, and the network's boosts.
//!
//! `docs/methods/tpt2.md` has the methods.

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
mod saved;
mod search;
mod simulation;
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
pub use report::{CellState, Flow};
pub use saved::{ByComponent, Plant};
pub use search::{FoundLayout, Search};
pub use simulation::{Simulation, Stage};

/// Amounts and shares closer than this are the same.
const EPSILON: f64 = 1e-9;

fn constant(key: &str) -> f64 {
    super::constant!("power/constants", key)
}
