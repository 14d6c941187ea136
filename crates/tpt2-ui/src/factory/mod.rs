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

pub use crafter::CrafterPage;
pub use dust::DustPage;
pub use plan::FactoryPage;
pub use producers::ProducersPage;
pub use refining::RefiningPage;
