//! Which modules the player has levelled to their cap.

use std::collections::BTreeSet;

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
}

impl Maxed {
    pub fn tier(&self) -> Option<u16> {
        self.tier
    }

    /// A higher tier comes with a military tier, which puts every level back to 0.
    pub fn set_tier(&mut self, tier: Option<u16>) {
        if self.tier.zip(tier).is_some_and(|(old, new)| new > old) {
            self.ids.clear();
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

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Result<(), Tpt2Error> {
        costs::TIER.check_if_known(self.tier.map(f64::from))?;
        if self.ids.len() > Account::MAX_OWNED { Err(Tpt2Error::TooManyOwned) } else { Ok(()) }
    }

    pub(super) fn merge(&mut self, versions: Versions<Self>) {
        versions.of(|maxed| &maxed.tier).value(&mut self.tier);
        versions.of(|maxed| &maxed.ids).members(&mut self.ids);
    }
}
