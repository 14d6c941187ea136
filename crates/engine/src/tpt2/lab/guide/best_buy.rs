//! The best of two or three upgrades, from the prices and gains that the game shows.

use super::{Guide, pace::Pace, screen::UPGRADES};
use crate::{
    amount::{decimal, duration},
    tpt2::lab::amount,
};

const PLACES: [&str; 3] = ["first", "second", "third"];

#[derive(Debug, Clone, PartialEq)]
pub struct BestBuy {
    /// From 0. `None` until two upgrades are entered.
    pub best: Option<usize>,
    pub headline: String,
    pub notes: Vec<String>,
}

impl Guide {
    /// Gains multiply, so an upgrade is worth the logarithm of its factor, over its price.
    pub fn best_buy(&self) -> BestBuy {
        let (mut whole, mut notes) = (Vec::new(), Vec::new());
        for (place, [price, gain]) in UPGRADES.into_iter().enumerate() {
            match [price, gain].map(|number| self.read(number)) {
                [Some(price), Some(gain)] => whole.push((place, price, gain / 100.0)),
                [None, None] => {}
                [price, _] => notes.push(format!(
                    "The {} is left out until you enter its {}.",
                    PLACES[place],
                    if price.is_none() { "price" } else { "gain" }
                )),
            }
        }
        let worth = |(_, price, gain): &(usize, f64, f64)| gain.ln_1p() / price;
        whole.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let [best @ (place, price, gain), next, ..] = whole[..] else {
            return BestBuy {
                best: None,
                headline: "Enter two upgrades to compare.".to_owned(),
                notes,
            };
        };
        let lead = match worth(&best) / worth(&next) {
            ..1.05 => format!("The {} is about as good.", PLACES[next.0]),
            times => format!(
                "It gives {} times as much for its price as the {}.",
                if times < 100.0 { decimal(times, 1) } else { amount(times) },
                PLACES[next.0]
            ),
        };
        let timed = self.target().filter(|_| matches!(self.pace, Some(Ok(Pace::Steady(_)))));
        let sooner = timed.and_then(|target| {
            Some(format!(
                "If you can pay for it now, {} then takes {}.",
                target.module,
                duration(target.seconds? / (1.0 + gain))
            ))
        });
        notes.splice(..0, [lead].into_iter().chain(sooner));
        BestBuy {
            best: Some(place),
            headline: format!("Buy *the {} upgrade*, at {}.", PLACES[place], amount(price)),
            notes,
        }
    }
}
