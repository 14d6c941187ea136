//! When each goal is reached, with copies, fodder, shards, coins and rerolls all counted, by simulation.

mod job;
mod simulation;
mod strategy;

use std::sync::Arc;

pub use job::{Comparison, Dates, ForecastJob, StrategyDates, Winner};
use serde::{Deserialize, Serialize};
pub use strategy::{Strategy, StrategyKind};

use self::{
    simulation::{Days, NEVER, Simulation},
    strategy::BannerSchedule,
};
use super::{Plan, piece::Shelf, shortfall::RareShelves, spare::is_reserved};
use crate::{
    Caveat,
    caveat::distinct,
    named::named_enum,
    tower::{
        Account, Banner, Daily, Loot, Module, PerType, Pool, Purse, Rarity, Reroll, Rules,
        TowerError,
    },
};

named_enum! {
    /// What a goal can wait for.
    Resource is "resource" {
        Copies = "copies" "Copies",
        Fodder = "fodder" "Fodder",
        Shards = "shards" "Shards",
        Coins = "coins" "Coins",
        RerollShards = "reroll-shards" "Reroll shards",
    }
}

impl Resource {
    /// The incomes that can bring it.
    pub fn incomes(self) -> &'static [Daily] {
        match self {
            Self::Copies => &[Daily::Gems],
            Self::Fodder => &[Daily::Gems, Daily::Rares],
            Self::Shards => &[Daily::Gems, Daily::Shards],
            Self::Coins => &[Daily::Coins],
            Self::RerollShards => &[Daily::RerollShards],
        }
    }
}

const BANNER_STAYS: Caveat = Caveat {
    label: "“Draw now” keeps its banner for good",
    detail: "Drawing now stays on the banner that you chose, though in the game it ends. For a featured \
             banner that is on today, choose “Draw now, then switch to the banner” in 0 days.",
};

/// A hundred years. Anything later counts as never.
const HORIZON: u32 = 36_500;

/// A checked question for the simulation.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    #[serde(with = "crate::tower::rulebook::as_source")]
    rules: Arc<Rules>,
    targets: Vec<Target>,
    /// The rares that no goal has taken by name.
    rares: PerType<RareShelves>,
    /// With what is safe to shatter today.
    shards: PerType<f64>,
    coins: f64,
    reroll_shards: f64,
    /// Shards for shattering a common, and a rare.
    shatter_values: [f64; 2],
    /// The types whose rares are never shattered, as other epics could use them.
    keeps_rares: PerType<bool>,
    rare_pity: u32,
    purse: Purse,
    /// A day's income besides draws and shattering.
    drops: Loot,
    schedules: Vec<BannerSchedule>,
}

/// What a goal needs, with what earlier goals take from the same stock. Zero if it needs none itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Target {
    module: Module,
    copies: u32,
    open: Shelf,
    shards: f64,
    coins: f64,
    /// This goal's reroll only. What earlier goals spend on theirs is random, and added for each account.
    reroll: Option<Reroll>,
}

impl Forecast {
    pub const ACCOUNTS: u32 = 10_000;

    /// `pool` is where the player draws now, and `drops` what a day brings besides draws and shattering.
    pub fn new(
        plan: &Plan,
        account: &Account,
        pool: &Pool,
        purse: Purse,
        drops: Loot,
        strategies: &[Strategy],
    ) -> Result<Self, TowerError> {
        let rules = &pool.rules;
        let (mut open, mut shards, mut coins) =
            (PerType::<Shelf>::default(), PerType::<f64>::default(), 0.0);
        let mut targets = Vec::new();
        for (index, goal) in plan.goals.iter().enumerate() {
            let (module, module_type) = (goal.goal.module, goal.goal.module.module_type());
            open[module_type].iter_mut().zip(goal.open).for_each(|(sum, more)| *sum += more);
            let cost = goal.goal.level.map(|_| goal.levels.cost).unwrap_or_default();
            shards[module_type] += cost.shards as f64;
            coins += cost.coins as f64;
            // A level that an earlier goal pays for must still be waited for.
            let waits = goal.goal.level.is_some_and(|level| level > goal.levels.now);
            let lacks_rarity = account.best(module) < Some(goal.goal.rarity);
            let mut so_far =
                plan.goals[..=index].iter().filter(|earlier| earlier.goal.module == module);
            let needs_fodder = lacks_rarity && so_far.any(|goal| goal.open != Shelf::default());
            targets.push(Target {
                module,
                copies: if lacks_rarity { goal.copies_to_draw } else { 0 },
                open: if needs_fodder { open[module_type] } else { Shelf::default() },
                shards: if waits { shards[module_type] } else { 0.0 },
                coins: if waits { coins } else { 0.0 },
                reroll: goal.reroll.clone().filter(|reroll| !reroll.is_met()),
            });
        }
        let spare = |module_type| {
            let of_type =
                plan.spare.iter().filter(move |spare| spare.module.module_type() == module_type);
            of_type.filter_map(|spare| spare.shards).sum::<u64>()
        };
        Ok(Self {
            rules: rules.clone(),
            targets,
            rares: plan.rares,
            shards: PerType::from_fn(|module_type| {
                (account.shards[module_type] + spare(module_type)) as f64
            }),
            coins: account.coins,
            reroll_shards: account.reroll_shards as f64,
            shatter_values: [Rarity::Common, Rarity::Rare]
                .map(|r| account.shards_for(rules, r) as f64),
            keeps_rares: PerType::from_fn(|module_type| is_reserved(&plan.reserves, module_type)),
            rare_pity: account.rare_pity,
            purse,
            drops,
            schedules: strategies
                .iter()
                .map(|strategy| strategy.schedule(pool))
                .collect::<Result<_, _>>()?,
        })
    }

    pub fn start(&self) -> ForecastJob {
        ForecastJob::new(self.clone())
    }

    /// The mean day on which all goals are met under the first strategy, over so many accounts; `None` if
    /// any never gets there. The seeds are fixed, so two forecasts differ by far less noise than either has.
    pub(in crate::tower) fn mean_day(&self, accounts: u32) -> Option<f64> {
        let simulation = Simulation::new(self, self.schedules.first()?);
        let mut days = vec![Days::default(); self.targets.len()];
        let mut sum = 0.0;
        for seed in 0..accounts {
            simulation.run(self, seed.into(), &mut days);
            sum += f64::from(days.iter().flatten().copied().max().filter(|day| *day < NEVER)?);
        }
        Some(sum / f64::from(accounts))
    }

    /// Why a resource never comes.
    pub fn why_never(&self, resource: Resource) -> &'static str {
        let has_gems = self.purse.day_of(u64::from(u32::MAX)).is_some();
        match resource {
            Resource::Copies if !has_gems => "no gems come in for the missing copies",
            Resource::Fodder if !has_gems && self.drops.rares == 0.0 => {
                "no gems and no rares come in for the fodder"
            }
            Resource::Shards
                if !has_gems
                    && self.drops.all_shards() + self.drops.commons + self.drops.rares == 0.0 =>
            {
                "no shards come in for the levels"
            }
            Resource::Coins if self.drops.coins == 0.0 => "no coins come in for the levels",
            Resource::RerollShards if self.drops.reroll_shards == 0.0 => {
                "no reroll shards come in for the sub-effects"
            }
            Resource::RerollShards => "the reroll shards would take over a hundred years",
            Resource::Copies => "the copies would take over a hundred years",
            Resource::Fodder => "the fodder would take over a hundred years",
            Resource::Shards => "the shards would take over a hundred years",
            Resource::Coins => "the coins would take over a hundred years",
        }
    }

    /// Those of every banner that is drawn on, and of the rerolls.
    pub fn caveats(&self) -> Vec<Caveat> {
        let stays = self.schedules.iter().any(|schedule| schedule.banner != Banner::Standard);

        let of_draws = self.schedules.iter().flat_map(|schedule| {
            let banners =
                [schedule.banner].into_iter().chain(schedule.window.map(|_| Banner::Featured));
            banners.flat_map(|banner| schedule.pool(&self.rules, banner).caveats())
        });
        let rerolls = self.targets.iter().flat_map(|target| &target.reroll);
        let of_rerolls = rerolls.flat_map(Reroll::caveats);
        distinct(stays.then_some(BANNER_STAYS).into_iter().chain(of_draws).chain(of_rerolls))
    }

    /// How the simulation goes about it.
    pub fn working(&self) -> Vec<String> {
        let [common, rare] = self.shatter_values;
        let rerolls = self.targets.iter().any(|target| target.reroll.is_some()).then(|| {
            "Each account rerolls by the best locking rule, with its own luck, once a goal has its rarity \
             and level. Goals pay for that in order."
                .to_owned()
        });
        let always = [
            "Each simulated account spends every gem on draws, with both pities, and gets rares from drops \
             as well. Every epic and rare is drawn by name."
                .to_owned(),
            "A goal has its fodder once the rares in stock can be merged, by the same-name rules, into all \
             that it and the earlier goals of its type need."
                .to_owned(),
            format!(
                "Commons are shattered for {common} shards, and rares for {rare} once no goal or other epic needs them. \
                 Shards and coins count at their mean, as they vary little over the thousands that levels take."
            ),
            "Shares of epics stay as they are today, income does not grow, and stones for a locked assist slot \
             are not counted. Both strategies meet the same luck."
                .to_owned(),
        ];
        always.into_iter().chain(rerolls).collect()
    }
}
