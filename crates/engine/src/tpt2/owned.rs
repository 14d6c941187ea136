//! Which modules a player has, and which they have asked to see.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Module, Phase, Unlock};
use crate::{Named, named::named_enum};

/// Saved by id, so that an id which this version does not know is kept.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Owned(pub(super) BTreeSet<String>);

impl Owned {
    /// Everybody has the starting modules.
    pub fn has(&self, module: Module) -> bool {
        module.unlock() == Unlock::Start || self.0.contains(module.slug())
    }

    pub fn set(&mut self, modules: &[Module], is_owned: bool) {
        for module in modules.iter().filter(|module| module.unlock() != Unlock::Start) {
            match is_owned {
                true => self.0.insert(module.slug().to_owned()),
                false => self.0.remove(module.slug()),
            };
        }
    }

    pub fn modules(&self) -> impl Iterator<Item = Module> {
        Module::all().iter().copied().filter(|module| self.has(*module))
    }

    /// How many are ticked, with unknown ids but without the starting modules.
    pub fn ticked(&self) -> usize {
        self.0.len()
    }
}

named_enum! {
    /// What stays hidden until the player asks for it.
    Spoiler is "kind of spoiler" {
        Era = "era" "Era modules",
        Infinity = "infinity" "Infinity modules",
        Secrets = "secrets" "Secrets",
    }
}

impl Module {
    /// Whether it would give away something that is not among `shown`.
    pub fn is_spoiler(self, shown: &[Spoiler]) -> bool {
        let hides = |spoiler| !shown.contains(&spoiler);
        let is_late = match self.phase() {
            Phase::Normal => false,
            Phase::Era => hides(Spoiler::Era),
            Phase::Infinity => hides(Spoiler::Infinity),
        };
        is_late || self.is_secret() && hides(Spoiler::Secrets)
    }
}
