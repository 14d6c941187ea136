//! The rules behind Towerwright. Nothing here knows a browser, a clock or storage.
//!
//! Answers are exact unless their documentation says otherwise, and a question with no answer gets a
//! typed error that names the cause. `docs/methods` describes the algorithms.

pub mod amount;
mod bisect;
mod caveat;
mod cells;
mod dates;
mod job;
mod json;
mod named;
pub mod odds;
mod parts;
mod query;
mod readings;
mod report;
mod rulebook;
mod steps;
mod table;
mod text;
pub mod tower;
pub mod tpt2;
pub mod utd;

pub use caveat::{Caveat, Confidence};
pub use job::{Batch, Job, Progress};
pub use json::json_text;
pub use named::{Named, UnknownName};
pub use parts::{HasParts, Part, Versions};
pub use query::Query;
pub use readings::{HasReadings, Readings};
pub use report::{Figure, Report, ReportTable};
pub use rulebook::{OverrideError, Overrides, RuleTable, Rulebook, Setting};
pub use table::to_csv;
pub use text::{capitalized, either, escape_emphasis, listed};
