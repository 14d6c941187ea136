//! The factory's pages.

mod crafter;
mod dust;
mod form;
mod lists;
mod picker;
mod plan;
mod producers;
mod refining;
mod steps;
mod wanted;

pub use crafter::{CRAFTER_FACTS, CrafterPage};
pub use dust::{DUST_FACTS, DustPage};
pub use plan::{FactoryPage, PLAN_FACTS};
pub use producers::{PRODUCERS_FACTS, ProducersPage};
pub use refining::{REFINING_FACTS, RefiningPage};
