use super::{Cell, Component, Layout};
use crate::amount::AmountError;

/// Why a question about the power plant has no answer. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PowerError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("The layout has “{0}”, which stands for no component.")]
    UnknownLetter(char),
    #[error("A layout has at most {} rows of {} cells.", Layout::HEIGHT, Layout::WIDTH)]
    TooLarge,
    #[error("The Dyson Nodes at {0} and {1} would touch. No two may, even at a corner.")]
    NodesTouch(Cell, Cell),
    #[error("The {0} needs a Power Plant of tier {1}.")]
    Locked(Component, u8),
    #[error("What a Dyson Node gives is unknown until you enter your Dyson sphere's power output.")]
    DysonUnknown,
    #[error("Nothing can make power with this tier, these counts and this many batteries.")]
    NoPower,
    #[error("This tier and these counts allow only {0} of the batteries that you want.")]
    TooFewBatteries(usize),
    #[error("A boost spends 10, 25, 50 or 100% of the stored power.")]
    InvalidSpend,
}
