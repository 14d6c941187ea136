//! The shop's stock, and how fast it comes back.

use super::{
    Factory, FactoryError, Item, ItemList, Report, constant,
    report::{number, quantity, time},
};
use crate::{Caveat, tpt2::town::Skill};

const STEADY: Caveat = Caveat {
    label: "assumed steady refill",
    detail: "The shop is taken to start full and to refill one item at a time, and you to buy before it is full \
             again. Which items it sells is unpublished.",
};

impl Factory<'_> {
    /// What buying `count` of an item costs, and how long the shop takes to stock them.
    pub fn shop(&self, item: Item, count: f64) -> Result<Report, FactoryError> {
        let count = Self::COUNT.check(count)?;
        let price = self.entries.of_item(ItemList::SHOP_PRICE, item)?;
        let mut limit = self.entries.of_item(ItemList::SHOP_LIMIT, item)?;
        let mut refill = self.entries.of_item(ItemList::SHOP_REFILL, item)?;
        if self.town.has(Skill::InfiniteRubber) {
            limit = limit.map(|limit| limit * constant("infinite_rubber_limit_factor"));
            refill = match item.id() {
                "rubber" => Some(constant("infinite_rubber_seconds")),
                _ => refill.map(|seconds| seconds * constant("infinite_rubber_refill_factor")),
            };
        }
        let refill = refill.map(|seconds| seconds / self.boost());
        let wait = limit.and_then(|limit| match count <= limit {
            true => Some(0.0),
            false => Some((count - limit) * refill?),
        });
        let (goods, cost) = (quantity(item, count as u64), price.map(|price| price * count));
        let pays = cost.map_or("an unknown price".to_owned(), |cost| {
            format!("*{} Factory resources*", number(cost))
        });
        let mut report = Report::new(match (wait, refill) {
            (Some(0.0), _) => format!("A full shop sells {goods} *at once*, for {pays}."),
            (Some(_), _) => format!("Buying {goods} takes *{}*, for {pays}.", time(wait)),
            (None, Some(each)) => {
                format!("Buying {goods} takes *under {}*, for {pays}.", time(Some(each * count)))
            }
            (None, None) => format!("Buying {goods} takes *an unknown time*, for {pays}."),
        });
        report.ask_for(&[
            ("the price", price),
            ("the stock limit", limit),
            ("the refill time", refill),
        ]);
        report.amount("shop-cost", "Cost", cost);
        report.time("shop-seconds", "Wait", wait);
        report.amount("shop-limit", "A full stock", limit);
        report.time(
            "shop-full-seconds",
            "Empty to full",
            limit.zip(refill).map(|(count, each)| count * each),
        );
        report.amount("shop-an-hour", "Items an hour", refill.map(|each| 3600.0 / each));
        report.lines = vec![
            "You buy the full stock at once, and wait for each item beyond it.".to_owned(),
            format!(
                "Infinite Rubber doubles every stock limit and halves every refill time, and makes rubber's {} s. \
                 The power plant's boost divides the time by {}.",
                constant("infinite_rubber_seconds"),
                number(self.boost())
            ),
        ];
        report.caveats.push(STEADY);
        Ok(report)
    }
}
