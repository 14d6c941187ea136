//! Where a run ends, and how far the player can take one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Difficulty, FarmingError};
use crate::{
    Named,
    amount::{AmountError, Limits, grouped},
    tpt2::{Phase, suffixes},
};

/// A wave, an era or an infinity. It displays, parses and saves as `100`, `era-5` or `infinity-2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    pub phase: Phase,
    pub count: u64,
}

impl Stop {
    /// Where the game's counters roll over.
    const MAX: f64 = 1e11;
    pub const WAVE: Limits = Limits::whole("The wave", 1.0, Self::MAX);
    pub(in crate::tpt2) const ERA: Limits = Limits::whole("The era", 1.0, Self::MAX);
    const INFINITY: Limits = Limits::whole("The infinity", 1.0, 1e15);

    pub const fn wave(count: u64) -> Self {
        Self { phase: Phase::Normal, count }
    }

    /// The limits of `count` in that phase.
    pub fn limits(phase: Phase) -> Limits {
        match phase {
            Phase::Normal => Self::WAVE,
            Phase::Era => Self::ERA,
            Phase::Infinity => Self::INFINITY,
        }
    }

    pub fn check(&self) -> Result<(), FarmingError> {
        Self::limits(self.phase).check(self.count as f64)?;
        Ok(())
    }

    /// `wave 1,500`, `era 5`.
    pub fn in_words(self) -> String {
        format!("{} {}", counter(self.phase), grouped(self.count))
    }

    /// The last plain wave on the way here.
    pub(in crate::tpt2) fn last_wave(self) -> u64 {
        if self.phase == Phase::Normal { self.count } else { Self::MAX as u64 }
    }
}

fn counter(phase: Phase) -> &'static str {
    if phase == Phase::Normal { "wave" } else { phase.slug() }
}

impl Default for Stop {
    fn default() -> Self {
        Self::wave(100)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.phase {
            Phase::Normal => write!(f, "{}", self.count),
            phase => write!(f, "{}-{}", phase.slug(), self.count),
        }
    }
}

/// Also reads `1.5K`, `Era 5` and `wave 100`.
impl FromStr for Stop {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let text = text.trim();
        let named = |&phase: &Phase| {
            let (word, count) = text.split_at_checked(counter(phase).len())?;
            let count = count.strip_prefix('-').unwrap_or(count);
            word.eq_ignore_ascii_case(counter(phase)).then_some((phase, count))
        };
        let (phase, count) = Phase::all().iter().find_map(named).unwrap_or((Phase::Normal, text));
        Ok(Self { phase, count: suffixes().read(count, Self::limits(phase))? as u64 })
    }
}

impl Serialize for Stop {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Stop {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// The highest difficulty that the player can play in a region, and how far they get on it.
// Saved under these names, which must never change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    #[serde(rename = "difficulty")]
    pub difficulty: Difficulty,
    #[serde(rename = "furthest")]
    pub furthest: Stop,
}

impl Reach {
    pub(super) fn check(&self) -> Result<(), FarmingError> {
        self.furthest.check()
    }
}
