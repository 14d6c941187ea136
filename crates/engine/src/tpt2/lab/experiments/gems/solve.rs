//! The long job: optimal play at the player's chances, or at those after an upgrade.

use std::{mem::take, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    Gems,
    click::{CELLS, Chances, FULL, SIDE, best},
    iteration::{Bounds, Iteration, first_guess},
    shelves::Shelves,
};
use crate::{
    Job, Progress,
    odds::Dice,
    tpt2::lab::{LabError, Simulation},
};

static SHELVES: LazyLock<Shelves> = LazyLock::new(|| Shelves::new(SIDE));

/// Where poor chances are given up, after some minutes.
const MOST_SWEEPS: u32 = 600;
/// The clicks of best play that are simulated, to learn how many tiles a click sets rolling.
const PLAYED: u32 = 10_000;
const PLAYED_A_SLICE: u32 = 50;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    chances: Chances,
    /// Only an empty board's clicks are wanted.
    is_brief: bool,
}

impl Solve {
    /// The most memory that it takes, with handing its answer from a worker to the page.
    pub const MEGABYTES: u32 = 180;

    pub fn of(simulation: &Simulation) -> Result<Self, LabError> {
        Ok(Self { chances: Gems::playable(simulation)?.chances(), is_brief: false })
    }

    /// After a level of gem chance, and of lock chance. `None` for one that changes no roll.
    pub fn upgrades(simulation: &Simulation) -> [Option<Self>; 2] {
        let Ok(gems) = Gems::playable(simulation) else { return [None, None] };
        gems.upgraded_chances().map(|chances| {
            (!chances.roll_as(gems.chances())).then_some(Self { chances, is_brief: true })
        })
    }

    /// Its estimates hold the bounds so far.
    pub fn start(&self) -> impl Job<Answer = Solution> + use<> {
        let values = first_guess(&SHELVES, self.chances);
        Solver {
            stage: Stage::Sweeping,
            iteration: Iteration::new(&SHELVES, self.chances, values),
            solution: None,
            solve: self.clone(),
            share: 0.0,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    solve: Solve,
    pub bounds: Bounds,
    pub sweeps: u32,
    /// By place on the shelves. Empty in an estimate, and for an upgrade.
    values: Vec<f32>,
    /// The mean over best play's clicks of their longest roll, from 0 for the shortest there is to 1.
    pub longest_roll: f64,
}

impl Solution {
    /// The fewest clicks that a board takes on average, by its mask of gems. `None` in an estimate.
    pub fn clicks_left(&self, board: u32) -> Option<f64> {
        self.values.get(SHELVES.place(board)).copied().map(f64::from)
    }

    /// By first click, the clicks left.
    pub(super) fn clicks(&self, board: u32) -> [f64; CELLS] {
        let left = |board| f64::from(self.values[SHELVES.place(board)]);
        std::array::from_fn(|cell| self.solve.chances.clicks_by(SIDE, board, cell, left))
    }

    /// Whether it is whole, and of these chances.
    pub(super) fn is_for(&self, chances: Chances) -> bool {
        self.solve.chances == chances && self.values.len() == SHELVES.places()
    }

    /// An empty board's, if they are pinned down for these chances.
    pub(super) fn clicks_at(&self, chances: Chances) -> Option<f64> {
        (self.solve.chances == chances && self.bounds.is_tight()).then_some(self.bounds.clicks)
    }
}

enum Stage {
    Sweeping,
    Playing { board: u32, clicks: u32, dice: Dice },
}

struct Solver {
    solve: Solve,
    stage: Stage,
    iteration: Iteration,
    /// From the first sweep on.
    solution: Option<Solution>,
    share: f64,
}

impl Solver {
    /// Gives the bounds at the end of a sweep, and whether that was the last.
    fn sweep(&mut self) -> Option<(Bounds, bool)> {
        let bounds = self.iteration.advance(&SHELVES).then_some(self.iteration.bounds)??;
        let share =
            bounds.share_done().max(f64::from(self.iteration.sweeps) / f64::from(MOST_SWEEPS));
        self.share = self.share.max(share);
        Some((bounds, self.iteration.is_settled || self.iteration.sweeps == MOST_SWEEPS))
    }

    /// `None` once all is done.
    fn work(&mut self) -> Option<()> {
        match &mut self.stage {
            Stage::Sweeping => {
                let Some((bounds, is_last)) = self.sweep() else { return Some(()) };
                let is_kept = is_last && !self.solve.is_brief;
                self.solution = Some(Solution {
                    solve: self.solve.clone(),
                    bounds,
                    sweeps: self.iteration.sweeps,
                    values: if is_kept { take(&mut self.iteration.values) } else { Vec::new() },
                    longest_roll: 0.0,
                });
                if is_kept {
                    self.stage = Stage::Playing { board: 0, clicks: 0, dice: Dice::new(0) };
                } else if is_last {
                    return None;
                }
            }
            Stage::Playing { board, clicks, dice } => {
                let solution = self.solution.as_mut()?;
                for _ in 0..PLAYED_A_SLICE {
                    let cell = best(&solution.clicks(*board));
                    let (next, rolled) = self.solve.chances.roll(*board, cell, &mut || dice.unit());
                    // The mean of the highest of n even draws.
                    let count = f64::from(rolled.count_ones());
                    solution.longest_roll += count / (count + 1.0) / f64::from(PLAYED);
                    (*board, *clicks) = (if next == FULL { 0 } else { next }, *clicks + 1);
                }
                if *clicks == PLAYED {
                    return None;
                }
            }
        }
        Some(())
    }
}

impl Job for Solver {
    type Answer = Solution;

    fn advance(&mut self) -> Progress<Solution> {
        match self.work() {
            Some(()) => Progress::Working(self.share),
            None => Progress::Done(self.solution.take().expect("a job answers once")),
        }
    }

    fn estimate(&self) -> Option<Solution> {
        let solution = self.solution.as_ref()?;
        Some(Solution { solve: solution.solve.clone(), values: Vec::new(), ..*solution })
    }
}
