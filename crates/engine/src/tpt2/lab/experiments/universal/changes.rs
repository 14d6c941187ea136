//! What to do in the game to get from the player's board to another.

use super::{
    board::{Board, CELLS, HEADINGS, Part, Tile, place},
    rules::Rules,
    setting,
};
use crate::tpt2::lab::{Hint, Note, Simulation};

/// The cells that differ once `board` is fitted to `own`, each with its new tile.
pub(super) fn differences(rules: &Rules, board: &Board, own: &Board) -> Vec<(usize, Tile)> {
    let own = rules.usable(own);
    let tiles = rules.fitted(board, &own).0.into_iter().enumerate();
    tiles.filter(|(cell, tile)| own.0[*cell] != *tile).collect()
}

fn worded(old: Tile, new: Tile) -> String {
    let (name, heading) = (new.part.name(), HEADINGS[usize::from(new.heading)]);
    match new.part {
        Part::Blank => format!("put any plain tile over the {}, to free it", old.part.name()),
        part if part == old.part => format!("turn the arrow to {heading}"),
        Part::Infinite => format!("place an {name} pointing {heading}"),
        part if part.is_arrow() => format!("place a {name} pointing {heading}"),
        _ => format!("place a {name}"),
    }
}

/// One line for each tile to place or turn, or none if `board` cannot be read. A cell that the ball
/// never enters is listed only if it holds a limited tile that is needed elsewhere.
pub fn changes(simulation: &Simulation, board: &str) -> Vec<String> {
    listed(simulation, board).into_iter().map(|(_, line)| line).collect()
}

/// Numbers the cells of those [`changes`].
pub fn numbered(simulation: &Simulation, board: &str) -> Hint {
    let mut notes = vec![None; CELLS];
    for (number, (cell, _)) in (1..).zip(listed(simulation, board)) {
        let (text, spoken) = (format!("{number}"), format!("change {number}"));
        notes[cell] = Some(Note { text, spoken, heat: 0.5, is_best: false });
    }
    Hint { notes, ..Hint::default() }
}

fn listed(simulation: &Simulation, board: &str) -> Vec<(usize, String)> {
    let (Some((rules, own)), Ok(board)) = (setting(simulation), Board::read(board)) else {
        return Vec::new();
    };
    let (mut left, mut now) = (differences(&rules, &board, &own), own);
    let mut lines = Vec::new();
    while !left.is_empty() {
        // In reading order, but a limited tile waits until the game has one to spare.
        let is_possible = |(cell, Tile { part, .. }): &(usize, Tile)| {
            now.0[*cell].part == *part || now.count(*part) < part.most()
        };
        let (cell, tile) = left.remove(left.iter().position(is_possible).unwrap_or(0));
        lines.push((cell, format!("{}: {}", place(cell), worded(own.0[cell], tile))));
        now.0[cell] = tile;
    }
    lines
}
