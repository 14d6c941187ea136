//! Universal Tower Defense's pages, for routing, the menu, search and the tests. A new page is its file and a row.

use towerwright_engine::utd::Account;
use towerwright_kit::{GameUi, OpenAccount, page_table};
use towerwright_store::Game;

use crate::{
    bosses, builder, economy, editor, ethereal, evolution, modes, relics, rules, search, simulator,
    summons, team, traits,
};

pub static GAME: GameUi = GameUi {
    id: Account::ID,
    title: Account::TITLE,
    nickname: "UTD",
    about: "The strongest build for a unit, and the rerolls and summons that it takes.",
    menu: MENU,
    open_account: || OpenAccount::of(editor::STALE_PARAMS),
    finder: search::finder,
};

page_table! {
    "Build" {
        BUILDER = builder::BuilderPage, "utd/unit", "Unit builder",
            "A unit's DPS factor by factor, its best stat points, and whether to reroll its trait.", tab, what_ifs;
        RELICS = relics::RelicsPage, "utd/relics", "Relics",
            "Your inventory, the best three pieces for a unit, and which relic is worth upgrading.", tab, what_ifs;
        TEAM = team::TeamPage, "utd/team", "Team",
            "Your saved units with each other's buffs, and who should wear which relic.", what_ifs;
    }
    "Odds" {
        TRAITS = traits::TraitsPage, "utd/traits", "Traits",
            "The rolls and days that a trait takes, from your pity.", tab, what_ifs;
        SUMMONS = summons::SummonsPage, "utd/summons", "Summons",
            "The summons, gems and days that copies of a unit take.", what_ifs;
        SIMULATOR = simulator::SimulatorPage, "utd/simulator", "Roll simulator",
            "Seeded trait rolls and summons that cost nothing.", what_ifs, sandbox;
    }
    "Progress" {
        ETHEREAL = ethereal::EtherealPage, "utd/ethereal", "Etherealization",
            "The copies and summons to E6 or E7, and which unit to raise first.", what_ifs;
        EVOLUTION = evolution::EvolutionPage, "utd/evolution", "Evolution",
            "Takedowns and materials as runs and hours, and where to farm them.", what_ifs;
    }
    "In a match" {
        ECONOMY = economy::EconomyPage, "utd/economy", "Economy",
            "A farm's income, when each upgrade pays back, and the best order to buy in.", what_ifs;
        BOSSES = bosses::BossesPage, "utd/bosses", "Boss fights",
            "How long your team takes to break a boss's shield and kill it, solo and in co-op.", what_ifs;
        MODES = modes::ModesPage, "utd/modes", "Difficulty and modes",
            "Which difficulty drops which relics, and the Virtual Realm's placement card.", what_ifs;
    }
    "Set up" {
        RULES = rules::RulesPage, "utd/rules", "Rules",
            "Every table with its source, and your own rates and prices when the game changes.";
    }
}
