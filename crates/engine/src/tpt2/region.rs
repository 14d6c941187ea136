//! Where the tower is tested.

use std::{fmt, sync::LazyLock};

use super::{Element, farming::Difficulty, table};
use crate::{
    Named, UnknownName,
    named::{by_name, by_slug, not_among},
    text::slug,
};

/// In the game's order. Its slug is the game's own id, such as `highmountain`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u8);

struct Entry {
    id: String,
    name: String,
    paths: u8,
    elements: Vec<Element>,
}

static REGIONS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |row: &crate::table::Row| Entry {
        id: row.get("id"),
        name: row.get("name"),
        paths: row.get("paths"),
        elements: row.text("elements").split_whitespace().filter_map(by_slug).collect(),
    };
    table!("regions").rows().map(entry).collect()
});

static ALL: LazyLock<Vec<Region>> =
    LazyLock::new(|| (0..=u8::MAX).take(REGIONS.len()).map(Region).collect());

impl Region {
    pub const FOREST: Self = Self(0);

    fn entry(self) -> &'static Entry {
        &REGIONS[usize::from(self.0)]
    }

    pub(super) fn numbered(number: &str) -> Option<Self> {
        ALL.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn paths(self) -> u8 {
        self.entry().paths
    }

    /// In a normal wave.
    pub fn enemies(self, difficulty: Difficulty) -> u32 {
        u32::from(self.paths()) * difficulty.pack_size()
    }

    /// Its enemies' elements; empty where they are unknown.
    pub fn elements(self) -> &'static [Element] {
        &self.entry().elements
    }
}

impl Named for Region {
    const WHAT: &'static str = "region";

    fn all() -> &'static [Self] {
        &ALL
    }

    fn name(self) -> &'static str {
        &self.entry().name
    }

    fn slug(self) -> &'static str {
        &self.entry().id
    }

    /// By id, name or number.
    fn read(text: &str) -> Result<Self, UnknownName> {
        by_slug(&slug(text).replace('-', ""))
            .or_else(|| Self::numbered(text.trim()))
            .ok_or_else(|| not_among::<Self>(text, "Give its name, or its number from 1 to 15."))
    }
}

by_name!(Region);

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
