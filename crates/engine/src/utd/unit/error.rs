use crate::{
    amount::AmountError,
    utd::{Slot, Stat, Trait},
};

/// Why a unit cannot be saved or rated.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum UnitError {
    #[error("The limit is 2 traits on a unit.")]
    TooManyTraits,
    #[error("{0} is listed twice.")]
    RepeatedTrait(Trait),
    #[error("The {0} slot is listed twice.")]
    RepeatedSlot(Slot),
    #[error("The limit is {last} upgrades for this unit.")]
    NoSuchUpgrade { last: usize },
    #[error(
        "{spent} stat points are spent, but this level and etherealization give only {earned}."
    )]
    TooManyPoints { spent: u32, earned: u32 },
    #[error("Enter the unit's {}.", .0.in_sentence())]
    MissingStat(Stat),
    #[error("Enter the unit's lowest SPA, since its cuts leave next to none.")]
    MissingSpaFloor,
    #[error(transparent)]
    Amount(#[from] AmountError),
}
