use super::{MOST_SUBS, Slot, Stat};
use crate::{
    UnknownName,
    amount::AmountError,
    text::either,
    utd::{Account, in_percent},
};

/// Why some text is no relic, or the game cannot make that relic.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RelicError {
    #[error(
        "“{0}” is no relic. Write slot, set, main stat, level, stars, and each sub-stat with its percentage, with colons between."
    )]
    Malformed(String),
    #[error("Enter its slot.")]
    MissingSlot,
    #[error("Enter its set.")]
    MissingSet,
    #[error("Enter its main stat.")]
    MissingMain,
    #[error(
        "{main} cannot be the main stat of {}. That has {}.",
        .slot.with_article(),
        either(&.allowed.iter().map(|stat| stat.in_sentence()).collect::<Vec<_>>())
    )]
    WrongMain { slot: Slot, main: Stat, allowed: Vec<Stat> },
    #[error("{0} is never a sub-stat.")]
    NotASubStat(Stat),
    #[error("{0} is listed twice.")]
    RepeatedSubStat(Stat),
    #[error("The limit is {MOST_SUBS} sub-stats on a relic.")]
    TooManySubStats,
    #[error(
        "{stat} of {} takes {rolls} rolls, and a sub-stat has at most six. {SEE_RULES}",
        in_percent(*.percent)
    )]
    SubStatTooHigh { stat: Stat, percent: f64, rolls: u32 },
    #[error(
        "{stat} of {} is less than one roll, which is {}. {SEE_RULES}",
        in_percent(*.percent),
        in_percent(*.roll)
    )]
    SubStatTooLow { stat: Stat, percent: f64, roll: f64 },
    #[error("These sub-stats take {0} upgrades, and a relic gets only five. {SEE_RULES}")]
    TooManyUpgrades(u32),
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
}

const SEE_RULES: &str = "If your game shows this, change the size of a roll under Rules.";

/// Why a sheet gives no relics at all.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RelicSheetError {
    #[error("This looks like a sheet of relics, but no column is headed “{0}”.")]
    MissingHeading(&'static str),
    #[error("The limit is {} relics in a sheet.", Account::MOST_RELICS)]
    TooManyRows,
    #[error("No row of this sheet can be read as a relic. It has only headings.")]
    OnlyHeadings,
    /// With the first of the rows.
    #[error("No row of this sheet can be read as a relic. {0}")]
    NoReadableRow(RelicRowError),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("Line {line} is left out. {cause}")]
pub struct RelicRowError {
    pub line: usize,
    pub cause: RelicError,
}
