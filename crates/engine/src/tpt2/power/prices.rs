//! What a layout costs to build, and what selling it returns.

use super::{ByComponent, Component, Layout, Plant, PowerError, constant};
use crate::{
    Named,
    named::named_enum,
    tpt2::town::{Skill, Town},
};

named_enum! {
    /// The game changed this after November 2024.
    Refund is "refund rule" {
        Full = "full" "In full, as now",
        Partial = "partial" "In part, as until 2024",
    }
}

/// The components of one kind.
#[derive(Debug, Clone, PartialEq)]
pub struct Purchase {
    pub component: Component,
    pub count: usize,
    /// `None` while its price is unknown.
    pub cost: Option<f64>,
    /// The price of one more.
    pub next: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bill {
    pub purchases: Vec<Purchase>,
    /// `None` while any price is unknown.
    pub total: Option<f64>,
    /// The share of a price that selling returns.
    pub refund_share: f64,
    pub refund: Option<f64>,
}

impl Component {
    /// The price of the first on the grid, where it is published.
    pub fn base_price(self) -> Option<f64> {
        self.spec().price
    }
}

impl Bill {
    /// The player's `prices` come before published ones.
    pub fn new(
        layout: &Layout,
        prices: &ByComponent,
        town: &Town,
        refund: Refund,
    ) -> Result<Self, PowerError> {
        prices.check(Plant::PRICE)?;
        let growth = constant("price_growth");
        let purchase = |&component: &Component| {
            let count = layout.count(component);
            let base = prices.get(component).or(component.base_price());
            let price = |owned: usize| Some((base? * growth.powi(owned as i32)).round());
            (count > 0).then(|| Purchase {
                component,
                count,
                cost: (0..count).map(price).sum(),
                next: price(count),
            })
        };
        let purchases: Vec<Purchase> = Component::all().iter().filter_map(purchase).collect();
        let total = purchases.iter().try_fold(0.0, |sum, purchase| Some(sum + purchase.cost?));
        let refund_share = constant(match (refund, town.has(Skill::ComponentRecycling)) {
            (Refund::Full, _) => "refund_percent",
            (Refund::Partial, false) => "earlier_refund_percent",
            (Refund::Partial, true) => "earlier_recycling_refund_percent",
        }) / 100.0;
        Ok(Self { purchases, total, refund_share, refund: total.map(|total| total * refund_share) })
    }
}
