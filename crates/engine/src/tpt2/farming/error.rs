use super::Stop;
use crate::{
    Named,
    amount::AmountError,
    tpt2::{Element, Module, Region},
};

/// Why a question about drops has no answer. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FarmingError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("{0} is not a region drop. It is listed under “{kind}”.", kind = .0.unlock().kind().name())]
    NotADrop(Module),
    #[error("None of the modules that you want drops in {0}.")]
    NoneInRegion(Region),
    #[error("None of the modules that you want comes from the {0} era experiment.")]
    NoneInExperiment(Element),
    #[error("None of the modules that you want comes from asteroids.")]
    NoneInAsteroids,
    #[error("Nothing drops from a run that ends at {}. Reach wave {first} or later.", stop.in_words())]
    TooEarly { stop: Stop, first: u64 },
    #[error("At most {0} timed runs can be listed.")]
    TooManyTimedRuns(usize),
}
