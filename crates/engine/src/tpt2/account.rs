//! Everything that a player has entered about their game.

use serde::{Deserialize, Serialize};

use super::{
    Maxed, Module, Owned, Spoiler, Tpt2Error,
    blueprint::Blueprint,
    costs::{self, HighTiers},
    factory,
    farming::{Drilling, EssenceRoll, Farmer},
    lab::Laboratory,
    power::Plant,
    rulebook,
    town::{Ledger, Town},
};
use crate::{Named, Overrides, Readings, amount::Limits};

// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    #[serde(rename = "owned")]
    pub owned: Owned,
    #[serde(rename = "maxed", default, skip_serializing_if = "Maxed::is_blank")]
    pub maxed: Maxed,
    #[serde(rename = "shown")]
    pub shown: Vec<Spoiler>,
    /// No two have the same name.
    #[serde(rename = "blueprints")]
    pub(super) blueprints: Vec<Blueprint>,
    /// Its name, unless it is the first.
    #[serde(rename = "open_blueprint")]
    pub(super) open_blueprint: Option<String>,
    #[serde(rename = "farmer")]
    pub farmer: Farmer,
    #[serde(rename = "essence_roll")]
    pub essence_roll: EssenceRoll,
    #[serde(rename = "drilling")]
    pub drilling: Drilling,
    #[serde(rename = "high_tiers")]
    pub high_tiers: HighTiers,
    #[serde(rename = "laboratory")]
    pub laboratory: Laboratory,
    #[serde(rename = "factory")]
    pub factory: factory::Entries,
    #[serde(rename = "town")]
    pub town: Town,
    /// Numbers from the game that have no other place, most by their parameters' names.
    #[serde(rename = "readings")]
    pub readings: Readings,
    #[serde(rename = "power_plant")]
    pub power_plant: Plant,
    #[serde(rename = "ledger")]
    pub ledger: Ledger,
    #[serde(rename = "overrides")]
    pub overrides: Overrides,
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
    pub(super) const MAX_BLUEPRINTS: usize = 200;
    pub(super) const MAX_OWNED: usize = 5_000;

    /// A new account that owns these modules.
    pub fn owning(owned: Owned) -> Self {
        Self { owned, ..Self::default() }
    }

    pub fn check(&self) -> Result<(), Tpt2Error> {
        costs::FACTOR.check_if_known(self.high_tiers.factor)?;
        if self.owned.ticked() > Self::MAX_OWNED {
            return Err(Tpt2Error::TooManyOwned);
        }
        if self.blueprints.len() > Self::MAX_BLUEPRINTS {
            return Err(Tpt2Error::TooManyBlueprints);
        }
        self.blueprints.iter().try_for_each(Blueprint::check)?;
        self.maxed.check()?;
        self.factory.check()?;
        self.town.check()?;
        self.readings.check(500, Limits::decimal("A saved reading", -1e308, 1e308))?;
        self.power_plant.check()?;
        self.ledger.check()?;
        self.farmer.check()?;
        self.drilling.check()?;
        Ok(rulebook().check(&self.overrides)?)
    }

    pub fn missing(&self, among: &[Module]) -> Vec<Module> {
        among.iter().copied().filter(|module| !self.owned.has(*module)).collect()
    }

    /// Those that the player may see, by name. A module that they own is never a spoiler.
    pub fn visible(&self, is_wanted: impl Fn(Module) -> bool) -> Vec<Module> {
        let may_see = |module: Module| !module.is_spoiler(&self.shown) || self.owned.has(module);
        let mut modules = Module::matching(|module| is_wanted(module) && may_see(module));
        modules.sort_by_key(|module| module.name());
        modules
    }
}
