//! The Tower's pages, for routing, the menu, search and the tests. A new page is its file and a row.

use towerwright_engine::tower::Account;
use towerwright_kit::{GameUi, OpenAccount, SUN_ICON, page_table};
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

const SHAPES: &str = "M7 3a3.5 3.5 0 1 0 .01 0M14 3h7v7h-7ZM7 14l4 7H3ZM17.5 13l4 4.5-4 4.5-4-4.5Z";
const FLAG: &str = "M6 22V3l13 5-13 5";
const DIE: &str = "M4 4h16v16H4ZM8.5 8.5h.01M15.5 8.5h.01M8.5 15.5h.01M15.5 15.5h.01";

page_table! {
    "Every day" {
        TODAY = today::TodayPage, "tower/today", "Today",
            "The few things to do now, by what they gain.", tab(SUN_ICON), facts(&value::FACTS), keywords("next home start");
        COLLECTION = collection::CollectionPage, "tower/collection", "Modules",
            "Your epics, by how near each is to its next rarity.", tab(SHAPES), facts(&facts::RULES), keywords("mods collection");
        PLANNER = planner::PlannerPage, "tower/planner", "Plan",
            "What to merge, what is missing and when you will have it.", tab(FLAG), facts(&planner::FACTS),
            keywords("planner goals fodder shatter ancestral eta");
        REROLL = reroll::RerollPage, "tower/reroll", "Rerolls",
            "What to lock and when, for the sub-effects you want.", tab(DIE), facts(&reroll::FACTS), keywords("substats dice bans");
    }
    "Get stronger" {
        ADVICE = advice::AdvicePage, "tower/advice", "Advice",
            "What to reroll, wear, level, merge and draw for.", facts(&value::FACTS), keywords("best mods tier list meta build");
        VALUE = value::ValuePage, "tower/value", "Your stats",
            "What each sub-effect is worth to your tower.", facts(&value::FACTS), keywords("substats tier list dps damage ehp health coins");
        LOADOUT = loadout::LoadoutPage, "tower/loadout", "Loadout",
            "Compare presets, price assists and sync cooldowns.", facts(&loadout::FACTS), keywords("mods gt bh dw uw stones cd");
        LABS = labs::LabsPage, "tower/labs", "Labs",
            "What a module lab costs, and which to research next.", facts(&labs::FACTS);
    }
    "Try your luck" {
        DRAWS = draws::DrawsPage, "tower/draws", "Draws",
            "How many draws and gems your copies take.", facts(&draws::FACTS), keywords("pulls gacha pity odds banner budget");
        SIMULATOR = simulator::SimulatorPage, "tower/simulator", "Simulator",
            "Spend your gems for free, at the game's odds.", sandbox, keywords("pulls gacha pity draws sandbox");
        PRACTICE = reroll::PracticePage, "tower/practice", "Practice",
            "Reroll for free, with locks and hints.", facts(&reroll::PRACTICE_FACTS), sandbox, keywords("substats simulator");
        LUCK = luck::LuckPage, "tower/luck", "Luck",
            "Log your real draws, and see how lucky you are.", facts(&facts::RULES), keywords("pulls gacha pity tracker history");
    }
    "Update your account" {
        INVENTORY = inventory::InventoryPage, "tower/inventory", "Inventory",
            "Every copy, with your balances, levels and labs.", keywords("mods spreadsheet csv");
        INCOME = income::IncomePage, "tower/income", "Income",
            "What a day brings, from your runs or how you play.", facts(&income::FACTS), keywords("battle reports farming cph");
    }
    "Look something up" {
        COSTS = costs::CostsPage, "tower/costs", "Level costs",
            "Shards and coins for any range of levels.", facts(&costs::FACTS), keywords("upgrade price table");
        REFERENCE = reference::ReferencePage, "tower/modules", "Modules and effects",
            "Every module, effect, merge recipe and boss drop.", facts(&facts::RULES), keywords("mods substats wiki");
        RULES = rules::RulesPage, "rules", "Rules",
            "Every table with its source, to change after a patch.", keywords("overrides data");
    }
}
