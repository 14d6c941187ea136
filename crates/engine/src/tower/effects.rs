//! Sub-effects and unique effects.

use std::sync::LazyLock;

use super::{Edition, Module, ModuleType, Rarity, Rules};
use crate::{
    Confidence, Named, UnknownName,
    amount::decimal,
    named::{by_name, by_slug, not_among},
    table::Row,
    text::slug,
};

/// A sub-effect at no particular rarity, by its name in the live game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effect(u8);

impl Effect {
    /// From the number that the export's ban lists use.
    pub(super) fn from_number(number: u64) -> Option<Self> {
        Self::all().get(usize::try_from(number).ok()?.checked_sub(1)?).copied()
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub fn module_type(self) -> ModuleType {
        Edition::Live.rules().effect(self).module_type
    }
}

impl Named for Effect {
    const WHAT: &'static str = "sub-effect";

    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Effect>> = LazyLock::new(|| {
            Edition::Live.rules().sub_effects().iter().map(|row| row.effect).collect()
        });
        &ALL
    }

    fn name(self) -> &'static str {
        &Edition::Live.rules().effect(self).name
    }

    fn slug(self) -> &'static str {
        &Edition::Live.rules().effect(self).slug
    }

    /// Also reads the classic edition's names.
    fn read(text: &str) -> Result<Self, UnknownName> {
        let classic = || {
            let typed = slug(text);
            let mut rows = Edition::Classic.rules().sub_effects().iter();
            rows.find(|row| row.slug == typed).map(|row| row.effect)
        };
        by_slug(text)
            .or_else(classic)
            .ok_or_else(|| not_among::<Self>(text, "Write its full name, as in attack-speed."))
    }
}

by_name!(Effect);

/// An effect's row in one edition's table.
#[derive(Debug, Clone, PartialEq)]
pub struct SubEffect {
    pub effect: Effect,
    pub name: String,
    slug: String,
    pub module_type: ModuleType,
    /// The export numbers an effect's rarities upwards from here.
    first_id: u32,
    unit: String,
    values: Vec<(Rarity, f64)>,
}

impl SubEffect {
    pub(super) fn from_row(row: &Row) -> Self {
        let value = |rarity: Rarity| Some((rarity, row.optional(rarity.slug())?));
        Self {
            effect: Effect(row.get::<u8>("number") - 1),
            name: row.get("name"),
            slug: slug(row.text("name")),
            module_type: row.get("type"),
            first_id: row.get("first_id"),
            unit: row.get("unit"),
            values: Rarity::PLAIN.into_iter().filter_map(value).collect(),
        }
    }

    /// The rarities that it comes in, lowest first, each with the game's id.
    pub fn rarities(&self) -> impl Iterator<Item = (Rarity, u32)> {
        self.values.iter().map(|(rarity, _)| *rarity).zip(self.first_id..)
    }

    /// It comes in every rarity from this one up.
    pub fn lowest(&self) -> Rarity {
        self.values[0].0
    }

    pub fn value(&self, rarity: Rarity) -> Option<f64> {
        self.values.iter().find(|(known, _)| *known == rarity).map(|(_, value)| *value)
    }

    /// An amount of it, with a percentage as a fraction.
    pub(super) fn in_formulas(&self, amount: f64) -> f64 {
        in_formulas(amount, &self.unit)
    }

    /// The value with its sign and unit: `+8%`, `−12 s`.
    pub fn value_text(&self, rarity: Rarity) -> Option<String> {
        Some(self.amount_text(self.value(rarity)?))
    }

    /// The same for any amount, such as a sum.
    pub fn amount_text(&self, amount: f64) -> String {
        format!("{}{}", if amount < 0.0 { "" } else { "+" }, with_unit(amount, &self.unit))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct UniqueEffect {
    pub module: Module,
    /// `X` stands for the value.
    pub description: String,
    pub confidence: Confidence,
    unit: String,
    values: [f64; 4],
}

impl UniqueEffect {
    /// The rarities at which a unique effect grows.
    pub const RARITIES: [Rarity; 4] =
        [Rarity::Epic, Rarity::Legendary, Rarity::Mythic, Rarity::Ancestral];

    pub(super) fn from_row(row: &Row) -> Self {
        Self {
            module: row.get("module"),
            description: row.get("description"),
            confidence: row.get("confidence"),
            unit: row.get("unit"),
            values: Self::RARITIES.map(|rarity| row.get(rarity.slug())),
        }
    }

    /// Plus grades and stars count as their plain rarity.
    pub fn value(&self, rarity: Rarity) -> Option<f64> {
        Self::RARITIES
            .iter()
            .position(|known| *known == rarity.plain())
            .map(|index| self.values[index])
    }

    pub(super) fn in_formulas(&self, rarity: Rarity) -> Option<f64> {
        Some(in_formulas(self.value(rarity)?, &self.unit))
    }

    pub fn value_text(&self, rarity: Rarity) -> Option<String> {
        Some(with_unit(self.value(rarity)?, &self.unit))
    }
}

fn in_formulas(value: f64, unit: &str) -> f64 {
    if unit == "%" { value / 100.0 } else { value }
}

fn with_unit(value: f64, unit: &str) -> String {
    let number = decimal(value, 5).replace('-', "−");
    match unit {
        "x" => format!("{number}×"),
        "" | "%" | "°" => format!("{number}{unit}"),
        _ => format!("{number}\u{A0}{unit}"),
    }
}

impl Rules {
    pub fn effect(&self, effect: Effect) -> &SubEffect {
        &self.sub_effects()[usize::from(effect.0)]
    }

    /// The sub-effect and rarity that one of the game's ids stands for.
    pub fn sub_effect(&self, id: u32) -> Option<(&SubEffect, Rarity)> {
        self.sub_effects().iter().find_map(|effect| {
            let (rarity, _) = effect.values.get(id.checked_sub(effect.first_id)? as usize)?;
            Some((effect, *rarity))
        })
    }
}
