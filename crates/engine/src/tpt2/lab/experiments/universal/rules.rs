//! What a player's game allows a board, and the most that any board can do under it.

use serde::{Deserialize, Serialize};

use super::{
    ball::{Ball, MOST_CELLS},
    board::{Board, CELLS, Part, SIDE, Tile},
};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Rules {
    /// A bit for each part that can be placed.
    pub(super) parts: u16,
    /// `u32::MAX` for no limit.
    pub(super) steps: u32,
    /// The gravity of one hit.
    pub(super) per_hit: f64,
}

impl Rules {
    pub(super) fn has(&self, part: Part) -> bool {
        self.parts >> part as u8 & 1 == 1
    }

    /// The ball at its end.
    pub(super) fn run(&self, board: &Board) -> Ball {
        let mut ball = Ball::new(board, self.per_hit);
        ball.run(self.steps);
        ball
    }

    /// With blanks for the tiles that are locked.
    pub(super) fn usable(&self, board: &Board) -> Board {
        Board(board.0.map(|tile| if self.has(tile.part) { tile } else { Tile::BLANK }))
    }

    /// Whether the game would run it as we do: the ball meets no blank and no locked tile.
    pub(super) fn is_playable(&self, board: &Board, entered: u64) -> bool {
        (0..CELLS).all(|cell| entered >> cell & 1 == 0 || self.has(board.0[cell].part))
    }

    /// The tiles of `board` that the ball meets, set among the player's `current`. One of theirs gives way
    /// to a blank only where a tile limit demands it.
    pub(super) fn fitted(&self, board: &Board, current: &Board) -> Board {
        let (entered, mut fitted) = (self.run(board).entered, Board::BLANK);
        for (source, is_entered) in [(board, 1), (current, 0)] {
            for cell in (0..CELLS).filter(|cell| entered >> cell & 1 == is_entered) {
                let tile = source.0[cell];
                if fitted.count(tile.part) < tile.part.most() {
                    fitted.0[cell] = tile;
                }
            }
        }
        fitted
    }

    /// No board ends further up (`side` 1) or down (-1) than this start, 1 or -1, and net hits.
    pub(super) fn bound(&self, side: i32) -> (i32, i32) {
        let cells = self.steps.min(MOST_CELLS) as i32;
        // The ball goes 7 cells before it must turn, and 6 after each turn.
        let turns = (cells - 2).max(0) / (SIDE as i32 - 1);
        let orbs = cells - turns;
        let can_flip = self.has(Part::Black);
        let can_be_negative = can_flip || f64::from(orbs - 1) * self.per_hit > 1.0;
        // A turn is a hit only at an arrow with a sign. Without a flip it must be the right sign.
        let are_turns_hits = (self.has(Part::Positive) && (side > 0 || can_flip))
            || (self.has(Part::Negative) && can_be_negative && (side < 0 || can_flip));
        let hits = if are_turns_hits { cells } else { orbs };
        // A black orb takes a cell, and is worth 2 G.
        match side < 0 && can_flip && self.per_hit < 2.0 {
            true => (-1, 1 - hits),
            false => (1, side * hits),
        }
    }

    pub(super) fn gravity(&self, (start, net): (i32, i32)) -> f64 {
        f64::from(start) + f64::from(net) * self.per_hit
    }
}

/// From 0 at 1 G to 1 at the goal. The nudge lets a run that ends on a goal meet it despite rounding.
pub(super) fn progress(gravity: f64, goal: f64) -> f64 {
    (gravity - 1.0) / (goal - 1.0) * (1.0 + 1e-12) + 0.0
}
