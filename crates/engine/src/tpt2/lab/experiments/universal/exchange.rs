//! A board as the players' own simulator imports and exports it: JSON in base64.

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};
use serde::{Deserialize, Serialize};

use super::{Board, BoardError, Part, SIDE, Tile, Universal};

/// In the order of their numbers there.
const TYPES: [Part; 12] = {
    use Part::*;
    [Plain, Triple, Five, Rotating, Infinite, Positive, Negative, Up, Down, Refresh, Black, Reflect]
};
const LIMITED: [Part; 4] = [Part::Five, Part::Rotating, Part::Infinite, Part::Refresh];

#[derive(Serialize, Deserialize)]
struct Exchange {
    grid: Vec<Vec<Cell>>,
    /// How many of each limited part the board holds.
    #[serde(skip_deserializing)]
    limits: [usize; 4],
}

#[derive(Serialize, Deserialize)]
struct Cell {
    #[serde(rename = "type")]
    number: usize,
    /// Clockwise from north-west, where our headings start at north.
    #[serde(default)]
    rotation: u8,
}

/// `None` if the text is not meant as such a string.
pub(super) fn read(text: &str) -> Option<Result<Board, BoardError>> {
    let digits = text.replace(|c: char| c.is_whitespace() || "`\"=".contains(c), "");
    // That is `{"` in base64.
    digits.starts_with("eyJ").then(|| {
        let json = STANDARD_NO_PAD.decode(digits).or(Err(BoardError::DamagedString))?;
        let Exchange { grid, .. } =
            serde_json::from_slice(&json).or(Err(BoardError::DamagedString))?;
        if grid.len() != SIDE {
            return Err(BoardError::RowCount(grid.len()));
        }
        if let Some(row) = grid.iter().position(|row| row.len() != SIDE) {
            return Err(BoardError::TileCount { row: row + 1, count: grid[row].len() });
        }
        let mut board = Board::BLANK;
        for (cell, &Cell { number, rotation }) in grid.iter().flatten().enumerate() {
            let part = TYPES.get(number).filter(|_| rotation < 8);
            board.0[cell] = Tile::new(
                *part.ok_or(BoardError::UnknownType { cell, number, rotation })?,
                rotation + 7,
            );
        }
        Ok(board)
    })
}

impl Universal {
    /// The board as that simulator's import string. It has no blank, so a cell that is never visited gets an orb.
    pub fn import_string(&self) -> String {
        let board = self.board();
        let cell = |tile: &Tile| {
            let part = if tile.part == Part::Blank { Part::Up } else { tile.part };
            let number = TYPES
                .iter()
                .position(|other| *other == part)
                .expect("all but the blank are listed");
            Cell { number, rotation: if part.is_arrow() { (tile.heading + 1) % 8 } else { 0 } }
        };
        let grid = board.0.chunks(SIDE).map(|row| row.iter().map(cell).collect()).collect();
        let exchange = Exchange { grid, limits: LIMITED.map(|part| board.count(part)) };
        STANDARD.encode(serde_json::to_vec(&exchange).expect("numbers are valid JSON"))
    }
}
