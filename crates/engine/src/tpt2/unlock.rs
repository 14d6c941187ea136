//! Where a module comes from.

use std::fmt;

use super::{Element, Region};
use crate::{named::named_enum, table::Row};

named_enum! {
    /// In the order that the laboratory's tiers open them.
    Experiment is "experiment" {
        Neutral = "neutral" "Neutral",
        Fire = "fire" "Fire",
        Nature = "nature" "Nature",
        Electricity = "electricity" "Electricity",
        Earth = "earth" "Earth",
        Light = "light" "Light",
        Water = "water" "Water",
        Air = "air" "Air",
        Darkness = "darkness" "Darkness",
        Universal = "universal" "Universal",
        Gems = "gems" "Gems",
        Exotic = "exotic" "Exotic",
    }
}

named_enum! {
    UnlockKind is "way to unlock" {
        Start = "start" "From the start",
        Wave = "wave" "Wave goal",
        Drop = "drop" "Region drop",
        Challenge = "challenge" "Challenge",
        Lab = "lab" "Laboratory",
        Arcade = "arcade" "Arcade",
        Artifact = "artifact" "Boss artifact",
        Asteroid = "asteroid" "Asteroid",
        Era = "era" "Era experiment",
        Grid = "grid" "Infinity grid",
        Secret = "secret" "Secret",
    }
}

/// A cell of the infinity grid, counted from 0 at the top left. It displays as `E5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column), self.row + 1)
    }
}

/// Each `chance` is the base chance, from 0 to 1: for a run, an essence or a tile.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unlock {
    Start,
    Wave { region: Region, wave: u16 },
    Drop { region: Region, chance: f64 },
    Challenge { region: Region, level: u8 },
    Lab(Experiment),
    Arcade,
    Artifact { boss: u8 },
    Asteroid { chance: f64 },
    Era { element: Element, chance: f64 },
    Grid(Cell),
    Secret { region: Option<Region> },
}

impl Unlock {
    pub(super) fn of(row: &Row) -> Self {
        let place = row.text("where");
        let region = |number: &str| Region::numbered(number).expect("a region's number");
        let chance = || row.get::<f64>("chance_percent") / 100.0;
        match row.get("unlock") {
            UnlockKind::Start => Self::Start,
            UnlockKind::Wave => Self::Wave { region: region(place), wave: row.get("wave") },
            UnlockKind::Drop => Self::Drop { region: region(place), chance: chance() },
            UnlockKind::Challenge => {
                let (number, level) = place.split_once('-').expect("a region and a level");
                Self::Challenge { region: region(number), level: level.parse().expect("a level") }
            }
            UnlockKind::Lab => Self::Lab(row.get("where")),
            UnlockKind::Arcade => Self::Arcade,
            UnlockKind::Artifact => Self::Artifact { boss: row.get("where") },
            UnlockKind::Asteroid => Self::Asteroid { chance: chance() },
            UnlockKind::Era => Self::Era { element: row.get("where"), chance: chance() },
            UnlockKind::Grid => {
                let &[column, row] = place.as_bytes() else { panic!("bad cell: {place}") };
                Self::Grid(Cell { column: column - b'A', row: row - b'1' })
            }
            UnlockKind::Secret => Self::Secret { region: Region::numbered(place) },
        }
    }

    pub fn kind(self) -> UnlockKind {
        match self {
            Self::Start => UnlockKind::Start,
            Self::Wave { .. } => UnlockKind::Wave,
            Self::Drop { .. } => UnlockKind::Drop,
            Self::Challenge { .. } => UnlockKind::Challenge,
            Self::Lab(_) => UnlockKind::Lab,
            Self::Arcade => UnlockKind::Arcade,
            Self::Artifact { .. } => UnlockKind::Artifact,
            Self::Asteroid { .. } => UnlockKind::Asteroid,
            Self::Era { .. } => UnlockKind::Era,
            Self::Grid(_) => UnlockKind::Grid,
            Self::Secret { .. } => UnlockKind::Secret,
        }
    }

    /// The base chance, if it is left to one.
    pub fn chance(self) -> Option<f64> {
        match self {
            Self::Drop { chance, .. } | Self::Asteroid { chance } | Self::Era { chance, .. } => {
                Some(chance)
            }
            _ => None,
        }
    }

    pub fn region(self) -> Option<Region> {
        match self {
            Self::Wave { region, .. }
            | Self::Drop { region, .. }
            | Self::Challenge { region, .. } => Some(region),
            Self::Secret { region } => region,
            _ => None,
        }
    }
}
