//! The tiles that a prestige unlocks, and which of them the player has.

use super::{Part, Universal};
use crate::{
    text::listed,
    tpt2::lab::{Field, Slug, slug::slugs},
};

slugs! {
    pub(super) enum Unlockable {
        Five = "five-use",
        Refresh = "refresh",
        Reflect = "reflect",
        Positive = "positive",
        Negative = "negative",
        Black = "black-orb",
    }
    pub(super) enum Lock { Unlocked = "unlocked", Locked = "locked" }
}

impl Unlockable {
    fn part(self) -> Part {
        match self {
            Self::Five => Part::Five,
            Self::Refresh => Part::Refresh,
            Self::Reflect => Part::Reflect,
            Self::Positive => Part::Positive,
            Self::Negative => Part::Negative,
            Self::Black => Part::Black,
        }
    }
}

impl Universal {
    fn is_in_edition(&self, part: Part) -> bool {
        part != Part::Blank && (self.is_2022() || !part.is_from_2022())
    }

    pub(super) fn is_locked(&self, part: Part) -> bool {
        self.locks.iter().any(|(tile, lock)| tile.part() == part && *lock == Lock::Locked)
    }

    pub(super) fn has_every_tile(&self) -> bool {
        Part::all().all(|part| !self.is_in_edition(part) || !self.is_locked(part))
    }

    /// A bit for each part that the player can place.
    pub(super) fn usable_parts(&self) -> u16 {
        let usable = Part::all().filter(|part| self.is_in_edition(*part) && !self.is_locked(*part));
        usable.map(|part| 1 << part as u8).sum()
    }

    /// The fields that lock the tiles of the chosen edition.
    pub fn lock_fields(&self) -> Vec<&'static Field> {
        let tiles = Unlockable::all().filter(|tile| self.is_in_edition(tile.part()));
        tiles.map(|tile| Self::fields().locks[tile]).collect()
    }

    /// Locked tiles on the board are pointed out and not refused, so that any tile can be locked at any time.
    pub fn locked_tiles_warning(&self) -> Option<String> {
        let board = self.board();
        let locked = Part::all().filter(|part| self.is_locked(*part) && board.count(*part) > 0);
        let names: Vec<String> = locked.map(|part| format!("the {}", part.name())).collect();
        (!names.is_empty()).then(|| format!("Locked, but still on your board: {}.", listed(&names)))
    }
}
