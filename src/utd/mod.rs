//! Universal Tower Defense's pages.

mod bosses;
mod builder;
mod calculator;
mod charts;
mod draft;
mod economy;
mod editor;
mod ethereal;
mod evolution;
mod fight;
mod modes;
mod relics;
mod rerolls;
mod rules;
mod search;
mod simulator;
mod summoner;
mod summons;
mod team;
mod traits;

pub use bosses::BossesPage;
pub use builder::BuilderPage;
pub use economy::EconomyPage;
pub use ethereal::EtherealPage;
pub use evolution::EvolutionPage;
pub use modes::ModesPage;
pub use relics::{RelicsPage, offer};
pub use rules::RulesPage;
pub use search::finder;
pub use simulator::SimulatorPage;
pub use summons::SummonsPage;
pub use team::TeamPage;
pub use traits::TraitsPage;

type Editor = crate::shell::Editor<towerwright_engine::utd::Account>;
