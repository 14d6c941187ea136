//! The best boards that the search has found. The example `universal_boards` renews their table.

use super::{Aim, Board, Universal};
use crate::tpt2::{lab::Simulation, table};

#[derive(Debug, Clone, PartialEq)]
pub struct Preset {
    pub aim: Aim,
    /// The step limit that it is made for.
    pub steps: Option<u32>,
    /// Where the ball does not go, it has the player's own tiles.
    pub board: String,
    pub hits: u32,
    /// At the player's gravity of a hit.
    pub gravity: f64,
}

/// For each aim and each of the game's step limits, the best stored board that the player's unlocked
/// tiles allow, if there is one.
pub fn presets(simulation: &Simulation) -> Vec<Preset> {
    let Ok(universal) = Universal::of(simulation) else { return Vec::new() };
    let (mut rules, current) = (universal.rules(), universal.board());
    let mut best: Vec<Preset> = Vec::new();
    for row in table!("lab/universal_boards").rows() {
        let (aim, steps): (Aim, _) = (row.get("aim"), row.optional("steps"));
        let board = Board::read(row.text("board")).expect("a stored board");
        rules.steps = steps.unwrap_or(u32::MAX);
        let ball = rules.run(&board);
        if !rules.is_playable(&board, ball.entered) {
            continue;
        }
        let board = rules.fitted(&board, &rules.usable(&current)).written();
        let preset = Preset { aim, steps, board, hits: ball.hits, gravity: ball.gravity() };
        match best.iter_mut().find(|other| (other.aim, other.steps) == (aim, steps)) {
            None => best.push(preset),
            Some(other) if (preset.gravity - other.gravity) * f64::from(aim.side()) > 0.0 => {
                *other = preset;
            }
            Some(_) => {}
        }
    }
    best
}
