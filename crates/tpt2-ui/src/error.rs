//! The pages' errors, beside the engine's. Each text is written for the player.

use towerwright_engine::{
    Named, UnknownName,
    amount::AmountError,
    tpt2::{Module, catalogue::tags, costs::CostError, farming::FarmingError},
};

use crate::wanted::Scope;

/// Why a page that is about some modules has no answer.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum WantedError {
    #[error("You have no blueprint yet. Build or paste one on the Blueprints page.")]
    NoBlueprint,
    #[error("{0} is not on the grid. Pick a cell.")]
    NotOnTheGrid(Module),
    #[error(transparent)]
    Farming(#[from] FarmingError),
    #[error(transparent)]
    Cost(#[from] CostError),
}

/// Why a parameter of the address cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ParamError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("Choose a tag from {}.", tags().join(", "))]
    Tag,
    #[error("{0} Or choose asteroids.")]
    Source(UnknownName),
    #[error("For “need”, choose all or any.")]
    Need,
    /// With the scopes that the page offers.
    #[error("For “want”, choose from {}.", .0.iter().map(|scope| scope.slug()).collect::<Vec<_>>().join(", "))]
    Scope(&'static [Scope]),
}
