//! The Perfect Tower II: its modules, blueprints, drops and upgrade prices.

mod about;
mod account;
pub mod asteroids;
pub mod blueprint;
pub mod catalogue;
pub mod costs;
pub mod dyson;
pub mod endless;
mod error;
pub mod factory;
pub mod farming;
pub mod grid;
pub mod lab;
mod maxed;
pub mod military;
mod module;
mod owned;
mod parts;
pub mod power;
mod region;
mod rulebook;
mod sample;
mod saved_blueprints;
pub mod today;
pub mod town;
mod unlock;

use std::sync::LazyLock;

pub use account::Account;
pub use error::Tpt2Error;
pub use maxed::Maxed;
pub use module::{Element, Module, ModuleType, Phase};
pub use owned::{Owned, Spoiler};
pub use region::Region;
pub use rulebook::{Rules, rulebook};
pub use unlock::{Cell, Experiment, Unlock, UnlockKind};

use crate::amount::Suffixes;

pub fn suffixes() -> &'static Suffixes {
    static SUFFIXES: LazyLock<Suffixes> =
        LazyLock::new(|| Suffixes::from_table(&table!("number_suffixes")));
    &SUFFIXES
}

/// The text of a table in `data/tpt2`, by its name there.
macro_rules! table_text {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/tpt2/", $name, ".csv"))
    };
}
use table_text;

macro_rules! table {
    ($name:literal) => {
        $crate::table::Table::parse($crate::tpt2::table_text!($name))
    };
}
use table;

/// The figure under `key` in a table of keys and values.
macro_rules! constant {
    ($name:literal, $key:expr) => {{
        use std::{collections::BTreeMap, sync::LazyLock};
        static VALUES: LazyLock<BTreeMap<String, f64>> = LazyLock::new(|| {
            let table = $crate::tpt2::table!($name);
            table.rows().filter_map(|row| Some((row.get("key"), row.optional("value")?))).collect()
        });
        VALUES[$key]
    }};
}
use constant;
