//! The daily amounts that dates rest on: as the player entered them, or else as the Income page has them.

use super::{Habit, Income, Loot, Tally, measured, model};
use crate::{
    Caveat, Named,
    amount::Limits,
    named::named_enum,
    text::listed,
    tower::{Account, PerType, Rarity, Rules, RunLog, TowerError, limits, suffixes},
};

named_enum! {
    Daily is "daily income" {
        Gems = "gems-a-day" "Gems a day",
        Rares = "rares-a-day" "Rares a day",
        Shards = "shards-a-day" "Shards a day, each type",
        Coins = "coins-a-day" "Coins a day",
        RerollShards = "reroll-shards-a-day" "Reroll shards a day",
    }
}

named_enum! {
/// Where a daily amount comes from. The first that the account has is used.
Basis is "basis" {
Entered = "entered" "entered",
Exports = "exports" "measured between your exports",
Runs = "runs" "measured from your runs",
Mixed = "mixed" "partly measured, partly modelled",
Modelled = "modelled" "modelled",
}
}

/// An amount is called measured when at least this share of it is.
const MEASURED_SHARE: f64 = 0.95;

const BETWEEN_EXPORTS: Caveat = Caveat {
    label: "export totals: single-source",
    detail: "What the export's running totals count rests on one source. They include one-off prizes. The shards \
             of every common that you found are taken off, but those of shattered rares stay in.",
};

impl Daily {
    pub fn limits(self) -> Limits {
        match self {
            Self::Gems => limits::GEMS_A_DAY,
            Self::Rares => limits::RARES_A_DAY,
            Self::Shards => limits::SHARDS,
            Self::Coins => limits::COINS,
            Self::RerollShards => limits::REROLL_SHARDS_A_DAY,
        }
    }

    /// As in "Enter your rares and coins a day".
    pub fn list(all: &[Self]) -> String {
        let nouns: Vec<String> = all.iter().map(|daily| daily.noun().to_owned()).collect();
        format!("{} a day", listed(&nouns))
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Gems => "gems",
            Self::Rares => "rares",
            Self::Shards => "shards",
            Self::Coins => "coins",
            Self::RerollShards => "reroll shards",
        }
    }

    /// The habits that bring it in. With none of them entered and no run, it is all example.
    fn sources(self) -> &'static [Habit] {
        use Habit::*;
        match self {
            Self::Gems => &[Missions, Ads, OtherGems],
            Self::Rares => &[Tier, Waves, RunHours, Hours],
            Self::Shards => &[Tier, Waves, RunHours, Hours, Missions, ShopShards],
            Self::Coins => &[Coins],
            Self::RerollShards => &[Tier, Waves, RunHours, Hours, ShopRerolls],
        }
    }

    /// Whether a habit moves it enough to be worth asking for.
    fn depends_on(self, habit: Habit, is_measured: bool) -> bool {
        self.sources().contains(&habit)
            || match habit {
                Habit::Hours => self != Self::Gems || is_measured,
                Habit::RunHours => self == Self::Coins,
                Habit::Tournaments => self != Self::Gems,
                Habit::Packages => self == Self::Shards,
                Habit::Elites | Habit::EliteRerolls => self == Self::RerollShards,
                _ => false,
            }
    }

    /// Rounded as its field shows it.
    fn amount_in(self, loot: &Loot) -> f64 {
        match self {
            Self::Gems => loot.gems.round().min(self.limits().max()),
            Self::Rares => (loot.rares * 10.0).round() / 10.0,
            Self::Shards => loot.shards_of_each_type().round(),
            Self::Coins => loot.coins.round(),
            Self::RerollShards => loot.reroll_shards.round(),
        }
    }
}

/// The one income that every page goes by.
#[derive(Debug, Clone, PartialEq)]
pub struct DailyIncome {
    /// From the player's runs and habits.
    pub worked_out: Income,
    /// Why nothing is worked out, such as a tier that the edition lacks. What was entered still counts.
    pub refusal: Option<TowerError>,
    entered: Vec<(Daily, f64)>,
    /// From the change between two exports.
    counted: Vec<(Daily, f64)>,
    /// Those that rest on something that the player has said.
    known: Vec<Daily>,
    is_measured: bool,
}

impl DailyIncome {
    pub fn new(rules: &Rules, account: &Account) -> Self {
        let income = Income::new(rules, account);
        let is_measured = income.as_ref().is_ok_and(|income| income.runs_counted > 0);
        let is_known = |daily: &Daily| {
            is_measured || daily.sources().iter().any(|habit| account.routine.has(*habit))
        };
        let all = || Daily::all().iter().copied();
        let mut daily = Self {
            counted: Vec::new(),
            entered: all().filter_map(|daily| Some((daily, account.entered(daily)?))).collect(),
            known: all().filter(|daily| income.is_ok() && is_known(daily)).collect(),
            refusal: income.as_ref().err().cloned(),
            worked_out: income.unwrap_or_default(),
            is_measured,
        };
        daily.counted = daily.between_exports(rules, account);
        daily
    }

    fn between_exports(&self, rules: &Rules, account: &Account) -> Vec<(Daily, f64)> {
        let log = RunLog::of(account);
        let gained = |tally| account.gained_a_day(tally, &log);
        let at_least = gained(Tally::SomeGems)
            .filter(|gems| self.estimate(Daily::Gems).is_none_or(|other| *gems > other));
        let commons = gained(Tally::Commons).unwrap_or(self.drops().commons);
        let shattered = commons * account.shards_for(rules, Rarity::Common) as f64;
        let amounts = [
            (Daily::Gems, gained(Tally::Gems).or(at_least)),
            (Daily::Coins, gained(Tally::Coins)),
            (Daily::RerollShards, gained(Tally::RerollShards)),
            (Daily::Shards, gained(Tally::Shards).map(|shards| (shards - shattered) / 4.0)),
        ];
        // A total that stood still says only that the player was away.
        let sound = |(daily, amount): (Daily, Option<f64>)| {
            Some((
                daily,
                daily.limits().check(amount?.round()).ok().filter(|amount| *amount > 0.0)?,
            ))
        };
        amounts.into_iter().filter_map(sound).collect()
    }

    fn counted(&self, daily: Daily) -> Option<f64> {
        self.counted.iter().find(|(other, _)| *other == daily).map(|(_, amount)| *amount)
    }

    /// Of [`Self::estimate`], whatever was entered.
    pub fn estimate_basis(&self, daily: Daily) -> Option<Basis> {
        self.estimate(daily)?;
        let sources = self.worked_out.sources.iter().filter(|source| source.is_measured);
        let measured = daily.amount_in(&sources.map(|source| source.a_day).sum());
        Some(match measured {
            _ if self.counted(daily).is_some() => Basis::Exports,
            0.0 => Basis::Modelled,
            _ if measured >= MEASURED_SHARE * daily.amount_in(&self.worked_out.earned) => {
                Basis::Runs
            }
            _ => Basis::Mixed,
        })
    }

    pub fn basis(&self, daily: Daily) -> Option<Basis> {
        self.entered(daily).map(|_| Basis::Entered).or(self.estimate_basis(daily))
    }

    /// `A day brings 450 gems (entered) and 2.7T coins (measured from your runs).` `None` if all are blank.
    pub fn summary(&self, among: &[Daily]) -> Option<String> {
        let amount = |daily: &Daily| {
            let each = if *daily == Daily::Shards { " of each type" } else { "" };
            Some(format!("{} {}{each}", suffixes().short(self.get(*daily)?), daily.noun()))
        };
        let group = |basis: &Basis| {
            let amounts = among.iter().filter(|daily| self.basis(**daily) == Some(*basis));
            let amounts = Vec::from_iter(amounts.filter_map(amount));
            (!amounts.is_empty()).then(|| format!("{} ({basis})", listed(&amounts)))
        };
        let groups = Vec::from_iter(Basis::all().iter().filter_map(group));
        (!groups.is_empty()).then(|| format!("A day brings {}.", groups.join("; ")))
    }

    pub fn entered(&self, daily: Daily) -> Option<f64> {
        self.entered.iter().find(|(other, _)| *other == daily).map(|(_, amount)| *amount)
    }

    /// What the exports, or else the runs and habits, come to; `None` if that is only an example.
    pub fn estimate(&self, daily: Daily) -> Option<f64> {
        let worked_out =
            || self.known.contains(&daily).then(|| daily.amount_in(&self.worked_out.earned));
        self.counted(daily).or_else(worked_out)
    }

    /// `None` if the player has yet to say.
    pub fn get(&self, daily: Daily) -> Option<f64> {
        self.entered(daily).or(self.estimate(daily))
    }

    pub fn is_all_example(&self) -> bool {
        self.entered.is_empty() && self.counted.is_empty() && self.known.is_empty()
    }

    pub fn blanks(&self, among: &[Daily]) -> Vec<Daily> {
        among.iter().copied().filter(|daily| self.get(*daily).is_none()).collect()
    }

    fn is_estimated(&self, daily: Daily) -> bool {
        self.entered(daily).or(self.counted(daily)).is_none() && self.known.contains(&daily)
    }

    /// The habits that these amounts depend on, and that the player has not entered.
    pub fn assumed(&self, among: &[Daily]) -> Vec<Habit> {
        let matters = |habit: &Habit| {
            let mut estimated = among.iter().filter(|daily| self.is_estimated(**daily));
            estimated.any(|daily| daily.depends_on(*habit, self.is_measured))
        };
        self.worked_out.assumed.iter().copied().filter(matters).collect()
    }

    /// The same as a sentence, to follow any figure that rests on them.
    pub fn assumption(&self, among: &[Daily]) -> Option<String> {
        let assumed: Vec<String> = self.assumed(among).into_iter().map(Habit::assumption).collect();
        (!assumed.is_empty())
            .then(|| format!("That assumes {} until you enter yours.", listed(&assumed)))
    }

    /// The doubts about these amounts. One that was entered has none.
    pub fn caveats(&self, among: &[Daily]) -> Vec<Caveat> {
        let is_used = |daily: &Daily| among.contains(daily) && self.is_estimated(*daily);
        let applies = |caveat: &Caveat| match *caveat {
            model::EXAMPLE => !self.assumed(among).is_empty(),
            model::PAUSE | measured::FETCHED_REROLLS => is_used(&Daily::RerollShards),
            _ => among.iter().any(is_used),
        };
        let is_counted = among.iter().any(|daily| self.basis(*daily) == Some(Basis::Exports));
        self.worked_out
            .caveats
            .iter()
            .copied()
            .filter(applies)
            .chain(is_counted.then_some(BETWEEN_EXPORTS))
            .collect()
    }

    /// A day's loot besides draws and shattering. A blank brings nothing, so a date from this is the latest
    /// that it could be.
    pub fn drops(&self) -> Loot {
        let (earned, amount) = (self.worked_out.earned, |daily| self.get(daily).unwrap_or(0.0));
        Loot {
            reroll_shards: amount(Daily::RerollShards),
            shards: match self.is_estimated(Daily::Shards) {
                true => earned.shards,
                false => PerType::from_fn(|_| amount(Daily::Shards)),
            },
            commons: if self.known.contains(&Daily::Rares) { earned.commons } else { 0.0 },
            rares: amount(Daily::Rares),
            coins: amount(Daily::Coins),
            gems: amount(Daily::Gems),
        }
    }

    /// What the Income page shows: all sources, with what was entered or counted in place of what was worked out.
    pub fn total(&self) -> Loot {
        let mut loot = self.worked_out.earned;
        for &(daily, amount) in self.counted.iter().chain(&self.entered) {
            match daily {
                Daily::Gems => loot.gems = amount,
                Daily::Rares => loot.rares = amount,
                Daily::Shards => loot.shards = PerType::from_fn(|_| amount),
                Daily::Coins => loot.coins = amount,
                Daily::RerollShards => loot.reroll_shards = amount,
            }
        }
        // An example's commons must not add to shards that are known.
        let is_example = self.get(Daily::Shards).is_some() && !self.known.contains(&Daily::Shards);
        if is_example { loot } else { loot + self.worked_out.shattered }
    }
}

impl Account {
    /// A daily amount that the player has typed in.
    pub fn entered(&self, daily: Daily) -> Option<f64> {
        match daily {
            Daily::Gems => self.gems_a_day.map(|gems| gems as f64),
            _ => self.daily_amounts.get(&daily).copied(),
        }
    }

    pub fn enter(&mut self, daily: Daily, amount: Option<f64>) {
        match (daily, amount) {
            (Daily::Gems, _) => self.gems_a_day = amount.map(|gems| gems as u64),
            (_, Some(amount)) => drop(self.daily_amounts.insert(daily, amount)),
            (_, None) => drop(self.daily_amounts.remove(&daily)),
        }
    }
}
