//! A player's saved units, relics, team and settings.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    AccountError, Build, Dispute, EtherealGoal, Example, Relic, Rerolls, TeamError, TraitCounts,
    Unit, rules,
};
use crate::{Overrides, Readings, amount::Limits, text::excerpt};

// Saves and links hold these names, so they never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    /// No two have the same name.
    #[serde(rename = "units")]
    pub(super) units: Vec<Unit>,
    #[serde(rename = "relics")]
    pub(super) relics: Vec<OwnedRelic>,
    /// Names of units.
    #[serde(rename = "team")]
    pub(super) team: Vec<String>,
    /// The units to etherealize, in order.
    #[serde(rename = "fusions")]
    pub ethereal_goals: Vec<EtherealGoal>,
    #[serde(rename = "pity")]
    pub pity: TraitCounts,
    #[serde(rename = "pity_limits")]
    pub pity_limits: TraitCounts,
    /// Numbers read off the game, under keys that say what they are.
    #[serde(rename = "readings")]
    pub readings: Readings,
    #[serde(rename = "assumed")]
    pub assumed: Vec<Dispute>,
    #[serde(rename = "overrides")]
    pub overrides: Overrides,
}

// Saves and links hold these names, so they never change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedRelic {
    #[serde(rename = "relic")]
    pub relic: Relic,
    #[serde(rename = "worn_by")]
    pub worn_by: Option<String>,
}

impl OwnedRelic {
    fn is_on(&self, name: &str) -> bool {
        self.worn_by.as_deref() == Some(name)
    }
}

fn check_names<'a>(names: impl IntoIterator<Item = &'a String>) -> Result<(), AccountError> {
    let mut seen = BTreeSet::new();
    for name in names {
        if !seen.insert(name) {
            return Err(AccountError::RepeatedName(excerpt(name)));
        }
        let is_valid = (1..=40).contains(&name.chars().count()) && name.trim() == name;
        if !is_valid || name.contains(char::is_control) {
            return Err(AccountError::BadName);
        }
    }
    Ok(())
}

impl crate::HasReadings for Account {
    fn readings(&self) -> &Readings {
        &self.readings
    }

    fn readings_mut(&mut self) -> &mut Readings {
        &mut self.readings
    }
}

impl Account {
    /// Our limit, not the game's.
    pub const TEAM_SIZE: usize = 8;
    pub(super) const MOST_RELICS: usize = 1_000;
    pub(super) const MOST_UNITS: usize = 100;
    pub(super) const MOST_ETHEREAL_GOALS: usize = 50;

    pub fn check(&self) -> Result<(), AccountError> {
        let limits = [
            (self.units.len(), Self::MOST_UNITS, AccountError::TooManyUnits),
            (self.relics.len(), Self::MOST_RELICS, AccountError::TooManyRelics),
            (self.team.len(), Self::TEAM_SIZE, TeamError::TooLarge.into()),
            (
                self.ethereal_goals.len(),
                Self::MOST_ETHEREAL_GOALS,
                AccountError::TooManyEtherealGoals,
            ),
        ];
        if let Some((.., error)) = limits.into_iter().find(|(count, most, _)| count > most) {
            return Err(error);
        }
        check_names(self.units.iter().map(|unit| &unit.name))?;
        check_names(&self.team)?;
        check_names(self.ethereal_goals.iter().map(|goal| &goal.name))?;
        self.relics.iter().try_for_each(|owned| owned.relic.check())?;
        self.units.iter().try_for_each(|unit| self.equipped(unit).check())?;
        let mut named = self.team.iter().chain(self.relics.iter().flat_map(|owned| &owned.worn_by));
        if let Some(name) = named.find(|name| self.unit(name).is_none()) {
            return Err(AccountError::NoUnit(excerpt(name)));
        }
        self.ethereal_goals.iter().try_for_each(EtherealGoal::check)?;
        self.pity.check(Rerolls::PITY)?;
        self.pity_limits.check(Rerolls::LIMIT)?;
        self.readings.check(500, Limits::decimal("A saved reading", 0.0, 1e308))?;
        Ok(rules::check(&self.overrides)?)
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn unit(&self, name: &str) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.name == name)
    }

    pub(super) fn equipped(&self, unit: &Unit) -> Build {
        let mut build = Build::of(unit.clone());
        let worn = self.relics.iter().filter(|owned| owned.is_on(&unit.name));
        build.wear(worn.map(|owned| owned.relic.clone()).collect());
        build
    }

    /// The saved unit of that name with its relics, or else the example of that name at `upgrade`.
    pub fn build(&self, name: &str, upgrade: Option<usize>) -> Result<Build, AccountError> {
        match self.unit(name) {
            Some(unit) => Ok(self.equipped(unit)),
            None => {
                let example =
                    Example::named(name).ok_or_else(|| AccountError::NoUnit(excerpt(name)))?;
                Ok(Build::of(example.unit(upgrade)?))
            }
        }
    }

    /// Replaces any saved units of the same names. For each relic it takes a free copy, or failing that
    /// one off another unit, or failing that adds one to the inventory.
    pub fn save(&mut self, builds: &[Build]) -> Result<(), AccountError> {
        let is_saved = |name: &String| builds.iter().any(|build| build.unit.name == *name);
        self.relics.iter_mut().for_each(|owned| drop(owned.worn_by.take_if(|name| is_saved(name))));
        for build @ Build { unit, .. } in builds {
            build.check()?;
            match self.units.iter_mut().find(|saved| saved.name == unit.name) {
                Some(saved) => *saved = unit.clone(),
                None => self.units.push(unit.clone()),
            }
            for relic in build.relics() {
                let is_offered = |candidate: &&mut OwnedRelic| {
                    candidate.relic == *relic && !candidate.worn_by.as_ref().is_some_and(is_saved)
                };
                let worn_by = Some(unit.name.clone());
                match self
                    .relics
                    .iter_mut()
                    .filter(is_offered)
                    .min_by_key(|candidate| candidate.worn_by.is_some())
                {
                    Some(owned) => owned.worn_by = worn_by,
                    None => self.relics.push(OwnedRelic { relic: relic.clone(), worn_by }),
                }
            }
        }
        self.check()
    }

    /// It keeps its relics and its place in the team.
    pub(super) fn rename_unit(&mut self, old: &str, new: &str) -> Result<(), AccountError> {
        if old != new && self.unit(new).is_some() {
            return Err(AccountError::NameTaken(new.to_owned()));
        }
        self.replace_name(old, new);
        self.check()
    }

    pub(super) fn replace_name(&mut self, old: &str, new: &str) {
        let worn = self.relics.iter_mut().flat_map(|owned| &mut owned.worn_by);
        let names =
            self.units.iter_mut().map(|unit| &mut unit.name).chain(&mut self.team).chain(worn);
        names.filter(|name| *name == old).for_each(|name| new.clone_into(name));
    }

    /// Its relics stay in the inventory.
    pub fn delete_unit(&mut self, name: &str) {
        self.units.retain(|unit| unit.name != name);
        self.team.retain(|member| member != name);
        self.relics
            .iter_mut()
            .filter(|owned| owned.is_on(name))
            .for_each(|owned| owned.worn_by = None);
    }

    pub fn is_in_team(&self, name: &str) -> bool {
        self.team.iter().any(|member| member == name)
    }

    pub fn team(&self) -> Vec<Build> {
        self.units
            .iter()
            .filter(|unit| self.is_in_team(&unit.name))
            .map(|unit| self.equipped(unit))
            .collect()
    }

    pub fn set_in_team(&mut self, name: &str, is_in: bool) -> Result<(), AccountError> {
        self.team.retain(|member| member != name);
        self.team.extend(is_in.then(|| name.to_owned()));
        self.check()
    }

    pub fn relics(&self) -> &[OwnedRelic] {
        &self.relics
    }

    pub fn owns(&self, relic: &Relic) -> bool {
        self.relics.iter().any(|owned| owned.relic == *relic)
    }

    /// The relics that are free, or on a unit that may give them up.
    pub fn stock(&self, may_take_from: &dyn Fn(&str) -> bool) -> Vec<Relic> {
        let offered =
            self.relics.iter().filter(|owned| owned.worn_by.as_deref().is_none_or(may_take_from));
        offered.map(|owned| owned.relic.clone()).collect()
    }

    /// The unit that [`Self::save`] would take it off, if no copy is free.
    pub fn taken_from(&self, relic: &Relic) -> Option<&str> {
        let copies = self.relics.iter().filter(|owned| owned.relic == *relic);
        copies.min_by_key(|owned| owned.worn_by.is_some())?.worn_by.as_deref()
    }

    pub fn add_relic(&mut self, relic: Relic) -> Result<(), AccountError> {
        if self.relics.len() >= Self::MOST_RELICS {
            return Err(AccountError::TooManyRelics);
        }
        relic.check()?;
        self.relics.push(OwnedRelic { relic, worn_by: None });
        Ok(())
    }

    /// Finds a relic by value, as another tab may have changed the order of the list.
    pub fn place_of(&self, owned: &OwnedRelic) -> Result<usize, AccountError> {
        self.relics.iter().rposition(|candidate| candidate == owned).ok_or(AccountError::RelicGone)
    }

    pub(super) fn replace_relic(
        &mut self,
        old: &OwnedRelic,
        relic: Relic,
    ) -> Result<(), AccountError> {
        self.set_relic(self.place_of(old)?, relic)
    }

    /// Changes the relic at a place in [`Self::relics`]. It stays on its unit, unless its slot changes.
    pub fn set_relic(&mut self, place: usize, relic: Relic) -> Result<(), AccountError> {
        relic.check()?;
        let owned = self.relics.get_mut(place).ok_or(AccountError::RelicGone)?;
        let worn_by = owned.worn_by.take().filter(|_| owned.relic.slot == relic.slot);
        *owned = OwnedRelic { relic, worn_by };
        Ok(())
    }

    pub fn take_off(&mut self, owned: &OwnedRelic) -> Result<(), AccountError> {
        self.place_of(owned).map(|index| self.relics[index].worn_by = None)
    }

    /// Refuses one that is worn.
    pub fn delete_relic(&mut self, owned: &OwnedRelic) -> Result<(), AccountError> {
        match &owned.worn_by {
            Some(name) => Err(AccountError::RelicWorn { wearer: name.clone() }),
            None => self.place_of(owned).map(|index| drop(self.relics.remove(index))),
        }
    }

    /// The part that a link carries: the wanted units and their relics. `with_inventory` adds every
    /// other relic, and the units that wear them.
    pub fn for_link(&self, is_wanted: &dyn Fn(&str) -> bool, with_inventory: bool) -> Self {
        let is_needed = |name: &str| {
            is_wanted(name) || with_inventory && self.relics.iter().any(|owned| owned.is_on(name))
        };
        let is_carried =
            |owned: &&OwnedRelic| with_inventory || owned.worn_by.as_deref().is_some_and(is_wanted);
        Self {
            units: self.units.iter().filter(|unit| is_needed(&unit.name)).cloned().collect(),
            relics: self.relics.iter().filter(is_carried).cloned().collect(),
            team: self.team.iter().filter(|name| is_wanted(name)).cloned().collect(),
            ..Self::default()
        }
    }
}
