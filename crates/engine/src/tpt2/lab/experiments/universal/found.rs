//! The best board that a search has found, and its run.

use serde::{Deserialize, Serialize};

use super::{Aim, Board, Preset, Universal, presets};
use crate::{
    amount::counted,
    text::listed,
    tpt2::lab::{Reading, Simulation, amount},
};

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

    /// The best stored board that goes further within the player's step limit, unless this one reaches their goal.
    pub fn better_preset(&self, simulation: &Simulation) -> Option<Preset> {
        let (limit, side) =
            (Universal::of(simulation).ok()?.step_limit, f64::from(self.aim.side()));
        let lead = |preset: &Preset| (preset.gravity - self.gravity) * side;
        let allowed = presets(simulation).into_iter().filter(|preset| {
            preset.aim == self.aim && preset.steps.map_or(f64::INFINITY, f64::from) <= limit
        });
        let best = allowed.max_by(|a, b| lead(a).total_cmp(&lead(b)));
        best.filter(|best| lead(best) > 1e-9 && self.reaches_goal != Some(true))
    }

    /// It names what it takes for granted: whatever the player has left as it starts.
    pub fn headline(&self, simulation: &Simulation) -> String {
        let Ok(universal) = Universal::of(simulation) else { return self.outcome() };
        let assumed = [
            universal.has_example_board().then_some("the example board to change"),
            universal.has_every_tile().then_some("every tile unlocked"),
            universal.step_limit.is_infinite().then_some("no step limit"),
        ];
        match Vec::from_iter(assumed.into_iter().flatten().map(String::from)) {
            assumed if assumed.is_empty() => self.outcome(),
            assumed => format!("With {}: {}", listed(&assumed), self.outcome()),
        }
    }

    fn outcome(&self) -> String {
        let (gravity, changes) = (amount(self.gravity), counted(self.changes, "change", "changes"));
        let run = format!("{gravity} G, after {}", counted(self.hits, "orb hit", "orb hits"));
        match (self.reaches_goal, self.is_optimal) {
            (Some(true), _) if self.changes == 0 => {
                format!("The board reaches the goal already: {run}.")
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
    pub fn warnings(&self, simulation: &Simulation) -> Vec<&'static str> {
        let is_from_example = Universal::of(simulation).is_ok_and(Universal::has_example_board);
        let has_2022_tiles = Board::read(&self.board)
            .is_ok_and(|board| board.0.iter().any(|tile| tile.part.is_from_2022()));
        let warnings = [
            is_from_example.then_some("The changes start from the example board. Copy yours into the editor first to get your own."),
            has_2022_tiles.then_some("How positive and negative arrows and black orbs act comes from one source, a fan's simulator."),
        ];
        warnings.into_iter().flatten().collect()
    }

    pub fn readings(&self) -> Vec<Reading> {
        vec![
            Reading::new("best-gravity", "Gravity", self.gravity, " G"),
            Reading::new("best-orb-hits", "Orb hits", self.hits.into(), ""),
            Reading::new("best-changes", "Changes", self.changes.into(), ""),
        ]
    }
}
