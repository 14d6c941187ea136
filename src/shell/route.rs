//! The pages that exist. Paths are public: none is ever renamed or removed.

use super::{
    data::DataPage,
    home::HomePage,
    lazy::{Loader, lazy},
    rules::RulesPage,
};
use crate::tower;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Route {
    Home,
    Planner,
    Inventory,
    Loadout,
    Income,
    Draws,
    Simulator,
    Luck,
    Reroll,
    Practice,
    Costs,
    Reference,
    Rules,
    Data,
}

pub struct Page {
    pub path: &'static str,
    pub title: &'static str,
    /// The question that it answers.
    pub about: &'static str,
    pub load: Loader,
}

impl Route {
    /// The navigation's headings, and the pages under each.
    pub const GROUPS: [(&str, &[Self]); 5] = [
        ("Plan", &[Self::Planner, Self::Inventory, Self::Loadout, Self::Income]),
        ("Odds", &[Self::Draws, Self::Simulator, Self::Luck]),
        ("Sub-effects", &[Self::Reroll, Self::Practice]),
        ("Look up", &[Self::Costs, Self::Reference, Self::Rules]),
        ("App", &[Self::Home, Self::Data]),
    ];

    /// The pages with a tab of their own on a phone.
    pub const TABS: [Self; 3] = [Self::Planner, Self::Inventory, Self::Draws];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.into_iter().flat_map(|(_, routes)| routes.iter().copied())
    }

    pub fn at(path: &str) -> Option<Self> {
        Self::all().find(|route| route.page().path.eq_ignore_ascii_case(path))
    }

    pub fn page(self) -> Page {
        let page = |path, title, about, load| Page { path, title, about, load };
        match self {
            Self::Home => page("", "Home", "What Towerwright does.", lazy!(home, HomePage)),
            Self::Planner => page(
                "tower/planner",
                "Planner",
                "What to merge, what is missing, what it costs and when you will have it.",
                lazy!(tower_planner, tower::PlannerPage),
            ),
            Self::Inventory => page(
                "tower/inventory",
                "Inventory",
                "Your modules, balances, slot levels and labs.",
                lazy!(tower_inventory, tower::InventoryPage),
            ),
            Self::Loadout => page(
                "tower/loadout",
                "Loadout",
                "Compare presets, choose what to level, price assists and sync your cooldowns.",
                lazy!(tower_loadout, tower::LoadoutPage),
            ),
            Self::Draws => page(
                "tower/draws",
                "Draws",
                "How many draws your copies take, and what a budget is likely to buy.",
                lazy!(tower_draws, tower::DrawsPage),
            ),
            Self::Income => page(
                "tower/income",
                "Income",
                "What a day brings, from your battle reports or from how you play.",
                lazy!(tower_income, tower::IncomePage),
            ),
            Self::Simulator => page(
                "tower/simulator",
                "Simulator",
                "Draw, merge and level for free, at the game's odds.",
                lazy!(tower_simulator, tower::SimulatorPage),
            ),
            Self::Luck => page(
                "tower/luck",
                "Luck",
                "Log your real draws, and see how lucky you have been.",
                lazy!(tower_luck, tower::LuckPage),
            ),
            Self::Reroll => page(
                "tower/reroll",
                "Rerolls",
                "What to lock and when, for the sub-effects you want at the least cost.",
                lazy!(tower_reroll, tower::RerollPage),
            ),
            Self::Practice => page(
                "tower/practice",
                "Practice",
                "Reroll for free, with locks, auto-roll and the adviser's hint.",
                lazy!(tower_practice, tower::PracticePage),
            ),
            Self::Costs => page(
                "tower/costs",
                "Level costs",
                "Shards and coins for any range of levels, and how far a balance goes.",
                lazy!(tower_costs, tower::CostsPage),
            ),
            Self::Reference => page(
                "tower/modules",
                "Modules and effects",
                "Every module, effect, merge recipe, shatter value and boss drop.",
                lazy!(tower_modules, tower::ReferencePage),
            ),
            Self::Rules => page(
                "rules",
                "Rules",
                "Every table with its source, and your own rates and prices when the game changes.",
                lazy!(rules, RulesPage),
            ),
            Self::Data => page(
                "data",
                "Your data",
                "Imports, backups, profiles and settings.",
                lazy!(data, DataPage),
            ),
        }
    }
}
