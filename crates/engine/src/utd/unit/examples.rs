//! Published units to start from.

use std::sync::LazyLock;

use super::{Field, Unit, gap::Gap};
use crate::{
    Named,
    table::Row,
    text::slug,
    utd::{UnitError, own_units::stem, table},
};

#[derive(Debug, PartialEq)]
pub struct Example {
    pub slug: String,
    /// With the nickname that guides use.
    pub title: String,
    unit: Unit,
    pub(super) gap: Gap,
    /// For the placement and each upgrade: the gold spent so far, damage, SPA and range.
    upgrades: Vec<[f64; 4]>,
}

impl Example {
    pub fn all() -> &'static [Self] {
        static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
            let upgrades = table!("unit_upgrades");
            let upgrades_of = |row: &Row| {
                upgrades.rows().filter(|upgrade| upgrade.cell(0) == row.cell(0)).collect::<Vec<_>>()
            };
            table!("units").rows().map(|row| Example::from_rows(row, &upgrades_of(row))).collect()
        });
        &EXAMPLES
    }

    fn from_rows(row: &Row, upgrades: &[&Row]) -> Self {
        use Field::*;
        let name: String = row.get("unit");
        let mut unit = Unit {
            name: name.clone(),
            element: row.optional("element"),
            tags: row.words("tags"),
            ..Unit::default()
        };
        let own =
            [Placements, SpaFloor, CritRate, CritDamage, CritCap, Dot, DotSeconds, BossDamage];
        for field in own.into_iter().chain(Field::PASSIVES).chain(Field::EXTRAS).chain(Field::GIVES)
        {
            unit.enter(field, row.optional(field.slug()));
        }
        let upgrades = upgrades.iter().scan(0.0, |spent, row| {
            *spent += row.get::<f64>("cost");
            Some([*spent, row.get("damage"), row.get("spa"), row.get("range")])
        });
        let title = row
            .optional::<String>("also_called")
            .map_or(name.clone(), |other| format!("{name} / {other}"));
        Self {
            slug: slug(&name),
            title,
            unit,
            gap: Gap::from_row(row),
            upgrades: upgrades.collect(),
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        let wanted = slug(name);
        Self::all().iter().find(|example| example.slug == wanted)
    }

    /// The example that a unit of this name starts from, such as Spade for `Spade 2`.
    pub fn behind(name: &str) -> Option<&'static Self> {
        Self::named(name).or_else(|| Self::named(stem(name)))
    }

    pub fn name(&self) -> &str {
        &self.unit.name
    }

    /// The upgrade whose damage, SPA and range a unit has, if any.
    pub fn upgrade_of(&self, unit: &Unit) -> Option<usize> {
        let stats = Field::BASE.map(|field| unit.get(field));
        self.upgrades.iter().rposition(|[_, published @ ..]| published.map(Some) == stats)
    }

    /// Gives a unit what is published of an upgrade.
    pub fn set_upgrade(&self, unit: &mut Unit, upgrade: usize) -> Result<(), UnitError> {
        let last = self.last_upgrade().unwrap_or(0);
        let stats = self.upgrades.get(upgrade).ok_or(UnitError::NoSuchUpgrade { last })?;
        Field::BASE
            .into_iter()
            .zip(&stats[1..])
            .for_each(|(field, value)| unit.enter(field, Some(*value)));
        // A free placement has no price to divide by.
        unit.enter(Field::Cost, Some(stats[0]).filter(|gold| *gold > 0.0));
        // These are published for the last upgrade alone.
        for field in [Field::SpaFloor].into_iter().chain(Field::EXTRAS) {
            unit.enter(field, self.unit.get(field).filter(|_| upgrade == last));
        }
        Ok(())
    }

    pub fn element(&self) -> Option<super::Element> {
        self.unit.element
    }

    /// `None` if its stats are unpublished.
    pub fn last_upgrade(&self) -> Option<usize> {
        self.upgrades.len().checked_sub(1)
    }

    /// At the given upgrade, or else at its last.
    pub fn unit(&self, upgrade: Option<usize>) -> Result<Unit, UnitError> {
        let mut unit = self.unit.clone();
        if let Some(last) = self.last_upgrade() {
            self.set_upgrade(&mut unit, upgrade.unwrap_or(last))?;
        }
        Ok(unit)
    }
}

impl Unit {
    /// Whether its damage, SPA or range is still an example's, and so not read off the player's game.
    pub(crate) fn has_example_stats(&self) -> bool {
        let stats = Field::BASE.map(|field| self.get(field));
        Example::all().iter().any(|example| {
            // One figure alone may match another unit's by chance.
            let least = if self.name.starts_with(&example.unit.name) { 1 } else { 3 };
            example.upgrades.iter().any(|[_, published @ ..]| {
                stats
                    .iter()
                    .zip(published)
                    .filter(|(ours, theirs)| **ours == Some(**theirs))
                    .count()
                    >= least
            })
        })
    }
}
