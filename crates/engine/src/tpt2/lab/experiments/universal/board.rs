//! The tiles, and a board of them as players write it.

use crate::text::excerpt;

pub const SIDE: usize = 7;
pub const CELLS: usize = SIDE * SIDE;
/// Clockwise. A heading is a position in this.
pub const HEADINGS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Plain,
    Triple,
    Five,
    Infinite,
    Rotating,
    Up,
    Down,
    Refresh,
    Reflect,
    Positive,
    Negative,
    Black,
    /// The game has none. It stands for a cell that the ball never visits.
    Blank,
}

/// The uses of a part that never wears out.
pub const LASTING: u8 = u8::MAX;
const ANY: usize = CELLS;

/// Each part with its symbol, name, uses and the most that a board may hold.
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
    pub fn all() -> impl Iterator<Item = Self> {
        PARTS.iter().map(|(part, ..)| *part)
    }

    pub fn name(self) -> &'static str {
        PARTS[self as usize].2
    }

    pub fn uses(self) -> u8 {
        PARTS[self as usize].3
    }

    pub fn most(self) -> usize {
        PARTS[self as usize].4
    }

    pub fn is_arrow(self) -> bool {
        self as u8 <= Self::Rotating as u8 || matches!(self, Self::Positive | Self::Negative)
    }

    pub fn is_from_2022(self) -> bool {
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
    pub const BLANK: Self = Self { part: Part::Blank, heading: 0 };

    pub fn new(part: Part, heading: u8) -> Self {
        Self { part, heading: if part.is_arrow() { heading % 8 } else { 0 } }
    }

    fn read(text: &str) -> Option<Self> {
        let (symbol, heading) = text.split_once(':').map_or((text, None), |(s, h)| (s, Some(h)));
        let symbol = if symbol == "−" { "-" } else { symbol };
        let (part, ..) = *PARTS.iter().find(|own| own.1.eq_ignore_ascii_case(symbol))?;
        let heading = match (part.is_arrow(), heading) {
            (true, Some(text)) => HEADINGS.iter().position(|own| own.eq_ignore_ascii_case(text))?,
            (false, None) => 0,
            _ => return None,
        };
        Some(Self::new(part, heading as u8))
    }

    fn written(self) -> String {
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
    pub const BLANK: Self = Self([Tile::BLANK; CELLS]);

    pub fn count(&self, part: Part) -> usize {
        self.0.iter().filter(|tile| tile.part == part).count()
    }

    /// Whatever its limits.
    pub fn read(text: &str) -> Result<Self, String> {
        let rows: Vec<&str> =
            text.split(['/', '\n']).filter(|row| !row.trim().is_empty()).collect();
        if rows.len() != SIDE {
            let count = rows.len();
            return Err(format!("A board has 7 rows with / between them, and this has {count}."));
        }
        let mut board = Self::BLANK;
        for (row, text) in rows.into_iter().enumerate() {
            let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '_');
            let mut count = 0;
            for word in words.filter(|word| !word.is_empty()) {
                if count < SIDE {
                    let cell = row * SIDE + count;
                    board.0[cell] = Tile::read(word).ok_or_else(|| {
                        format!(
                            "{}: “{}” is no tile. Write +, -, F, X, B, a dot, or an arrow (1, 3, 5, I, R, P \
                             or N) with its direction, like 3:NE.",
                            place(cell),
                            excerpt(word)
                        )
                    })?;
                }
                count += 1;
            }
            if count != SIDE {
                return Err(format!("Row {} needs 7 tiles, and has {count}.", row + 1));
            }
        }
        Ok(board)
    }

    /// With nothing that an address must escape.
    pub fn written(&self) -> String {
        let row =
            |row: &[Tile]| row.iter().map(|tile| tile.written()).collect::<Vec<_>>().join(",");
        self.0.chunks(SIDE).map(row).collect::<Vec<_>>().join("/")
    }

    /// Whether the game allows it.
    pub fn check(&self, has_2022_tiles: bool) -> Result<(), String> {
        let mut counts = [0; PARTS.len()];
        for (cell, tile @ Tile { part, .. }) in self.0.iter().enumerate() {
            counts[*part as usize] += 1;
            let fault = if part.is_from_2022() && !has_2022_tiles {
                format!("the {} is not among the 2021 tiles", part.name())
            } else if counts[*part as usize] > part.most() {
                format!("the {} is limited to {} on a board", part.name(), part.most())
            } else {
                continue;
            };
            return Err(format!("{} ({}): {fault}.", place(cell), tile.written()));
        }
        Ok(())
    }
}
