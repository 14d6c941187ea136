//! How an example, or a blank unit, becomes one of the player's own.
//!
//! A name stands for the saved unit if there is one, and until then for what it starts from. So the first
//! edit saves it, and every later edit under that name finds it.

use super::{Account, AccountError, Build, Example, Unit};
use crate::text::excerpt;

const BLANK_NAME: &str = "My unit";

/// A name less the number that [`Account::free_name`] may have added.
pub(super) fn stem(name: &str) -> &str {
    let numbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u8>().is_ok());
    numbered.map_or(name, |(stem, _)| stem)
}

impl Account {
    /// What an address calls a unit with nothing entered.
    pub const NEW_UNIT: &str = "new";

    /// The name that a unit has or will be saved under. An address may ask for it by an example's slug.
    pub fn unit_name(&self, asked: &str) -> String {
        match asked {
            _ if self.unit(asked).is_some() => asked.to_owned(),
            Self::NEW_UNIT => self.free_name(BLANK_NAME),
            _ => Example::behind(asked).map_or(asked, Example::name).to_owned(),
        }
    }

    /// With a number after it, if a saved unit has that name.
    pub fn free_name(&self, wanted: &str) -> String {
        Self::name_not_in(&[self], wanted)
    }

    pub(super) fn name_not_in(accounts: &[&Self], wanted: &str) -> String {
        let numbered =
            (2..).map(|number| format!("{} {number}", format!("{:.36}", stem(wanted)).trim_end()));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        let is_free = |name: &String| accounts.iter().all(|account| account.unit(name).is_none());
        names.find(is_free).expect("numbers do not run out")
    }

    /// The saved unit, or else the example at `upgrade` or the blank unit that its first edit starts from.
    pub fn unit_or_start(&self, name: &str, upgrade: Option<usize>) -> Result<Build, AccountError> {
        let start = match Example::behind(name) {
            _ if self.unit(name).is_some() => return self.build(name, None),
            Some(example) => example.unit(upgrade)?,
            None if stem(name) == BLANK_NAME => Unit::default(),
            None => return Err(AccountError::NoUnit(excerpt(name))),
        };
        Ok(Build::of(start.renamed(name)))
    }

    /// Saves the unit with a change. If the change does nothing, an example stays an example.
    pub fn edit_unit(
        &mut self,
        name: &str,
        upgrade: Option<usize>,
        change: impl FnOnce(&mut Build),
    ) -> Result<(), AccountError> {
        let before = self.unit_or_start(name, upgrade)?;
        let mut build = before.clone();
        change(&mut build);
        match self.unit(name) {
            _ if build == before => Ok(()),
            Some(_) => self.save(&[build]),
            None => self.add_unit(build),
        }
    }

    /// It joins the team if there is room.
    pub(super) fn add_unit(&mut self, build: Build) -> Result<(), AccountError> {
        let name = build.unit.name.clone();
        if self.unit(&name).is_some() {
            return Err(AccountError::NameTaken(name));
        }
        self.save(&[build])?;
        self.set_in_team(&name, self.team().len() < Self::TEAM_SIZE)
    }

    /// A saved unit keeps its relics and its place in the team. Any other is saved by being named.
    pub fn name_unit(
        &mut self,
        old: &str,
        upgrade: Option<usize>,
        new: &str,
    ) -> Result<(), AccountError> {
        match self.unit(old) {
            Some(_) => self.rename_unit(old, new),
            None => self.copy_unit(old, upgrade, new),
        }
    }

    /// The copy wears no relics, since it could only take them off the original.
    pub fn copy_unit(
        &mut self,
        original: &str,
        upgrade: Option<usize>,
        name: &str,
    ) -> Result<(), AccountError> {
        self.add_unit(Build::of(self.unit_or_start(original, upgrade)?.unit.renamed(name)))
    }

    /// Puts on each saved unit the relics of its build, and changes nothing else of it.
    pub fn equip(&mut self, builds: &[Build]) -> Result<(), AccountError> {
        let equipped = |advised: &Build| {
            let mut build = self.build(&advised.unit.name, None)?;
            build.wear(advised.relics().to_vec());
            Ok(build)
        };
        let builds = builds.iter().map(equipped).collect::<Result<Vec<_>, AccountError>>()?;
        self.save(&builds)
    }

    /// What a unit of `earlier` is called here, if its name is all that has changed.
    pub fn new_name_of(&self, earlier: &Self, name: &str) -> Option<&str> {
        let place = earlier.units().iter().position(|unit| unit.name == name)?;
        let unit = self.units().get(place).filter(|unit| earlier.unit(&unit.name).is_none())?;
        (unit.clone().renamed(name) == earlier.units()[place]).then_some(&unit.name)
    }
}
