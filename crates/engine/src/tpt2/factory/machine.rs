//! The machines, and how long they take.

use std::sync::LazyLock;

use super::{Factory, FactoryError, Item, ItemList, Reading, constant, report::number};
use crate::{
    Caveat,
    named::named_enum,
    tpt2::{table, town::Skill},
};

named_enum! {
    Machine is "machine" {
        Crusher = "crusher" "Crusher",
        Oven = "oven" "Oven",
        Presser = "presser" "Presser",
        Refiner = "refinery" "Refiner",
        Assembly = "assembler" "Assembly",
        Shaper = "shaper" "Shaper",
        Cutter = "cutter" "Cutter",
        Boiler = "boiler" "Boiler",
        Mixer = "mixer" "Mixer",
        Belt = "belt" "Belt",
    }
}

pub(super) const TIMES: Caveat = Caveat {
    label: "single-source times",
    detail: "Machine times come from the wiki alone, most of them at second hand. What boosters do is \
             unknown, so they are left out.",
};

pub(super) const FIRST_TIER: Caveat = Caveat {
    label: "tier 1 machines assumed",
    detail: "A machine whose tier you have not entered is timed at tier 1, the slowest.",
};

/// Seconds for one batch in a tier 1 machine, if anyone has published them.
pub(super) fn published_seconds(input: Item, output: Item) -> Option<f64> {
    static TIMES: LazyLock<Vec<(String, String, f64, f64)>> = LazyLock::new(|| {
        let (times, mut rows) = (table!("factory/times"), Vec::new());
        for row in times.rows() {
            let (slope, offset) = (row.get("seconds_per_tier"), row.get("seconds_offset"));
            rows.push((row.get("input"), row.get("output"), slope, offset));
        }
        rows
    });
    let (.., slope, offset) =
        TIMES.iter().find(|(from, to, ..)| from == input.id() && to == output.id())?;
    Some(slope * f64::from(input.tier()) + offset)
}

impl Factory<'_> {
    /// `None` until the player says, and 0 if they lack it.
    pub(super) fn tier(&self, machine: Machine) -> Result<Option<u8>, FactoryError> {
        Ok(self.entries.checked(Reading::tier(machine))?.map(|tier| tier as u8))
    }

    fn skill_factor(&self) -> f64 {
        if self.town.has(Skill::FasterMachines) { constant("faster_machines_factor") } else { 1.0 }
    }

    /// For one batch in the player's machine. `None` if they lack it or the time is unknown.
    pub(super) fn batch_seconds(
        &self,
        machine: Machine,
        input: Item,
        output: Item,
    ) -> Result<Option<f64>, FactoryError> {
        let entered_for = if machine == Machine::Mixer { input } else { output };
        let base = match published_seconds(input, output) {
            None => self.entries.of_item(ItemList::SECONDS, entered_for)?,
            known => known,
        };
        let doublings = self.tier(machine)?.unwrap_or(1).checked_sub(1);
        Ok(base.zip(doublings).map(|(base, doublings)| {
            let by_tier = constant("speed_per_machine_tier").powi(doublings.into());
            base / (by_tier * self.skill_factor() * self.processing_perk * self.boost())
        }))
    }

    pub(super) fn speed_line(&self) -> String {
        format!(
            "A batch's base time grows with its item's tier. Each machine tier after the first halves it. \
             Faster Machines divides it by {}. Your Processing Speed perk divides it by {}, and the power \
             plant's boost by {}.",
            constant("faster_machines_factor"),
            number(self.processing_perk),
            number(self.boost())
        )
    }
}
