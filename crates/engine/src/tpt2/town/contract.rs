//! Which lengths of a contract to buy, and what contracts pay.

use std::sync::LazyLock;

use super::{Ledger, TownError};
use crate::{
    Caveat,
    amount::{Limits, duration},
    text::listed,
    tpt2::table,
};

#[derive(Debug, Clone, PartialEq)]
pub struct ContractLength {
    pub name: String,
    /// `None` is for ever.
    pub minutes: Option<u32>,
    pub price: f64,
}

/// Every length is a whole number of these minutes.
const STEP: u32 = 10;

/// From the shortest to Forever.
static LENGTHS: LazyLock<Vec<ContractLength>> = LazyLock::new(|| {
    let table = table!("town/contract_lengths");
    let rows = table.rows();
    rows.map(|row| ContractLength {
        name: row.get("length"),
        minutes: row.optional("minutes"),
        price: row.get("price"),
    })
    .collect()
});

impl ContractLength {
    pub fn all() -> &'static [Self] {
        &LENGTHS
    }

    pub fn price_per_hour(&self) -> Option<f64> {
        self.minutes.map(|minutes| self.price * 60.0 / f64::from(minutes))
    }
}

/// The cheapest way to keep one contract running through a stretch of play.
#[derive(Debug, Clone, PartialEq)]
pub struct ContractPlan {
    /// How many of each of [`ContractLength::all`].
    pub counts: Vec<u32>,
    pub cost: f64,
    /// How many such stretches cost as much as Forever.
    pub stretches_to_forever: f64,
    pub lines: Vec<String>,
}

impl ContractPlan {
    pub const HOURS: Limits = Limits::decimal("The hours of play", 0.01, 1000.0);
    pub const RENEWAL: Limits = Limits::decimal("The time between renewals", 1.0, 1e6);
    pub const CAVEAT: Caveat = Caveat {
        label: "lengths from 2021",
        detail: "Lengths and prices are from 2021. Contracts have been reworked since, and your game may \
                 no longer sell them by time.",
    };

    /// The player will not renew sooner than `renewal` minutes after buying, so only the last contract may
    /// be shorter than that.
    pub fn cheapest(hours: f64, renewal: f64) -> Result<Self, TownError> {
        let (hours, renewal) = (Self::HOURS.check(hours)?, Self::RENEWAL.check(renewal)?);
        let steps = (hours * 60.0 / f64::from(STEP) - 1e-9).ceil() as usize;
        let left_after = |length: &ContractLength, left: usize| {
            length.minutes.map_or(0, |minutes| left.saturating_sub((minutes / STEP) as usize))
        };
        // For each number of steps left: the least cost, and the length to buy next.
        let mut best = vec![(0.0, 0)];
        for left in 1..=steps {
            let options = LENGTHS.iter().enumerate().filter_map(|(index, length)| {
                let rest = left_after(length, left);
                let lasts = length.minutes.is_none_or(|minutes| f64::from(minutes) >= renewal);
                (rest == 0 || lasts).then(|| (length.price + best[rest].0, index))
            });
            best.push(options.min_by(|a, b| a.0.total_cmp(&b.0)).expect("Forever always serves"));
        }
        let (mut counts, mut left) = (vec![0; LENGTHS.len()], steps);
        while left > 0 {
            counts[best[left].1] += 1;
            left = left_after(&LENGTHS[best[left].1], left);
        }
        let (cost, forever) = (best[steps].0, LENGTHS[LENGTHS.len() - 1].price);
        let lines = vec![
            "Longer contracts cost more by the hour, so they buy only freedom from renewing."
                .to_owned(),
            format!(
                "No mix that covers {} is cheaper, if each contract but the last must run for at least {}.",
                duration(hours * 3600.0),
                duration(renewal * 60.0)
            ),
            "Each contract is bought apart. The power plant's boost does not use up its time."
                .to_owned(),
        ];
        Ok(Self { counts, cost, stretches_to_forever: forever / cost, lines })
    }

    /// Such as "2 × 1 hour and 1 × 10 minutes".
    pub fn in_words(&self) -> String {
        let bought = LENGTHS.iter().zip(&self.counts).rev().filter(|(_, count)| **count > 0);
        let part = |(length, count): (&ContractLength, &u32)| match length.minutes {
            Some(_) => format!("{count} × {}", length.name),
            None => length.name.clone(),
        };
        listed(&bought.map(part).collect::<Vec<_>>())
    }
}

impl Ledger {
    pub const FULFILLED: Limits = Limits::whole("The number of contracts", 0.0, 11.0);

    /// What resource drops are multiplied by today; `None` until the bonus is entered.
    pub fn contract_reward(&self, fulfilled: u8) -> Result<Option<f64>, TownError> {
        self.check()?;
        Self::FULFILLED.check(fulfilled.into())?;
        Ok(self.contract_bonus.map(|bonus| bonus.powi(i32::from(fulfilled) + 1)))
    }
}
