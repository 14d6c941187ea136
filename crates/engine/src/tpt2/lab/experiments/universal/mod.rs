//! Universal: arrows steer a ball over orbs that change its gravity.

mod ball;
mod board;
mod changes;
mod editor;
mod error;
mod exchange;
mod found;
mod presets;
mod rules;
mod search;
mod solver;
mod trial;
mod unlocks;

pub use ball::Ball;
use ball::{End, MOST_CELLS};
use board::Board;
pub use board::{CELLS, HEADINGS, LASTING, Part, SIDE, Tile, place};
pub use changes::{Change, changes};
use editor::{Heading, Payment, Tool};
pub use error::BoardError;
pub use found::Found;
pub use presets::{Preset, presets};
use rules::Rules;
use search::Target;
pub use search::{Aim, Search};
pub use trial::{recreated, trying};
use unlocks::{Lock, Unlockable};

use super::{State, prelude::*};
use crate::{
    amount::{counted, grouped},
    tpt2::lab::Simulation,
};

slugs! {
    /// The year of the tiles and rules.
    pub enum Edition { Of2021 = "2021", Of2022 = "2022" }
    /// What rotating arrows do between launches.
    enum Rotation { Restored = "restored", Kept = "kept" }
}

state! {
    pub struct Universal from "lab/universal" {
        tool: Tool = "tool",
        heading: Heading = "heading",
        pub edition: Edition = "tiles",
        /// As the player wrote it.
        pub board: String = "board",
        /// Infinite for none.
        pub step_limit: f64 = "steps",
        locks: EnumMap<Unlockable, Lock> = "{}",
        pub target: Target = "aim",
        /// Infinite for the usual time.
        pub search_seconds: f64 = "search-seconds",
        effectiveness: f64 = "effectiveness",
        pub lowest: f64 = "lowest",
        /// Since the board was recreated, as their cost is.
        tiles_placed: f64 = "changes",
        tiles_cost: f64 = "cost",
        pub is_flying: bool = "flying",
        /// In cells.
        pub travelled: f64 = "travelled",
        rotation: Rotation = "rotation",
        first_per_hit: f64 = "base-step",
        hit_growths: EnumMap<Edition, f64> = "growth-{}",
        payment: Payment = "payment",
        first_tile_price: f64 = "tile-price",
        tile_growth: f64 = "tile-growth",
        tile_prestige_growth: f64 = "tile-prestige",
        speed: f64 = "speed",
    }
}

/// In 2022.
const MOST_EFFECTIVENESS: f64 = 45.0;

impl Universal {
    pub fn of(simulation: &Simulation) -> Result<&Self, LabError> {
        match simulation.state() {
            State::Universal(universal) => Ok(universal),
            _ => Err(LabError::NotUniversal),
        }
    }

    fn is_2022(&self) -> bool {
        self.edition == Edition::Of2022
    }

    fn has_example_board(&self) -> bool {
        self.board == Self::fields().board.start
    }

    /// The gravity of one hit.
    fn per_hit(&self) -> f64 {
        self.first_per_hit * self.hit_growths[self.edition].powf(self.effectiveness)
    }

    /// Blank if it cannot be read, which `check` is about to refuse.
    fn board(&self) -> Board {
        Board::read(&self.board).unwrap_or(Board::BLANK)
    }

    /// Also ends any flight.
    fn set_board(&mut self, board: &Board) {
        self.board = board.written();
        (self.is_flying, self.travelled) = (false, 0.0);
    }

    fn rules(&self) -> Rules {
        Rules { parts: self.usable_parts(), steps: self.step_limit as u32, per_hit: self.per_hit() }
    }

    /// Before its launch.
    pub fn ball(&self) -> Ball {
        Ball::new(&self.board(), self.per_hit())
    }

    /// The ball at its end, and the cells that it travels, with the move off the board.
    pub fn whole_run(&self) -> (Ball, f64) {
        let mut ball = self.ball();
        let end = ball.run(self.step_limit as u32);
        (ball, f64::from(ball.cells_entered + u32::from(end == End::Left)))
    }
}

impl Model for Universal {
    fn about(&self) -> About {
        About {
            aim: "Steer a ball over orbs, to end with a very high or a very low gravity.",
            unit: " G",
            is_idle_game: false,
            lines: &[
                "The ball starts at 1 G and enters the bottom row from the left. Each tile that it enters acts, until it leaves the board or runs out of steps. Goals are met by launching.",
                "Plain, triple and five-use arrows turn it 1, 3 and 5 times. The infinite arrow never wears out, nor does a rotating arrow, which moves 45° clockwise after each use.",
                "Refresh restores every other tile, once. Reflect works twice: it sends the ball back, or a quarter turn left on a diagonal.",
                "Positive and negative arrows last for two visits. If gravity has their sign, they turn the ball and push it a step further from 0, which counts as a hit. A black orb flips the sign.",
                "A board may hold four five-use arrows, three rotating arrows, one infinite arrow and one refresh. Within those limits every ball leaves; any run is stopped at 100,000 cells.",
                "A hit is worth 0.01 G, and 5% more for each level of effectiveness up to 45. In 2021 it was 25% more for each prestige.",
            ],
            caveats: &[
                Caveat {
                    label: "rotating arrows: disputed",
                    detail: "Sources differ on whether rotating arrows turn back between launches, so that is a setting.",
                },
                Caveat {
                    label: "goals: assumed",
                    detail: "We take a goal to count the gravity that a run ends at, and the damage and resistance goals to ask for high gravity.",
                },
                Caveat {
                    label: "prices and prestige: assumed",
                    detail: "We give every tile one price, make turning free, and let a prestige add a level of effectiveness and keep the board. A prestige in the game also unlocks a tile; here you say which you have. We take the three tiles of 2022 to be unlocked that way too.",
                },
                Caveat {
                    label: "recreate: assumed",
                    detail: "We draw plain arrows and the two gravity orbs equally often.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.common.best
    }

    fn headline(&self) -> String {
        let mut ball = self.ball();
        let end = ball.run(self.step_limit as u32);
        let (gravity, hits) = (amount(ball.gravity()), counted(ball.hits, "orb hit", "orb hits"));
        let board = if self.has_example_board() { "This example board" } else { "This board" };
        match end {
            End::Left => format!("{board} ends at {gravity} G, after {hits}."),
            End::OutOfSteps => {
                format!("{board} runs out of steps at {gravity} G, after {hits}.")
            }
            End::GivenUp => {
                format!("The ball is still on the board after {} cells.", grouped(MOST_CELLS))
            }
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let (ball, _) = self.whole_run();
        vec![
            Reading::new("gravity", "Gravity at the end", ball.gravity(), " G"),
            Reading::new("orb-hits", "Orb hits", ball.hits.into(), ""),
            Reading::new("cells-entered", "Cells entered", ball.cells_entered.into(), ""),
            Reading::new("step", "One hit", self.per_hit(), " G"),
            Reading::new("highest", "Highest launched", self.common.best, " G"),
            Reading::new("lowest", "Lowest launched", self.lowest, " G"),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        if !self.is_flying {
            return;
        }
        let (ball, length) = self.whole_run();
        self.travelled = (self.travelled + self.speed * seconds).min(length);
        if self.travelled >= length {
            self.is_flying = false;
            self.raise_best(ball.gravity());
            self.lowest = self.lowest.min(ball.gravity());
            if self.rotation == Rotation::Kept && ball.board != self.board() {
                self.set_board(&ball.board);
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.is_flying
    }

    fn after_change(&mut self, field: &Field) {
        // A flight is a replay, so it cannot outlast a change to what it replays.
        let fields = Self::fields();
        let replayed = [
            fields.board,
            fields.step_limit,
            fields.edition,
            fields.effectiveness,
            fields.first_per_hit,
        ];
        if replayed.contains(&field)
            && let Ok(board) = Board::read(&self.board)
        {
            self.set_board(&board);
        }
    }

    fn check(&self) -> Result<(), LabError> {
        if self.is_2022() && self.effectiveness > MOST_EFFECTIVENESS {
            return Err(LabError::OverEffectivenessCap);
        }
        Ok(Board::read(&self.board)?.check(self.is_2022())?)
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Tap(cell) => self.tap(cell)?,
            Action::Launch => (self.is_flying, self.travelled) = (true, 0.0),
            Action::Recreate => self.recreate(),
            Action::FewerSteps => self.lower_step_limit()?,
            Action::MoreSteps => self.raise_step_limit()?,
            _ => return Err(LabError::NoSuchAction),
        }
        Ok(None)
    }

    fn prestige_options(&self) -> ByField<String> {
        let growth = amount(self.hit_growths[self.edition]);
        vec![(Self::fields().effectiveness, format!("Each hit ×{growth}; tiles cost more"))]
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        (self.is_2022() && self.effectiveness >= MOST_EFFECTIVENESS)
            .then_some((PrestigeNeed::EffectivenessBelowCap, false))
    }

    /// From 1 G, up or down.
    fn progress(&self, goal: &Goal) -> f64 {
        rules::progress(if goal.amount > 1.0 { self.common.best } else { self.lowest }, goal.amount)
    }

    /// What the changes cost.
    fn analysis(&self) -> Option<Analysis> {
        let fields = Self::fields();
        Some(Analysis {
            text: "Each tile placed raises the price of the next, until you recreate the board."
                .to_owned(),
            readings: vec![
                Reading::new("changes", "Tiles placed", self.tiles_placed, ""),
                Reading::new("changes-cost", "Their cost", self.tiles_cost, ""),
                Reading::new("tile-price", "The next tile", self.tile_price(), ""),
            ],
            rests_on: vec![
                fields.first_tile_price,
                fields.tile_growth,
                fields.tile_prestige_growth,
            ],
            ..Analysis::default()
        })
    }
}
