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
mod military;
mod parts;
mod power;
mod today;
mod town;

use std::fmt::Debug;

use checks::{assert_close, assert_same_curve, share_at_most};
use towerwright_engine::amount::{AmountError, Limits};

#[track_caller]
fn assert_error<T: Debug, E: Debug + PartialEq>(result: Result<T, E>, expected: impl Into<E>) {
    assert_eq!(result.unwrap_err(), expected.into());
}

#[track_caller]
fn assert_out_of_range<T: Debug, E: Debug + PartialEq + From<AmountError>>(
    result: Result<T, E>,
    limits: Limits,
) {
    assert_error(result, AmountError::OutOfRange(limits));
}
