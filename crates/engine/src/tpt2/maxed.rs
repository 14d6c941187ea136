//! How far the player has levelled their modules.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Account, Module, Tpt2Error, costs};
use crate::{Named, Versions};

// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Maxed {
    /// The highest that the workshop allows. `None` until it is entered.
    #[serde(rename = "tier")]
    tier: Option<u16>,
    #[serde(rename = "ids")]
    pub(super) ids: BTreeSet<String>,
    /// By id, the levels of those that are begun.
    #[serde(rename = "levels", default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) levels: BTreeMap<String, u32>,
}

impl Maxed {
    pub fn tier(&self) -> Option<u16> {
        self.tier
    }

    /// A higher tier comes with a military tier, which puts every level back to 0.
    pub fn set_tier(&mut self, tier: Option<u16>) {
        if self.tier.zip(tier).is_some_and(|(old, new)| new > old) {
            self.ids.clear();
            self.levels.clear();
        }
        self.tier = tier;
    }

    pub fn has(&self, module: Module) -> bool {
        self.ids.contains(module.slug())
    }

    pub fn set(&mut self, modules: &[Module], is_maxed: bool) {
        for module in modules {
            match is_maxed {
                true => self.ids.insert(module.slug().to_owned()),
                false => self.ids.remove(module.slug()),
            };
        }
    }

    /// 0 until it is entered. A module that is ticked as maxed keeps the level that it had.
    pub fn level(&self, module: Module) -> u32 {
        self.levels.get(module.slug()).copied().unwrap_or(0)
    }

    pub fn set_level(&mut self, module: Module, level: u32) {
        match level {
            0 => self.levels.remove(module.slug()),
            _ => self.levels.insert(module.slug().to_owned(), level),
        };
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Result<(), Tpt2Error> {
        costs::TIER.check_if_known(self.tier.map(f64::from))?;
        self.levels.values().try_for_each(|level| costs::LEVEL.check((*level).into()).map(drop))?;
        if self.ids.len().max(self.levels.len()) > Account::MAX_OWNED {
            Err(Tpt2Error::TooManyOwned)
        } else {
            Ok(())
        }
    }

    pub(super) fn merge(&mut self, versions: Versions<Self>) {
        versions.of(|maxed| &maxed.tier).value(&mut self.tier);
        versions.of(|maxed| &maxed.ids).members(&mut self.ids);
        versions.of(|maxed| &maxed.levels).entries(&mut self.levels);
    }
}
