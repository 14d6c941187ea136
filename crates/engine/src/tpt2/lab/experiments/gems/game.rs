//! The board in play: clicks, rolls, and the boards that follow one another.

use super::{
    chance, chances,
    click::{CELLS, Chances, FULL},
};
use crate::tpt2::lab::State;

pub const BOARDS_A_STACK: f64 = 9.0;
const WAIT_SAVED: f64 = 0.1;

pub fn wait(state: &State) -> f64 {
    state.get("wait") - WAIT_SAVED * state.get("prestige-wait")
}

/// The fields that every click reads, held apart as greedy play makes thousands.
pub struct Game {
    /// A rolling tile's bit is what it will stop at.
    board: u32,
    /// The seconds left for each tile.
    pub rolling: [f64; CELLS],
    /// The seconds until the next board.
    pub waiting: f64,
    /// The clicks that greedy play may still make.
    greedy: f64,
    clicks: f64,
    chances: Chances,
    roll_times: [f64; 2],
}

impl Game {
    pub fn of(state: &State) -> Self {
        Self {
            board: state.get("board") as u32,
            rolling: state.row("rolling"),
            waiting: state.get("waiting"),
            greedy: state.get("greedy"),
            clicks: state.get("clicks"),
            chances: chances(state),
            roll_times: state.row("roll-least"),
        }
    }

    pub fn store(&self, state: &mut State) {
        state.set("board", self.board.into());
        state.set("waiting", self.waiting);
        state.set("greedy", self.greedy);
        state.set("clicks", self.clicks);
        for (cell, seconds) in self.rolling.into_iter().enumerate() {
            state.set_at("rolling", cell, seconds);
        }
    }

    /// Those that the player can see.
    pub fn gems(&self) -> u32 {
        let rolling = (0..CELLS).filter(|cell| self.rolling[*cell] > 0.0);
        rolling.fold(self.board, |gems, cell| gems & !(1 << cell))
    }

    fn longest_roll(&self) -> f64 {
        self.rolling.into_iter().fold(0.0, f64::max)
    }

    pub fn is_at_rest(&self) -> bool {
        self.longest_roll() + self.waiting + self.greedy == 0.0
    }

    /// A neighbour that is still rolling rolls on, which gives it the same chance as a new roll.
    pub fn click(&mut self, state: &mut State, clicked: usize) {
        let (mut dice, [least, most]) = (state.dice(), self.roll_times);
        let (board, rolled) = self.chances.roll(self.board, clicked, &mut || dice.unit());
        for cell in (0..CELLS).filter(|cell| rolled >> cell & 1 == 1) {
            if self.rolling[cell] == 0.0 {
                self.board ^= (self.board ^ board) & 1 << cell;
                self.rolling[cell] = least + (most - least) * dice.unit();
            }
        }
        self.clicks += 1.0;
    }

    fn count_if_full(&mut self, state: &mut State) {
        if self.board != FULL {
            return;
        }
        self.waiting = wait(state);
        let boards = (state.get("boards") + 1.0) % BOARDS_A_STACK;
        state.set("boards", boards);
        if boards == 0.0 {
            state.add("stacks", 1.0);
            self.greedy = 0.0;
        }
    }

    /// From one event to the next, so the length of a step changes nothing.
    pub fn advance(&mut self, state: &mut State, mut seconds: f64) {
        while seconds > 0.0 {
            let roll = self.longest_roll();
            if roll > 0.0 {
                self.rolling = self.rolling.map(|left| (left - seconds).max(0.0));
                if roll <= seconds {
                    self.count_if_full(state);
                }
                seconds -= roll;
            } else if self.waiting > 0.0 {
                (self.waiting, seconds) =
                    ((self.waiting - seconds).max(0.0), seconds - self.waiting);
                if self.waiting == 0.0 {
                    let is_complete = state.dice().unit() < chance(state, "complete");
                    self.board = if is_complete { FULL } else { 0 };
                    self.count_if_full(state);
                }
            } else if self.greedy > 0.0 {
                self.greedy -= 1.0;
                // A full board that was copied in counts only once it is rolled.
                self.click(state, self.chances.greedy(self.board).unwrap_or(0));
            } else {
                break;
            }
        }
    }
}
