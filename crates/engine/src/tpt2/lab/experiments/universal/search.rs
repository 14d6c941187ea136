//! What to search for.

use serde::{Deserialize, Serialize};

use super::{Found, MOST_CELLS, Rules, Universal, rules::progress, solver::Solver};
use crate::{
    Job,
    amount::Limits,
    named::named_enum,
    tpt2::{
        Experiment, Module,
        lab::{LabError, Reward, Simulation, Slug, goal::module_goals, slug::slugs},
    },
};

named_enum! {
    Aim is "aim" {
        Highest = "highest" "Highest gravity",
        Lowest = "lowest" "Lowest gravity",
    }
}

impl Aim {
    pub(super) fn side(self) -> i32 {
        if self == Self::Highest { 1 } else { -1 }
    }
}

slugs! {
    /// The slug of a goal is its module's id.
    pub enum Target {
        Highest = "highest",
        Lowest = "lowest",
        FirstHighGoal = "attack.universal",
        SecondHighGoal = "crit.emergency",
        FirstLowGoal = "shield.universal",
        SecondLowGoal = "barrier.temporal",
    }
}

impl Target {
    /// The way that it wants gravity to go.
    pub fn aim(self) -> Aim {
        match self {
            Self::Highest | Self::FirstHighGoal | Self::SecondHighGoal => Aim::Highest,
            Self::Lowest | Self::FirstLowGoal | Self::SecondLowGoal => Aim::Lowest,
        }
    }
}

/// A search for a board, under the player's unlocked tiles, step limit and gravity of a hit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub(super) rules: Rules,
    /// The player's board.
    pub(super) current: String,
    pub(super) aim: Aim,
    /// In G.
    pub(super) goal: Option<f64>,
    pub(super) seconds: f64,
    pub(super) seed: u64,
}

const SECONDS: Limits = Limits::decimal("The time to search", 0.001, 86_400.0);
/// In seconds, unless the player chooses. A goal, or a run of up to `SHORT_RUN` steps, needs only a quick search.
const QUICK_SEARCH: f64 = 2.0;
const LONG_SEARCH: f64 = 50.0;
const SHORT_RUN: f64 = 100.0;

impl Search {
    /// The one that the experiment's fields ask for.
    pub fn of(simulation: &Simulation) -> Result<Self, LabError> {
        let Universal { target, step_limit, search_seconds, .. } = *Universal::of(simulation)?;
        let goal = Module::by_id(target.slug());
        let usual =
            if goal.is_none() && step_limit > SHORT_RUN { LONG_SEARCH } else { QUICK_SEARCH };
        let seconds = if search_seconds.is_finite() { search_seconds } else { usual };
        match goal {
            Some(module) => Self::for_goal(simulation, module, seconds),
            None => Self::for_gravity(simulation, target.aim(), seconds),
        }
    }

    /// For the best gravity, from scratch. `seconds` sets an amount of work that takes about that long
    /// in a browser.
    pub fn for_gravity(simulation: &Simulation, aim: Aim, seconds: f64) -> Result<Self, LabError> {
        let universal = Universal::of(simulation)?;
        let (rules, current) = (universal.rules(), universal.board().written());
        Ok(Self { rules, current, aim, goal: None, seconds: SECONDS.check(seconds)?, seed: 0 })
    }

    /// For the fewest changes to the player's board that reach a module's goal.
    pub fn for_goal(
        simulation: &Simulation,
        module: Module,
        seconds: f64,
    ) -> Result<Self, LabError> {
        let mut goals = module_goals(Experiment::Universal).iter();
        let goal = goals.find(|goal| goal.reward == Reward::Module(module));
        let needed = goal.ok_or(LabError::NotUniversalGoal(module))?.amount;
        let aim = if needed > 1.0 { Aim::Highest } else { Aim::Lowest };
        let search = Self { goal: Some(needed), ..Self::for_gravity(simulation, aim, seconds)? };
        let rules @ Rules { steps, per_hit, .. } = search.rules;
        let furthest = rules.gravity(rules.bound(aim.side()));
        if progress(furthest, needed) >= 1.0 {
            return Ok(search);
        }
        let (steps, has_step_limit) = (steps.min(MOST_CELLS), steps < MOST_CELLS);
        Err(LabError::GoalOutOfReach { module, needed, furthest, steps, per_hit, has_step_limit })
    }

    /// Searches with different seeds are independent, so give each core its own.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// It has an estimate from the start, and ends early once its board is proved optimal.
    pub fn start(&self) -> impl Job<Answer = Found> + use<> {
        Solver::new(self)
    }
}
