//! An account's blueprints. The open one is edited in place, and whatever comes from outside is added beside them.

use super::{Account, Module, Tpt2Error, Unlock, blueprint::Blueprint};
use crate::Versions;

impl Account {
    pub fn blueprints(&self) -> &[Blueprint] {
        &self.blueprints
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.blueprints.iter().position(|saved| saved.name == name)
    }

    fn blueprint_named(&self, name: &str) -> Option<&Blueprint> {
        self.place_of(name).map(|place| &self.blueprints[place])
    }

    /// The one that the player works on: the last that they opened, or else the first.
    pub fn open_blueprint(&self) -> Option<&Blueprint> {
        let opened = self.open_blueprint.as_ref().and_then(|name| self.blueprint_named(name));
        opened.or(self.blueprints.first())
    }

    /// With a free name and the modules that everybody has. It is not added.
    pub fn new_blueprint(&self) -> Blueprint {
        let starters = Module::matching(|module| module.unlock() == Unlock::Start);
        let mut names = (1..).map(|number| format!("Blueprint {number}"));
        let name = names.find(|name| self.place_of(name).is_none());
        Blueprint::new(&name.expect("numbers do not run out"), &starters)
    }

    /// Replaces nothing: if another has its name, it gets a number. Adding it twice adds it once.
    /// Returns the name that it has here.
    pub fn add_blueprint(&mut self, blueprint: &Blueprint) -> Result<String, Tpt2Error> {
        self.add_unless(blueprint, |saved| saved.ids == blueprint.ids)
    }

    fn add_unless(
        &mut self,
        blueprint: &Blueprint,
        will_do: impl Fn(&Blueprint) -> bool,
    ) -> Result<String, Tpt2Error> {
        let numbered = (2..).map(|number| format!("{} {number}", blueprint.name));
        let mut names = [blueprint.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| self.blueprint_named(name).is_none_or(&will_do));
        let name = name.expect("numbers do not run out");
        if self.place_of(&name).is_none() {
            let added = Blueprint { name: name.clone(), ids: blueprint.ids.clone() };
            added.check()?;
            if self.blueprints.len() >= Self::MAX_BLUEPRINTS {
                return Err(Tpt2Error::TooManyBlueprints);
            }
            self.blueprints.push(added);
        }
        Ok(name)
    }

    /// Adds them all, and opens the first.
    pub fn open_blueprints(&mut self, blueprints: &[Blueprint]) -> Result<(), Tpt2Error> {
        let names: Result<Vec<_>, _> =
            blueprints.iter().map(|blueprint| self.add_blueprint(blueprint)).collect();
        names?.iter().take(1).for_each(|name| self.open_named(name));
        Ok(())
    }

    /// The first needs no mention, so that opening it again changes nothing.
    fn open_named(&mut self, name: &str) {
        self.open_blueprint = self.place_of(name).filter(|place| *place > 0).map(|_| name.into());
    }

    /// Opens a copy of the open one, under a numbered name.
    pub fn duplicate_blueprint(&mut self) -> Result<(), Tpt2Error> {
        let original = self.open_blueprint().cloned().unwrap_or_else(|| self.new_blueprint());
        let name = self.add_unless(&original, |_| false)?;
        self.open_named(&name);
        Ok(())
    }

    /// Changes the open one, or adds a new one with the change if there is none.
    pub fn edit_blueprint(&mut self, change: impl FnOnce(&mut Blueprint)) -> Result<(), Tpt2Error> {
        let mut edited = self.open_blueprint().cloned().unwrap_or_else(|| self.new_blueprint());
        let place = self.place_of(&edited.name);
        change(&mut edited);
        edited.check()?;
        if self.place_of(&edited.name).is_some_and(|taken| Some(taken) != place) {
            return Err(Tpt2Error::BlueprintNameTaken);
        }
        let name = edited.name.clone();
        match place {
            Some(place) => self.blueprints[place] = edited,
            None => self.blueprints.push(edited),
        }
        self.open_named(&name);
        Ok(())
    }

    pub fn delete_blueprint(&mut self, name: &str) {
        self.blueprints.retain(|saved| saved.name != name);
        let open = self.open_blueprint.take().unwrap_or_default();
        self.open_named(&open);
    }

    /// Only the player's own edit replaces or removes one of theirs. A link's that has the same name is
    /// another blueprint, and gets a number.
    pub(super) fn merge_blueprints(&mut self, versions: Versions<Self>) {
        let Versions { base, opened, now, .. } = versions;
        let was_theirs = |name: &str| {
            base.blueprint_named(name).is_some_and(|it| opened.blueprint_named(name) == Some(it))
        };
        for Blueprint { name, .. } in &base.blueprints {
            if was_theirs(name) && now.place_of(name).is_none() {
                self.delete_blueprint(name);
            }
        }
        let to_open = versions.changed(|account| account.open_blueprint().map(|it| &it.name));
        for blueprint in &now.blueprints {
            let is_changed = versions.changed(|it| it.blueprint_named(&blueprint.name)).is_some();
            let name = match self.place_of(&blueprint.name) {
                _ if !is_changed => Some(blueprint.name.clone()).filter(|name| was_theirs(name)),
                Some(place) if was_theirs(&blueprint.name) => {
                    self.blueprints[place] = blueprint.clone();
                    Some(blueprint.name.clone())
                }
                // A full account takes no more, as the preview shows.
                _ => self.add_blueprint(blueprint).ok(),
            };
            if let Some(name) = name.filter(|_| to_open == Some(Some(&blueprint.name))) {
                self.open_named(&name);
            }
        }
    }
}
