//! What the crafter must scan before it can craft an item.

use super::{Counts, Factory, FactoryError, Item, ItemList, Report, by_tier, report::number};
use crate::{Caveat, Named, amount::counted};

const PRICES: Caveat = Caveat {
    label: "2022 prices",
    detail: "Scan prices and quantities come from the wiki of 2022 alone.",
};

const NO_TIER: Caveat = Caveat {
    label: "assumed tier 1",
    detail: "An item without tiers is priced as tier 1, which is its tier in the game's scripts.",
};

#[derive(Debug, Clone, PartialEq)]
pub struct Scans {
    /// Each item still to scan, after its ingredients, with how many its scan uses up.
    pub items: Counts,
    pub report: Report,
}

impl Factory<'_> {
    /// An item that is scanned already shows that its ingredients are too.
    pub fn scans(&self, item: Item) -> Result<Scans, FactoryError> {
        let (prices, quantities) = (by_tier("scan_price"), by_tier("scan_quantity"));
        let of = |column: &[f64], item: Item| column[usize::from(item.tier() - 1)];
        let scanned = self.parts_of(&self.entries.list(ItemList::SCANNED));
        let mut due = self.parts_of(&[(item, 1.0)]);
        due.retain(|part| !scanned.contains(part));
        let items: Counts = due.iter().map(|part| (*part, of(&quantities, *part))).collect();
        let total = due.iter().fold(0.0, |sum, part| sum + of(&prices, *part));
        let (name, cost) = (item.name(), number(total));
        let mut report = Report::new(match due.len() as u64 {
            0 => format!("You have *already scanned* {name}."),
            1 => format!("Scanning {name} costs *{cost} Factory resources*."),
            all => format!(
                "Scanning {name} costs *{cost} Factory resources*, with the {} that must be scanned first.",
                counted(all - 1, "ingredient", "ingredients")
            ),
        });
        let raw = self.raw_needs(&items);
        let dust = raw
            .iter()
            .filter(|(part, _)| part.id() == "dust")
            .fold(0.0, |sum, (_, need)| sum + need);
        report.amount("scan-cost", "All scans", Some(total));
        report.amount("own-scan-cost", "Its own scan", Some(of(&prices, item)));
        report.amount("scans", "Scans to do", Some(due.len() as f64));
        report.amount("scan-dust", "Dust used up", Some(dust));
        let row = |(part, quantity): &(Item, f64)| {
            vec![part.name().to_owned(), number(*quantity), number(of(&prices, *part))]
        };
        report.table(
            "Scans, in order",
            &["Item", "Uses up", "Price"],
            items.iter().map(row).collect(),
        );
        report.lines = [
            "The crafter comes with the factory specialization, from military tier 4.",
            "A scan uses up a number of the item and costs Factory resources, both by the item's tier. Every \
             ingredient must be scanned first, down to ore and rubber.",
            "Marking an item as scanned marks its ingredients too. Dust used up is what goes into the scanned \
             items, besides the ore and rubber.",
        ]
        .map(String::from)
        .to_vec();
        report.caveats.push(PRICES);
        report.add_caveat_if(due.iter().any(|part| !part.has_tiers()), NO_TIER);
        Ok(Scans { items, report })
    }
}
