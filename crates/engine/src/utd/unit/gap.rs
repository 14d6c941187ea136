//! What the formula leaves out of a published unit, and so how far its DPS can be trusted.

use super::{Example, Unit};
use crate::{Named, named::named_enum, table::Row, text::listed};

named_enum! {
/// Each name is what goes before a figure.
Accuracy is "accuracy" {
AsListed = "as-listed" "",
/// What is left out only adds damage.
AtLeast = "at-least" "at least ",
/// It may be too high or too low.
Rough = "rough" "roughly ",
}
}

named_enum! {
Mechanic is "mechanic" {
Mode = "mode" "other forms",
Ability = "ability" "abilities",
FollowUp = "follow-up" "some follow-ups",
Summon = "summon" "summons",
Conditional = "conditional" "bonuses with a condition",
Debuff = "debuff" "debuffs",
Armor = "armor" "bonuses against armor",
TrueDamage = "true-damage" "true damage",
Execute = "execute" "instant kills",
SecondDot = "second-dot" "a second DoT",
DotCrits = "dot-crits" "the DoT's crits",
AllyBuff = "ally-buff" "buffs for allies",
}
}

#[derive(Debug, PartialEq)]
pub(super) struct Gap {
    accuracy: Accuracy,
    left_out: Vec<Mechanic>,
    doubt: Option<String>,
}

impl Gap {
    pub(super) fn from_row(row: &Row) -> Self {
        Self {
            accuracy: row.get("dps_is"),
            left_out: row.words("left_out"),
            doubt: row.optional("doubt"),
        }
    }
}

impl Unit {
    /// That of the example that it is named after.
    fn gap(&self) -> Option<&'static Gap> {
        Some(&Example::behind(&self.name)?.gap)
    }

    pub fn accuracy(&self) -> Accuracy {
        self.gap().map_or(Accuracy::AsListed, |gap| gap.accuracy)
    }

    /// A sentence or two on why its DPS is not exact, or none.
    pub fn gap_notes(&self) -> Vec<String> {
        let Some(Gap { left_out, doubt, .. }) = self.gap() else { return Vec::new() };
        let names = Vec::from_iter(left_out.iter().map(|mechanic| mechanic.name().to_owned()));
        let left_out = (!names.is_empty()).then(|| format!("Not counted: {}.", listed(&names)));
        doubt.clone().into_iter().chain(left_out).collect()
    }
}
