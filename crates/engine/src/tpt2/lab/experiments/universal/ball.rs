//! One run of the ball over a board. It allocates nothing, so that a search can afford millions.

use super::board::{Board, CELLS, LASTING, Part, SIDE};

/// Where a run with no step limit is given up.
///
/// No board within the tile limits runs for ever. Once all that wears out is spent, a loop needs a
/// rotating arrow at one of its outer corners, and that arrow comes to point away from the others.
pub(super) const MOST_CELLS: u32 = 100_000;

/// Columns and rows moved, by heading.
pub(super) const MOVES: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const EAST: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Left,
    OutOfSteps,
    /// After [`MOST_CELLS`].
    GivenUp,
}

#[derive(Debug, Clone, Copy)]
pub struct Ball {
    /// With its rotating arrows as they now point.
    pub board: Board,
    pub uses_left: [u8; CELLS],
    /// The column, and the row from the top. It starts outside the board.
    pub position: (i8, i8),
    heading: u8,
    pub cells_entered: u32,
    /// A bit for each cell that it has been in.
    pub(super) entered: u64,
    /// The times that a tile added or took a step of gravity.
    pub hits: u32,
    /// Gravity is `sign + net × per_hit`, in whole numbers so that no rounding builds up.
    sign: i32,
    net: i32,
    per_hit: f64,
}

impl Ball {
    pub(super) fn new(board: &Board, per_hit: f64) -> Self {
        Self {
            board: *board,
            uses_left: board.0.map(|tile| tile.part.uses()),
            position: (-1, SIDE as i8 - 1),
            heading: EAST,
            cells_entered: 0,
            entered: 0,
            hits: 0,
            sign: 1,
            net: 0,
            per_hit,
        }
    }

    pub fn gravity(&self) -> f64 {
        f64::from(self.sign) + f64::from(self.net) * self.per_hit
    }

    /// Where it goes next, which may be off the board.
    pub fn ahead(&self) -> (i8, i8) {
        let (across, down) = MOVES[usize::from(self.heading % 8)];
        (self.position.0 + across, self.position.1 + down)
    }

    pub(super) fn cell_ahead(&self) -> Option<usize> {
        let (column, row) = self.ahead();
        let is_on_board = (column as u8) < SIDE as u8 && (row as u8) < SIDE as u8;
        is_on_board.then(|| row as usize * SIDE + column as usize)
    }

    /// Goes on until it leaves, or has entered `most` cells in all.
    pub fn run(&mut self, most: u32) -> End {
        loop {
            let Some(cell) = self.cell_ahead() else { return End::Left };
            if self.cells_entered >= most.min(MOST_CELLS) {
                return if most > MOST_CELLS { End::GivenUp } else { End::OutOfSteps };
            }
            self.position = self.ahead();
            self.cells_entered += 1;
            self.entered |= 1 << cell;
            self.enter(cell);
        }
    }

    fn hit(&mut self, steps: i32) {
        self.hits += 1;
        self.net += steps;
    }

    fn enter(&mut self, cell: usize) {
        match self.uses_left[cell] {
            0 => return,
            LASTING => {}
            _ => self.uses_left[cell] -= 1,
        }
        let tile = self.board.0[cell];
        match tile.part {
            Part::Plain | Part::Triple | Part::Five | Part::Infinite => self.heading = tile.heading,
            Part::Rotating => {
                self.heading = tile.heading;
                self.board.0[cell].heading = (tile.heading + 1) % 8;
            }
            Part::Up => self.hit(1),
            Part::Down => self.hit(-1),
            Part::Refresh => {
                self.uses_left = self.board.0.map(|tile| tile.part.uses());
                self.uses_left[cell] = 0;
            }
            // Half a turn, or on a diagonal a quarter to the left.
            Part::Reflect => self.heading = (self.heading + 4 + self.heading % 2 * 2) % 8,
            Part::Positive | Part::Negative => {
                let side = if tile.part == Part::Positive { 1 } else { -1 };
                if self.gravity() * f64::from(side) > 0.0 {
                    self.heading = tile.heading;
                    self.hit(side);
                }
            }
            Part::Black => (self.sign, self.net) = (-self.sign, -self.net),
            Part::Blank => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_between_two_infinite_arrows_is_given_up() {
        let board = Board::read(&(". . . . . . . /".repeat(6) + "I:E + I:W . . . .")).unwrap();
        let mut ball = Ball::new(&board, 0.01);
        assert_eq!((ball.run(u32::MAX), ball.cells_entered), (End::GivenUp, MOST_CELLS));
    }
}
