//! For a budget: the best split over the four bars, the order to buy it in, and what other budgets give.

use serde::{Deserialize, Serialize};

use super::{
    Bar, Exotic,
    run::Rules,
    search::{Levels, Search, Shop},
    span,
};
use crate::{
    Job, Progress,
    text::listed,
    tpt2::lab::{LabError, Reading, Simulation, State},
};

/// Other budgets go up in tenths of the player's, to so many.
const TENTHS: u32 = 15;
/// Their times are the best to within this share.
const SLACK: f64 = 0.01;
const BARS: [(&str, &str); 4] = [
    ("best-time-level", "Time factor"),
    ("best-production-level", "Production"),
    ("best-universe-level", "Universe"),
    ("best-boost-level", "Boost"),
];

/// An amount to spend on top of the player's levels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    shop: Shop,
    amount: f64,
}

impl Budget {
    pub fn of(simulation: &Simulation) -> Result<Self, LabError> {
        let State::Exotic(exotic) = simulation.state() else { return Err(LabError::NotExotic) };
        let shop = Shop {
            rules: Rules::of(exotic),
            owned: exotic.levels.into_array().map(|level| level as u32),
            top_level: Exotic::fields().levels[Bar::Time].max() as u32,
            first_prices: exotic.first_prices.into_array(),
            price_steps: exotic.price_steps.into_array(),
        };
        match shop.total(shop.fewest()) {
            least if least > exotic.budget => Err(LabError::BudgetTooLow { least }),
            _ => Ok(Self { shop, amount: exotic.budget }),
        }
    }

    /// It has an estimate once the split itself is known.
    pub fn start(&self) -> impl Job<Answer = Split> + use<> {
        let other_budgets =
            (1..=TENTHS).rev().map(|tenths| (self.amount * f64::from(tenths) / 10.0).floor());
        let mut other_budgets: Vec<f64> = other_budgets.collect();
        other_budgets.dedup();
        let search = Some(Search::new(&self.shop, self.amount, 0.0));
        Splitter {
            budget: self.clone(),
            search,
            split: None,
            bought: self.shop.owned,
            other_budgets,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub budget: f64,
    /// Of the time factor, production, universe and boost bars.
    pub levels: [u32; 4],
    pub price: f64,
    /// From one fabric to the next.
    pub seconds: f64,
    pub order: Vec<Purchase>,
    /// Rising budgets, each with the seconds of its own best split, to within 1%.
    pub curve: Vec<(f64, f64)>,
}

/// One level.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Purchase {
    /// As in [`Split::levels`].
    pub bar: usize,
    pub level: u32,
    /// With all before it.
    pub spent: f64,
    /// Of a fabric, if there is one yet.
    pub seconds: Option<f64>,
}

impl Purchase {
    pub fn bar_name(self) -> &'static str {
        BARS[self.bar].1
    }
}

impl Split {
    pub fn headline(&self) -> String {
        let raised = |bar: usize| {
            let is_bought = self.order.iter().any(|purchase| purchase.bar == bar);
            is_bought.then(|| {
                format!("{} to level {}", BARS[bar].1.to_ascii_lowercase(), self.levels[bar])
            })
        };
        let (raised, each) =
            (Vec::from_iter((0..BARS.len()).filter_map(raised)), span(self.seconds));
        match raised.is_empty() {
            true => format!("That buys no level which helps. A fabric takes {each}."),
            false => format!("Raise {}. A fabric then takes {each}.", listed(&raised)),
        }
    }

    pub fn readings(&self) -> Vec<Reading> {
        let level = |((name, label), level): (_, u32)| Reading::new(name, label, level.into(), "");
        let totals = [
            Reading::worded(
                "best-fabric-seconds",
                "A fabric takes",
                self.seconds,
                span(self.seconds),
            ),
            Reading::new("budget-left", "Left over", self.budget - self.price, ""),
        ];
        BARS.into_iter().zip(self.levels).map(level).chain(totals).collect()
    }
}

struct Splitter {
    budget: Budget,
    /// For the player's budget, and then for the last of `other_budgets`.
    search: Option<Search>,
    split: Option<Split>,
    bought: Levels,
    other_budgets: Vec<f64>,
}

/// Of the levels still to buy, the one that shortens a run by the largest factor for its price.
fn next_purchase(shop: &Shop, bought: Levels, split: &Split) -> Option<Purchase> {
    let purchase = |bar: usize| {
        let mut levels = bought;
        levels[bar] += 1;
        let seconds = shop.run(levels).seconds_to_fabric();
        Purchase { bar, level: levels[bar], spent: shop.total(levels), seconds }
    };
    let mut bars = (0..4).filter(|bar| bought[*bar] < split.levels[*bar]);
    if let Some(needed) = bars.clone().find(|bar| bought[*bar] < shop.fewest()[*bar]) {
        return Some(purchase(needed));
    }
    let last = split.order.last().map(|last| last.seconds);
    let now = last.unwrap_or_else(|| shop.run(bought).seconds_to_fabric()).unwrap_or(f64::MAX);
    let worth = |purchase: &Purchase| {
        (now / purchase.seconds.unwrap_or(now)).ln() / (purchase.spent - shop.total(bought))
    };
    let first = purchase(bars.next()?);
    Some(bars.map(purchase).fold(first, |best, purchase| {
        if worth(&purchase) > worth(&best) { purchase } else { best }
    }))
}

impl Job for Splitter {
    type Answer = Split;

    fn advance(&mut self) -> Progress<Split> {
        let Budget { shop, amount } = &self.budget;
        let share = 1.0 - (self.other_budgets.len() + 1) as f64 / f64::from(TENTHS + 2);
        if self.search.as_mut().and_then(|search| search.advance(shop)).is_some() {
            return Progress::Working(share);
        }
        let found = self.search.take().map(|search| search.best);
        let Some(split) = &mut self.split else {
            let (levels, seconds) = found.flatten().expect("the fewest levels make a fabric");
            let (budget, price) = (*amount, shop.total(levels));
            self.split = Some(Split {
                budget,
                levels,
                price,
                seconds,
                order: Vec::new(),
                curve: Vec::new(),
            });
            return Progress::Working(share);
        };
        if let Some(purchase) = next_purchase(shop, self.bought, split) {
            self.bought[purchase.bar] = purchase.level;
            split.order.push(purchase);
            return Progress::Working(share);
        }
        if let Some((best, budget)) = found.and_then(|best| Some((best, self.other_budgets.pop()?)))
        {
            let seconds =
                if budget == *amount { Some(split.seconds) } else { best.map(|best| best.1) };
            split.curve.extend(seconds.map(|seconds| (budget, seconds)));
        }
        match self.other_budgets.last() {
            Some(budget) => self.search = Some(Search::new(shop, *budget, SLACK)),
            None => return Progress::Done(split.clone()),
        }
        Progress::Working(share)
    }

    fn estimate(&self) -> Option<Split> {
        self.split.clone().filter(|split| self.bought == split.levels)
    }
}
