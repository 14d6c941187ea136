//! The Tower's modules: drawing, merging, levelling and planning.

mod account;
mod draws;
mod effects;
mod export;
mod goal;
mod inventory;
mod lab;
mod levels;
pub mod limits;
mod merging;
mod module;
mod plan;
mod purse;
mod rarity;
mod refusal;
mod rules;
mod sample;
mod search;

pub use account::{Account, PerType, Slot, Slots};
pub use draws::{Banner, BudgetOdds, DrawOdds, Pool};
pub use effects::{SubEffect, UniqueEffect};
pub use export::{Change, ExportError, GameExport, Import, MAX_EXPORT_BYTES};
pub use goal::Goal;
pub use inventory::{Held, HeldId, Roll, UnknownModule};
pub use lab::Lab;
pub use levels::{Cost, Discounts, LevelRow, Levelled};
pub use merging::{Recipe, Shares};
pub use module::{Module, ModuleType};
pub use plan::{
    GoalPlan, LevelStep, Merge, MergeStep, Outlook, Part, Plan, Readiness, Spare, Subject,
};
pub use purse::Purse;
pub use rarity::Rarity;
pub use refusal::Refusal;
pub use rules::{BossDrops, Edition, EffectOdds, Rules, ShatterValue, suffixes};
pub use search::Search;

/// A table from `data/tower`, by its name there.
macro_rules! table {
    ($name:literal) => {
        $crate::table::Table::parse(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/data/tower/",
            $name,
            ".csv"
        )))
    };
}
use table;
