//! What to search for, and what is found. The page uses these without the solver behind them.

use serde::{Deserialize, Serialize};

use super::{
    ball::MOST_CELLS,
    rules::{Rules, progress},
    setting,
    solver::Solver,
};
use crate::{
    Job,
    amount::{Limits, counted},
    named::named_enum,
    tpt2::{
        Experiment, Module,
        lab::{LabError, Reward, Simulation, amount, goal::module_goals},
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

/// A search for a board, under a simulation's unlocked tiles, step limit and gravity of a hit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub(super) rules: Rules,
    /// The player's board.
    pub(super) own: String,
    pub(super) aim: Aim,
    /// In G.
    pub(super) goal: Option<f64>,
    pub(super) seconds: f64,
    pub(super) seed: u64,
}

const SECONDS: Limits = Limits::decimal("The time to search", 0.001, 86_400.0);

impl Search {
    /// For the best gravity, from scratch. `seconds` sets an amount of work that takes about that long
    /// in a browser.
    pub fn for_gravity(simulation: &Simulation, aim: Aim, seconds: f64) -> Result<Self, LabError> {
        let (rules, own) =
            setting(simulation).ok_or("Only the Universal experiment has a ball.")?;
        let seconds = SECONDS.check(seconds)?;
        Ok(Self { rules, own: own.written(), aim, goal: None, seconds, seed: 0 })
    }

    /// For the fewest changes to the simulation's board that reach a module's goal.
    pub fn for_goal(
        simulation: &Simulation,
        module: Module,
        seconds: f64,
    ) -> Result<Self, LabError> {
        let goal = module_goals(Experiment::Universal)
            .iter()
            .find(|goal| goal.reward == Reward::Module(module))
            .ok_or_else(|| format!("{module} does not come from the Universal experiment."))?;
        let aim = if goal.amount > 1.0 { Aim::Highest } else { Aim::Lowest };
        let search =
            Self { goal: Some(goal.amount), ..Self::for_gravity(simulation, aim, seconds)? };
        let rules = &search.rules;
        let furthest = rules.gravity(rules.bound(aim.side()));
        if progress(furthest, goal.amount) >= 1.0 {
            return Ok(search);
        }
        let [needed, furthest, step] = [goal.amount, furthest, rules.step].map(amount);
        let steps = counted(rules.steps.min(MOST_CELLS), "step", "steps");
        let cure = if rules.steps < MOST_CELLS { "the step limit or " } else { "" };
        Err(format!(
            "{module} needs {needed} G, and no board gets past {furthest} G in {steps} at {step} G a \
             hit. Raise {cure}effectiveness."
        )
        .into())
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

/// The best board that a [`Search`] has found, and its run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// As the field `board` takes it. Where it makes no difference, it has the player's own tiles.
    pub board: String,
    pub hits: u32,
    pub gravity: f64,
    pub cells_entered: u32,
    /// The tiles to place or turn.
    pub changes: u32,
    /// Whether it is proved that no board has a better gravity or, for a goal, fewer changes.
    pub is_optimal: bool,
    /// `None` without a goal. A board that falls short is the nearest found.
    pub reaches_goal: Option<bool>,
    pub(super) aim: Aim,
}

impl Found {
    /// Of two answers to one search.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let rank = |found: &Self| {
            let gravity = found.gravity * f64::from(found.aim.side());
            let saving = -f64::from(found.changes);
            match found.reaches_goal {
                Some(true) => (true, saving, found.is_optimal, gravity),
                _ => (false, gravity, found.is_optimal, saving),
            }
        };
        rank(self) > rank(other)
    }
}
