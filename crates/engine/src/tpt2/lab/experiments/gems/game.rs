//! The board in play: clicks, rolls, and the boards that follow one another.

use super::{Bonus, CELLS, Chance, FULL, Gems, Tool};
use crate::tpt2::lab::{LabError, state::Values};

pub const BOARDS_A_STACK: f64 = 9.0;
/// In seconds, by each prestige for a shorter wait.
const WAIT_SAVED: f64 = 0.1;

impl Gems {
    /// The seconds between boards.
    pub(super) fn wait(&self) -> f64 {
        self.first_wait - WAIT_SAVED * self.prestiges[Bonus::Wait]
    }

    /// A mask of the gems that have stopped rolling.
    pub fn visible_gems(&self) -> u32 {
        let rolling = (0..CELLS).filter(|cell| self.rolling[*cell] > 0.0);
        rolling.fold(self.board, |gems, cell| gems & !(1 << cell))
    }

    fn seconds_until_rolled(&self) -> f64 {
        self.rolling.into_iter().fold(0.0, f64::max)
    }

    pub fn is_at_rest(&self) -> bool {
        self.seconds_until_rolled() + self.waiting + self.greedy_clicks == 0.0
    }

    /// Ends any play, and swaps gems and blanks on these tiles.
    pub(super) fn flip(&mut self, tiles: u32) {
        self.board = self.visible_gems() ^ tiles;
        (self.rolling, self.waiting, self.greedy_clicks) = ([0.0; CELLS], 0.0, 0.0);
    }

    pub(super) fn tap(&mut self, cell: usize) -> Result<(), LabError> {
        let is_rolling = *self.rolling.get(cell).ok_or(LabError::OutsideGemsBoard)? > 0.0;
        match self.tool {
            Tool::Copy => self.flip(1 << cell),
            Tool::Roll if self.waiting > 0.0 => return Err(LabError::BoardDone),
            Tool::Roll if is_rolling => return Err(LabError::StillRolling),
            Tool::Roll => self.click(cell),
        }
        Ok(())
    }

    /// A neighbour that is still rolling rolls on, which gives it the same chance as a new roll.
    fn click(&mut self, clicked: usize) {
        let (mut dice, least, most) = (self.dice(), self.shortest_roll, self.longest_roll);
        let (board, rolled) = self.chances().roll(self.board, clicked, &mut || dice.unit());
        for cell in (0..CELLS).filter(|cell| rolled >> cell & 1 == 1) {
            if self.rolling[cell] == 0.0 {
                self.board ^= (self.board ^ board) & 1 << cell;
                self.rolling[cell] = least + (most - least) * dice.unit();
            }
        }
        self.clicks += 1.0;
    }

    fn count_if_full(&mut self) {
        if self.board != FULL {
            return;
        }
        self.waiting = self.wait();
        self.boards = (self.boards + 1.0) % BOARDS_A_STACK;
        if self.boards == 0.0 {
            self.stacks += 1.0;
            self.greedy_clicks = 0.0;
        }
    }

    /// From one event to the next, so the length of a step changes nothing.
    pub(super) fn play(&mut self, mut seconds: f64) {
        while seconds > 0.0 {
            let roll = self.seconds_until_rolled();
            if roll > 0.0 {
                self.rolling = self.rolling.map(|left| (left - seconds).max(0.0));
                if roll <= seconds {
                    self.count_if_full();
                }
                seconds -= roll;
            } else if self.waiting > 0.0 {
                (self.waiting, seconds) =
                    ((self.waiting - seconds).max(0.0), seconds - self.waiting);
                if self.waiting == 0.0 {
                    let is_complete = self.dice().unit() < self.chance(Chance::Complete);
                    self.board = if is_complete { FULL } else { 0 };
                    self.count_if_full();
                }
            } else if self.greedy_clicks > 0.0 {
                self.greedy_clicks -= 1.0;
                // A full board that was copied in counts only once it is rolled.
                self.click(self.chances().greedy(self.board).unwrap_or(0));
            } else {
                break;
            }
        }
    }
}
