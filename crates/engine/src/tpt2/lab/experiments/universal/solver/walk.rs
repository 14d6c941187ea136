//! A random walk over boards, which takes a worse one the less often the colder it is.

use super::{
    super::{
        board::{Board, CELLS, Part, Tile},
        rules::Rules,
    },
    track::{Layout, Outcome, RAYS, Track, cells, nearest},
};
use crate::odds::Dice;

/// The work of drawing and undoing a move, in hops.
const MOVE_WORK: u64 = 14;
/// Temperatures are in this many parts of a point of score. A loss of one temperature is taken half
/// the time.
pub(super) const FINE: i64 = 256;

/// The parts that moves place, each as often as it is listed.
#[derive(Clone)]
pub(super) struct Palette(Vec<Part>);

impl Palette {
    pub(super) fn new(rules: &Rules, weights: &[(Part, usize)]) -> Self {
        let usable = weights.iter().filter(|(part, _)| rules.has(*part));
        Self(usable.flat_map(|(part, weight)| std::iter::repeat_n(*part, *weight)).collect())
    }

    fn draw(&self, dice: &mut Dice, cell: usize) -> Tile {
        Tile::new(self.0[dice.below(self.0.len())], inward(dice, cell))
    }

    pub(super) fn board(&self, dice: &mut Dice) -> Board {
        let mut board = Board::BLANK;
        for cell in 0..CELLS {
            while board.0[cell] == Tile::BLANK {
                let tile = self.draw(dice, cell);
                if board.count(tile.part) < tile.part.most() {
                    board.0[cell] = tile;
                }
            }
        }
        board
    }
}

/// A heading that does not lead straight off the board.
fn inward(dice: &mut Dice, cell: usize) -> u8 {
    loop {
        let heading = dice.below(8);
        if RAYS[cell][heading] != 0 {
            return heading as u8;
        }
    }
}

fn neighbour(dice: &mut Dice, cell: usize) -> usize {
    let heading = inward(dice, cell);
    nearest(RAYS[cell][usize::from(heading)], heading)
}

pub(super) fn one_of(dice: &mut Dice, mask: u64) -> usize {
    cells(mask).nth(dice.below(mask.count_ones() as usize)).unwrap_or(0)
}

/// The loss that a move may bring: about -log2 of an even draw, times the temperature. It is in whole
/// numbers, so that a seed gives the same walk everywhere.
fn allowance(dice: &mut Dice, temperature: i64) -> i32 {
    let draw = dice.below(1 << 30) as u32 | 1;
    let zeros = draw.leading_zeros();
    let log = i64::from(zeros) * 256 - i64::from(draw << zeros >> 23);
    (log * temperature / (256 * FINE)) as i32
}

#[derive(Clone)]
pub(super) struct Walk {
    pub(super) layout: Layout,
    track: Track,
    pub(super) outcome: Outcome,
    /// The cells that the move in hand has changed, and what they held.
    changed: u64,
    before: Board,
}

impl Walk {
    pub(super) fn new(rules: &Rules, layout: Layout) -> Self {
        let (track, outcome) = Track::new(rules, &layout);
        Self { before: layout.board, layout, track, outcome, changed: 0 }
    }

    fn set(&mut self, cell: usize, tile: Tile) {
        self.changed |= u64::from(tile != self.layout.board.0[cell]) << cell;
        self.layout.set(cell, tile);
    }

    /// A tile that is at its limit is taken from elsewhere.
    pub(super) fn place(&mut self, dice: &mut Dice, palette: &Palette, cell: usize, tile: Tile) {
        self.set(cell, tile);
        let others = self.layout.cells_of(tile.part) & !(1 << cell);
        if others.count_ones() as usize >= tile.part.most() {
            let other = one_of(dice, others);
            let part = loop {
                let part = palette.draw(dice, other).part;
                if part.most() == CELLS {
                    break part;
                }
            };
            self.set(other, Tile::new(part, self.layout.board.0[other].heading));
        }
    }

    fn redraw(&mut self, dice: &mut Dice, palette: &Palette, cell: usize) {
        let tile = palette.draw(dice, cell);
        self.place(dice, palette, cell, tile);
    }

    fn turn(&mut self, dice: &mut Dice, cell: usize) -> u8 {
        let heading = inward(dice, cell);
        self.set(cell, Tile::new(self.layout.board.0[cell].part, heading));
        heading
    }

    fn swap(&mut self, cell: usize, other: usize) {
        let tile = self.layout.board.0[cell];
        self.set(cell, self.layout.board.0[other]);
        self.set(other, tile);
    }

    /// Changes a tile that the ball meets, and perhaps another. Moves of two tiles cross the valleys
    /// that lie between good boards.
    pub(super) fn stir(&mut self, dice: &mut Dice, palette: &Palette) {
        let cell = loop {
            let cell = dice.below(CELLS);
            if self.outcome.entered >> cell & 1 == 1 {
                break cell;
            }
        };
        let old = self.layout.board.0[cell];
        match (dice.below(16), old.part.is_arrow()) {
            (0..2, true) => drop(self.turn(dice, cell)),
            (2..4, true) => {
                let heading = self.turn(dice, cell);
                let target = one_of(dice, RAYS[cell][usize::from(heading)]);
                self.turn(dice, target);
            }
            (4..7, true) => {
                let part = palette.draw(dice, cell).part;
                self.place(dice, palette, cell, Tile::new(part, old.heading));
            }
            // Two arrows trade their kinds, and keep their directions.
            (7, true) => {
                let other = dice.below(CELLS);
                let Tile { part, heading } = self.layout.board.0[other];
                self.set(cell, Tile::new(part, old.heading));
                self.set(other, Tile::new(old.part, heading));
            }
            (8, _) => self.swap(cell, dice.below(CELLS)),
            (9..11, _) => self.swap(cell, neighbour(dice, cell)),
            (11, _) => {
                let other = neighbour(dice, cell);
                self.redraw(dice, palette, cell);
                self.redraw(dice, palette, other);
            }
            _ => self.redraw(dice, palette, cell),
        }
    }

    /// Keeps or undoes the move in hand, and gives the work that it took. `score` is the present one.
    pub(super) fn settle(
        &mut self,
        dice: &mut Dice,
        temperature: i64,
        score: &mut i32,
        scored: impl Fn(&Layout, &Outcome) -> i32,
    ) -> u64 {
        let (changed, mut work) = (std::mem::take(&mut self.changed), MOVE_WORK);
        if changed == 0 {
            return work;
        }
        let outcome = self.track.try_out(&self.layout, changed);
        work += u64::from(outcome.hops);
        let new = scored(&self.layout, &outcome);
        if new >= *score || *score - new <= allowance(dice, temperature) {
            (self.outcome, *score) = (self.track.follow(&self.layout, changed), new);
            cells(changed).for_each(|cell| self.before.0[cell] = self.layout.board.0[cell]);
            work += 2 * u64::from(outcome.hops);
        } else {
            cells(changed).for_each(|cell| self.layout.set(cell, self.before.0[cell]));
        }
        work
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::track::{HIT, one_g},
        *,
    };
    use crate::tpt2::lab::Slug;

    #[test]
    fn a_resumed_fast_run_agrees_with_the_ball_and_stays_within_the_bound() {
        let mut dice = Dice::new(5);
        for _ in 0..200 {
            let rules = Rules {
                parts: (dice.below(1 << 12) | 0b110_0011) as u16,
                steps: [u32::MAX, 1 + dice.below(15) as u32, 1 + dice.below(200) as u32]
                    [dice.below(3)],
                per_hit: [0.01, 0.1, 0.25, 0.3, 2.0 / 3.0, 1.0, 2.0, 7.0][dice.below(8)],
            };
            let side = [1, -1][dice.below(2)];
            let palette =
                Palette::new(&rules, &Part::all().map(|part| (part, 1)).collect::<Vec<_>>());
            let mut walk = Walk::new(&rules, Layout::new(&palette.board(&mut dice)));
            let mut score = i32::MIN;
            for _ in 0..400 {
                walk.stir(&mut dice, &palette);
                let (ball, run) =
                    (rules.run(&walk.layout.board), walk.track.try_out(&walk.layout, walk.changed));
                assert_eq!(walk.layout.board.check(true), Ok(()));
                assert_eq!(run.entered, ball.entered);
                let is_from = |start: i32| {
                    let net = run.gravity - start * one_g(&rules);
                    let gravity = rules.gravity((start, net / HIT));
                    net % HIT == 0 && (gravity - ball.gravity()).abs() < 1e-9
                };
                assert!(is_from(1) || is_from(-1), "{rules:?} {}", walk.layout.board.written());
                let spare = rules.gravity(rules.bound(side)) - ball.gravity();
                assert!(
                    spare * f64::from(side) > -1e-9,
                    "{rules:?} {}",
                    walk.layout.board.written()
                );
                walk.settle(&mut dice, FINE, &mut score, |_, run| {
                    run.gravity * side + run.entered.count_ones() as i32
                });
            }
        }
    }
}
