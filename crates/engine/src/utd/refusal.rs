use super::{Slot, Stat};
use crate::{OverrideError, UnknownName, amount::AmountError};

/// Why there is no answer, or an edit cannot be made. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error(transparent)]
    Override(#[from] OverrideError),
    #[error("Enter {0}.")]
    Missing(&'static str),
    #[error("The limit is {1} {0}.")]
    TooMany(&'static str, usize),
    #[error("{0} is listed twice.")]
    Twice(String),

    #[error("Choose at least one trait.")]
    NoTrait,
    #[error("The odds of each tier are unpublished, so choose the trait without its tier.")]
    Tiered,
    #[error("The shares of tiers II and III add up to over 100%.")]
    TierShares,
    #[error("{what} is certain within {limit}, so its pity cannot stand at {failures}. The most is {}.", .limit - 1)]
    PastPity { what: &'static str, limit: u32, failures: u32 },
    #[error(
        "That takes over 100,000 summons on average, which is the limit with a pity. Ask for fewer copies."
    )]
    TooLong,

    #[error("A name has 1 to 40 characters.")]
    BadName,
    #[error("“{0}” is taken. Choose another name.")]
    NameTaken(String),
    #[error("There is no saved unit or example called “{0}”.")]
    NoUnit(String),
    #[error(
        "{spent} stat points are spent, but this level and etherealization give only {earned}."
    )]
    Points { spent: u32, earned: u32 },
    #[error(
        "This unit's relics are typed as totals, so there is no piece to compare with. Give it pieces from your inventory."
    )]
    Totals,
    #[error("The team is empty. Tick at least one saved unit on the Team page.")]
    NoTeam,
    #[error("{0}: {1}")]
    Member(String, Box<Refusal>),

    #[error(
        "“{0}” is no relic. Write slot, set, main stat, level, stars, and each sub-stat with its percentage, with colons between."
    )]
    NotARelic(String),
    #[error("{1} cannot be the main stat of {slot}. That has {2}.", slot = .0.with_article())]
    WrongMain(Slot, Stat, String),
    #[error("{0} is never a sub-stat.")]
    NotASubStat(Stat),
    #[error(
        "{0} of {1} takes {2} rolls, and a sub-stat has at most six. If your game shows this, change the size of a roll under Rules."
    )]
    SubStatTooHigh(Stat, String, u32),
    #[error(
        "{0} of {1} is less than one roll, which is {2}. If your game shows this, change the size of a roll under Rules."
    )]
    SubStatTooLow(Stat, String, String),
    #[error(
        "These sub-stats take {0} upgrades, and a relic gets only five. If your game shows this, change the size of a roll under Rules."
    )]
    TooManyUpgrades(u32),
    #[error("This relic has room for only {0} more of its five upgrades.")]
    UpgradesLeft(u32),
    #[error("{0} wears that relic. Take it off first.")]
    Worn(String),
    #[error("That relic is no longer in your inventory.")]
    Gone,
    #[error("No row of this sheet can be read as a relic. {0}")]
    EmptySheet(String),
    #[error("This looks like a sheet of relics, but no column is headed “{0}”.")]
    NoHeading(&'static str),

    #[error("Only a Secret unit goes to E7.")]
    OnlySecrets,
    #[error("The goal cannot be below the present level.")]
    GoalBelow,
    #[error("This team deals no damage to {0}.")]
    Harmless(&'static str),
}
