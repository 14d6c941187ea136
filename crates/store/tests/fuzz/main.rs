//! Damaged input for every parser: a few fixed seeds as a test, and fresh ones under `./dev fuzz`.

mod harness;
mod mutate;

mod addresses;
mod amounts;
mod blueprints;
mod boards;
mod csv;
mod exports;
mod links;
mod reports;
mod saves;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/", $name))
    };
}
use fixture;
