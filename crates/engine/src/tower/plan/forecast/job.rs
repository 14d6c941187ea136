//! Running the accounts, and summing them up.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Forecast, Resource,
    simulation::{Days, NEVER, Simulation},
};
use crate::{Job, Named, Progress};

const ACCOUNTS_A_SLICE: u32 = 20;
/// Fewer say too little to show.
const FEWEST_FOR_AN_ESTIMATE: u32 = 100;

/// When a goal is reached over the simulated accounts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dates {
    /// How many accounts finish on each day. Those that never do are not among them.
    by_day: Vec<u32>,
    /// How many accounts wait longest for each resource.
    held_by: [u32; 5],
    accounts: u32,
}

impl Dates {
    fn add(&mut self, days: Days) {
        let day = days.into_iter().max().unwrap_or(0);
        self.accounts += 1;
        if let Some(resource) = days.iter().position(|ready| *ready == day).filter(|_| day > 0) {
            self.held_by[resource] += 1;
        }
        if day < NEVER {
            self.by_day.resize(self.by_day.len().max(day as usize + 1), 0);
            self.by_day[day as usize] += 1;
        }
    }

    pub fn chance_by(&self, day: u64) -> f64 {
        let finished: u32 = self.by_day.iter().take(day.min(NEVER.into()) as usize + 1).sum();
        f64::from(finished) / f64::from(self.accounts)
    }

    /// The first day whose chance reaches `level`; `None` for never.
    pub fn day(&self, level: f64) -> Option<u64> {
        let mut finished = 0;
        let reaches = |count: &u32| {
            finished += count;
            f64::from(finished) >= level * f64::from(self.accounts)
        };
        self.by_day.iter().position(reaches).map(|day| day as u64)
    }

    /// Half the width of the 95% confidence interval of [`Self::day`].
    pub fn error(&self, level: f64) -> Option<u64> {
        let margin = 1.96 * (level * (1.0 - level) / f64::from(self.accounts)).sqrt();
        Some((self.day(level + margin)? - self.day(level - margin)?).div_ceil(2))
    }

    /// What the most accounts wait longest for, and their share; `None` if there is no wait.
    pub fn held_back_by(&self) -> Option<(Resource, f64)> {
        let (resource, count) =
            Resource::all().iter().zip(self.held_by).rev().max_by_key(|(_, count)| *count)?;
        (count > 0).then(|| (*resource, f64::from(count) / f64::from(self.accounts)))
    }
}

/// One strategy's dates.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StrategyDates {
    pub goals: Vec<Dates>,
    pub all: Dates,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub accounts: u32,
    /// One for each strategy.
    pub outcomes: Vec<StrategyDates>,
    /// In how many accounts the first strategy finishes all goals before the second, and the reverse.
    sooner: [u32; 2],
}

/// Which of the first two strategies finishes all goals sooner at even odds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Winner {
    Neither,
    /// The medians are within their errors.
    TooClose,
    Clear {
        strategy: usize,
        /// `None` if the other never finishes.
        by_days: Option<u64>,
        /// The shares of accounts in which it is the sooner and the later, with the same luck.
        sooner: f64,
        later: f64,
    },
}

impl Comparison {
    /// `None` with a single strategy.
    pub fn winner(&self) -> Option<Winner> {
        let both = [&self.outcomes.first()?.all, &self.outcomes.get(1)?.all];
        let noise = both.iter().filter_map(|dates| dates.error(0.5)).max().unwrap_or(0);
        let (strategy, by_days) = match both.map(|dates| dates.day(0.5)) {
            [None, None] => return Some(Winner::Neither),
            [Some(first), Some(second)] if first.abs_diff(second) <= noise => {
                return Some(Winner::TooClose);
            }
            [Some(first), Some(second)] => {
                (usize::from(second < first), Some(first.abs_diff(second)))
            }
            [first, _] => (usize::from(first.is_none()), None),
        };
        let [sooner, later] = [strategy, 1 - strategy]
            .map(|index| f64::from(self.sooner[index]) / f64::from(self.accounts));
        Some(Winner::Clear { strategy, by_days, sooner, later })
    }
}

pub struct ForecastJob {
    forecast: Forecast,
    simulations: Vec<Simulation>,
    so_far: Comparison,
}

impl ForecastJob {
    pub(super) fn new(forecast: Forecast) -> Self {
        let simulations: Vec<Simulation> = forecast
            .schedules
            .iter()
            .map(|schedule| Simulation::new(&forecast, schedule))
            .collect();
        let outcome = StrategyDates {
            goals: vec![Dates::default(); forecast.targets.len()],
            all: Dates::default(),
        };
        let so_far =
            Comparison { accounts: 0, outcomes: vec![outcome; simulations.len()], sooner: [0; 2] };
        Self { forecast, simulations, so_far }
    }
}

impl Job for ForecastJob {
    type Answer = Comparison;

    fn advance(&mut self) -> Progress<Comparison> {
        let Self { forecast, simulations, so_far } = self;
        let mut days = vec![Days::default(); forecast.targets.len()];
        // The seeds are fixed, so the same question always gets the same answer.
        for seed in so_far.accounts..Forecast::ACCOUNTS.min(so_far.accounts + ACCOUNTS_A_SLICE) {
            let mut finishes = Vec::with_capacity(simulations.len());
            for (simulation, outcome) in simulations.iter().zip(&mut so_far.outcomes) {
                simulation.run(forecast, seed.into(), &mut days);
                outcome.goals.iter_mut().zip(&days).for_each(|(dates, days)| dates.add(*days));
                let all: Days = std::array::from_fn(|resource| {
                    days.iter().map(|d| d[resource]).max().unwrap_or(0)
                });
                outcome.all.add(all);
                finishes.push(all.into_iter().max());
            }
            match finishes.get(1).map(|second| finishes[0].cmp(second)) {
                Some(Ordering::Less) => so_far.sooner[0] += 1,
                Some(Ordering::Greater) => so_far.sooner[1] += 1,
                _ => {}
            }
            so_far.accounts += 1;
        }
        if so_far.accounts == Forecast::ACCOUNTS {
            return Progress::Done(so_far.clone());
        }
        Progress::Working(f64::from(so_far.accounts) / f64::from(Forecast::ACCOUNTS))
    }

    fn estimate(&self) -> Option<Comparison> {
        (self.so_far.accounts >= FEWEST_FOR_AN_ESTIMATE).then(|| self.so_far.clone())
    }
}
