//! What a click does. A board is a mask of its gems, with bit 0 at the top left, row by row.

use serde::{Deserialize, Serialize};

pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;
pub(super) const FULL: u32 = (1 << CELLS) - 1;

/// A cell, and the up to four beside it.
pub(super) fn cross(side: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let beside = [
        (true, cell),
        (row > 0, cell.wrapping_sub(side)),
        (column > 0, cell.wrapping_sub(1)),
        (column < side - 1, cell + 1),
        (row < side - 1, cell + side),
    ];
    beside.into_iter().filter_map(|(is_there, cell)| is_there.then_some(cell))
}

/// From 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Chances {
    pub(super) gem: f64,
    pub(super) lock: f64,
}

impl Chances {
    /// With a gem chance of 100%, the lock chance makes no difference.
    pub(super) fn roll_as(self, other: Self) -> bool {
        (self.gem, self.after(true)) == (other.gem, other.after(true))
    }

    /// That a tile in reach of a click is a gem afterwards. Only a gem beside the clicked tile may lock.
    pub(super) fn after(self, may_lock: bool) -> f64 {
        if may_lock { self.lock + (1.0 - self.lock) * self.gem } else { self.gem }
    }

    /// Each board that a click may leave, with its chance.
    pub(super) fn outcomes(
        self,
        side: usize,
        board: u32,
        clicked: usize,
    ) -> impl Iterator<Item = (u32, f64)> {
        let (mut outcomes, mut count) = ([(board, 1.0); 32], 1);
        for cell in cross(side, clicked) {
            let gem = self.after(cell != clicked && board >> cell & 1 == 1);
            for outcome in 0..count {
                let (board, chance) = outcomes[outcome];
                outcomes[outcome] = (board | 1 << cell, chance * gem);
                outcomes[count + outcome] = (board & !(1 << cell), chance * (1.0 - gem));
            }
            count *= if gem < 1.0 { 2 } else { 1 };
        }
        outcomes.into_iter().take(count)
    }

    /// The clicks left if this is the first, given those that each board has left.
    pub(super) fn clicks_by(
        self,
        side: usize,
        board: u32,
        clicked: usize,
        left: impl Fn(u32) -> f64,
    ) -> f64 {
        let outcomes = self.outcomes(side, board, clicked);
        outcomes.fold(1.0, |sum, (board, chance)| sum + chance * left(board))
    }

    /// The first cell whose click adds the most gems on average, among those that reach a blank.
    pub(super) fn greedy(self, board: u32) -> Option<usize> {
        let gain = |clicked: usize| -> f64 {
            let change = |cell: usize| {
                let was = board >> cell & 1;
                self.after(cell != clicked && was == 1) - f64::from(was)
            };
            cross(SIDE, clicked).map(change).sum()
        };
        let useful = (0..CELLS).filter(|cell| is_useful(board, *cell));
        let gains = useful.map(|cell| (cell, gain(cell)));
        gains
            .reduce(|best, next| if next.1 > best.1 + 1e-9 { next } else { best })
            .map(|best| best.0)
    }

    /// Rolls a click: gives the board that it leaves, and the tiles that rolled.
    pub(super) fn roll(
        self,
        board: u32,
        clicked: usize,
        unit: &mut dyn FnMut() -> f64,
    ) -> (u32, u32) {
        cross(SIDE, clicked).fold((board, 0), |(board, rolled), cell| {
            match cell != clicked && board >> cell & 1 == 1 && unit() < self.lock {
                true => (board, rolled),
                false => (
                    board & !(1 << cell) | u32::from(unit() < self.gem) << cell,
                    rolled | 1 << cell,
                ),
            }
        })
    }
}

/// More gems never hurt, so a click that reaches no blank is wasted.
pub(super) fn is_useful(board: u32, cell: usize) -> bool {
    cross(SIDE, cell).any(|cell| board >> cell & 1 == 0)
}

/// The first of the clicks that leave the fewest.
pub(super) fn best(clicks: &[f64]) -> usize {
    // Mirrored clicks differ by rounding alone, which must not decide.
    (1..clicks.len())
        .fold(0, |best, cell| if clicks[cell] < clicks[best] - 1e-4 { cell } else { best })
}

/// Where a cell goes under one of the square's eight symmetries, of which 0 moves nothing.
pub(super) fn image(side: usize, symmetry: usize, cell: usize) -> usize {
    let flip = |line: usize, bit: usize| if symmetry & bit == 0 { line } else { side - 1 - line };
    let (row, column) = (flip(cell / side, 1), flip(cell % side, 2));
    if symmetry & 4 == 0 { row * side + column } else { column * side + row }
}
