//! The catalogue of modules.

use std::{fmt, sync::LazyLock};

use super::{Unlock, table};
use crate::{
    Named, UnknownName,
    named::{by_name, by_slug, named_enum, not_among},
    table::Row,
    text::slug,
};

named_enum! {
    ModuleType is "module type" {
        Offensive = "offensive" "Offensive",
        Defensive = "defensive" "Defensive",
        Utility = "utility" "Utility",
        Ultimate = "ultimate" "Ultimate",
        Special = "special" "Special",
        Legendary = "legendary" "Legendary",
    }
}

named_enum! {
    /// The stretch of the game that a module belongs to.
    Phase is "phase" {
        Normal = "normal" "Normal",
        Era = "era" "Era",
        Infinity = "infinity" "Infinity",
    }
}

named_enum! {
    Element is "element" {
        Neutral = "neutral" "Neutral",
        Fire = "fire" "Fire",
        Water = "water" "Water",
        Earth = "earth" "Earth",
        Air = "air" "Air",
        Nature = "nature" "Nature",
        Electricity = "electricity" "Electricity",
        Light = "light" "Light",
        Darkness = "darkness" "Darkness",
        Universal = "universal" "Universal",
    }
}

/// A module by name, such as Fire Attack. Its slug is the game's own id, such as `attack.fire`, and
/// modules are ordered by that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Module(u16);

struct Entry {
    id: String,
    name: String,
    old_name: Option<String>,
    module_type: ModuleType,
    phase: Phase,
    is_active: bool,
    top_tier: Option<u16>,
    elements: Vec<Element>,
    tags: Vec<String>,
    unlock: Unlock,
}

impl Entry {
    fn of(row: &Row) -> Self {
        let tags = || row.text("tags").split_whitespace();
        let has = |element: &Element| tags().any(|tag| tag == element.slug());
        let is_element = |tag: &str| Element::all().iter().any(|element| element.slug() == tag);
        Self {
            id: row.get("id"),
            name: row.get("name"),
            old_name: row.optional("old_name"),
            module_type: row.get("type"),
            phase: row.get("phase"),
            is_active: row.text("active") == "yes",
            top_tier: row.optional("top_tier"),
            elements: Element::all().iter().copied().filter(has).collect(),
            tags: tags().filter(|tag| !is_element(tag)).map(String::from).collect(),
            unlock: Unlock::of(row),
        }
    }
}

/// The table is in the order of its ids, which [`Module::by_id`] leans on.
static CATALOGUE: LazyLock<Vec<Entry>> =
    LazyLock::new(|| table!("modules").rows().map(Entry::of).collect());

static ALL: LazyLock<Vec<Module>> =
    LazyLock::new(|| (0..=u16::MAX).take(CATALOGUE.len()).map(Module).collect());

impl Module {
    fn entry(self) -> &'static Entry {
        &CATALOGUE[self.index()]
    }

    /// Its place in [`Named::all`].
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Exactly as the game writes it.
    pub fn by_id(id: &str) -> Option<Self> {
        CATALOGUE.binary_search_by(|entry| entry.id.as_str().cmp(id)).ok().map(|index| ALL[index])
    }

    /// In the catalogue's order.
    pub fn matching(is_wanted: impl Fn(Self) -> bool) -> Vec<Self> {
        ALL.iter().copied().filter(|module| is_wanted(*module)).collect()
    }

    /// Its name in 2022, if that was another.
    pub fn old_name(self) -> Option<&'static str> {
        self.entry().old_name.as_deref()
    }

    pub fn module_type(self) -> ModuleType {
        self.entry().module_type
    }

    pub fn phase(self) -> Phase {
        self.entry().phase
    }

    /// Whether the player sets it off by hand.
    pub fn is_active(self) -> bool {
        self.entry().is_active
    }

    /// `None` where it is unknown.
    pub fn top_tier(self) -> Option<u16> {
        self.entry().top_tier
    }

    pub fn elements(self) -> &'static [Element] {
        &self.entry().elements
    }

    /// In lower case, and without the elements.
    pub fn tags(self) -> &'static [String] {
        &self.entry().tags
    }

    pub fn unlock(self) -> Unlock {
        self.entry().unlock
    }

    pub fn is_secret(self) -> bool {
        matches!(self.unlock(), Unlock::Secret { .. })
    }
}

impl Named for Module {
    const WHAT: &'static str = "module";

    fn all() -> &'static [Self] {
        &ALL
    }

    fn name(self) -> &'static str {
        &self.entry().name
    }

    fn slug(self) -> &'static str {
        &self.entry().id
    }

    /// By id or name, in any case.
    fn read(text: &str) -> Result<Self, UnknownName> {
        let (id, name) = (text.trim(), slug(text));
        let find = |predicate: &dyn Fn(Self) -> bool| {
            ALL.iter().copied().find(|module| predicate(*module))
        };
        by_slug(id)
            .or_else(|| find(&|module| module.slug().eq_ignore_ascii_case(id)))
            .or_else(|| find(&|module| slug(module.name()) == name))
            .ok_or_else(|| not_among::<Self>(text, "The Modules page lists them all."))
    }
}

by_name!(Module);

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

impl Module {
    /// Basic Attack and its like, without one of which the tower's shots do nothing.
    pub fn is_attack(self) -> bool {
        self.module_type() == ModuleType::Offensive
            && self.name().ends_with(" Attack")
            && !self.tags().iter().any(|tag| tag == "chance")
    }
}
