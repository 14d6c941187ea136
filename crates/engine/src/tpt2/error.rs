use super::{Account, blueprint::BlueprintError, farming::FarmingError, town::TownError};
use crate::{OverrideError, amount::AmountError};

/// Why an account, or an edit to it, is not valid. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Tpt2Error {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
    #[error(transparent)]
    Farming(#[from] FarmingError),
    #[error(transparent)]
    Town(#[from] TownError),
    #[error(transparent)]
    Override(#[from] OverrideError),
    #[error("A profile holds at most {} blueprints. Delete one first.", Account::MAX_BLUEPRINTS)]
    TooManyBlueprints,
    #[error("Another of your blueprints has that name.")]
    BlueprintNameTaken,
    #[error("A profile can list at most {} owned modules.", Account::MAX_OWNED)]
    TooManyOwned,
}
