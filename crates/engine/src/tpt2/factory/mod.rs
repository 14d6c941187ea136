//! The factory: recipes, crafting plans, dust, refining, producers, the shop and the second floor.

mod dust;
mod entries;
mod error;
mod fabricator;
mod item;
mod machine;
mod plan;
mod plan_report;
mod producers;
mod recipe;
mod refining;
mod report;
mod scan;
mod shop;
mod trees;

pub use entries::{Counts, Entries, ItemList, Reading};
pub use error::{FactoryError, ItemError};
pub use item::Item;
pub use machine::Machine;
pub use plan::{Plan, Step};
pub use refining::Refine;
pub use scan::Scans;
pub use trees::TreeFarm;

use super::{
    table,
    town::{Building, Town},
};
use crate::{Figure, Report, amount::Limits};

/// A player's factory, which answers questions about itself.
#[derive(Debug, Clone, Copy)]
pub struct Factory<'a> {
    entries: &'a Entries,
    town: &'a Town,
    hammers: Option<u64>,
    /// What the town perks multiply the speeds of machines and of refining by.
    processing_perk: f64,
    refining_perk: f64,
}

impl<'a> Factory<'a> {
    /// How many of one item a question may ask about.
    pub const COUNT: Limits = Limits::whole("The count", 1.0, 1e6);
    pub const TIER: Limits = Limits::whole("The tier", 1.0, 10.0);

    pub fn new(entries: &'a Entries, town: &'a Town) -> Result<Self, FactoryError> {
        town.check()?;
        let hammers = entries.checked(Reading::HAMMERS)?.map(|count| count as u64);
        let perk =
            |reading| entries.checked(reading).map(|percent| 1.0 + percent.unwrap_or(0.0) / 100.0);
        let (processing_perk, refining_perk) =
            (perk(Reading::PROCESSING_PERK)?, perk(Reading::REFINING_PERK)?);
        Ok(Self { entries, town, hammers, processing_perk, refining_perk })
    }

    fn boost(&self) -> f64 {
        self.town.boost(Building::Factory)
    }
}

fn constant(key: &str) -> f64 {
    super::constant!("factory/constants", key)
}

/// A column of the table of tiers, from tier 1.
fn by_tier(column: &str) -> Vec<f64> {
    table!("factory/tiers").rows().map(|row| row.get(column)).collect()
}
