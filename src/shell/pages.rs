//! Each page's path, title and code. Paths are public: none is ever renamed or removed.

use leptos::prelude::*;
use towerwright_engine::Named;

use super::{Route, data::DataPage, home::HomePage};
use crate::{tower, tpt2, utd};

/// In the order of `Experiment`.
const EXPERIMENTS: [&str; 12] = [
    "tpt2/lab/neutral",
    "tpt2/lab/fire",
    "tpt2/lab/nature",
    "tpt2/lab/electricity",
    "tpt2/lab/earth",
    "tpt2/lab/light",
    "tpt2/lab/water",
    "tpt2/lab/air",
    "tpt2/lab/darkness",
    "tpt2/lab/universal",
    "tpt2/lab/gems",
    "tpt2/lab/exotic",
];

pub struct Page {
    pub path: &'static str,
    pub title: &'static str,
    /// The question that it answers.
    pub about: &'static str,
    pub view: fn() -> AnyView,
}

impl Route {
    pub fn page(self) -> Page {
        let page = |path, title, about, view| Page { path, title, about, view };
        match self {
            Self::Home => page("", "Home", "What Towerwright does.", || HomePage().into_any()),
            Self::Planner => page(
                "tower/planner",
                "Planner",
                "What to merge, what is missing, what it costs and when you will have it.",
                || tower::PlannerPage().into_any(),
            ),
            Self::Inventory => page(
                "tower/inventory",
                "Inventory",
                "Your modules, balances, slot levels and labs.",
                || tower::InventoryPage().into_any(),
            ),
            Self::Loadout => page(
                "tower/loadout",
                "Loadout",
                "Compare presets, choose what to level, price assists and sync your cooldowns.",
                || tower::LoadoutPage().into_any(),
            ),
            Self::Draws => page(
                "tower/draws",
                "Draws",
                "How many draws your copies take, and what a budget is likely to buy.",
                || tower::DrawsPage().into_any(),
            ),
            Self::Income => page(
                "tower/income",
                "Income",
                "What a day brings, from your battle reports or from how you play.",
                || tower::IncomePage().into_any(),
            ),
            Self::Simulator => page(
                "tower/simulator",
                "Simulator",
                "Draw, merge and level for free, at the game's odds.",
                || tower::SimulatorPage().into_any(),
            ),
            Self::Luck => page(
                "tower/luck",
                "Luck",
                "Log your real draws, and see how lucky you have been.",
                || tower::LuckPage().into_any(),
            ),
            Self::Reroll => page(
                "tower/reroll",
                "Rerolls",
                "What to lock and when, for the sub-effects you want at the least cost.",
                || tower::RerollPage().into_any(),
            ),
            Self::Practice => page(
                "tower/practice",
                "Practice",
                "Reroll for free, with locks, auto-reroll and hints.",
                || tower::PracticePage().into_any(),
            ),
            Self::Costs => page(
                "tower/costs",
                "Level costs",
                "Shards and coins for any range of levels, and how far a balance goes.",
                || tower::CostsPage().into_any(),
            ),
            Self::Reference => page(
                "tower/modules",
                "Modules and effects",
                "Every module, effect, merge recipe, shatter value and boss drop.",
                || tower::ReferencePage().into_any(),
            ),
            Self::Rules => page(
                "rules",
                "Rules",
                "Every table with its source, and your own rates and prices when the game changes.",
                || tower::RulesPage().into_any(),
            ),
            Self::Catalogue => page(
                "tpt2/modules",
                "Modules",
                "Every module, where it comes from, and which you own.",
                || tpt2::CataloguePage().into_any(),
            ),
            Self::InfinityGrid => page(
                "tpt2/grid",
                "Infinity grid",
                "The route to any module of the late game.",
                || tpt2::GridPage().into_any(),
            ),
            Self::Blueprints => page(
                "tpt2/blueprints",
                "Blueprints",
                "Read, build, compare and complete blueprints for your contracts.",
                || tpt2::BlueprintsPage().into_any(),
            ),
            Self::Farming => page(
                "tpt2/farming",
                "Farming",
                "Where to farm what you lack, which wave to stop at, and how long it takes.",
                || tpt2::FarmingPage().into_any(),
            ),
            Self::Essence => page(
                "tpt2/essence",
                "Essence and asteroids",
                "How much essence, or how many tiles, the rarest modules take.",
                || tpt2::EssencePage().into_any(),
            ),
            Self::DropSimulator => page(
                "tpt2/simulator",
                "Drop simulator",
                "Farm a region for free, at the game's odds.",
                || tpt2::SimulatorPage().into_any(),
            ),
            Self::Factory => page(
                "tpt2/factory",
                "Crafting plan",
                "What any items take in dust and rubber, what to craft in which order, and how long it takes.",
                || tpt2::FactoryPage().into_any(),
            ),
            Self::Dust => page(
                "tpt2/factory/dust",
                "Dust tiers",
                "What it takes to tier dust up or down, with and without Chemical Lumps.",
                || tpt2::DustPage().into_any(),
            ),
            Self::Refining => page(
                "tpt2/factory/refining",
                "Refining",
                "How many shards each ore needs, and how long they take with each belt.",
                || tpt2::RefiningPage().into_any(),
            ),
            Self::Producers => page(
                "tpt2/factory/producers",
                "Producers and shop",
                "What your producers earn, and how fast the shop refills.",
                || tpt2::ProducersPage().into_any(),
            ),
            Self::Crafter => page(
                "tpt2/factory/crafter",
                "Crafter and trees",
                "What scans cost, what the fabricator makes of your mass, and what trees yield.",
                || tpt2::CrafterPage().into_any(),
            ),
            Self::UpgradeCosts => page(
                "tpt2/costs",
                "Upgrade costs",
                "What a module or a blueprint costs to level, and what a budget buys.",
                || tpt2::CostsPage().into_any(),
            ),
            Self::Laboratory => page(
                "tpt2/lab",
                "Laboratory",
                "All twelve experiments, to play, set to your own game and fast-forward.",
                || tpt2::LaboratoryPage().into_any(),
            ),
            Self::Experiment(experiment) => page(
                EXPERIMENTS[experiment as usize],
                experiment.name(),
                "An experiment of the laboratory.",
                || tpt2::ExperimentPage().into_any(),
            ),
            Self::Endless => page(
                "tpt2/endless",
                "Endless mode",
                "How soon your software gets you back to your record, and what lies beyond it.",
                || tpt2::EndlessPage().into_any(),
            ),
            Self::Dyson => page(
                "tpt2/dyson",
                "Dyson sphere",
                "The quickest way to your next ring, and what the sphere boosts.",
                || tpt2::DysonPage().into_any(),
            ),
            Self::Asteroids => page(
                "tpt2/asteroids",
                "Asteroid mining",
                "How many tiles to drill at once, and what your military tier can find.",
                || tpt2::AsteroidsPage().into_any(),
            ),
            Self::PowerPlant => page(
                "tpt2/power",
                "Power grid",
                "What a layout makes, what it is starved of, and a search for a better one.",
                || tpt2::PowerPage().into_any(),
            ),
            Self::Boosts => page(
                "tpt2/boosts",
                "Network boosts",
                "What the power plant speeds up, how its power is split, and your boost factors.",
                || tpt2::BoostsPage().into_any(),
            ),
            Self::Town => page(
                "tpt2/town",
                "Tiers and skills",
                "Your buildings and skills, entered once for every page, and their conversion rates.",
                || tpt2::TownPage().into_any(),
            ),
            Self::Construction => page(
                "tpt2/construction",
                "Construction",
                "What raising buildings and beacons costs, and when it is done.",
                || tpt2::ConstructionPage().into_any(),
            ),
            Self::Headquarters => page(
                "tpt2/headquarters",
                "Headquarters",
                "Contracts, software, servers, and what a military tier resets and unlocks.",
                || tpt2::HeadquartersPage().into_any(),
            ),
            Self::Bosses => page(
                "tpt2/bosses",
                "Bosses",
                "How the four bosses are fought, and their upgrades.",
                || tpt2::BossesPage().into_any(),
            ),
            Self::Progress => page(
                "tpt2/progress",
                "Your progress",
                "How far you get in each region, how fast, and with which bonuses.",
                || tpt2::ProgressPage().into_any(),
            ),
            Self::Tpt2Rules => page(
                "tpt2/rules",
                "Rules",
                "Every table with its source, and your own rates and prices when the game changes.",
                || tpt2::RulesPage().into_any(),
            ),
            Self::UnitBuilder => page(
                "utd/unit",
                "Unit builder",
                "A unit's DPS factor by factor, its best stat points, and whether to reroll its trait.",
                || utd::BuilderPage().into_any(),
            ),
            Self::Relics => page(
                "utd/relics",
                "Relics",
                "Your inventory, the best three pieces for a unit, and which relic is worth upgrading.",
                || utd::RelicsPage().into_any(),
            ),
            Self::Team => page(
                "utd/team",
                "Team",
                "Your saved units with each other's buffs, and who should wear which relic.",
                || utd::TeamPage().into_any(),
            ),
            Self::Traits => page(
                "utd/traits",
                "Traits",
                "The rolls and days that a trait takes, from your pity.",
                || utd::TraitsPage().into_any(),
            ),
            Self::Summons => page(
                "utd/summons",
                "Summons",
                "The summons, gems and days that copies of a unit take.",
                || utd::SummonsPage().into_any(),
            ),
            Self::RollSimulator => page(
                "utd/simulator",
                "Roll simulator",
                "Seeded trait rolls and summons that cost nothing.",
                || utd::SimulatorPage().into_any(),
            ),
            Self::Ethereal => page(
                "utd/ethereal",
                "Etherealization",
                "The copies and summons to E6 or E7, and which unit to raise first.",
                || utd::EtherealPage().into_any(),
            ),
            Self::Evolution => page(
                "utd/evolution",
                "Evolution",
                "Takedowns and materials as runs and hours, and where to farm them.",
                || utd::EvolutionPage().into_any(),
            ),
            Self::Farms => page(
                "utd/economy",
                "Economy",
                "A farm's income, when each upgrade pays back, and the best order to buy in.",
                || utd::EconomyPage().into_any(),
            ),
            Self::BossFight => page(
                "utd/bosses",
                "Boss fights",
                "How long your team takes to break a boss's shield and kill it, solo and in co-op.",
                || utd::BossesPage().into_any(),
            ),
            Self::Modes => page(
                "utd/modes",
                "Difficulty and modes",
                "Which difficulty drops which relics, and the Virtual Realm's placement card.",
                || utd::ModesPage().into_any(),
            ),
            Self::UtdRules => page(
                "utd/rules",
                "Rules",
                "Every table with its source, and your own rates and prices when the game changes.",
                || utd::RulesPage().into_any(),
            ),
            Self::Data => {
                page("data", "Your data", "Imports, backups, profiles and settings.", || {
                    DataPage().into_any()
                })
            }
        }
    }
}
