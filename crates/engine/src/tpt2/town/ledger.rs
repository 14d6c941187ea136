//! What the player has read off their game, where we found no source.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Order, TownError, construction};
use crate::{
    Readings,
    amount::Limits,
    text::excerpt,
    tpt2::{costs::Growth, suffixes},
};

/// Figures by key, such as `workshop-8-price`. Keys are public, and those that nothing uses are kept.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EnteredFigures(pub(in crate::tpt2) Readings);

impl EnteredFigures {
    /// Never 0, and small enough that a sum of prices times a rate is finite.
    pub const FIGURE: Limits = Limits::decimal("The figure", 0.01, 1e150);
    const MAX: u32 = 400;

    pub fn get(&self, key: &str) -> Option<f64> {
        self.0.get(key)
    }

    pub fn set(&mut self, key: &str, figure: Option<f64>) {
        self.0.set(key, figure);
    }

    fn check(&self) -> Result<(), TownError> {
        Ok(self.0.check(Self::MAX, Self::FIGURE)?)
    }
}

impl fmt::Display for EnteredFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let item = |(key, figure): (&str, f64)| {
            format!("{key}:{}", suffixes().exact(figure).replace(',', ""))
        };
        f.write_str(&self.0.iter().map(item).collect::<Vec<_>>().join(","))
    }
}

/// Reads a list of `key:amount`.
impl FromStr for EnteredFigures {
    type Err = TownError;

    fn from_str(text: &str) -> Result<Self, TownError> {
        let mut entered = Self::default();
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let unreadable = || TownError::UnreadableFigure(excerpt(item));
            let (key, figure) = item.split_once(':').ok_or_else(unreadable)?;
            entered.set(key, Some(suffixes().read(figure, Self::FIGURE)?));
            entered.check()?;
        }
        Ok(entered)
    }
}

/// Where one entered figure is kept. It is read and written as the game shows it, with skills, and
/// stored without them.
#[derive(Debug, Clone, PartialEq)]
pub struct EntrySlot {
    key: String,
    pub(super) factor: f64,
}

impl EntrySlot {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), factor: 1.0 }
    }

    pub fn get(&self, entered: &EnteredFigures) -> Option<f64> {
        // Rounding to 14 digits undoes the error of dividing by the factor and multiplying again.
        format!("{:.13e}", entered.get(&self.key)? * self.factor).parse().ok()
    }

    pub fn set(&self, entered: &mut EnteredFigures, shown: Option<f64>) -> Result<(), TownError> {
        let kept =
            shown.map(|shown| EnteredFigures::FIGURE.check(shown / self.factor)).transpose()?;
        entered.set(&self.key, kept);
        Ok(())
    }
}

/// The town pages' part of an account.
// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    /// Conversion rates as the game shows them, by building.
    #[serde(rename = "rates")]
    pub rates: EnteredFigures,
    /// Prices and minutes, before skills and the boost.
    #[serde(rename = "construction")]
    pub construction: EnteredFigures,
    /// Prices and minutes of servers and software.
    #[serde(rename = "headquarters")]
    pub headquarters: EnteredFigures,
    /// How many are beaten in normal mode, over all regions.
    #[serde(rename = "difficulties")]
    pub difficulties: u8,
    /// Whether Cheap Materials multiplies its tiers together, or adds them up.
    #[serde(rename = "compound_discount")]
    pub compound_discount: bool,
    #[serde(rename = "beacon_growth")]
    pub beacon_growth: Growth,
    /// For each contract that is fulfilled.
    #[serde(rename = "contract_bonus")]
    pub contract_bonus: Option<f64>,
    /// The buildings that the player means to raise, in order.
    #[serde(rename = "orders")]
    pub orders: Vec<Order>,
}

impl Ledger {
    /// Six in each of 15 regions.
    pub const DIFFICULTIES: Limits = Limits::whole("The number of difficulties", 0.0, 90.0);
    pub const CONTRACT_BONUS: Limits = Limits::decimal("The contract bonus", 1.0, 1e20);

    pub fn check(&self) -> Result<(), TownError> {
        Self::DIFFICULTIES.check(self.difficulties.into())?;
        Self::CONTRACT_BONUS.check_if_known(self.contract_bonus)?;
        construction::check_list(&self.orders)?;
        [&self.rates, &self.construction, &self.headquarters]
            .into_iter()
            .try_for_each(EnteredFigures::check)
    }
}
