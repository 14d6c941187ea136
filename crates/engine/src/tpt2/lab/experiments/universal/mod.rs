//! Universal: arrows steer a ball over orbs that change its gravity.

pub mod ball;
pub mod board;
pub mod changes;
pub mod presets;
mod question;
mod rules;
pub mod search;
mod solver;
mod unlocks;

use ball::{Ball, End, MOST_CELLS};
use board::{Board, CELLS, Part, Tile};
use rules::Rules;

use crate::{
    Caveat,
    amount::{counted, grouped},
    tpt2::{
        Experiment,
        lab::{
            Action, Goal, LabError, Model, Panel, Reading, Simulation, State, amount, model::About,
        },
    },
};

pub struct Universal;

/// In 2022.
const MOST_EFFECTIVENESS: f64 = 45.0;
/// Each step level allows this many more cells, until the level after `LAST_LIMIT` lifts the limit.
const STEPS_A_LEVEL: f64 = 10.0;
const LAST_LIMIT: f64 = 100.0;

fn is_2022(state: &State) -> bool {
    state.choice("tiles") == "2022"
}

fn growth(state: &State) -> f64 {
    state.get(if is_2022(state) { "growth-2022" } else { "growth-2021" })
}

fn step(state: &State) -> f64 {
    state.get("base-step") * growth(state).powf(state.get("effectiveness"))
}

/// One that cannot be read is about to be refused.
fn board(state: &State) -> Board {
    Board::read(state.text("board")).unwrap_or(Board::BLANK)
}

/// What a search works with, unless the simulation holds another experiment.
fn setting(simulation: &Simulation) -> Option<(Rules, Board)> {
    let state = (simulation.experiment() == Experiment::Universal).then_some(&simulation.state)?;
    let steps = state.get("steps") as u32;
    Some((Rules { parts: unlocks::parts(state), steps, step: step(state) }, board(state)))
}

/// Before its launch.
pub fn ball(state: &State) -> Ball {
    Ball::new(&board(state), step(state))
}

pub fn whole_run(state: &State) -> (Ball, End) {
    let mut ball = ball(state);
    let end = ball.run(state.get("steps") as u32);
    (ball, end)
}

/// In cells, with the move off the board.
pub fn length((ball, end): &(Ball, End)) -> f64 {
    f64::from(ball.cells_entered + u32::from(*end == End::Left))
}

fn set_board(state: &mut State, board: &Board) {
    state.set_text("board", board.written());
    state.reset(&["flying", "travelled"]);
}

fn tile_price(state: &State) -> f64 {
    let growth = state.get("tile-growth").powf(state.get("changes"))
        * state.get("tile-prestige").powf(state.prestiges());
    (state.get("tile-price") * growth.min(1e308)).min(1e308)
}

fn tap(state: &mut State, cell: usize) -> Result<(), LabError> {
    let mut board = board(state);
    let tile = board.0.get_mut(cell).ok_or("The board has 49 cells.")?;
    // The tools are the parts in their order, and then the two turns.
    match Part::all().nth(state.get("tool") as usize) {
        Some(part) => {
            if unlocks::is_locked(state, part) {
                return Err(format!("You have marked the {} as locked.", part.name()).into());
            }
            let new = Tile::new(part, state.get("heading") as u8);
            if part != tile.part && part != Part::Blank {
                let price = tile_price(state);
                if state.choice("payment") == "paid" {
                    state.pay("balance", price)?;
                }
                state.add("cost", price);
                state.add("changes", 1.0);
            }
            *tile = new;
        }
        None if tile.part.is_arrow() => {
            let turn = if state.choice("tool") == "right" { 1 } else { 7 };
            *tile = Tile::new(tile.part, tile.heading + turn);
        }
        None => return Err("Only arrows can be turned.".into()),
    }
    set_board(state, &board);
    Ok(())
}

fn recreate(state: &mut State) {
    let mut dice = state.dice();
    let tiles: [Tile; CELLS] = std::array::from_fn(|_| {
        Tile::new([Part::Plain, Part::Up, Part::Down][dice.below(3)], dice.below(8) as u8)
    });
    set_board(state, &Board(tiles));
    state.reset(&["changes", "cost"]);
}

/// To the game's next limit above or below the present one.
fn change_step_level(state: &mut State, is_up: bool) -> Result<(), LabError> {
    let steps = state.get("steps");
    let next = match is_up {
        true if steps.is_infinite() => return Err("There is no step limit left to raise.".into()),
        true if steps >= LAST_LIMIT => f64::INFINITY,
        true => ((steps / STEPS_A_LEVEL).floor() + 1.0) * STEPS_A_LEVEL,
        false if steps <= STEPS_A_LEVEL => {
            return Err("The game's lowest limit is 10 steps.".into());
        }
        false => (((steps / STEPS_A_LEVEL).ceil() - 1.0) * STEPS_A_LEVEL).min(LAST_LIMIT),
    };
    state.set("steps", next);
    state.reset(&["flying", "travelled"]);
    Ok(())
}

impl Model for Universal {
    fn about(&self) -> About {
        About {
            aim: "Steer a ball over orbs, to end with a very high or a very low gravity.",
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

    fn score(&self, state: &State) -> f64 {
        state.get("best")
    }

    fn unit(&self) -> &'static str {
        " G"
    }

    fn headline(&self, state: &State) -> String {
        let (ball, end) = whole_run(state);
        let (gravity, hits) = (amount(ball.gravity()), counted(ball.hits, "orb hit", "orb hits"));
        match end {
            End::Left => format!("This board ends at {gravity} G, after {hits}."),
            End::OutOfSteps => {
                format!("This board runs out of steps at {gravity} G, after {hits}.")
            }
            End::GivenUp => {
                format!("The ball is still on the board after {} cells.", grouped(MOST_CELLS))
            }
        }
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let (ball, _) = whole_run(state);
        vec![
            Reading::new("gravity", "Gravity at the end", ball.gravity(), " G"),
            Reading::new("orb-hits", "Orb hits", ball.hits.into(), ""),
            Reading::new("cells-entered", "Cells entered", ball.cells_entered.into(), ""),
            Reading::new("step", "One hit", step(state), " G"),
            Reading::new("highest", "Highest launched", state.get("best"), " G"),
            Reading::new("lowest", "Lowest launched", state.get("lowest"), " G"),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        if !self.is_busy(state) {
            return;
        }
        let run @ (ball, _) = whole_run(state);
        let travelled = state.get("travelled") + state.get("speed") * seconds;
        state.set("travelled", travelled.min(length(&run)));
        if travelled >= length(&run) {
            state.set("flying", 0.0);
            state.raise("best", ball.gravity());
            state.set("lowest", state.get("lowest").min(ball.gravity()));
            if state.choice("rotation") == "kept" && ball.board != board(state) {
                set_board(state, &ball.board);
            }
        }
    }

    fn is_busy(&self, state: &State) -> bool {
        state.get("flying") > 0.0
    }

    fn effect(&self, state: &State, _: &str) -> String {
        format!("Each hit ×{}; tiles cost more", amount(growth(state)))
    }

    fn changed(&self, state: &mut State, key: &str) {
        // A flight is a replay, so it cannot outlast a change to what it replays.
        if ["board", "steps", "tiles", "effectiveness", "base-step"].contains(&key)
            && let Ok(board) = Board::read(state.text("board"))
        {
            set_board(state, &board);
        }
    }

    fn check(&self, state: &State) -> Result<(), LabError> {
        if is_2022(state) && state.get("effectiveness") > MOST_EFFECTIVENESS {
            return Err("With the 2022 rules, effectiveness stops at level 45.".into());
        }
        Ok(Board::read(state.text("board"))?.check(is_2022(state))?)
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        vec![Action::new("launch", "Launch"), Action::new("recreate", "Recreate")]
    }

    fn act(&self, state: &mut State, key: &str, at: usize) -> Result<Option<String>, LabError> {
        match key {
            Action::TAP => tap(state, at)?,
            "launch" => {
                state.set("flying", 1.0);
                state.set("travelled", 0.0);
            }
            "recreate" => recreate(state),
            "fewer-steps" | "more-steps" => change_step_level(state, key == "more-steps")?,
            _ => return Err("The board has no such control.".into()),
        }
        Ok(None)
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        (is_2022(state) && state.get("effectiveness") >= MOST_EFFECTIVENESS)
            .then(|| ("an effectiveness below its cap of 45".to_owned(), false))
    }

    /// From 1 G, up or down.
    fn progress(&self, state: &State, goal: &Goal) -> f64 {
        let record = state.get(if goal.amount > 1.0 { "best" } else { "lowest" });
        rules::progress(record, goal.amount)
    }

    fn is_idle_game(&self) -> bool {
        false
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let board = Panel {
            title: "Your board and step limit",
            fields: vec!["board", "steps"],
            text: "Type or paste seven rows from the top, with / between them. An arrow is 1, 3, 5, I \
                   (infinite), R (rotating), P (positive) or N (negative) with its direction, like 3:NE. The \
                   others are + and -, F (refresh), X (reflect), B (black orb) and a dot for nothing."
                .to_owned(),
            actions: vec![
                Action::new("fewer-steps", "Step level down"),
                Action::new("more-steps", "Step level up"),
            ],
            ..Panel::default()
        };
        let prices = Panel {
            title: "What the changes cost",
            text: "Each tile placed raises the price of the next, until you recreate the board."
                .to_owned(),
            readings: vec![
                Reading::new("changes", "Tiles placed", state.get("changes"), ""),
                Reading::new("changes-cost", "Their cost", state.get("cost"), ""),
                Reading::new("tile-price", "The next tile", tile_price(state), ""),
            ],
            rests_on: vec!["tile-price", "tile-growth", "tile-prestige"],
            ..Panel::default()
        };
        vec![board, unlocks::panel(state), prices]
    }
}
