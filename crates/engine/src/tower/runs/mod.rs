//! Finished runs: reading them from reports and tables, and choosing those that count.

mod combat;
mod fields;
mod labels;
mod length;
mod log;
mod report;
mod run;
mod table;

pub use combat::Combat;
pub use fields::RunError;
pub(super) use length::seconds;
pub use log::{ListedRun, RunLog};
pub(super) use run::{Finds, MAX_RUNS};
pub use run::{Run, RunKind};

use super::{Day, LineError, TowerError};
use crate::{
    amount::counted,
    dates::{DateOrder, WrittenDate},
};

/// The runs in some battle reports, or in a table.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RunFile {
    pub runs: Vec<Run>,
    /// One for each run that was left out.
    pub errors: Vec<LineError<RunError>>,
    /// One for each value that was left out of its run.
    pub bad_values: Vec<LineError<RunError>>,
    pub warnings: Vec<String>,
    is_table: bool,
}

impl RunFile {
    /// Room for the longest table in UTF-16.
    pub const MAX_BYTES: usize = 10 * 1024 * 1024;

    /// `None` if this is neither reports nor a table of runs.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, TowerError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(TowerError::TextTooLarge(Self::MAX_BYTES >> 20));
        }
        match table::read(bytes)? {
            None => report::read(bytes),
            table => Ok(table),
        }
    }

    /// A mistyped year would make one run the only recent one.
    pub fn forget_dates_after(&mut self, today: Day) {
        // It may be tomorrow in UTC.
        let is_future = |text: &mut String| {
            WrittenDate::read(text, DateOrder::default())
                .is_some_and(|date| date.minute() / (24 * 60) > i64::from(today) + 1)
        };
        let dates =
            Vec::from_iter(self.runs.iter_mut().filter_map(|run| run.date.take_if(is_future)));
        self.warnings.extend(dates.first().map(|first| {
            format!(
                "Left out: {} in the future, from {first}. Such a run counts as the latest.",
                counted(dates.len() as u64, "date", "dates")
            )
        }));
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.is_table { "a table of runs" } else { "a battle report" }
    }

    pub fn summary(&self) -> String {
        let count = self.runs.len() as u64;
        match self.is_table {
            true => format!("This table holds {}.", counted(count, "run", "runs")),
            false => format!("This holds {}.", counted(count, "battle report", "battle reports")),
        }
    }
}
