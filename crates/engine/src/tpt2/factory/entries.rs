//! What a player has entered about their factory.

use serde::{Deserialize, Serialize};

use super::{Factory, FactoryError, Item, Machine};
use crate::{
    Named, Readings,
    amount::{AmountError, Limits},
    tpt2::suffixes,
};

pub type Counts = Vec<(Item, f64)>;

/// The factory's part of an account: a [`Reading`] under its key, and a [`ItemList`]'s amounts under
/// `key:item`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entries(pub(in crate::tpt2) Readings);

/// A number that a player reads off their game. Its key is public, like an address.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reading {
    pub key: &'static str,
    pub limits: Limits,
}

const fn whole(key: &'static str, name: &'static str, min: f64, max: f64) -> Reading {
    Reading { key, limits: Limits::whole(name, min, max) }
}

const fn decimal(key: &'static str, name: &'static str, min: f64) -> Reading {
    Reading { key, limits: Limits::decimal(name, min, 1e100) }
}

/// Small enough to be typed on a number pad, which has no suffixes.
const fn modest(key: &'static str, name: &'static str) -> Reading {
    Reading { key, limits: Limits::decimal(name, LEAST, 1e9) }
}

const fn perk(key: &'static str) -> Reading {
    Reading { key, limits: Limits::decimal("The perk's bonus", 0.0, 1e6).in_percent() }
}

/// The minimum for any figure that is used as a divisor.
const LEAST: f64 = 1e-6;

impl Reading {
    pub const DUST_RESERVE: Self = whole("dust-reserve", "The dust to keep", 0.0, 1e9);
    pub const HAMMERS: Self = whole("hammers", "The number of hammers", 1.0, 2.0);
    pub const SHARD_KINDS: Self = whole("shard-kinds", "The kinds of shard", 1.0, 12.0);
    pub const OTHER_TYPES: Self = whole("other-types", "The other item types", 0.0, 100.0);
    pub const TRADING_BONUS: Self = decimal("trading-bonus", "The Trading Post's bonus", 1.0);
    pub const PUMPKIN_RATE: Self = decimal("pumpkin-rate", "The Pumpkin Producer's rate", LEAST);
    pub const PROCESSING_PERK: Self = perk("processing-perk");
    pub const REFINING_PERK: Self = perk("refining-perk");
    pub const TREES: Self = whole("trees", "The number of trees", 1.0, 1000.0);
    pub const TREE_RATE: Self = modest("tree-rate", "A tree's rate");
    pub const GROWN_RATE: Self = modest("grown-rate", "A grown tree's rate");
    pub const FABRICATING: Self = decimal("fabricating", "The fabricating speed", LEAST);
    pub const DISSOLVING: Self = decimal("dissolving", "The dissolving speed", LEAST);
    pub const MASS_PRODUCTION: Self = decimal("mass-production", "The mass production", LEAST);
    pub const MASS_CAPACITY: Self = decimal("mass-capacity", "The mass capacity", LEAST);
    pub const DISSOLVED_SHARE: Self = Self {
        key: "dissolved-share",
        limits: Limits::decimal("The share from dissolving", 1.0, 100.0).in_percent(),
    };

    /// 0 for a machine that the player lacks.
    pub fn tier(machine: Machine) -> Self {
        whole(machine.slug(), "A machine's tier", 0.0, 10.0)
    }
}

/// A [`Reading`] for each of any number of items.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ItemList(pub Reading);

impl ItemList {
    pub const WANTED: Self = Self(Reading { key: "want", limits: Factory::COUNT });
    pub const STOCK: Self = Self(whole("stock", "The stock", 0.0, 1e9));
    pub const RESERVE: Self = Self(whole("reserve", "The reserve", 0.0, 1e9));
    /// For one batch in a tier 1 machine, where no time is published. A lump's is the mixer's.
    pub const SECONDS: Self = Self(modest("seconds", "A batch's time"));
    /// From a refine at the ore's breakpoint, without More Ores.
    pub const ORE_YIELD: Self = Self(modest("ore-yield", "The ore from a refine"));
    pub const PRODUCERS: Self = Self(whole("producers", "The number of producers", 1.0, 1000.0));
    pub const SHOP_PRICE: Self = Self(decimal("shop-price", "The price", LEAST));
    /// Without Infinite Rubber, like the next.
    pub const SHOP_LIMIT: Self = Self(whole("shop-limit", "The stock limit", 1.0, 1e9));
    pub const SHOP_REFILL: Self = Self(modest("shop-refill", "The refill time"));
    pub const SCANNED: Self = Self(whole("scanned", "A scanned item's count", 1.0, 1.0));
    pub const MASS: Self = Self(decimal("mass", "The mass", LEAST));

    /// More than there are items.
    pub(super) const MAX_ITEMS: usize = 500;

    /// Reads `chip@2:5,motor@1`, where no amount means 1. Whole amounts of a repeated item add up.
    pub fn read(self, text: &str) -> Result<Counts, FactoryError> {
        let (limits, mut counts) = (self.0.limits, Counts::new());
        let parts = || text.split(',').map(str::trim).filter(|part| !part.is_empty());
        if parts().nth(Self::MAX_ITEMS).is_some() {
            return Err(FactoryError::TooManyItems(Self::MAX_ITEMS));
        }
        for part in parts() {
            let (name, amount) = part.split_once(':').unwrap_or((part, "1"));
            let (item, amount) = (Item::at(name, None)?, suffixes().read(amount, limits)?);
            match counts.iter_mut().find(|(known, _)| *known == item) {
                Some((_, old)) if limits.is_whole() => *old = limits.check(*old + amount)?,
                Some((_, old)) => *old = amount,
                None => counts.push((item, amount)),
            }
        }
        Ok(counts)
    }

    /// The form that [`Self::read`] reads.
    pub fn write(counts: &[(Item, f64)]) -> String {
        let part = |&(item, amount): &(Item, f64)| match amount {
            1.0 => item.slug().to_owned(),
            _ => format!("{}:{}", item.slug(), suffixes().exact(amount).replace(',', "")),
        };
        counts.iter().map(part).collect::<Vec<_>>().join(",")
    }

    /// Whether an entry with this key is one of its amounts.
    pub(in crate::tpt2) fn holds(self, key: &str) -> bool {
        key.split_once(':').is_some_and(|(list, _)| list == self.0.key)
    }

    /// Whole amounts of an item in both add up.
    pub fn joined(
        self,
        first: &[(Item, f64)],
        second: &[(Item, f64)],
    ) -> Result<Counts, FactoryError> {
        self.read(&Self::write(&[first, second].concat()))
    }

    fn item_in(self, key: &str) -> Option<Item> {
        Item::with_slug(key.strip_prefix(self.0.key)?.strip_prefix(':')?)
    }

    fn key_of(self, item: Item) -> String {
        format!("{}:{}", self.0.key, item.slug())
    }
}

impl Entries {
    pub(in crate::tpt2) fn sample() -> Self {
        let mut entries = Self::default();
        let machines = [("oven", 3.0), ("presser", 2.0), ("refinery", 2.0), ("belt", 2.0)];
        let lists =
            [("stock:dust@1", 40.0), ("stock:rubber", 12.0), ("producers:producer.town@2", 3.0)];
        for (key, value) in machines.into_iter().chain(lists) {
            entries.0.set(key, Some(value));
        }
        entries
    }

    pub(in crate::tpt2) fn check(&self) -> Result<(), AmountError> {
        self.0.check(10_000, Limits::decimal("A factory entry", 0.0, 1e100))
    }

    pub fn get(&self, reading: Reading) -> Option<f64> {
        self.0.get(reading.key)
    }

    pub fn set(&mut self, reading: Reading, value: Option<f64>) {
        self.0.set(reading.key, value);
    }

    /// In the order of the items' table.
    pub fn list(&self, list: ItemList) -> Counts {
        let entry = |(key, amount): (&str, f64)| Some((list.item_in(key)?, amount));
        let mut counts: Counts = self.0.iter().filter_map(entry).collect();
        counts.sort_by_key(|(item, _)| *item);
        counts
    }

    pub fn set_list(&mut self, list: ItemList, counts: &[(Item, f64)]) {
        for (item, _) in self.list(list) {
            self.0.set(&list.key_of(item), None);
        }
        counts.iter().for_each(|(item, amount)| self.0.set(&list.key_of(*item), Some(*amount)));
    }

    pub(super) fn checked(&self, reading: Reading) -> Result<Option<f64>, AmountError> {
        self.get(reading).map(|value| reading.limits.check(value)).transpose()
    }

    pub(super) fn of_item(&self, list: ItemList, item: Item) -> Result<Option<f64>, AmountError> {
        self.0.get(&list.key_of(item)).map(|value| list.0.limits.check(value)).transpose()
    }

    /// The amount of every item by its index, with 0 for those not listed.
    pub(super) fn counts(&self, list: ItemList) -> Result<Vec<u64>, AmountError> {
        let mut counts = vec![0; Item::all().len()];
        for (item, amount) in self.list(list) {
            counts[item.index()] = list.0.limits.check(amount)? as u64;
        }
        Ok(counts)
    }
}
