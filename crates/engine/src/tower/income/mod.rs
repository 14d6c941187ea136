//! What an account earns in a day: modelled from how it is played, or measured from its runs.

mod counters;
mod daily;
mod measured;
mod model;

mod routine;

mod tables;

use std::ops::{Add, Mul};

pub(super) use counters::{Counter, Counters, Tally};
pub use daily::{Basis, Daily, DailyIncome};
pub use routine::{Habit, Routine};
use serde::{Deserialize, Serialize};
pub(super) use tables::IncomeRules;

use self::model::Model;
use super::{Account, ModuleType, PerType, Rarity, Rules, RunKind, TowerError};
use crate::{Caveat, Named};

/// Amounts of each thing that modules need, as means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Loot {
    pub reroll_shards: f64,
    pub shards: PerType<f64>,
    pub commons: f64,
    pub rares: f64,
    pub coins: f64,
    pub gems: f64,
}

impl Loot {
    pub fn all_shards(&self) -> f64 {
        ModuleType::all().iter().map(|module_type| self.shards[*module_type]).sum()
    }

    /// The mean over the types.
    pub fn shards_of_each_type(&self) -> f64 {
        self.all_shards() / ModuleType::all().len() as f64
    }

    /// Shards of random types.
    fn of_shards(shards: f64) -> Self {
        Self { shards: PerType::from_fn(|_| shards / 4.0), ..Self::default() }
    }
}

impl Add for Loot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            reroll_shards: self.reroll_shards + other.reroll_shards,
            shards: PerType::from_fn(|module_type| {
                self.shards[module_type] + other.shards[module_type]
            }),
            commons: self.commons + other.commons,
            rares: self.rares + other.rares,
            coins: self.coins + other.coins,
            gems: self.gems + other.gems,
        }
    }
}

impl Mul<f64> for Loot {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self {
            reroll_shards: self.reroll_shards * times,
            shards: PerType::from_fn(|module_type| self.shards[module_type] * times),
            commons: self.commons * times,
            rares: self.rares * times,
            coins: self.coins * times,
            gems: self.gems * times,
        }
    }
}

impl std::iter::Sum for Loot {
    fn sum<I: Iterator<Item = Self>>(loots: I) -> Self {
        loots.fold(Self::default(), Add::add)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct IncomeSource {
    pub name: &'static str,
    pub is_measured: bool,
    pub a_day: Loot,
}

/// A day's farming on one tier.
#[derive(Debug, Clone, PartialEq)]
pub struct TierIncome {
    pub tier: u32,
    pub waves: u32,
    pub run_hours: f64,
    /// Bosses and fleets.
    pub modelled: Loot,
    /// From the runs on this tier, if there are any.
    pub measured: Option<Loot>,
    /// The same for an hour, and how many runs that rests on.
    pub an_hour: Option<(Loot, usize)>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Income {
    /// Those that bring anything.
    pub sources: Vec<IncomeSource>,
    /// All sources but shattering.
    pub earned: Loot,
    /// From shattering the commons that drop.
    shattered: Loot,
    /// The habits that went into it without being entered.
    pub assumed: Vec<Habit>,
    /// The farming runs that it is measured from.
    pub runs_counted: usize,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Income {
    pub fn new(rules: &Rules, account: &Account) -> Result<Self, TowerError> {
        let mut model = Model::new(rules, account)?;
        let mut sources = Vec::new();
        let (farming, tournaments) =
            (model.farming_runs.clone(), model.log.counted(RunKind::Tournament));
        sources.extend(if farming.is_empty() {
            model.farming()
        } else {
            model.measured_farming(&farming)
        });
        sources.push(if tournaments.is_empty() {
            model.tournaments()
        } else {
            model.measured_tournaments(&tournaments)
        });
        sources.extend(model.outside_runs());
        let earned: Loot = sources.iter().map(|source| source.a_day).sum();
        let shattered =
            Loot::of_shards(earned.commons * account.shards_for(rules, Rarity::Common) as f64);
        sources.push(IncomeSource {
            name: "Shattering commons",
            is_measured: false,
            a_day: shattered,
        });
        sources.retain(|source| source.a_day != Loot::default());
        let Model { mut assumed, working, caveats, .. } = model;
        assumed.sort();
        Ok(Self {
            sources,
            earned,
            shattered,
            assumed,
            runs_counted: farming.len(),
            working,
            caveats,
        })
    }

    /// What the next level of a lab adds to a day, besides shattering. A measured run cannot show that, so
    /// its bosses are modelled.
    pub(super) fn lab_gain(
        rules: &Rules,
        account: &Account,
        raised: &Account,
    ) -> Result<Loot, TowerError> {
        let [now, then] = [account, raised].map(|account| -> Result<Loot, TowerError> {
            let mut model = Model::new(rules, account)?;
            let farming = model.farming_runs.clone();
            let runs = match farming.is_empty() {
                true => model.farming().iter().map(|source| source.a_day).sum(),
                false => model.bosses_of(&farming),
            };
            Ok(runs + model.outside_runs().iter().map(|source| source.a_day).sum())
        });
        Ok(then? + now? * -1.0)
    }

    pub fn total(&self) -> Loot {
        self.earned + self.shattered
    }

    /// Each tier at the player's waves an hour, as deep as their best wave there if that is known.
    pub fn by_tier(rules: &Rules, account: &Account) -> Result<Vec<TierIncome>, TowerError> {
        let mut model = Model::new(rules, account)?;
        Ok((1..=rules.income_rules.tiers.len() as u32)
            .filter_map(|tier| model.on_tier(tier))
            .collect())
    }
}
