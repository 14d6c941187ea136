//! The daily amounts that dates rest on: as the player entered them, or else as the Income page has them.

use crate::{
    amount::Limits,
    named::named_enum,
    tower::{Account, limits},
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
