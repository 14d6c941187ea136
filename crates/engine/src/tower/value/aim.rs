//! What a player wants more of.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::ValueError;
use crate::{Named, named::named_enum, text::listed, tower::ModuleType};

named_enum! {
    Measure is "measure" {
        Damage = "damage" "Damage",
        /// The damage that it takes to end a run.
        Health = "health" "Health",
        Regen = "regen" "Regen",
        Coins = "coins" "Coins",
    }
}

named_enum! {
    Mode is "kind of run" {
        Farming = "farming" "Farming",
        Tournament = "tournament" "Tournaments",
    }
}

/// One measure or several. Several count equally: their ratios are multiplied.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeSet<Measure>")]
pub struct Aim(BTreeSet<Measure>);

impl Aim {
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.0.iter().copied()
    }

    pub fn has(&self, measure: Measure) -> bool {
        self.0.contains(&measure)
    }
}

impl Measure {
    /// The one that a type's main effect raises.
    pub fn usual_for(module_type: ModuleType) -> Self {
        match module_type {
            ModuleType::Cannon | ModuleType::Core => Self::Damage,
            ModuleType::Armor => Self::Health,
            ModuleType::Generator => Self::Coins,
        }
    }
}

impl From<Measure> for Aim {
    fn from(measure: Measure) -> Self {
        Self([measure].into())
    }
}

impl TryFrom<BTreeSet<Measure>> for Aim {
    type Error = ValueError;

    fn try_from(measures: BTreeSet<Measure>) -> Result<Self, ValueError> {
        if measures.is_empty() { Err(ValueError::NoAim) } else { Ok(Self(measures)) }
    }
}

impl Default for Aim {
    fn default() -> Self {
        Measure::Damage.into()
    }
}

/// As in `damage and coins`.
impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed(&Vec::from_iter(self.measures().map(|one| one.slug().to_owned()))))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Aims {
    #[serde(rename = "farming")]
    pub farming: Aim,
    #[serde(rename = "tournament")]
    pub tournament: Aim,
}

impl Aims {
    pub fn of(&self, mode: Mode) -> &Aim {
        match mode {
            Mode::Farming => &self.farming,
            Mode::Tournament => &self.tournament,
        }
    }

    pub fn set(&mut self, mode: Mode, aim: Aim) {
        match mode {
            Mode::Farming => self.farming = aim,
            Mode::Tournament => self.tournament = aim,
        }
    }
}
