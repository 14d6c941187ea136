//! Tries every board within so many changes of the player's, for one number of changes after another.
//!
//! A tile is chosen only when the ball is about to enter its cell, so no choice is wasted on the others.

use super::super::{
    ball::{Ball, MOST_CELLS},
    board::{Board, Part, Tile},
    rules::{Rules, progress},
};
use crate::tpt2::lab::Slug;

/// In hops of the fast run.
const CHOICE_WORK: u64 = 6;

/// A ball about to enter a cell for the first time.
#[derive(Clone, Copy)]
struct Fork {
    ball: Ball,
    cell: usize,
    changes: u32,
    /// By part, the tiles that the ball has met, and those on the whole board.
    met: [u8; 13],
    held: [u8; 13],
    /// Of the tiles to try here.
    next: usize,
}

impl Fork {
    /// Tiles over their limit, which must each be taken from a cell that the ball has not entered.
    fn excess(&self) -> u32 {
        let over = |part: Part| usize::from(self.held[part as usize]).saturating_sub(part.most());
        [Part::Five, Part::Infinite, Part::Rotating, Part::Refresh].map(over).iter().sum::<usize>()
            as u32
    }

    /// Unless the game does not allow it.
    fn choose(&mut self, tile: Tile) -> bool {
        let old = std::mem::replace(&mut self.ball.board.0[self.cell], tile);
        self.ball.uses_left[self.cell] = tile.part.uses();
        self.changes += u32::from(tile != old);
        self.held[old.part as usize] -= 1;
        self.held[tile.part as usize] += 1;
        self.met[tile.part as usize] += 1;
        tile.part != Part::Blank && usize::from(self.met[tile.part as usize]) <= tile.part.most()
    }

    /// Goes on to the next new cell, and says whether there is one.
    fn go_on(&mut self, steps: u32) -> bool {
        loop {
            self.ball.run(self.ball.cells_entered + 1);
            match self.ball.cell_ahead().filter(|_| self.ball.cells_entered < steps) {
                None => return false,
                Some(cell) if self.ball.entered >> cell & 1 == 0 => {
                    self.cell = cell;
                    return true;
                }
                Some(_) => {}
            }
        }
    }
}

pub(super) struct Proof {
    rules: Rules,
    goal: f64,
    current: Board,
    tiles: Vec<Tile>,
    forks: Vec<Fork>,
    /// No board with fewer changes than this reaches the goal.
    pub(super) least: u32,
    /// One with just that many. Only the tiles that the ball meets are sure to be within their limits.
    pub(super) found: Option<Board>,
}

impl Proof {
    pub(super) fn new(rules: &Rules, goal: f64, current: &Board) -> Self {
        let headings = |part: Part| if part.is_arrow() { 0..8 } else { 0..1 };
        let tiles = Part::all()
            .filter(|part| rules.has(*part))
            .flat_map(|part| headings(part).map(move |heading| Tile::new(part, heading)))
            .collect();
        let mut proof = Self {
            rules: *rules,
            goal,
            current: *current,
            tiles,
            forks: Vec::new(),
            least: 0,
            found: None,
        };
        proof.launch();
        proof
    }

    fn launch(&mut self) {
        let ball = Ball::new(&self.current, self.rules.per_hit);
        let mut held = [0; 13];
        self.current.0.iter().for_each(|tile| held[tile.part as usize] += 1);
        let cell = ball.cell_ahead().unwrap_or(0);
        self.forks.push(Fork { ball, cell, changes: 0, met: [0; 13], held, next: 0 });
    }

    /// Tries one tile at the last fork, and gives the work that it took.
    fn try_next(&mut self) -> u64 {
        let Some(last) = self.forks.last_mut() else {
            self.least += 1;
            self.launch();
            return CHOICE_WORK;
        };
        let Some(tile) = self.tiles.get(last.next) else {
            self.forks.pop();
            return CHOICE_WORK;
        };
        last.next += 1;
        let mut fork = Fork { next: 0, ..*last };
        if !fork.choose(*tile) || fork.changes + fork.excess() > self.least {
            return CHOICE_WORK;
        }
        let before = fork.ball.cells_entered;
        while fork.go_on(self.rules.steps.min(MOST_CELLS)) {
            let is_free = fork.changes < self.least;
            if is_free {
                self.forks.push(fork);
            }
            if is_free || !fork.choose(self.current.0[fork.cell]) {
                return CHOICE_WORK + 2 * u64::from(fork.ball.cells_entered - before);
            }
        }
        if progress(fork.ball.gravity(), self.goal) >= 1.0 {
            let mut board = self.current;
            self.forks.iter().for_each(|fork| board.0[fork.cell] = self.tiles[fork.next - 1]);
            self.found = Some(board);
        }
        CHOICE_WORK + 2 * u64::from(fork.ball.cells_entered - before)
    }

    pub(super) fn advance(&mut self, work: u64) {
        let mut done = 0;
        while done < work && self.found.is_none() {
            done += self.try_next();
        }
    }
}
