//! Universal Tower Defense's pages, for routing, the menu, search and the tests. A new page is its file and a row.

use towerwright_engine::utd::Account;
use towerwright_kit::{GameUi, OpenAccount, SUN_ICON, page_table};
use towerwright_store::Game;

use crate::{
    bosses, builder, economy, ethereal, evolution, facts, gone, modes, ranking, relics, rules,
    search, simulator, summons, team, today, traits,
};

pub static GAME: GameUi = GameUi {
    id: Account::ID,
    title: Account::TITLE,
    nickname: "UTD",
    about: "The strongest build for a unit, and the rerolls and summons that it takes.",
    menu: MENU,
    facts: &facts::RULES,
    open_account: || {
        let account = OpenAccount::of::<Account>();
        gone::keep_questions_current();
        account
    },
    finder: search::finder,
};

pub const GEM: &str = "M12 3l8 6-3 11H7L4 9ZM4 9h16";
pub const STAR: &str = "m12 3 3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1Z";

page_table! {
    "Get stronger" {
        TODAY = today::TodayPage, "utd/today", "Today",
            "Which relics to swap, and which trait to keep or reroll.", tab(SUN_ICON), facts(&today::FACTS),
            keywords("next home start");
        BUILDER = builder::BuilderPage, "utd/unit", "Unit builder",
            "A unit's DPS factor by factor, its best stat points, and whether to reroll its trait.", tab("M12 3a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0"), facts(&builder::FACTS),
            keywords("dps calculator build damage");
        RANKING = ranking::RankingPage, "utd/ranking", "Ranking",
            "Every unit or yours at its best, by DPS or for its cost, and where your rerolls gain most.", facts(&ranking::FACTS),
            keywords("tier list meta best units dps");
        RELICS = relics::RelicsPage, "utd/relics", "Relics",
            "Your inventory, the best three pieces for a unit, and which relic is worth upgrading.", tab(GEM), facts(&relics::FACTS),
            keywords("substats gear dps sets");
        TEAM = team::TeamPage, "utd/team", "Team",
            "Your saved units with each other's buffs, and who should wear which relic.",
            keywords("dps loadout");
    }
    "Try your luck" {
        TRAITS = traits::TraitsPage, "utd/traits", "Traits",
            "The rolls and days that a trait takes, from your pity.", tab(STAR), facts(&traits::FACTS),
            keywords("gacha rerolls odds");
        SUMMONS = summons::SummonsPage, "utd/summons", "Summons",
            "The summons, gems and days that copies of a unit take.", facts(&summons::FACTS),
            keywords("pulls gacha pity banner odds");
        SIMULATOR = simulator::SimulatorPage, "utd/simulator", "Roll simulator",
            "Seeded trait rolls and summons that cost nothing.", sandbox,
            keywords("pulls gacha pity");
    }
    "Raise a unit" {
        ETHEREAL = ethereal::EtherealPage, "utd/ethereal", "Etherealization",
            "The copies and summons to E6 or E7, and which unit to raise first.", facts(&ethereal::FACTS),
            keywords("dupes limit break pulls");
        EVOLUTION = evolution::EvolutionPage, "utd/evolution", "Evolution",
            "Takedowns and materials as runs and hours, and where to farm them.", facts(&evolution::FACTS);
    }
    "Win a match" {
        ECONOMY = economy::EconomyPage, "utd/economy", "Economy",
            "A farm's income, when each upgrade pays back, and the best order to buy in.", facts(&economy::FACTS),
            keywords("money gold");
        BOSSES = bosses::BossesPage, "utd/bosses", "Boss fights",
            "How long your team takes to break a boss's shield and kill it, solo and in co-op.", facts(&bosses::FACTS),
            keywords("dps raid");
        MODES = modes::ModesPage, "utd/modes", "Difficulty and modes",
            "Which difficulty drops which relics, and the Virtual Realm's placement card.";
    }
    "Look something up" {
        RULES = rules::RulesPage, "utd/rules", "Rules",
            "Every table with its source, and your own rates and prices when the game changes.";
    }
}
