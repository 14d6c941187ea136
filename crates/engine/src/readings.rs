//! Numbers that a player has read off their game, each under a name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Versions,
    amount::{AmountError, Limits},
};

/// Names that this version does not know are kept, and loading checks no name's limits. So the code that
/// uses a reading must check it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Readings(BTreeMap<String, f64>);

impl Readings {
    pub(crate) fn check(&self, most: u32, each: Limits) -> Result<(), AmountError> {
        Limits::whole("The number of figures kept", 0.0, most.into()).check(self.0.len() as f64)?;
        self.0.values().try_for_each(|value| each.check(*value).map(drop))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, value)| (name.as_str(), *value))
    }

    /// Name by name.
    pub(crate) fn merge(&mut self, versions: Versions<Self>) {
        versions.of(|readings| &readings.0).entries(&mut self.0);
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.get(name).copied()
    }

    pub fn set(&mut self, name: &str, value: Option<f64>) {
        match value {
            Some(value) => self.0.insert(name.to_owned(), value),
            None => self.0.remove(name),
        };
    }
}

/// An account that keeps numbers read off the game, under their parameters' names.
pub trait HasReadings {
    fn readings(&self) -> &Readings;

    fn readings_mut(&mut self) -> &mut Readings;
}
