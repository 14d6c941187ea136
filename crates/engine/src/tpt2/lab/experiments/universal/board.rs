//! The tiles, and a board of them as players write it.

use super::{BoardError, exchange};
use crate::{text::excerpt, tpt2::lab::slug::slugs};

pub const SIDE: usize = 7;
pub const CELLS: usize = SIDE * SIDE;
/// Clockwise. A heading is a position in this.
pub const HEADINGS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

slugs! {
    pub enum Part {
        Plain = "plain",
        Triple = "triple",
        Five = "five",
        Infinite = "infinite",
        Rotating = "rotating",
        Up = "up",
        Down = "down",
        Refresh = "refresh",
        Reflect = "reflect",
        Positive = "positive",
        Negative = "negative",
        Black = "black",
        /// The game has none. It stands for a cell that the ball never visits.
        Blank = "blank",
    }
}

/// The uses of a part that never wears out.
pub const LASTING: u8 = u8::MAX;
const ANY: usize = CELLS;

/// Each part, in the enum's order, with its symbol, name, uses and the most that a board may hold.
const PARTS: [(Part, &str, &str, u8, usize); 13] = [
    (Part::Plain, "1", "plain arrow", 1, ANY),
    (Part::Triple, "3", "triple arrow", 3, ANY),
    (Part::Five, "5", "five-use arrow", 5, 4),
    (Part::Infinite, "I", "infinite arrow", LASTING, 1),
    (Part::Rotating, "R", "rotating arrow", LASTING, 3),
    (Part::Up, "+", "gravity up", LASTING, ANY),
    (Part::Down, "-", "gravity down", LASTING, ANY),
    (Part::Refresh, "F", "refresh", 1, 1),
    (Part::Reflect, "X", "reflect", 2, ANY),
    (Part::Positive, "P", "positive arrow", 2, ANY),
    (Part::Negative, "N", "negative arrow", 2, ANY),
    (Part::Black, "B", "black orb", LASTING, ANY),
    (Part::Blank, ".", "nothing", LASTING, ANY),
];

impl Part {
    pub fn name(self) -> &'static str {
        PARTS[self as usize].2
    }

    pub(super) fn uses(self) -> u8 {
        PARTS[self as usize].3
    }

    pub(super) fn most(self) -> usize {
        PARTS[self as usize].4
    }

    pub fn is_arrow(self) -> bool {
        use Part::{Five, Infinite, Negative, Plain, Positive, Rotating, Triple};
        matches!(self, Plain | Triple | Five | Infinite | Rotating | Positive | Negative)
    }

    pub(super) fn is_from_2022(self) -> bool {
        matches!(self, Self::Positive | Self::Negative | Self::Black)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    pub part: Part,
    /// 0 for all but arrows.
    pub heading: u8,
}

impl Tile {
    pub(super) const BLANK: Self = Self { part: Part::Blank, heading: 0 };

    pub(super) fn new(part: Part, heading: u8) -> Self {
        Self { part, heading: if part.is_arrow() { heading % 8 } else { 0 } }
    }

    fn read(text: &str) -> Option<Self> {
        let (symbol, heading) = text.split_once(':').map_or((text, None), |(s, h)| (s, Some(h)));
        let symbol = if symbol == "−" { "-" } else { symbol };
        let (part, ..) = *PARTS.iter().find(|(_, known, ..)| known.eq_ignore_ascii_case(symbol))?;
        let heading = match (part.is_arrow(), heading) {
            (true, Some(text)) => {
                HEADINGS.iter().position(|known| known.eq_ignore_ascii_case(text))?
            }
            (false, None) => 0,
            _ => return None,
        };
        Some(Self::new(part, heading as u8))
    }

    pub(super) fn written(self) -> String {
        let symbol = PARTS[self.part as usize].1;
        match self.part.is_arrow() {
            true => format!("{symbol}:{}", HEADINGS[usize::from(self.heading)]),
            false => symbol.to_owned(),
        }
    }
}

/// Row by row from the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board(pub [Tile; CELLS]);

pub fn place(cell: usize) -> String {
    format!("Row {}, tile {}", cell / SIDE + 1, cell % SIDE + 1)
}

impl Board {
    pub(super) const BLANK: Self = Self([Tile::BLANK; CELLS]);

    pub(super) fn count(&self, part: Part) -> usize {
        self.0.iter().filter(|tile| tile.part == part).count()
    }

    /// Turned by quarters, and for 4 to 7 mirrored first. It works alike, but the ball enters it elsewhere.
    pub(super) fn turned(&self, quarters: usize) -> Self {
        let mut turned = *self;
        for (cell, Tile { part, mut heading }) in self.0.into_iter().enumerate() {
            let (mut column, mut row) = (cell % SIDE, cell / SIDE);
            if quarters >= 4 {
                (column, heading) = (SIDE - 1 - column, 8 - heading);
            }
            for _ in 0..quarters % 4 {
                (column, row, heading) = (SIDE - 1 - row, column, heading + 2);
            }
            turned.0[row * SIDE + column] = Tile::new(part, heading);
        }
        turned
    }

    /// Whatever its limits.
    pub(super) fn read(text: &str) -> Result<Self, BoardError> {
        if let Some(board) = exchange::read(text) {
            return board;
        }
        let rows: Vec<&str> =
            text.split(['/', '\n']).filter(|row| !row.trim().is_empty()).collect();
        if rows.len() != SIDE {
            return Err(BoardError::RowCount(rows.len()));
        }
        let mut board = Self::BLANK;
        for (row, text) in rows.into_iter().enumerate() {
            let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '_');
            let mut count = 0;
            for word in words.filter(|word| !word.is_empty()) {
                if count < SIDE {
                    let cell = row * SIDE + count;
                    board.0[cell] = Tile::read(word)
                        .ok_or_else(|| BoardError::UnknownTile { cell, text: excerpt(word) })?;
                }
                count += 1;
            }
            if count != SIDE {
                return Err(BoardError::TileCount { row: row + 1, count });
            }
        }
        Ok(board)
    }

    /// With nothing that an address must escape.
    pub(super) fn written(&self) -> String {
        let row =
            |row: &[Tile]| row.iter().map(|tile| tile.written()).collect::<Vec<_>>().join(",");
        self.0.chunks(SIDE).map(row).collect::<Vec<_>>().join("/")
    }

    /// Whether the game allows it.
    pub(super) fn check(&self, has_2022_tiles: bool) -> Result<(), BoardError> {
        let mut counts = [0; PARTS.len()];
        for (cell, tile @ Tile { part, .. }) in self.0.into_iter().enumerate() {
            counts[part as usize] += 1;
            if part.is_from_2022() && !has_2022_tiles {
                return Err(BoardError::NotIn2021 { cell, tile });
            }
            if counts[part as usize] > part.most() {
                return Err(BoardError::OverLimit { cell, tile, most: part.most() });
            }
        }
        Ok(())
    }
}
