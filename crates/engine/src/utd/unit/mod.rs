//! A unit, what it wears, and the fight that it is rated in.

mod caveats;
mod error;
mod examples;
mod field;
mod fighter;
mod gap;
mod points;
mod ranking;
mod rating;
mod reroll;
mod reroll_uses;
mod stopping;

pub use error::UnitError;
pub use examples::Example;
pub use field::Field;
pub(super) use fighter::{Fighter, Gear, Output, Score};
pub use gap::Accuracy;
pub use points::PointSplit;
pub use ranking::{BestBuild, Measure, RankedUnit, Ranking};
pub use reroll_uses::{RerollUse, RerollUses};
use serde::{Deserialize, Serialize};

use super::{Relic, Set, Slot, Trait};
use crate::{Named, Readings, amount::Limits, escape_emphasis, named::named_enum};

named_enum! {
    Element is "element" {
        Water = "water" "Water",
        Fire = "fire" "Fire",
        Rose = "rose" "Rose",
        Wind = "wind" "Wind",
        Ice = "ice" "Ice",
        Light = "light" "Light",
        Dark = "dark" "Dark",
    }
}

named_enum! {
    Tag is "kind of unit" {
        Support = "support" "A support",
        Piercing = "piercing" "Pierces armor",
        Universal = "universal" "Of Universal rarity",
    }
}

// Saves and links hold these names, so they never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "element")]
    pub element: Option<Element>,
    #[serde(rename = "tags")]
    pub tags: Vec<Tag>,
    /// Up to two. A reroll replaces the first.
    #[serde(rename = "traits")]
    pub traits: Vec<Trait>,
    /// The sets whose conditions it meets.
    #[serde(rename = "triggers")]
    pub triggers: Vec<Set>,
    /// The set of the Top and Bottom, when relics are typed as [`Field::RELIC_TOTALS`].
    #[serde(rename = "set")]
    pub set: Option<Set>,
    #[serde(rename = "numbers")]
    numbers: Readings,
}

impl Unit {
    pub fn get(&self, field: Field) -> Option<f64> {
        self.numbers.get(field.slug()).or(field.default_value())
    }

    pub fn enter(&mut self, field: Field, value: Option<f64>) {
        self.numbers.set(field.slug(), value.filter(|value| Some(*value) != field.default_value()));
    }

    pub(super) fn renamed(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// For a field that is never unknown.
    pub(super) fn number(&self, field: Field) -> f64 {
        self.get(field).unwrap_or(0.0)
    }

    pub(super) fn is(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub(super) fn has(&self, trait_: Trait) -> bool {
        self.traits.contains(&trait_)
    }

    pub(super) fn plain_name(&self) -> String {
        escape_emphasis(if self.name.is_empty() { "This unit" } else { &self.name })
    }

    /// Checks all but its name, which a unit needs only once it is saved.
    pub(super) fn check(&self) -> Result<(), UnitError> {
        self.numbers.check(100, Limits::decimal("A unit's figure", -1e12, 1e12))?;
        for field in Field::all() {
            field.limits().check_if_known(self.get(*field))?;
        }
        match self.traits[..] {
            [_, _, _, ..] => Err(UnitError::TooManyTraits),
            [first, second] if first.kind() == second.kind() => {
                Err(UnitError::RepeatedTrait(first.kind()))
            }
            _ => Ok(()),
        }
    }
}

/// A unit with the relics that it wears.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub unit: Unit,
    /// In the order of their slots.
    relics: Vec<Relic>,
}

impl Build {
    pub fn of(unit: Unit) -> Self {
        Self { unit, relics: Vec::new() }
    }

    pub fn relics(&self) -> &[Relic] {
        &self.relics
    }

    pub fn worn(&self, slot: Slot) -> Option<&Relic> {
        self.relics.iter().find(|relic| relic.slot == slot)
    }

    /// Replaces all that it wore.
    pub fn wear(&mut self, mut relics: Vec<Relic>) {
        relics.sort_by_key(|relic| relic.slot);
        self.relics = relics;
    }

    pub(super) fn check(&self) -> Result<(), UnitError> {
        match self.relics.windows(2).find(|pair| pair[0].slot == pair[1].slot) {
            Some(pair) => Err(UnitError::RepeatedSlot(pair[0].slot)),
            None => self.unit.check(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// The waves that Eternal has grown for.
    pub wave: u32,
    pub is_boss: bool,
    pub enemy: Option<Element>,
    /// From allies, in percent: damage, SPA cut and range.
    pub ally_buffs: [f64; 3],
    /// Those allies' buff potency, in percent.
    pub ally_potency: f64,
    /// The Virtual Realm's placement card.
    pub has_lovers: bool,
}

impl Fight {
    pub const WAVE: Limits = Limits::whole("The wave", 0.0, 10_000.0);
    pub const BUFF: Limits = Limits::decimal("The buff", 0.0, 900.0).in_percent();
    pub const CUT: Limits = Limits::decimal("The cut", 0.0, 99.0).in_percent();
}

impl Default for Fight {
    fn default() -> Self {
        Self {
            wave: 12,
            is_boss: false,
            enemy: None,
            ally_buffs: [0.0; 3],
            ally_potency: 0.0,
            has_lovers: false,
        }
    }
}
