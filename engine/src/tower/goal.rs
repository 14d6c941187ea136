use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Module, Rarity, Refusal, Rules, Slot, limits, suffixes};
use crate::{Named, text::excerpt};

/// A module at a rarity, and perhaps a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Goal {
    pub module: Module,
    pub rarity: Rarity,
    pub level: Option<u16>,
    /// The slot that is to reach the level.
    pub slot: Slot,
}

impl Goal {
    pub fn new(module: Module, rarity: Rarity) -> Self {
        Self { module, rarity, level: None, slot: Slot::Primary }
    }

    /// Reads `module:rarity`, with an optional `:level` and `:assist`. It may still be impossible.
    pub fn read(rules: &Rules, text: &str) -> Result<Self, Refusal> {
        let mut parts: Vec<&str> = text.split(':').collect();
        let slot = parts.get(2..).and_then(|rest| rest.last()?.parse::<Slot>().ok());
        parts.truncate(parts.len() - usize::from(slot.is_some()));
        let (module, rarity, level) = match parts[..] {
            [module, rarity] => (module, rarity, None),
            [module, rarity, level] => (module, rarity, Some(level)),
            _ => return Err(Refusal::NotAGoal(excerpt(text))),
        };
        let level = level.map(|text| suffixes().read(text, limits::level(rules))).transpose()?;
        Ok(Self {
            module: module.parse()?,
            rarity: rarity.parse()?,
            level: level.map(|level| level as u16),
            slot: slot.unwrap_or(Slot::Primary),
        })
    }

    /// Whether the game allows it.
    pub fn check(&self, rules: &Rules) -> Result<(), Refusal> {
        let Self { module, rarity, .. } = *self;
        if module.drawn_as() == Rarity::Common {
            return Err(Refusal::CommonNeverMerges(module));
        }
        rules.check_offered(module)?;
        module.check_rarity(rarity)?;
        let (level, cap) = (self.level.unwrap_or(0), rules.level_cap(rarity));
        limits::level(rules).check(level.into())?;
        if level > cap { Err(Refusal::AboveLevelCap { rarity, cap, level }) } else { Ok(()) }
    }
}

/// The form that [`Goal::read`] reads.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.module.slug(), self.rarity.slug())?;
        if let Some(level) = self.level {
            write!(f, ":{level}")?;
        }
        match self.slot {
            Slot::Primary => Ok(()),
            slot => write!(f, ":{}", slot.slug()),
        }
    }
}
