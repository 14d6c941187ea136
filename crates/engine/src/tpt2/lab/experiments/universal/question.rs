//! The search that a simulation's fields ask for, and its answer in words.

use super::search::{Aim, Found, Search};
use crate::{
    amount::counted,
    tpt2::{
        Module,
        lab::{LabError, Reading, Simulation, amount},
    },
};

/// Seconds, unless the player chooses: for a short run or a goal, and for a long run.
const USUAL_SECONDS: [f64; 2] = [2.0, 50.0];
const SHORT_RUN: f64 = 100.0;

impl Search {
    /// By the fields `aim` and `search-seconds`.
    pub fn of(simulation: &Simulation) -> Result<Self, LabError> {
        let goal = Module::by_id(&simulation.text("aim"));
        let is_long =
            goal.is_none() && simulation.number("steps").is_none_or(|steps| steps > SHORT_RUN);
        let seconds =
            simulation.number("search-seconds").unwrap_or(USUAL_SECONDS[usize::from(is_long)]);
        match goal {
            Some(module) => Self::for_goal(simulation, module, seconds),
            None => Self::for_gravity(simulation, Aim::of(simulation), seconds),
        }
    }
}

impl Aim {
    /// The way that the field `aim` wants gravity to go.
    pub fn of(simulation: &Simulation) -> Self {
        match simulation.text("aim").as_str() {
            "lowest" | "shield.universal" | "barrier.temporal" => Self::Lowest,
            _ => Self::Highest,
        }
    }
}

impl Found {
    pub fn headline(&self) -> String {
        let (gravity, changes) = (amount(self.gravity), counted(self.changes, "change", "changes"));
        let run = format!("{gravity} G, after {}", counted(self.hits, "orb hit", "orb hits"));
        match (self.reaches_goal, self.is_optimal) {
            (Some(true), _) if self.changes == 0 => {
                format!("Your board reaches the goal already: {run}.")
            }
            (Some(true), true) => format!("The goal takes {changes}, and no fewer will do: {run}."),
            (Some(true), false) => {
                format!("The fewest found to reach the goal is {changes}: {run}.")
            }
            (Some(false), true) => format!("No board reaches the goal. The nearest ends at {run}."),
            (Some(false), false) => {
                format!("No board found reaches the goal. The nearest ends at {run}.")
            }
            (None, true) => format!("The optimal board ends at {run}."),
            (None, false) => format!("The best board found ends at {run}."),
        }
    }

    /// What it rests on that the player should know.
    pub fn doubts(&self, simulation: &Simulation) -> Vec<&'static str> {
        let is_starter = simulation.text("board") == simulation.state.field("board").start;
        let is_late = self.board.split([',', '/']).any(|tile| tile.starts_with(['P', 'N', 'B']));
        let doubts = [
            (
                is_starter,
                "The changes start from the example board. Copy yours into the editor first to get your own.",
            ),
            (
                is_late,
                "How positive and negative arrows and black orbs act comes from one source, a fan's simulator.",
            ),
        ];
        doubts.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }

    pub fn readings(&self) -> Vec<Reading> {
        vec![
            Reading::new("best-gravity", "Gravity", self.gravity, " G"),
            Reading::new("best-orb-hits", "Orb hits", self.hits.into(), ""),
            Reading::new("best-changes", "Changes", self.changes.into(), ""),
        ]
    }
}
