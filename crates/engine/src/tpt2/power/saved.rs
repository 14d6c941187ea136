//! What the profile keeps of the power plant.

use serde::{Deserialize, Serialize};

use super::Component;
use crate::{
    Named, Readings,
    amount::{AmountError, Limits},
};

/// A number for some of the components. Entries from a later version are kept.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ByComponent(pub(in crate::tpt2) Readings);

impl ByComponent {
    pub fn get(&self, component: Component) -> Option<f64> {
        self.0.get(component.slug())
    }

    pub fn set(&mut self, component: Component, value: Option<f64>) {
        self.0.set(component.slug(), value);
    }

    pub(super) fn check(&self, limits: Limits) -> Result<(), AmountError> {
        self.0.check(200, limits)
    }
}

// Saved under these names, which must never change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plant {
    /// A [`Layout`](super::Layout)'s text.
    #[serde(rename = "layout")]
    pub layout: String,
    #[serde(rename = "dyson_power")]
    pub dyson_power: Option<f64>,
    #[serde(rename = "ticks_a_second")]
    pub ticks_a_second: f64,
    /// The price of the first of each kind.
    #[serde(rename = "prices")]
    pub prices: ByComponent,
    /// How many of each the search may use.
    #[serde(rename = "most")]
    pub max_counts: ByComponent,
}

impl Default for Plant {
    fn default() -> Self {
        Self {
            layout: Self::EXAMPLE_LAYOUT.to_owned(),
            dyson_power: None,
            ticks_a_second: Self::DEFAULT_TICKS,
            prices: ByComponent::default(),
            max_counts: ByComponent::default(),
        }
    }
}

impl Plant {
    /// A small coal plant to start from.
    pub const EXAMPLE_LAYOUT: &str = "/2w1t3yy/1cbppt2yy/2t";
    pub const DYSON_POWER: Limits = Limits::decimal("The Dyson sphere's output", 0.0, 1e18);
    pub const TICKS: Limits = Limits::decimal("The ticks a second", 0.1, 1000.0);
    pub const PRICE: Limits = Limits::decimal("The price", 1.0, 1e100);
    pub const COUNT: Limits = Limits::whole("The count", 0.0, 247.0);
    pub const ENERGY: Limits = Limits::decimal("The stored power", 0.0, 1e100);
    /// From one second-hand source.
    pub(super) const DEFAULT_TICKS: f64 = 10.0;
    const TEXT: Limits = Limits::whole("The length of the layout's text", 0.0, 1000.0);

    pub(in crate::tpt2) fn check(&self) -> Result<(), AmountError> {
        Self::TEXT.check(self.layout.len() as f64)?;
        Self::TICKS.check(self.ticks_a_second)?;
        Self::DYSON_POWER.check_if_known(self.dyson_power)?;
        self.prices.check(Self::PRICE)?;
        self.max_counts.check(Self::COUNT)
    }
}
