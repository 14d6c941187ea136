//! The Perfect Tower II's rules against answers worked out elsewhere, through the public interface.

mod account;
mod asteroids;
mod blueprint;
mod blueprint_strings;
mod catalogue;
#[path = "../checks/mod.rs"]
mod checks;
mod completion;
mod contracts;
mod costs;
mod dyson;
mod endless;
mod factory;
mod farming;
mod lab;
mod power;
mod town;

use checks::{assert_close, assert_refused, assert_same_curve, share_at_most};
