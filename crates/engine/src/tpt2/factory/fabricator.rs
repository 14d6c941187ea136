//! Fabricating items from mass, and dissolving them into it.

use super::{
    Factory, FactoryError, Item, ItemList, Reading, Report, constant,
    recipe::in_order,
    report::{number, quantity},
};
use crate::{Caveat, Named, amount::Limits};

const SHARE: Caveat = Caveat {
    label: "disputed dissolving",
    detail: "One page of the wiki says that dissolving gives half an item's mass, and another all of it.",
};

const ADDED_UP: Caveat = Caveat {
    label: "mass from ingredients",
    detail: "You have not entered this item's mass, so it is taken to be that of its ingredients.",
};

const BOOSTED: Caveat = Caveat {
    label: "boost: single-source",
    detail: "One source says that the boost speeds up the fabricator. That is taken to cover dissolving \
             and mass production too.",
};

impl Factory<'_> {
    pub const STORED_MASS: Limits = Limits::decimal("The stored mass", 0.0, 1e100);

    /// What `count` of an item costs to fabricate, with `stored` mass in hand, and what they dissolve into.
    pub fn fabricator(&self, item: Item, count: f64, stored: f64) -> Result<Report, FactoryError> {
        let (count, stored) = (Self::COUNT.check(count)?, Self::STORED_MASS.check(stored)?);
        let read = |reading| self.entries.checked(reading);
        let (fabricating, dissolving) = (read(Reading::FABRICATING)?, read(Reading::DISSOLVING)?);
        let (production, capacity) =
            (read(Reading::MASS_PRODUCTION)?, read(Reading::MASS_CAPACITY)?);
        let share = read(Reading::DISSOLVED_SHARE)?.unwrap_or(constant("dissolving_percent"));
        let (mass, factor) = (self.mass(item)?, constant("fabricating_factor"));
        let cost = mass.map(|mass| mass * count * factor);
        let gain = mass.map(|mass| mass * count * share / 100.0);
        let over = |mass: Option<f64>, rate: Option<f64>| Some(mass? / rate? / self.boost());
        let lacking = cost.map(|cost| (cost - stored).max(0.0));
        let wait = if lacking == Some(0.0) { lacking } else { over(lacking, production) };
        let goods = quantity(item, count as u64);
        let mut report = Report::new(match cost.zip(gain) {
            Some((cost, gain)) => format!(
                "Fabricating {goods} costs *{} mass*, and dissolving as many gives *{}*.",
                number(cost),
                number(gain)
            ),
            None => format!(
                "Fabricating {goods} costs *{factor} times the mass*, and dissolving gives *{}% of it*.",
                number(share)
            ),
        });
        if let Some(((cost, gain), capacity)) = cost.zip(gain).zip(capacity) {
            let mut warn =
                |applies: bool, text: &str| report.notes.extend(applies.then(|| text.to_owned()));
            warn(cost / count > capacity, "Even one costs more than your mass capacity holds.");
            warn(
                cost > capacity && cost / count <= capacity,
                &format!(
                    "A full store pays for {} at a time.",
                    number((capacity * count / cost).floor())
                ),
            );
            warn(stored + gain > capacity, "Dissolving them all would overfill your store.");
        }
        report.ask_for(&[
            ("the item's mass", mass),
            ("your fabricating speed", fabricating),
            ("your dissolving speed", dissolving),
            ("your mass production", production.or(wait)),
        ]);
        report.amount("fabricating-mass", "Mass to fabricate", cost);
        report.time("fabricating-seconds", "Time to fabricate", over(cost, fabricating));
        report.time("mass-seconds", "Wait for the mass", wait);
        report.amount("dissolving-mass", "Mass from dissolving", gain);
        report.time("dissolving-seconds", "Time to dissolve", over(gain, dissolving));
        report.amount("item-mass", "Mass of one", mass);
        report.lines = vec![
            format!(
                "Fabricating costs {factor} times an item's mass, and dissolving gives {}% of it. Either needs the \
                 item to be scanned.",
                number(share)
            ),
            "Each time is the mass divided by your rate. The wait is for mass production alone to make what your \
             store lacks. The power plant's boost divides all three."
                .to_owned(),
            "Mass follows the materials, so the masses of dust and rubber give those of what is made from them. \
             Crush ore before smelting it, or half its mass is lost."
                .to_owned(),
        ];
        report.caveats.push(SHARE);
        report.add_caveat_if(self.boost() > 1.0, BOOSTED);
        report.add_caveat_if(
            mass.is_some() && self.entries.of_item(ItemList::MASS, item)?.is_none(),
            ADDED_UP,
        );
        Ok(report)
    }

    /// The mass that the player entered, or else the sum of its ingredients'.
    fn mass(&self, item: Item) -> Result<Option<f64>, FactoryError> {
        let mut masses: Vec<Option<f64>> = vec![None; Item::all().len()];
        for &part in in_order() {
            let added_up = self.recipe(part).and_then(|recipe| {
                let each =
                    |(input, count): &(Item, u64)| Some(masses[input.index()]? * *count as f64);
                Some(recipe.inputs.iter().map(each).sum::<Option<f64>>()? / recipe.makes as f64)
            });
            masses[part.index()] = self.entries.of_item(ItemList::MASS, part)?.or(added_up);
        }
        Ok(masses[item.index()])
    }
}
