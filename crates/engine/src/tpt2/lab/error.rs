//! Why something cannot be done in an experiment.

use super::{PrestigeNeed, amount, nature::NotebookError, universal::BoardError};
use crate::{
    UnknownName,
    amount::{AmountError, counted},
    tpt2::{Experiment, Module},
};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LabError {
    // Entering a field.
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("The {experiment} experiment has no “{key}”.")]
    NoSuchField { experiment: Experiment, key: String },
    #[error("{0} is no number.")]
    NotANumber(&'static str),
    #[error("{label} is over the limit of {most} characters.")]
    TooLong { label: &'static str, most: usize },
    #[error("{label} takes {count} values, with _ between them.")]
    WrongCount { label: &'static str, count: usize },
    #[error("The record cannot be below where the experiment stands, at {}{unit}. Lower that first.", amount(*.score))]
    RecordBelowScore { score: f64, unit: &'static str },

    // Readings of the game's screen.
    #[error(
"{what} must {} from each reading to the next. Check their order, or that the experiment is running.",
if *.is_cooling { "fall" } else { "rise" }
)]
    NoProgress { what: &'static str, is_cooling: bool },

    // Buying, prestige and actions.
    #[error("That takes {} {}, and you have {}.", amount(*.price), .wallet.to_lowercase(), amount(*.held))]
    CannotPay { price: f64, held: f64, wallet: &'static str },
    #[error("It is at its cap.")]
    UpgradeAtCap,
    #[error("Its price is past 1e308.")]
    PriceTooHigh,
    #[error("{0} is at its cap.")]
    PrestigeAtCap(&'static str),
    #[error("A prestige takes {0}.")]
    PrestigeNeeds(PrestigeNeed),
    #[error("An experiment has at most {most} prestiges.")]
    TooManyPrestiges { most: f64 },
    #[error("This experiment has no such control.")]
    NoSuchAction,

    // Neutral and Fire.
    #[error("There is no growth to expand with yet.")]
    NoGrowth,
    #[error(
        "The temperature would be over the heat cap of {}°C. Raise the cap or the prestige levels, or \
         lower the temperature, first.",
        amount(*.cap)
    )]
    OverHeatCap { cap: f64 },

    // Nature.
    #[error(transparent)]
    Notebook(#[from] NotebookError),
    #[error("The garden has 25 tiles.")]
    OutsideGarden,
    #[error("A plant is in the way.")]
    PlantInTheWay,
    #[error("There is nothing to dig up.")]
    NothingToDig,
    #[error("There is nothing ripe to harvest.")]
    NothingRipe,

    // Electricity.
    #[error("Every wrap has the best material.")]
    AllBestMaterial,
    #[error("That wrap has the best material.")]
    BestMaterial,
    #[error("Wraps cannot be taken off a coil.")]
    CannotUnwind,

    // Earth, Light, Water and Darkness.
    #[error("A mass of {} kg reaches at most {} kg/m³. Enter the mass first.", amount(*.mass), amount(*.most))]
    TooDense { mass: f64, most: f64 },
    #[error("Only a sphere that has collapsed can be reset.")]
    NotCollapsed,
    #[error("A particle is still in flight.")]
    StillFlying,
    #[error("No split holds that much water.")]
    NoSplitHolds,
    #[error("It already scans all round.")]
    ScansAllRound,
    #[error("No particle is within your reach of {} m.", amount(*.reach))]
    OutOfReach { reach: f64 },

    // Universal.
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("Only the Universal experiment has a ball.")]
    NotUniversal,
    #[error("There is no step limit left to raise.")]
    NoStepLimit,
    #[error("The game's lowest limit is 10 steps.")]
    LowestStepLimit,
    #[error("With the 2022 rules, effectiveness stops at level 45.")]
    OverEffectivenessCap,
    #[error("{0} does not come from the Universal experiment.")]
    NotUniversalGoal(Module),
    #[error(
        "{module} needs {} G, and no board gets past {} G in {} at {} G a hit. Raise {}effectiveness.",
        amount(*.needed),
        amount(*.furthest),
        counted(*.steps, "step", "steps"),
        amount(*.per_hit),
        if *.has_step_limit { "the step limit or " } else { "" }
    )]
    GoalOutOfReach {
        module: Module,
        needed: f64,
        furthest: f64,
        steps: u32,
        per_hit: f64,
        has_step_limit: bool,
    },

    // Gems.
    #[error("Only the Gems experiment has gems.")]
    NotGems,
    #[error("With a gem chance of 0, no tile ever becomes a gem, so no board can be filled.")]
    NoGemChance,
    #[error("The board has 25 tiles.")]
    OutsideGemsBoard,
    #[error("This board is done. The next is on its way.")]
    BoardDone,
    #[error("That tile is still rolling.")]
    StillRolling,
    #[error("The grinder is still running.")]
    StillGrinding,
    #[error("There is no stack to grind yet.")]
    NoStack,

    // Exotic.
    #[error("Only the Exotic experiment has bars to buy.")]
    NotExotic,
    #[error(
        "No fabric is made without a level of production and of universe, so the budget must be at \
         least {}.",
        amount(*.least)
    )]
    BudgetTooLow { least: f64 },
}
