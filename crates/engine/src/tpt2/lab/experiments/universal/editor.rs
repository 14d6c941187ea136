//! The player's changes to the board and the step limit.

use super::{Board, BoardError, Part, Tile, Universal};
use crate::tpt2::lab::{LabError, Slug, slug::slugs, state::Values};

/// Each step level allows this many more cells, until the level after `LAST_LIMIT` lifts the limit.
const STEPS_A_LEVEL: f64 = 10.0;
const LAST_LIMIT: f64 = 100.0;

slugs! {
    /// Clockwise, as a tile's heading is counted.
    pub(super) enum Heading {
        North = "n",
        NorthEast = "ne",
        East = "e",
        SouthEast = "se",
        South = "s",
        SouthWest = "sw",
        West = "w",
        NorthWest = "nw",
    }
    pub(super) enum Payment { Counted = "counted", Paid = "paid" }
}

#[derive(Debug, Clone, Copy, PartialEq, enum_map::Enum)]
pub(super) enum Tool {
    Place(Part),
    TurnRight,
    TurnLeft,
}

impl Slug for Tool {
    fn slug(self) -> &'static str {
        match self {
            Self::Place(part) => part.slug(),
            Self::TurnRight => "right",
            Self::TurnLeft => "left",
        }
    }
}

impl Universal {
    pub(super) fn tile_price(&self) -> f64 {
        let growth = self.tile_growth.powf(self.tiles_placed)
            * self.tile_prestige_growth.powf(self.effectiveness);
        (self.first_tile_price * growth.min(1e308)).min(1e308)
    }

    fn buy_tile(&mut self) -> Result<(), LabError> {
        let price = self.tile_price();
        if self.payment == Payment::Paid {
            self.pay(price)?;
        }
        self.tiles_cost += price;
        self.tiles_placed += 1.0;
        Ok(())
    }

    pub(super) fn tap(&mut self, cell: usize) -> Result<(), LabError> {
        let mut board = self.board();
        let tile = board.0.get_mut(cell).ok_or(BoardError::NoSuchCell)?;
        *tile = match self.tool {
            Tool::Place(part) if self.is_locked(part) => {
                return Err(BoardError::Locked(part).into());
            }
            Tool::Place(part) => {
                if part != tile.part && part != Part::Blank {
                    self.buy_tile()?;
                }
                Tile::new(part, self.heading as u8)
            }
            _ if !tile.part.is_arrow() => return Err(BoardError::NotAnArrow.into()),
            Tool::TurnRight => Tile::new(tile.part, tile.heading + 1),
            Tool::TurnLeft => Tile::new(tile.part, tile.heading + 7),
        };
        self.set_board(&board);
        Ok(())
    }

    pub(super) fn recreate(&mut self) {
        let mut dice = self.dice();
        self.set_board(&Board(std::array::from_fn(|_| {
            Tile::new([Part::Plain, Part::Up, Part::Down][dice.below(3)], dice.below(8) as u8)
        })));
        (self.tiles_placed, self.tiles_cost) = (0.0, 0.0);
    }

    /// To the game's next limit above the present one.
    pub(super) fn raise_step_limit(&mut self) -> Result<(), LabError> {
        self.set_step_limit(match self.step_limit {
            f64::INFINITY => return Err(LabError::NoStepLimit),
            LAST_LIMIT.. => f64::INFINITY,
            steps => ((steps / STEPS_A_LEVEL).floor() + 1.0) * STEPS_A_LEVEL,
        });
        Ok(())
    }

    pub(super) fn lower_step_limit(&mut self) -> Result<(), LabError> {
        self.set_step_limit(match self.step_limit {
            ..=STEPS_A_LEVEL => return Err(LabError::LowestStepLimit),
            steps => (((steps / STEPS_A_LEVEL).ceil() - 1.0) * STEPS_A_LEVEL).min(LAST_LIMIT),
        });
        Ok(())
    }

    fn set_step_limit(&mut self, steps: f64) {
        (self.step_limit, self.is_flying, self.travelled) = (steps, false, 0.0);
    }
}
