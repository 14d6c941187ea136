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
mod simulator;
mod wish;

pub use costs::CostsPage;
pub use draws::DrawsPage;
pub use editor::EditionSetting;
pub use importer::{GetStarted, Importer};
pub use income::IncomePage;
pub use inventory::InventoryPage;
pub use loadout::LoadoutPage;
pub use luck::LuckPage;
pub use planner::PlannerPage;
pub use reference::ReferencePage;
pub use reroll::{PracticePage, RerollPage};
pub use simulator::SimulatorPage;
use towerwright_engine::tower::{Account, suffixes};

use crate::store::Format;

impl Format for Account {
    const KEY: &'static str = "profile:default:tower";
    const VERSION: u32 = 1;
    const WHAT: &'static str = "account";

    fn check(&self) -> Result<(), String> {
        Account::check(self).map_err(|refusal| refusal.to_string())
    }
}

/// An amount with the game's suffix once it is large.
fn short(amount: f64) -> String {
    suffixes().short(amount)
}

fn random_seed() -> f64 {
    (js_sys::Math::random() * 1e6).floor()
}
