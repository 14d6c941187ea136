//! Universal Tower Defense: traits, summons, units, relics and progress.
//!
//! Percentages are kept as the game shows them, so 20 is 20%. Chances in answers run from 0 to 1.

mod account;
mod boss;
mod dispute;
mod error;
mod ethereal;
mod ethereal_goals;
mod evolution;
mod farm;
mod modes;
mod own_units;
mod parts;
mod relic;
mod rolls;
mod rules;
mod sample;
mod simulator;
mod summons;
mod team;
pub mod today;
mod traits;
mod tries_needed;
mod unit;

use std::sync::LazyLock;

pub use account::{Account, OwnedRelic};
pub use boss::{Boss, BossError};
pub use dispute::Dispute;
pub use error::{AccountError, UtdError};
pub use ethereal::{EtherealError, EtherealGoal};
pub use evolution::{Evolution, EvolutionPlan, Material};
pub use farm::{Farm, FarmError};
pub use modes::RelicRarity;
pub use relic::{
    Outfit, Relic, RelicAdvice, RelicError, RelicImport, RelicRowError, RelicSearch, RelicSheet,
    RelicSheetError, Set, Slot, Stat, UpgradeError,
};
pub use rolls::{Rerolls, RollError, TraitCounts};
pub use rules::{Rules, rulebook};
pub use simulator::{Replay, Simulator};
pub use summons::{Rarity, SummonBudget, SummonError};
pub use team::{TeamError, TeamOutfits, TeamSearch};
pub use traits::Trait;
pub use tries_needed::{PityError, TriesNeeded};
pub use unit::{
    Accuracy, BestBuild, Build, Element, Example, Field, Fight, Measure, PointSplit, RankedUnit,
    Ranking, RerollUse, RerollUses, Tag, Unit, UnitError,
};

use crate::{
    Report,
    amount::{Suffixes, decimal},
};

/// An answer with named lines to chart, each from the start of a match to its last wave.
#[derive(Debug, Clone, PartialEq)]
pub struct ByWave {
    pub curves: Vec<(&'static str, Vec<f64>)>,
    pub report: Report,
}

pub fn suffixes() -> &'static Suffixes {
    static SUFFIXES: LazyLock<Suffixes> =
        LazyLock::new(|| Suffixes::from_table(&table!("number_suffixes")));
    &SUFFIXES
}

/// Formats an amount to about four significant figures.
fn number(value: f64) -> String {
    match value.abs() {
        ..100.0 => decimal(value, 2),
        ..1000.0 => decimal(value, 1),
        _ => suffixes().short(value.round()),
    }
}

/// Formats a percentage, so 20 gives `20%`.
fn in_percent(value: f64) -> String {
    format!("{}%", decimal(value, 5))
}

/// The relative change from `old` to `new`, such as `+12.5%`.
fn change(old: f64, new: f64) -> String {
    match (new / old - 1.0) * 100.0 {
        _ if new == old => "same".to_owned(),
        gain if !gain.is_finite() => "from nothing".to_owned(),
        gain => {
            let size = decimal(gain.abs(), if gain.abs() < 1.0 { 2 } else { 1 });
            format!("{}{size}%", if gain > 0.0 { '+' } else { '−' })
        }
    }
}

/// The text of a table in `data/utd`, by its name there.
macro_rules! table_text {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/utd/", $name, ".csv"))
    };
}
use table_text;

macro_rules! table {
    ($name:literal) => {
        $crate::table::Table::parse($crate::utd::table_text!($name))
    };
}
use table;
