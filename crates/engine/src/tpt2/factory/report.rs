//! How the factory's reports write amounts and items.

use super::Item;
use crate::{Named, Report, amount::grouped, text::listed};
pub(super) use crate::{
    report::{UNKNOWN, time},
    tpt2::lab::amount as number,
};

pub(super) fn amount(value: Option<f64>) -> String {
    value.map_or(UNKNOWN.to_owned(), number)
}

/// `8 × T1 Dust`.
pub(super) fn quantity(item: Item, count: u64) -> String {
    format!("{} × {}", grouped(count), item.name())
}

pub(super) fn quantities(counts: &[(Item, u64)]) -> String {
    listed(&counts.iter().map(|(item, count)| quantity(*item, *count)).collect::<Vec<_>>())
}

impl Report {
    pub(super) fn amount(&mut self, name: &'static str, label: &str, value: Option<f64>) {
        self.figure(name, label, value, number);
    }
}
