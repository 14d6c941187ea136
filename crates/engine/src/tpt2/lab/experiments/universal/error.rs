//! Why a board cannot be read, or is not allowed.

use super::{Part, Tile, place};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BoardError {
    #[error("A board has 7 rows with / between them, and this has {0}.")]
    RowCount(usize),
    /// `row` is counted from 1.
    #[error("Row {row} needs 7 tiles, and has {count}.")]
    TileCount { row: usize, count: usize },
    #[error(
        "{}: “{text}” is no tile. Write +, -, F, X, B, a dot, or an arrow (1, 3, 5, I, R, P or N) with \
         its direction, like 3:NE.",
        place(*.cell)
    )]
    UnknownTile { cell: usize, text: String },
    #[error("{} ({}): the {} is not among the 2021 tiles.", place(*.cell), .tile.written(), .tile.part.name())]
    NotIn2021 { cell: usize, tile: Tile },
    #[error("{} ({}): the {} is limited to {most} on a board.", place(*.cell), .tile.written(), .tile.part.name())]
    OverLimit { cell: usize, tile: Tile, most: usize },
    #[error("This import string is cut off or damaged. Copy all of it again.")]
    DamagedString,
    #[error("{}: there is no tile of type {number} and rotation {rotation}.", place(*.cell))]
    UnknownType { cell: usize, number: usize, rotation: u8 },
    #[error("The board has 49 cells.")]
    NoSuchCell,
    #[error("You have marked the {} as locked.", .0.name())]
    Locked(Part),
    #[error("Only arrows can be turned.")]
    NotAnArrow,
}
