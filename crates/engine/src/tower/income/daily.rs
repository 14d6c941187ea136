//! The daily amounts that dates rest on: as the player entered them, or else as the Income page has them.

use super::{Habit, Income, Loot, measured, model};
use crate::{
    Caveat, Named,
    amount::Limits,
    named::named_enum,
    text::listed,
    tower::{Account, PerType, Rules, TowerError, limits},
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
    /// Those that rest on something that the player has said.
    known: Vec<Daily>,
    is_measured: bool,
}

impl DailyIncome {
    pub fn new(rules: &Rules, account: &Account) -> Self {
        let income = Income::new(rules, account);
        let is_measured = account.runs().iter().any(|run| !run.is_tournament);
        let is_known = |daily: &Daily| {
            is_measured || daily.sources().iter().any(|habit| account.routine.has(*habit))
        };
        let all = || Daily::all().iter().copied();
        Self {
            entered: all().filter_map(|daily| Some((daily, account.entered(daily)?))).collect(),
            known: all().filter(|daily| income.is_ok() && is_known(daily)).collect(),
            refusal: income.as_ref().err().cloned(),
            worked_out: income.unwrap_or_default(),
            is_measured,
        }
    }

    pub fn entered(&self, daily: Daily) -> Option<f64> {
        self.entered.iter().find(|(other, _)| *other == daily).map(|(_, amount)| *amount)
    }

    /// What the runs and habits come to; `None` if that is only an example.
    pub fn estimate(&self, daily: Daily) -> Option<f64> {
        self.known.contains(&daily).then(|| daily.amount_in(&self.worked_out.earned))
    }

    /// `None` if the player has yet to say.
    pub fn get(&self, daily: Daily) -> Option<f64> {
        self.entered(daily).or(self.estimate(daily))
    }

    pub fn is_all_example(&self) -> bool {
        self.entered.is_empty() && self.known.is_empty()
    }

    pub fn blanks(&self, among: &[Daily]) -> Vec<Daily> {
        among.iter().copied().filter(|daily| self.get(*daily).is_none()).collect()
    }

    fn is_estimated(&self, daily: Daily) -> bool {
        self.entered(daily).is_none() && self.known.contains(&daily)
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
        self.worked_out.caveats.iter().copied().filter(applies).collect()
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

    /// What the Income page shows: all sources, with what was entered in place of what was worked out.
    pub fn total(&self) -> Loot {
        let mut loot = self.worked_out.earned;
        for &(daily, amount) in &self.entered {
            match daily {
                Daily::Gems => loot.gems = amount,
                Daily::Rares => loot.rares = amount,
                Daily::Shards => loot.shards = PerType::from_fn(|_| amount),
                Daily::Coins => loot.coins = amount,
                Daily::RerollShards => loot.reroll_shards = amount,
            }
        }
        loot + self.worked_out.shattered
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
