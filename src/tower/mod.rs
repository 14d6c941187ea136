//! The Tower's pages.

mod badges;
mod costs;
mod draws;
mod editor;
mod fields;
mod grid;
mod importer;
mod income;
mod inventory;
mod loadout;
mod luck;
mod planner;
mod reference;
mod reroll;
mod rules;
mod search;
mod simulator;
mod wish;

pub use costs::CostsPage;
pub use draws::DrawsPage;
pub use editor::EditionSetting;
pub use importer::{AccountTools, ExportHelp, GetStarted, offer};
pub use income::IncomePage;
pub use inventory::InventoryPage;
pub use loadout::LoadoutPage;
pub use luck::LuckPage;
pub use planner::PlannerPage;
pub use reference::ReferencePage;
pub use reroll::{PracticePage, RerollPage};
pub use rules::RulesPage;
pub use search::finder;
pub use simulator::SimulatorPage;
use towerwright_engine::tower::suffixes;

/// An amount with the game's suffix once it is large.
fn short(amount: f64) -> String {
    suffixes().short(amount)
}
