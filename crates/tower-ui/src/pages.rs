//! The Tower's pages, for routing, the menu, search and the tests. A new page is its file and a row.

use towerwright_engine::tower::Account;
use towerwright_kit::{GameUi, OpenAccount, page_table};
use towerwright_store::Game;

use crate::{
    advice, collection, costs, draws, facts, income, inventory, labs, loadout, luck, planner,
    reference, reroll, rules, search, simulator, today, value,
};

pub static GAME: GameUi = GameUi {
    id: Account::ID,
    title: Account::TITLE,
    nickname: "Tower",
    about: "What to merge, draw and reroll for your modules, and when you will have them.",
    menu: MENU,
    facts: &facts::NONE,
    open_account: OpenAccount::of::<Account>,
    finder: search::finder,
};

const SUN: &str = "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M5 19l1.5-1.5M19 5l-1.5 1.5";
const SHAPES: &str = "M7 3a3.5 3.5 0 1 0 .01 0M14 3h7v7h-7ZM7 14l4 7H3ZM17.5 13l4 4.5-4 4.5-4-4.5Z";
const FLAG: &str = "M6 22V3l13 5-13 5";
const DIE: &str = "M4 4h16v16H4ZM8.5 8.5h.01M15.5 8.5h.01M8.5 15.5h.01M15.5 15.5h.01";

page_table! {
    "Every day" {
        TODAY = today::TodayPage, "tower/today", "Today",
            "The few things to do now, by what they gain, and how you are doing.", tab(SUN), facts(&value::FACTS);
        COLLECTION = collection::CollectionPage, "tower/collection", "Modules",
            "Your epics, by how near each is to its next rarity.", tab(SHAPES), facts(&facts::RULES);
        PLANNER = planner::PlannerPage, "tower/planner", "Plan",
            "The planner: what to merge, what is missing and when you will have it.", tab(FLAG), facts(&planner::FACTS);
        REROLL = reroll::RerollPage, "tower/reroll", "Rerolls",
            "What to lock and when, step by step, for the sub-effects you want.", tab(DIE), facts(&reroll::FACTS);
    }
    "Account" {
        INVENTORY = inventory::InventoryPage, "tower/inventory", "Inventory",
            "Every copy, with your balances, slot levels and labs.";
        LOADOUT = loadout::LoadoutPage, "tower/loadout", "Loadout",
            "Compare presets, choose what to level, price assists and sync your cooldowns.", facts(&loadout::FACTS);
        INCOME = income::IncomePage, "tower/income", "Income",
            "What a day brings, from your battle reports or from how you play.", facts(&income::FACTS);
    }
    "Worth" {
        ADVICE = advice::AdvicePage, "tower/advice", "Advice",
            "What to reroll, wear, level, merge and draw for, by what it gains and costs.", facts(&value::FACTS);
        VALUE = value::ValuePage, "tower/value", "Your stats",
            "What each sub-effect is worth to your tower, in damage, health and coins.", facts(&value::FACTS);
        LABS = labs::LabsPage, "tower/labs", "Labs",
            "Coins and time for the module labs, and which to research next.", facts(&labs::FACTS);
    }
    "Odds" {
        DRAWS = draws::DrawsPage, "tower/draws", "Draws",
            "How many draws your copies take, and what a budget is likely to buy.", facts(&draws::FACTS);
        SIMULATOR = simulator::SimulatorPage, "tower/simulator", "Simulator",
            "Draw, merge and level for free, at the game's odds.", sandbox;
        LUCK = luck::LuckPage, "tower/luck", "Luck",
            "Log your real draws, and see how lucky you have been.", facts(&facts::RULES);
        PRACTICE = reroll::PracticePage, "tower/practice", "Practice",
            "Reroll for free, with locks, auto-reroll and hints.", facts(&reroll::PRACTICE_FACTS), sandbox;
    }
    "Look up" {
        COSTS = costs::CostsPage, "tower/costs", "Level costs",
            "Shards and coins for any range of levels, and how far a balance goes.", facts(&costs::FACTS);
        REFERENCE = reference::ReferencePage, "tower/modules", "Modules and effects",
            "Every module, effect, merge recipe, shatter value and boss drop.", facts(&facts::RULES);
        RULES = rules::RulesPage, "rules", "Rules",
            "Every table with its source, and your own rates and prices when the game changes.";
    }
}
