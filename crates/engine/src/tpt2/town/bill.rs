//! A list of things to buy, some of whose prices and times are unknown.

use super::{Building, ConversionRate, EnteredFigures, EntrySlot, Ledger, Town};
use crate::Caveat;

#[derive(Debug, Clone, PartialEq)]
pub struct Purchase {
    pub name: String,
    /// `None` if its price is published.
    pub price_slot: Option<EntrySlot>,
    /// `None` if it takes no time.
    pub minutes_slot: Option<EntrySlot>,
    /// After skills. `None` is unknown.
    pub price: Option<f64>,
    /// After skills and the boost. `None` is unknown.
    pub seconds: Option<f64>,
}

impl Purchase {
    pub(super) fn new(
        name: String,
        key: &str,
        published: Option<f64>,
        entered: &EnteredFigures,
    ) -> Self {
        let key = format!("{key}-price");
        let price = published.or(entered.get(&key));
        let price_slot = published.is_none().then(|| EntrySlot::new(key));
        Self { name, price_slot, minutes_slot: None, price, seconds: Some(0.0) }
    }

    pub(super) fn timed(self, key: &str, entered: &EnteredFigures, speed: f64) -> Self {
        let key = format!("{key}-minutes");
        let seconds = entered.get(&key).map(|minutes| minutes * 60.0 / speed);
        Self { minutes_slot: Some(EntrySlot::new(key)), seconds, ..self }
    }

    /// Sets the factors by which the player's skills scale the price and minutes that the game
    /// shows.
    pub(super) fn shown_at(mut self, factors: [f64; 2]) -> Self {
        for (slot, factor) in
            [&mut self.price_slot, &mut self.minutes_slot].into_iter().zip(factors)
        {
            slot.iter_mut().for_each(|slot| slot.factor = factor);
        }
        self
    }
}

/// A sum that keeps count of the terms that it lacks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Total {
    pub known: f64,
    pub unknown: usize,
}

impl Total {
    fn of(terms: impl Iterator<Item = Option<f64>>) -> Self {
        terms.fold(Self { known: 0.0, unknown: 0 }, |sum, term| match term {
            Some(term) => Self { known: sum.known + term, ..sum },
            None => Self { unknown: sum.unknown + 1, ..sum },
        })
    }

    /// `None` while any term is unknown.
    pub fn whole(self) -> Option<f64> {
        (self.unknown == 0).then_some(self.known)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bill {
    pub purchases: Vec<Purchase>,
    /// In the resources of the building that sells them.
    pub cost: Total,
    /// The town resources that convert into that cost.
    pub town_resources: Option<f64>,
    /// The time for all of them, one after another.
    pub seconds: Total,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Bill {
    pub(super) fn new(
        purchases: Vec<Purchase>,
        seller: Building,
        town: &Town,
        ledger: &Ledger,
    ) -> Self {
        let rate = ConversionRate::new(seller, town, ledger);
        let cost = Total::of(purchases.iter().map(|purchase| purchase.price));
        Self {
            town_resources: cost.whole().and_then(|cost| rate.cost_of(cost).ok()),
            seconds: Total::of(purchases.iter().map(|purchase| purchase.seconds)),
            lines: vec![rate.line()],
            caveats: Vec::from_iter(rate.caveat.filter(|_| cost.unknown == 0)),
            purchases,
            cost,
        }
    }
}
