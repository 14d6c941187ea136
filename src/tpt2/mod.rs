//! The Perfect Tower II's pages.

mod asteroids;
mod blueprints;
mod calculator;
mod catalogue;
mod costs;
mod dyson;
mod editor;
mod endless;
mod essence;
mod factory;
mod farming;
mod grid;
mod hunt;
mod lab;
mod modules;
mod power;
mod progress;
mod rules;
mod runs;
mod search;
mod simulator;
mod stop_field;
mod town;
mod town_inputs;
mod wanted;

pub use asteroids::AsteroidsPage;
pub use blueprints::{BlueprintsPage, offer};
pub use catalogue::CataloguePage;
pub use costs::CostsPage;
pub use dyson::DysonPage;
pub use endless::EndlessPage;
pub use essence::EssencePage;
pub use factory::{CrafterPage, DustPage, FactoryPage, ProducersPage, RefiningPage};
pub use farming::FarmingPage;
pub use grid::GridPage;
pub use lab::{ExperimentPage, LaboratoryPage};
pub use power::{BoostsPage, PowerPage};
pub use progress::ProgressPage;
pub use rules::RulesPage;
pub use search::finder;
pub use simulator::SimulatorPage;
use towerwright_engine::tpt2::{Account, suffixes};
pub use town::{BossesPage, ConstructionPage, HeadquartersPage, TownPage};

type Editor = crate::shell::Editor<Account>;

/// An amount with the game's suffix once it is large.
fn short(amount: f64) -> String {
    suffixes().short(amount)
}
