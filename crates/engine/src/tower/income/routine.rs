//! How the player plays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Named,
    amount::{Limits, grouped},
    named::named_enum,
    tower::{Account, Rules, Run, RunKind, TowerError},
};

named_enum! {
    /// One number that describes the player's play, or a rule that only they can settle.
    Habit is "habit" {
        Tier = "tier" "Tier",
        Waves = "waves" "Waves a run",
        RunHours = "run-hours" "Hours a run",
        Hours = "hours" "Hours a day",
        Skipped = "waves-skipped" "Waves skipped, %",
        Coins = "coins-a-run" "Coins a run",
        Tournaments = "tournaments" "Tournaments a week",
        TournamentWaves = "tournament-waves" "Tournament waves",
        TournamentTier = "tournament-tier" "Tournament pays as tier",
        HighestTier = "highest-tier" "Highest tier unlocked",
        Missions = "missions" "Missions a day",
        Ads = "ads" "Ad gem claims a day",
        OtherGems = "other-gems" "Other gems a day",
        ShopShards = "shop-shards" "Shop shards a week",
        ShopRerolls = "shop-reroll-shards" "Shop reroll shards a week",
        FetchFinds = "fetch-finds" "Fetch finds a day",
        FetchShards = "fetch-shards" "Shards in a Fetch find",
        FetchRerolls = "fetch-reroll-share" "Fetch reroll find, % of a boss's",
        FleetsPerSpawn = "fleets-per-spawn" "Fleets a spawn, to tier 13",
        /// Not entered if the player lacks it, as level 0 already gives a chance.
PackageMastery = "package-mastery" "Recovery Package mastery level",
Packages = "packages" "Recovery packages a run",
CashMastery = "cash-mastery" "Cash mastery level",
Elites = "elites" "Elites a run",
EliteRerolls = "elite-reroll-shards" "Reroll shards in an elite's drop",
/// 1 for yes.
        PauseStopsRerolls = "pause-stops-rerolls" "The pause after a module stops reroll shards too",
    }
}

impl Habit {
    pub fn limits(self, rules: &Rules) -> Limits {
        let (whole, decimal) = (Limits::whole, Limits::decimal);
        let name = self.name();
        match self {
            Self::Tier | Self::TournamentTier | Self::HighestTier => {
                whole(name, 1.0, rules.income_rules.tiers.len() as f64)
            }
            Self::Waves | Self::TournamentWaves => whole(name, 0.0, Run::WAVE.max()),
            Self::RunHours => decimal(name, 0.01, 500.0),
            Self::Hours => decimal(name, 0.0, 24.0),
            Self::Skipped => decimal(name, 0.0, 99.0).in_percent(),
            Self::FetchRerolls => decimal(name, 0.0, 100.0).in_percent(),
            Self::Coins => whole(name, 0.0, 1e60),
            Self::Tournaments | Self::Missions | Self::FleetsPerSpawn => decimal(name, 0.0, 10.0),
            Self::Ads => whole(name, 0.0, rules.income_rules.ad_claims),
            Self::OtherGems | Self::FetchFinds | Self::FetchShards => whole(name, 0.0, 1e5),
            Self::ShopShards | Self::ShopRerolls => whole(name, 0.0, 1e9),
            Self::PackageMastery | Self::CashMastery => whole(name, 0.0, 9.0),
            Self::Packages | Self::Elites | Self::EliteRerolls => whole(name, 0.0, 1e6),
            Self::PauseStopsRerolls => whole(name, 0.0, 1.0),
        }
    }

    /// What stands in for it, as in "That assumes 16 hours a day".
    pub(super) fn assumption(self) -> String {
        let (name, value) = (self.name().to_lowercase(), grouped(self.example().unwrap_or(0.0)));
        if self == Self::Tier { format!("{name} {value}") } else { format!("{value} {name}") }
    }

    /// A made-up value that stands in until the player enters theirs.
    pub fn example(self) -> Option<f64> {
        match self {
            Self::Tier => Some(8.0),
            Self::Waves => Some(4000.0),
            Self::RunHours => Some(6.0),
            Self::Hours => Some(16.0),
            Self::TournamentWaves => Some(300.0),
            Self::Missions => Some(5.0),
            Self::Ads => Some(20.0),
            Self::FetchShards => Some(3.0),
            Self::FleetsPerSpawn => Some(1.0),
            _ => None,
        }
    }
}

/// The habits that the player has entered.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Routine(BTreeMap<Habit, f64>);

impl Routine {
    pub fn get(&self, habit: Habit) -> Option<f64> {
        self.0.get(&habit).copied()
    }

    pub fn has(&self, habit: Habit) -> bool {
        self.0.contains_key(&habit)
    }

    pub fn set(&mut self, habit: Habit, value: f64) {
        self.0.insert(habit, value);
    }

    pub fn forget(&mut self, habit: Habit) {
        self.0.remove(&habit);
    }

    pub(in crate::tower) fn check(&self, rules: &Rules) -> Result<(), TowerError> {
        Ok(self
            .0
            .iter()
            .try_for_each(|(habit, value)| habit.limits(rules).check(*value).map(drop))?)
    }
}

impl Account {
    /// A habit as entered, or else as the account suggests, or else its example or nothing.
    pub fn habit(&self, rules: &Rules, habit: Habit) -> f64 {
        let usual = || match habit {
            Habit::TournamentTier => self.habit(rules, Habit::Tier),
            Habit::HighestTier => {
                let reached = self
                    .best_waves
                    .iter()
                    .rposition(|wave| *wave > 0)
                    .map_or(0, |index| index as u32 + 1);
                let played = self
                    .runs()
                    .iter()
                    .filter(|run| run.stated_kind() != Some(RunKind::Tournament))
                    .map(|run| run.tier)
                    .max();
                match played.unwrap_or(0).max(reached) {
                    0 => self.habit(rules, Habit::Tier),
                    tier => f64::from(tier).min(habit.limits(rules).max()),
                }
            }
            // Half fits a real account's history; one source says all.
            Habit::FetchRerolls => 50.0,
            _ => habit.example().unwrap_or(0.0),
        };
        self.routine.get(habit).unwrap_or_else(usual)
    }
}
