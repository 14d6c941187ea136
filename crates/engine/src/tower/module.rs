//! The catalogue of modules.

use std::{fmt, sync::LazyLock};

use super::{Rarity, table};
use crate::{
    Named, UnknownName,
    named::{by_name, by_slug, named_enum, not_among},
    text::slug,
};

named_enum! {
    /// In the game's order, which every list of four in its export follows.
    ModuleType is "module type" {
        Cannon = "cannon" "Cannon",
        Armor = "armor" "Armor",
        Generator = "generator" "Generator",
        Core = "core" "Core",
    }
}

impl ModuleType {
    /// What the main effect multiplies.
    pub fn main_effect(self) -> &'static str {
        match self {
            Self::Cannon => "tower damage",
            Self::Armor => "tower health",
            Self::Generator => "coins",
            Self::Core => "ultimate weapon damage",
        }
    }
}

/// A module by name, such as Astral Deliverance. Ordered by type, then epics first, then by name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Module(u8);

struct Entry {
    save_id: u64,
    name: String,
    slug: String,
    module_type: ModuleType,
    drawn_as: Rarity,
    abbreviations: Vec<String>,
    classic: bool,
}

static CATALOGUE: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries: Vec<Entry> = table!("modules")
        .rows()
        .map(|row| Entry {
            save_id: row.get("id"),
            name: row.get("name"),
            slug: slug(row.text("name")),
            module_type: row.get("type"),
            drawn_as: row.get("drawn_as"),
            abbreviations: row.text("abbreviations").split(' ').map(String::from).collect(),
            classic: row.text("classic") == "yes",
        })
        .collect();
    entries.sort_by_key(|e| (e.module_type, std::cmp::Reverse(e.drawn_as), e.name.clone()));
    entries
});

static ALL: LazyLock<Vec<Module>> =
    LazyLock::new(|| (0..=u8::MAX).take(CATALOGUE.len()).map(Module).collect());

impl Module {
    fn entry(self) -> &'static Entry {
        &CATALOGUE[usize::from(self.0)]
    }

    pub(super) fn from_save_id(id: u64) -> Option<Self> {
        ALL.iter().copied().find(|module| module.entry().save_id == id)
    }

    pub(super) fn save_id(self) -> u64 {
        self.entry().save_id
    }

    pub fn module_type(self) -> ModuleType {
        self.entry().module_type
    }

    /// Common, Rare or Epic.
    pub fn drawn_as(self) -> Rarity {
        self.entry().drawn_as
    }

    pub fn is_natural_epic(self) -> bool {
        self.drawn_as() == Rarity::Epic
    }

    /// The highest rarity that merging can take it to.
    pub fn top_rarity(self) -> Rarity {
        match self.drawn_as() {
            Rarity::Common => Rarity::Common,
            Rarity::Rare => Rarity::LegendaryPlus,
            _ => Rarity::Ancestral5,
        }
    }

    /// Every rarity that it can have.
    pub fn rarities(self) -> &'static [Rarity] {
        &Rarity::all()[self.drawn_as() as usize..=self.top_rarity() as usize]
    }

    /// The most usual first.
    pub fn abbreviations(self) -> &'static [String] {
        &self.entry().abbreviations
    }

    pub(super) fn is_abbreviated_as(self, text: &str) -> bool {
        self.abbreviations().iter().any(|short| short.eq_ignore_ascii_case(text.trim()))
    }

    pub(super) fn is_classic(self) -> bool {
        self.entry().classic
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
        &self.entry().slug
    }

    /// Also reads abbreviations. Where they collide, the epic wins.
    fn read(text: &str) -> Result<Self, UnknownName> {
        let all = || ALL.iter().copied();
        let abbreviated =
            || all().filter(|m| m.is_abbreviated_as(text)).max_by_key(|m| m.drawn_as());
        by_slug(text).or_else(abbreviated).ok_or_else(|| {
            not_among::<Self>(text, "Write its full name or its usual abbreviation.")
        })
    }
}

by_name!(Module);

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}
