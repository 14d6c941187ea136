//! Why a question has no answer, or an account cannot be changed. The texts are written for the player.

use super::{
    Account, BossError, EtherealError, FarmError, PityError, RelicError, RollError, SummonError,
    TeamError, UnitError, UpgradeError,
};
use crate::{OverrideError, UnknownName, amount::AmountError};

/// What the questions of [`Rules`](super::Rules) return, as most of them span several mechanics.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error(transparent)]
pub enum UtdError {
    Amount(#[from] AmountError),
    Name(#[from] UnknownName),
    Account(#[from] AccountError),
    Boss(#[from] BossError),
    Ethereal(#[from] EtherealError),
    Farm(#[from] FarmError),
    Pity(#[from] PityError),
    Relic(#[from] RelicError),
    Roll(#[from] RollError),
    Summon(#[from] SummonError),
    Team(#[from] TeamError),
    Unit(#[from] UnitError),
    Upgrade(#[from] UpgradeError),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum AccountError {
    #[error("The limit is {} saved units.", Account::MOST_UNITS)]
    TooManyUnits,
    #[error("The limit is {} relics.", Account::MOST_RELICS)]
    TooManyRelics,
    #[error("The limit is {} units to etherealize.", Account::MOST_ETHEREAL_GOALS)]
    TooManyEtherealGoals,
    #[error("A name has 1 to 40 characters.")]
    BadName,
    #[error("{0} is listed twice.")]
    RepeatedName(String),
    #[error("“{0}” is taken. Choose another name.")]
    NameTaken(String),
    #[error("There is no saved unit or example called “{0}”.")]
    NoUnit(String),
    #[error("{wearer} wears that relic. Take it off first.")]
    RelicWorn { wearer: String },
    #[error("That relic is no longer in your inventory.")]
    RelicGone,
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Ethereal(#[from] EtherealError),
    #[error(transparent)]
    Override(#[from] OverrideError),
    #[error(transparent)]
    Relic(#[from] RelicError),
    #[error(transparent)]
    Team(#[from] TeamError),
    #[error(transparent)]
    Unit(#[from] UnitError),
}
