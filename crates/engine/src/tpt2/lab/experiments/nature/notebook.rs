//! The mutations that the player has recorded. As text, they have `;` between them.

use super::{Nature, NotebookError, SPECIES, Species, mutation::Mutation};
use crate::tpt2::lab::{
    LabError,
    slug::slugs,
    state::{Group, group},
    value::Value,
};

pub const MOST_MUTATIONS: usize = 120;

slugs! {
    pub enum TimeCondition { Any = "any", Day = "day", Night = "night" }
    pub enum HeatCondition { Any = "any", Neither = "neither", Hot = "hot", Cold = "cold" }
}

group! {
    /// What the player has typed for the next entry.
    pub struct NewMutation {
        pub name: String = "-name",
        pub species: Species = "-plant",
        pub time: TimeCondition = "-time",
        pub heat: HeatCondition = "-heat",
        pub hot_neighbours: usize = "-hot",
        pub cold_neighbours: usize = "-cold",
        pub near: String = "-near",
        pub garden: String = "-garden",
        pub pattern: String = "-pattern",
        pub points: f64 = "-points",
    }
}

impl NewMutation {
    fn entry(&self) -> String {
        let words = |text: &str, joint: &str| {
            let words = text.split([' ', ',', ';']).filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join(joint).to_ascii_lowercase()
        };
        let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
        [
            self.species.tier().text(),
            self.time.text(),
            self.heat.text(),
            self.hot_neighbours.text(),
            self.cold_neighbours.text(),
            words(&self.near, "_"),
            words(&self.garden, "_"),
            words(&self.pattern, ""),
            self.points.text(),
            name.replace('%', "%25").replace(';', "%3B"),
        ]
        .join(",")
    }
}

fn entries(notebook: &str) -> impl Iterator<Item = &str> {
    notebook.split(';').filter(|entry| !entry.is_empty())
}

pub(super) fn read(notebook: &str) -> Result<Vec<Mutation<'_>>, NotebookError> {
    if entries(notebook).count() > MOST_MUTATIONS {
        return Err(NotebookError::Full { most: MOST_MUTATIONS });
    }
    entries(notebook).map(Mutation::read).collect()
}

impl Nature {
    /// None if the notebook cannot be read, which `check` is about to refuse.
    pub(super) fn mutations(&self) -> Vec<Mutation<'_>> {
        read(&self.notebook).unwrap_or_default()
    }

    /// Adds what the player has typed, and gives its name.
    pub(super) fn record_mutation(&mut self) -> Result<String, LabError> {
        let (entry, fields) = (self.new_mutation.entry(), Self::fields());
        let Mutation { species, name, .. } = Mutation::read(&entry)?;
        let is_same =
            |old: &Mutation| old.species == species && old.name.eq_ignore_ascii_case(&name);
        if self.mutations().iter().any(is_same) {
            return Err(NotebookError::Duplicate { species, name }.into());
        }
        self.notebook = entries(&self.notebook).chain([&*entry]).collect::<Vec<_>>().join(";");
        fields.notebook.check_length(&self.notebook)?;
        self.new_mutation = Group::start(&fields.new_mutation);
        Ok(name)
    }

    /// The kinds after it move up, and a plant that ripened into it is a plain one again.
    pub(super) fn remove_mutation(&mut self, position: usize) -> Result<(), NotebookError> {
        let mut entries: Vec<&str> = entries(&self.notebook).collect();
        if position >= entries.len() {
            return Err(NotebookError::NoSuchEntry);
        }
        entries.remove(position);
        self.notebook = entries.join(";");
        let removed = SPECIES + position;
        self.harvested[removed] = false;
        self.harvested[removed..].rotate_left(1);
        for kind in self.ripened.iter_mut().filter(|kind| **kind >= removed) {
            *kind = if *kind == removed { 0 } else { *kind - 1 };
        }
        Ok(())
    }
}
