//! What labs cost in coins and time.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Account, Lab, Rules, TowerError, suffixes, table};
use crate::{
    Caveat, Report,
    amount::{Limits, decimal, duration, grouped},
};

const DISCOUNT: Caveat = Caveat {
    label: "lab discount: single-source",
    detail: "How Labs Coin Discount applies rests on one source, and how the game rounds it is unknown.",
};
const ONE_SOURCE: Caveat = Caveat {
    label: "lab prices: single-source",
    detail: "The prices and times of the ban and Primary Module Bonus labs rest on one source.",
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct LabPrice {
    pub coins: u128,
    pub seconds: f64,
}

/// From level 1, before any modifier.
static LADDERS: LazyLock<BTreeMap<String, Vec<LabPrice>>> = LazyLock::new(|| {
    let mut ladders = BTreeMap::<_, Vec<_>>::new();
    for row in table!("lab_costs").rows() {
        let price = LabPrice { coins: row.get("coins"), seconds: row.get("seconds") };
        ladders.entry(row.get("ladder")).or_default().push(price);
    }
    ladders
});

/// Each boost, with its cells an hour.
static BOOSTS: LazyLock<Vec<(f64, f64)>> = LazyLock::new(|| {
    table!("lab_boosts").rows().map(|row| (row.get("boost"), row.get("cells_an_hour"))).collect()
});

#[derive(Debug)]
pub(super) struct LabRules {
    pub(super) discount_percent: f64,
    pub(super) speed_percent: f64,
}

/// All that changes a lab's price and time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LabPace {
    pub speed_lab: u8,
    pub discount_lab: u8,
    pub relic_percent: f64,
    pub boost: f64,
}

impl LabPace {
    /// Their keys among the account's readings.
    pub const RELICS_KEY: &str = "relic-lab-speed";
    pub const BOOST_KEY: &str = "lab-boost";
    pub const RELICS: Limits = Limits::decimal("The relics' lab speed", 0.0, 1000.0).in_percent();
    pub const BOOST: Limits = Limits::decimal("The boost", 1.0, 8.0);

    pub fn of(account: &Account) -> Self {
        Self {
            speed_lab: account.lab(Lab::labs_speed()),
            discount_lab: account.lab(Lab::labs_discount()),
            relic_percent: account.readings.get(Self::RELICS_KEY).unwrap_or(0.0),
            boost: account.readings.get(Self::BOOST_KEY).unwrap_or(1.0),
        }
    }

    pub fn boosts() -> impl Iterator<Item = f64> {
        BOOSTS.iter().map(|(boost, _)| *boost)
    }

    pub fn cells_an_hour(boost: f64) -> Result<f64, TowerError> {
        let known = BOOSTS.iter().find(|(known, _)| *known == boost);
        known.map(|(_, cells)| *cells).ok_or(TowerError::NoSuchBoost(boost))
    }

    fn speed(self, rules: &Rules) -> f64 {
        let lab = rules.lab_rules.speed_percent * f64::from(self.speed_lab);
        (1.0 + lab / 100.0) * (1.0 + self.relic_percent / 100.0) * self.boost
    }

    fn percent_off(self, rules: &Rules) -> f64 {
        rules.lab_rules.discount_percent * f64::from(self.discount_lab)
    }
}

impl Rules {
    /// The price of each level above `from`, up to and including `to`.
    pub fn lab_prices(
        &self,
        lab: Lab,
        from: u8,
        to: u8,
        pace: LabPace,
    ) -> Result<Vec<LabPrice>, TowerError> {
        let ladder = &LADDERS[lab.ladder().ok_or(TowerError::NoLabPrices(lab))?];
        lab.limits().check(from.into())?;
        lab.limits().check(to.into())?;
        LabPace::RELICS.check(pace.relic_percent)?;
        LabPace::cells_an_hour(pace.boost)?;
        let levels = ladder.get(from.into()..to.into());
        let levels =
            levels.ok_or(TowerError::LevelsBackwards { from: from.into(), to: to.into() })?;
        // In millionths, as coins are too large for a float to hold exactly.
        let left = ((100.0 - pace.percent_off(self)) * 1e4).round() as u128;
        let price = |price: &LabPrice| LabPrice {
            coins: (price.coins * left + 500_000) / 1_000_000,
            seconds: price.seconds / pace.speed(self),
        };
        Ok(levels.iter().map(price).collect())
    }

    /// The answer, and beside it the exact coins.
    pub fn lab_report(
        &self,
        lab: Lab,
        from: u8,
        to: u8,
        pace: LabPace,
    ) -> Result<(Report, u128), TowerError> {
        let prices = self.lab_prices(lab, from, to, pace)?;
        let (coins, seconds) =
            prices.iter().fold((0, 0.0), |sum, p| (sum.0 + p.coins, sum.1 + p.seconds));
        let short = |coins: u128| suffixes().short(coins as f64);
        let mut report = Report::new(match to - from {
            0 => format!("{lab} is at *level {to}* already."),
            _ => format!(
                "{lab} from {from} to {to} takes *{}* and *{} coins*.",
                duration(seconds),
                short(coins)
            ),
        });
        report.time("lab-seconds", "Time", Some(seconds));
        if pace.boost > 1.0 {
            let cells = LabPace::cells_an_hour(pace.boost)? * seconds / 3600.0;
            report
                .figure("lab-cells", "Cells for the boost", cells, |cells| suffixes().short(cells));
        }
        let rows = (from + 1..).zip(&prices).map(|(level, price)| {
            vec![level.to_string(), short(price.coins), duration(price.seconds)]
        });
        report.table("Level by level", &["Level", "Coins", "Time"], rows.collect());
        report.lines = vec![
            format!(
                "Labs Speed {}, {}% from relics and a boost of {} make research {} times as fast. They multiply.",
                pace.speed_lab,
                grouped(pace.relic_percent),
                pace.boost,
                decimal(pace.speed(self), 3)
            ),
            format!(
                "Labs Coin Discount takes {}% off. A boost changes no price.",
                decimal(pace.percent_off(self), 1)
            ),
        ];
        report.lines.extend(
            lab.unlock().map(|(tier, wave)| format!("It unlocks at wave {wave} of tier {tier}.")),
        );
        report.add_caveat_if(pace.discount_lab > 0, DISCOUNT);
        report.add_caveat_if(
            lab.ladder().is_some_and(|name| name.ends_with("bans") || name.ends_with("bonus")),
            ONE_SOURCE,
        );
        Ok((report, coins))
    }
}
