use super::{Building, Skill};
use crate::{UnknownName, amount::AmountError};

/// Why a question about the town has no answer. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum TownError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("“{0}” cannot be read. Write it like workshop:8 or workshop:3-8.")]
    UnreadableOrder(String),
    #[error("“{0}” cannot be read. Write it like workshop-8-price:2.5M.")]
    UnreadableFigure(String),
    /// With the name of what is being raised.
    #[error("{0}: what you want cannot be below what you start from.")]
    Backwards(&'static str),
    #[error("The {0} is listed twice.")]
    Twice(Building),
    #[error("That is past 1e308, the game's largest number.")]
    TooLarge,
    #[error("Your headquarters has room for {0} servers. Each tier adds two.")]
    NoSlot(u8),
    #[error("Beacons need a Construction Firm of tier {0}.")]
    NoBeacons(u8),
    #[error("{0} is not worked out here. Choose a skill from the list.")]
    NoWorth(Skill),
    #[error("A set has {0} stones. Give a tier for each, or 0 for none.")]
    NotASet(usize),
}
