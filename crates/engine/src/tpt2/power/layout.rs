//! The grid, and its text: rows from the top joined by `/`, a letter for each component, and a number
//! for each run of empty cells.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Component, PowerError};
use crate::Named;

pub(super) const CELLS: usize = Layout::WIDTH * Layout::HEIGHT;

/// Above, right, below and left.
pub(super) const WAYS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Written as on a spreadsheet, from A1 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell(pub(super) usize);

impl Cell {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS).map(Self)
    }

    /// Counted from 0.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < Layout::WIDTH && row < Layout::HEIGHT).then(|| Self(row * Layout::WIDTH + column))
    }

    pub fn column(self) -> usize {
        self.0 % Layout::WIDTH
    }

    pub fn row(self) -> usize {
        self.0 / Layout::WIDTH
    }

    pub fn moved(self, right: isize, down: isize) -> Option<Self> {
        Self::at(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }

    /// By [`WAYS`]. With `wraps`, opposite edges meet.
    pub(super) fn sides(self, wraps: bool) -> [Option<Self>; 4] {
        let wrap =
            |index: usize, by: isize, size: usize| (index + size).wrapping_add_signed(by) % size;
        WAYS.map(|(right, down)| match wraps {
            true => Self::at(
                wrap(self.column(), right, Layout::WIDTH),
                wrap(self.row(), down, Layout::HEIGHT),
            ),
            false => self.moved(right, down),
        })
    }

    /// Those that share an edge or a corner with it.
    pub(super) fn around(self) -> impl Iterator<Item = Self> {
        (0..9)
            .filter(|index| *index != 4)
            .filter_map(move |index| self.moved(index % 3 - 1, index / 3 - 1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

/// No two of its Dyson Nodes touch.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout(Vec<Option<Component>>);

impl Default for Layout {
    fn default() -> Self {
        Self(vec![None; CELLS])
    }
}

impl Layout {
    pub const WIDTH: usize = 19;
    pub const HEIGHT: usize = 13;

    pub fn get(&self, cell: Cell) -> Option<Component> {
        self.0[cell.0]
    }

    pub fn set(&mut self, cell: Cell, component: Option<Component>) -> Result<(), PowerError> {
        let node = Some(Component::DysonNode);
        if component == node
            && let Some(other) = cell.around().find(|other| self.get(*other) == node)
        {
            return Err(PowerError::NodesTouch(other, cell));
        }
        self.0[cell.0] = component;
        Ok(())
    }

    pub fn count(&self, component: Component) -> usize {
        self.0.iter().filter(|cell| **cell == Some(component)).count()
    }

    /// The kinds that it has, each with its count.
    pub fn parts(&self) -> Vec<(Component, usize)> {
        let counts = Component::all().iter().map(|component| (*component, self.count(*component)));
        counts.filter(|(_, count)| *count > 0).collect()
    }

    pub fn batteries(&self) -> usize {
        self.placed().filter(|(_, component)| component.is_battery()).count()
    }

    /// The columns and rows that it takes, from the top left.
    pub fn size(&self) -> (usize, usize) {
        self.placed().fold((0, 0), |(columns, rows), (cell, _)| {
            (columns.max(cell.column() + 1), rows.max(cell.row() + 1))
        })
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = (Cell, Component)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for row in self.0.chunks(Self::WIDTH) {
            let mut gap = 0;
            for cell in row {
                let Some(component) = cell else {
                    gap += 1;
                    continue;
                };
                if gap > 0 {
                    text += &std::mem::take(&mut gap).to_string();
                }
                text.push(component.letter());
            }
            text.push('/');
        }
        f.write_str(text.trim_end_matches('/'))
    }
}

impl FromStr for Layout {
    type Err = PowerError;

    /// A dot is an empty cell too.
    fn from_str(text: &str) -> Result<Self, PowerError> {
        let mut layout = Self::default();
        for (row, line) in text.trim().split('/').enumerate() {
            let (mut column, mut gap) = (0, 0);
            for letter in line.trim().chars() {
                if let Some(digit) = letter.to_digit(10) {
                    gap = 10 * gap + digit as usize;
                } else {
                    column += std::mem::take(&mut gap);
                    let cell = Cell::at(column, row).ok_or(PowerError::TooLarge)?;
                    let component =
                        Component::with_letter(letter).ok_or(PowerError::UnknownLetter(letter));
                    layout.set(cell, (letter != '.').then_some(component).transpose()?)?;
                    column += 1;
                }
                if column + gap > Self::WIDTH {
                    return Err(PowerError::TooLarge);
                }
            }
        }
        Ok(layout)
    }
}

impl TryFrom<String> for Layout {
    type Error = PowerError;

    fn try_from(text: String) -> Result<Self, PowerError> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}
