//! What to do in the game to get from the player's board to another.

use super::{Board, HEADINGS, Part, Rules, Tile, Universal, place};
use crate::tpt2::lab::{LabError, Simulation};

/// A tile to place or turn.
#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub cell: usize,
    pub line: String,
    old: Tile,
    new: Tile,
}

impl Change {
    fn tile_in(&self, own: &Simulation) -> Option<Tile> {
        Some(Universal::of(own).ok()?.board().0[self.cell])
    }

    pub fn is_made(&self, own: &Simulation) -> bool {
        self.tile_in(own) == Some(self.new)
    }

    /// Makes it on the player's own board, or takes it back.
    pub fn set_made(&self, own: &mut Simulation, is_made: bool) -> Result<(), LabError> {
        let mut board = Universal::of(own)?.board();
        board.0[self.cell] = if is_made { self.new } else { self.old };
        own.enter(Universal::fields().board.key, Some(&board.written()))
    }
}

/// The cells that differ once `board` is fitted to `current`, each with its new tile.
pub(super) fn differences(rules: &Rules, board: &Board, current: &Board) -> Vec<(usize, Tile)> {
    let current = rules.usable(current);
    let tiles = rules.fitted(board, &current).0.into_iter().enumerate();
    tiles.filter(|(cell, tile)| current.0[*cell] != *tile).collect()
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

/// None if `board` cannot be read. A cell that the ball
/// never enters is listed only if it holds a limited tile that is needed elsewhere.
pub fn changes(simulation: &Simulation, board: &str) -> Vec<Change> {
    let (Ok(universal), Ok(board)) = (Universal::of(simulation), Board::read(board)) else {
        return Vec::new();
    };
    let (mut now, mut lines) = (universal.board(), Vec::new());
    let mut left = differences(&universal.rules(), &board, &now);
    while !left.is_empty() {
        // In reading order, but a limited tile waits until the game has one to spare.
        let is_possible = |(cell, Tile { part, .. }): &(usize, Tile)| {
            now.0[*cell].part == *part || now.count(*part) < part.most()
        };
        let (cell, tile) = left.remove(left.iter().position(is_possible).unwrap_or(0));
        let old = now.0[cell];
        lines.push(Change {
            cell,
            line: format!("{}: {}", place(cell), worded(old, tile)),
            old,
            new: tile,
        });
        now.0[cell] = tile;
    }
    lines
}
