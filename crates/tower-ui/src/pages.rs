//! The Tower's pages, for routing, the menu, search and the tests. A new page is its file and a row.

use towerwright_engine::tower::Account;
use towerwright_kit::{GameUi, OpenAccount, page_table};
use towerwright_store::Game;

use crate::{
    advice, costs, draws, facts, income, inventory, labs, loadout, luck, planner, reference,
    reroll, rules, search, simulator, value,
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

page_table! {
    "Plan" {
        PLANNER = planner::PlannerPage, "tower/planner", "Planner",
            "What to merge, what is missing, what it costs and when you will have it.", tab, facts(&planner::FACTS);
        INVENTORY = inventory::InventoryPage, "tower/inventory", "Inventory",
            "Your modules, balances, slot levels and labs.", tab;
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
            "How many draws your copies take, and what a budget is likely to buy.", tab, facts(&draws::FACTS);
        SIMULATOR = simulator::SimulatorPage, "tower/simulator", "Simulator",
            "Draw, merge and level for free, at the game's odds.", sandbox;
        LUCK = luck::LuckPage, "tower/luck", "Luck",
            "Log your real draws, and see how lucky you have been.", facts(&facts::RULES);
    }
    "Sub-effects" {
        REROLL = reroll::RerollPage, "tower/reroll", "Rerolls",
            "What to lock and when, for the sub-effects you want at the least cost.", facts(&reroll::FACTS);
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
