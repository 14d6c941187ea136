use std::sync::LazyLock;

use super::{ModuleType, table};
use crate::{Named, amount::Limits, named::by_name, text::slug};

/// A lab that bears on modules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lab(usize);

struct LabEntry {
    save_index: usize,
    name: String,
    slug: String,
    max_level: u8,
    /// The rows of `lab_costs.csv` that price it.
    ladder: Option<String>,
    /// The tier and the wave that unlock it.
    unlock: Option<(usize, u32)>,
}

static LABS: LazyLock<Vec<LabEntry>> = LazyLock::new(|| {
    let entry = |row: &crate::table::Row| LabEntry {
        save_index: row.get("index"),
        name: row.get("name"),
        slug: slug(row.text("name")),
        max_level: row.get("max_level"),
        ladder: row.optional("ladder"),
        unlock: row.optional("unlock_tier").zip(row.optional("unlock_wave")),
    };
    table!("labs").rows().map(entry).collect()
});

impl Lab {
    pub(super) fn listed(slug: &str) -> Self {
        slug.parse().expect("the lab is in labs.csv")
    }

    pub fn shard_cost() -> Self {
        Self::listed("module-shard-cost")
    }

    pub fn coin_cost() -> Self {
        Self::listed("module-coin-cost")
    }

    pub fn shatter_shards() -> Self {
        Self::listed("shatter-shards")
    }

    pub fn labs_speed() -> Self {
        Self::listed("labs-speed")
    }

    pub fn labs_discount() -> Self {
        Self::listed("labs-coin-discount")
    }

    pub fn primary_bonus(module_type: ModuleType) -> Self {
        Self::listed(&format!("primary-module-bonus-{}", module_type.slug()))
    }

    pub fn assist_bonus(module_type: ModuleType) -> Self {
        Self::listed(&format!("assist-module-bonus-{}", module_type.slug()))
    }

    pub fn assist_substats(module_type: ModuleType) -> Self {
        Self::listed(&format!("assist-module-substats-{}", module_type.slug()))
    }

    /// Each level allows one ban.
    pub fn bans(module_type: ModuleType) -> Self {
        Self::listed(&format!("{}-effect-bans", module_type.slug()))
    }

    pub fn limits(self) -> Limits {
        Limits::whole(self.name(), 0.0, LABS[self.0].max_level.into())
    }

    pub(super) fn ladder(self) -> Option<&'static str> {
        LABS[self.0].ladder.as_deref()
    }

    /// Those whose prices and times are known.
    pub fn priced() -> impl Iterator<Item = Self> {
        Self::all().iter().copied().filter(|lab| lab.ladder().is_some())
    }

    /// The tier and the wave that unlock it.
    pub fn unlock(self) -> Option<(usize, u32)> {
        LABS[self.0].unlock
    }

    pub(super) fn save_index(self) -> usize {
        LABS[self.0].save_index
    }
}

impl Named for Lab {
    const WHAT: &'static str = "lab";

    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lab>> = LazyLock::new(|| (0..LABS.len()).map(Lab).collect());
        &ALL
    }

    fn name(self) -> &'static str {
        &LABS[self.0].name
    }

    fn slug(self) -> &'static str {
        &LABS[self.0].slug
    }
}

by_name!(Lab);
