//! The tree farm.

use super::{
    Factory, FactoryError, Item, Reading, Report, constant,
    report::{number, quantities, time},
};
use crate::{
    Caveat,
    amount::{Limits, counted},
};

const EVEN_GROWTH: Caveat = Caveat {
    label: "assumed even growth",
    detail: "How a tree's rate grows is unpublished. It is taken to rise evenly from its rate now to its \
             full-grown rate.",
};

/// A question about trees that were planted together.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TreeFarm {
    pub hours_grown: f64,
    /// How much is wanted.
    pub rubber: f64,
}

impl TreeFarm {
    pub const HOURS: Limits = Limits::decimal("The trees' age", 0.0, 1e6);
    pub const RUBBER: Limits = Limits::whole("The rubber", 1.0, 1e9);
}

/// The time to make `wanted`, at a rate that rises evenly from `now` to `full` over `growing`
/// seconds.
fn seconds_for(wanted: f64, now: f64, full: f64, growing: f64) -> f64 {
    let while_growing = (now + full) / 2.0 * growing;
    if wanted >= while_growing {
        return growing + (wanted - while_growing) / full;
    }
    // The root of now·t + rise·t²/2 = wanted, in the form that holds with no rise too.
    let rise = (full - now) / growing;
    2.0 * wanted / (now + (now * now + 2.0 * rise * wanted).sqrt())
}

impl Factory<'_> {
    pub fn trees(&self, farm: TreeFarm) -> Result<Report, FactoryError> {
        let wanted = TreeFarm::RUBBER.check(farm.rubber)?;
        let hours = constant("tree_hours");
        let growing = (hours - TreeFarm::HOURS.check(farm.hours_grown)?).max(0.0) * 3600.0;
        let trees = self.entries.checked(Reading::TREES)?.unwrap_or(1.0);
        let rate =
            |reading| self.entries.checked(reading).map(|rate| rate.map(|rate| rate * trees));
        let (mut now, mut full) = (rate(Reading::TREE_RATE)?, rate(Reading::GROWN_RATE)?);
        if now.zip(full).is_some_and(|(now, full)| full < now) {
            return Err(FactoryError::ShrinkingTree);
        }
        if growing == 0.0 {
            full = full.or(now);
            now = full;
        }
        let seconds = now.zip(full).map(|(now, full)| seconds_for(wanted, now, full, growing));
        let (farm, goal) = (counted(trees as u64, "tree", "trees"), number(wanted));
        let mut report = Report::new(match (seconds, now) {
            (Some(_), _) => format!("{goal} rubber from {farm} takes *{}*.", time(seconds)),
            (None, Some(now)) => {
                format!("{goal} rubber from {farm} takes *at most {}*.", time(Some(wanted / now)))
            }
            _ if growing == 0.0 => "Your trees are *fully grown*.".to_owned(),
            _ => format!("Your trees reach their full rate in *{}*.", time(Some(growing))),
        });
        let sapling = self.ingredients(Item::of("sapling.rubber", 1), trees);
        let sapling: Vec<_> =
            sapling.into_iter().map(|(item, count)| (item, count as u64)).collect();
        report.notes.push(format!("Planting {farm} takes {}.", quantities(&sapling)));
        report.ask_for(&[("a tree's rate now", now), ("its full-grown rate", full)]);
        report.time("tree-seconds", "Time for the rubber", seconds);
        report.time("growing-seconds", "Until fully grown", Some(growing));
        report.amount("rubber-an-hour", "An hour, now", now.map(|rate| rate * 3600.0));
        report.amount("grown-rubber-an-hour", "An hour, grown", full.map(|rate| rate * 3600.0));
        report.lines = vec![
            format!("The tree farm opens at military tier 6. A tree speeds up until it is {hours} hours old."),
            "Its rates are unpublished, so they are yours to enter. The power plant's boost is not known to \
             apply, and is left out."
                .to_owned(),
        ];
        report.add_caveat_if(seconds.is_some() && growing > 0.0, EVEN_GROWTH);
        Ok(report)
    }
}
