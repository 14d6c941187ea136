//! The Perfect Tower II's pages, for routing, the menu, search and the tests. A new page is its file and a row.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Account, Experiment},
};
use towerwright_kit::{GameUi, OpenAccount, Page, SUN_ICON, page_table};
use towerwright_store::Game;

use crate::{
    asteroids, blueprints, catalogue, costs, dyson, endless, essence, factory, facts, farming,
    grid, lab, military, power, progress, rules, runs, search, simulator, today, town,
};

pub static GAME: GameUi = GameUi {
    id: Account::ID,
    title: Account::TITLE,
    nickname: "TPT2",
    about: "Modules and blueprints, drops, the laboratory, the factory and the town.",
    menu: MENU,
    facts: &facts::USUAL,
    open_account: OpenAccount::of::<Account>,
    finder: search::finder,
};

pub const SPROUT: &str = "M12 21V11M12 14C6 14 4 10 4 6c5 0 8 3 8 8M12 11c0-4 3-7 8-7 0 5-3 7-8 7";

page_table! {
    "Every day" {
        TODAY = today::TodayPage, "tpt2/today", "Today",
            "What to farm, max, research and build next.", tab(SUN_ICON), facts(&today::FACTS),
            keywords("next home start");
        CATALOGUE = catalogue::CataloguePage, "tpt2/modules", "Modules",
            "Every module, where it comes from, and which you own.", tab("M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM17 14v6M14 17h6"), facts(&catalogue::FACTS),
            keywords("mods list wiki");
        FARMING = farming::FarmingPage, "tpt2/farming", "Farming",
            "Where to farm what you lack, which wave to stop at, and how long it takes.", tab(SPROUT), facts(&runs::FACTS),
            keywords("drops odds mods");
        BLUEPRINTS = blueprints::BlueprintsPage, "tpt2/blueprints", "Blueprints",
            "Read, build, compare and complete blueprints for your contracts.", tab("M6 3h9l4 4v14H6ZM10 11h5M10 16h5"), facts(&blueprints::FACTS),
            keywords("mods build import code");
    }
    "Get modules" {
        COSTS = costs::CostsPage, "tpt2/costs", "Upgrade costs",
            "What a module or a blueprint costs to level, and what a budget buys.", facts(&costs::FACTS),
            keywords("mods max levels price");
        LABORATORY = lab::LaboratoryPage, "tpt2/lab", "Laboratory",
            "Which experiment to work on, how to play each, and the time to its next module.", with(&EXPERIMENTS), facts(&lab::FACTS),
            keywords("lab research");
        ESSENCE = essence::EssencePage, "tpt2/essence", "Essence and asteroids",
            "How much essence, or how many tiles, the rarest modules take.", facts(&essence::FACTS),
            keywords("drops pity odds");
        GRID = grid::GridPage, "tpt2/grid", "Infinity grid",
            "The route to any module of the late game.";
        SIMULATOR = simulator::SimulatorPage, "tpt2/simulator", "Drop simulator",
            "Farm a region for free, at the game's odds.", facts(&runs::FACTS),
            keywords("gacha luck");
    }
    "Go further" {
        MILITARY = military::MilitaryPage, "tpt2/military", "Next military tier",
            "The cheapest modules to max for it, what they cost, and how long that takes.", facts(&military::FACTS),
            keywords("mt prestige max levels");
        CONSTRUCTION = town::ConstructionPage, "tpt2/construction", "Construction",
            "What raising buildings and beacons costs, and when it is done.", facts(&town::CONSTRUCTION_FACTS);
        HEADQUARTERS = town::HeadquartersPage, "tpt2/headquarters", "Headquarters",
            "Contracts, software, servers, and what a military tier resets and unlocks.", facts(&town::HEADQUARTERS_FACTS),
            keywords("hq mt prestige ai");
        ENDLESS = endless::EndlessPage, "tpt2/endless", "Endless mode",
            "How soon your software gets you back to your record, and what lies beyond it.", facts(&endless::FACTS),
            keywords("era infinity skip");
        BOSSES = town::BossesPage, "tpt2/bosses", "Bosses",
            "How the four bosses are fought, and their upgrades.", facts(&town::BOSSES_FACTS);
        DYSON = dyson::DysonPage, "tpt2/dyson", "Dyson sphere",
            "The quickest way to your next ring, and what the sphere boosts.", facts(&dyson::FACTS);
        ASTEROIDS = asteroids::AsteroidsPage, "tpt2/asteroids", "Asteroid mining",
            "How many tiles to drill at once, and what your military tier can find.", facts(&asteroids::FACTS);
    }
    "Craft" {
        FACTORY = factory::FactoryPage, "tpt2/factory", "Crafting plan",
            "What any items take in dust and rubber, what to craft in which order, and how long it takes.", facts(&factory::PLAN_FACTS),
            keywords("recipes craft");
        DUST = factory::DustPage, "tpt2/factory/dust", "Dust tiers",
            "What it takes to tier dust up or down, with and without Chemical Lumps.", facts(&factory::DUST_FACTS);
        REFINING = factory::RefiningPage, "tpt2/factory/refining", "Refining",
            "How many shards each ore needs, and how long they take with each belt.", facts(&factory::REFINING_FACTS);
        PRODUCERS = factory::ProducersPage, "tpt2/factory/producers", "Producers and shop",
            "What your producers earn, and how fast the shop refills.", facts(&factory::PRODUCERS_FACTS);
        CRAFTER = factory::CrafterPage, "tpt2/factory/crafter", "Crafter and trees",
            "What scans cost, what the fabricator makes of your mass, and what trees yield.", facts(&factory::CRAFTER_FACTS);
    }
    "Make power" {
        POWER = power::PowerPage, "tpt2/power", "Power grid",
            "What a layout makes, what it is starved of, and a search for a better one.", facts(&power::FACTS),
            keywords("plant layout");
        BOOSTS = power::BoostsPage, "tpt2/boosts", "Network boosts",
            "What the power plant speeds up, how its power is split, and your boost factors.", facts(&power::BOOSTS_FACTS);
    }
    "Update your account" {
        PROGRESS = progress::ProgressPage, "tpt2/progress", "Your progress",
            "How far you get in each region, how fast, and with which bonuses.";
        TOWN = town::TownPage, "tpt2/town", "Tiers and skills",
            "Your buildings and skills, entered once for every page, and their conversion rates.", facts(&town::TOWN_FACTS);
        RULES = rules::RulesPage, "tpt2/rules", "Rules",
            "Every table with its source, and your own rates and prices when the game changes.";
    }
}

static EXPERIMENTS: [Page; 12] = {
    const fn row(path: &'static str, title: &'static str) -> Page {
        Page::new(path, title, "An experiment of the laboratory.", || {
            lab::ExperimentPage().into_any()
        })
        .facts(&lab::FACTS)
    }
    [
        row("tpt2/lab/neutral", "Neutral"),
        row("tpt2/lab/fire", "Fire"),
        row("tpt2/lab/nature", "Nature"),
        row("tpt2/lab/electricity", "Electricity"),
        row("tpt2/lab/earth", "Earth"),
        row("tpt2/lab/light", "Light"),
        row("tpt2/lab/water", "Water"),
        row("tpt2/lab/air", "Air"),
        row("tpt2/lab/darkness", "Darkness"),
        row("tpt2/lab/universal", "Universal"),
        row("tpt2/lab/gems", "Gems"),
        row("tpt2/lab/exotic", "Exotic"),
    ]
};

/// Its page's path ends in its slug.
pub fn experiment(experiment: Experiment) -> &'static Page {
    let is_its = |page: &&Page| page.path.rsplit('/').next() == Some(experiment.slug());
    EXPERIMENTS.iter().find(is_its).expect("every experiment has a row")
}
