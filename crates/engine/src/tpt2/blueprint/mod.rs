//! Blueprints: their strings, contracts and completion. `docs/methods/tpt2.md` has the methods.

mod capacity;
mod compare;
mod complete;
mod contract;
mod error;
mod rule;
mod string;
mod title;

pub use capacity::{CAPACITY_CAVEAT, capacity};
pub use compare::{Comparison, compare};
pub use complete::{Completion, Requirements, complete};
pub use contract::Contract;
pub use error::{BlueprintError, CompletionError, PasteError};
use rule::Kind;
use serde::{Deserialize, Serialize};
pub use string::{Paste, looks_like, read, write};

use super::{Element, Module};
use crate::{Named, text::excerpt};

/// As the game writes it, so that it goes back unchanged: ids may be unknown to us, or repeated. A
/// repeated id counts once, for slots and for contracts.
// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    /// With any rich-text tags.
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "ids")]
    pub ids: Vec<String>,
}

/// Far beyond the game's longest.
const MAX_ID_BYTES: usize = 100;

impl Blueprint {
    /// In characters. Tags that colour each letter make long names.
    const MAX_NAME_CHARS: usize = 1000;
    /// Room for the whole catalogue.
    const MAX_IDS: usize = 500;

    pub fn new(name: &str, modules: &[Module]) -> Self {
        Self {
            name: name.to_owned(),
            ids: modules.iter().map(|module| module.slug().to_owned()).collect(),
        }
    }

    /// In order, each once.
    fn distinct_ids(&self) -> impl Iterator<Item = &str> {
        let firsts =
            self.ids.iter().enumerate().filter(|(index, id)| !self.ids[..*index].contains(id));
        firsts.map(|(_, id)| id.as_str())
    }

    /// In order, each once.
    pub fn modules(&self) -> Vec<Module> {
        self.distinct_ids().filter_map(Module::by_id).collect()
    }

    /// In order, each once.
    pub fn unknown_ids(&self) -> Vec<&str> {
        self.distinct_ids().filter(|id| Module::by_id(id).is_none()).collect()
    }

    /// Those listed more than once.
    pub fn repeated_ids(&self) -> Vec<&str> {
        let is_repeated = |id: &&str| self.ids.iter().filter(|other| other == id).count() > 1;
        self.distinct_ids().filter(is_repeated).collect()
    }

    /// An unknown id takes a slot too.
    pub fn slots_used(&self) -> usize {
        self.distinct_ids().count()
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.iter().any(|held| held == id)
    }

    /// Past the end means last. Returns `false`, and changes nothing, if the id is there already.
    pub fn add(&mut self, id: &str, index: usize) -> bool {
        let is_new = !self.has(id);
        if is_new {
            self.ids.insert(index.min(self.ids.len()), id.to_owned());
        }
        is_new
    }

    /// Removes its repeats too. Returns whether it was there.
    pub fn remove(&mut self, id: &str) -> bool {
        let was_there = self.has(id);
        self.ids.retain(|held| held != id);
        was_there
    }

    /// Moves the id at `from` so that it ends up at `to`, or last. Returns whether there was one.
    pub fn move_to(&mut self, from: usize, to: usize) -> bool {
        let is_there = from < self.ids.len();
        if is_there {
            let id = self.ids.remove(from);
            self.ids.insert(to.min(self.ids.len()), id);
        }
        is_there
    }

    /// The name without Unity's rich-text tags, or "Unnamed" if that leaves nothing.
    pub fn plain_name(&self) -> String {
        title::plain(&self.name)
    }

    /// Every element, with the number of modules that have it.
    pub fn elements(&self) -> Vec<(Element, usize)> {
        let modules = self.modules();
        Element::all()
            .iter()
            .map(|element| (*element, Kind::Element(*element).count(&modules)))
            .collect()
    }

    /// A blueprint that passes comes back the same from [`write`] and [`read`].
    pub fn check(&self) -> Result<(), BlueprintError> {
        let is_control = |c: char| c.is_control() && c != '\t';
        let is_bad = |id: &&String| {
            !(1..=MAX_ID_BYTES).contains(&id.len()) || id.contains(|c| c == ';' || is_control(c))
        };
        if self.name.chars().count() > Self::MAX_NAME_CHARS {
            Err(BlueprintError::LongName)
        } else if self.name.contains(';') {
            Err(BlueprintError::Semicolon)
        } else if self.name.contains(is_control) {
            Err(BlueprintError::ControlCharacter)
        } else if self.ids.len() > Self::MAX_IDS {
            Err(BlueprintError::TooManyIds(self.ids.len()))
        } else {
            self.ids
                .iter()
                .find(is_bad)
                .map_or(Ok(()), |id| Err(BlueprintError::BadId(excerpt(id))))
        }
    }
}
