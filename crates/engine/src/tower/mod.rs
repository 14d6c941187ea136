//! The Tower's modules: drawing, merging, levelling and planning.

mod account;
mod advice;
mod collection;
mod draws;
mod effects;
mod error;
mod export;
mod file;
mod gacha;
mod goal;
mod history;
mod income;
mod inventory;
mod lab;
mod levels;
pub mod limits;
mod loadout;
mod luck;
mod merging;
mod module;
mod parts;
mod plan;
mod purse;
mod rarity;
mod reroll;
mod research;
mod rulebook;
mod rules;
mod runs;
mod sample;
mod sandbox;
mod search;
mod sharing;
mod sheet;
#[cfg(test)]
mod tests;
mod tracker;
mod value;

pub use account::{Account, PerType, Slot, Slots};
pub use advice::{
    Advice, AdviceJob, BestLoadout, Blank, DrawOrSave, LabBenefit, LabStep, LevelAdvice, LevelUp,
    MergeWorth, ModuleRerolls, NearDraw, NearKind, Question, ReadyMerge, RerollBlock, RerollLead,
    StoneBuy, StoneTrack, Swap, Task, Today, Topic, WishList,
};
pub use collection::{Nearness, Standing};
pub use draws::{Banner, BudgetOdds, DrawOdds, Pool};
pub use effects::{Effect, SubEffect, UniqueEffect};
pub use error::{LineError, TowerError};
pub use export::{Change, ExportError, GameExport, Import};
pub use file::{FileError, TowerFile};
pub use gacha::{DrawTable, Gacha};
pub use goal::Goal;
pub use history::{Day, Progress, Snapshot};
pub use income::{
    Basis, Daily, DailyIncome, Habit, Income, IncomeSource, Loot, Routine, TierIncome,
};
pub use inventory::{Held, HeldEffect, HeldId, Misfit, UnknownModule};
pub use lab::Lab;
pub use levels::{Cost, Discounts, LevelHolder, LevelRow};
pub use loadout::{
    Cooldowns, Cycle, EQUIPPED, Efficiency, LevelRange, Loadout, LoadoutError, NextMerge, Place,
    Preset, SideBySide, SlottedModule, StonePlan, Timeline, Timer, Timers, Upgrades, Weapon,
    gain_text,
};
pub use luck::{DrawLog, Lifetime, LogEntry, Luck, LuckRecord, Pull, PullError, PullLog};
use merging::FodderMatch;
pub use merging::Recipe;
pub use module::{Module, ModuleType};
pub use plan::{
    GoalPlan, LevelStep, Merge, MergeStep, Outlook, Part, Plan, Readiness, Reserve, Spare,
    WaitSubject,
    forecast::{
        Comparison, Dates, Forecast, ForecastJob, Resource, Strategy, StrategyDates, StrategyKind,
        Winner,
    },
};
pub use purse::Purse;
pub use rarity::Rarity;
pub use reroll::{
    AboveCap, Assumptions, AutoRoll, Chain, DrawOrder, EmptyRarity, OddsTable, Practice,
    PracticeLog, Press, Presses, Reroll, RerollAdvice, RerollError, RerollSetup, RerollSubject,
    RolledEffect, Spend, SpendJob, Stage, Want, WhatIf, WhatIfJob, WhatIfs, Wish,
};
pub use research::{LabPace, LabPrice};
pub use rulebook::rulebook;
pub use rules::{BossDrops, Edition, EffectOdds, Rules, ShatterValue, suffixes};
pub use runs::{Combat, ListedRun, Run, RunError, RunFile, RunKind, RunLog};
pub use sandbox::{
    DrawBatch, Drawn, GoalProgress, Levelled, Move, Moves, RunLuck, Sandbox, Script, Wallet,
};
pub use search::Search;
pub use sheet::{RowError, Sheet, SheetError};
pub use tracker::TrackerBackup;
pub use value::{
    Aim, Aims, Certainty, EffectChange, EffectWorth, Example, Gain, Measure, MeasureGain, Mode,
    Model, Ranking, Stat, StatGroup, StatList, StatSheet, StatSource, ValueError, Working,
    ratio_text,
};

/// The text of a table in `data/tower`, by its name there.
macro_rules! table_text {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/tower/", $name, ".csv"))
    };
}
use table_text;

macro_rules! table {
    ($name:literal) => {
        $crate::table::Table::parse($crate::tower::table_text!($name))
    };
}
use table;
