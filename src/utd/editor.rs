//! Edits to the player's account of Universal Tower Defense.

use towerwright_engine::{
    Readings,
    utd::{Account, Refusal},
};
use towerwright_store::Address;

use super::draft::{changes, first_unit};
use crate::shell::{Edited, HasReadings, Route};

impl HasReadings for Account {
    fn readings(&self) -> &Readings {
        &self.readings
    }

    fn readings_mut(&mut self) -> &mut Readings {
        &mut self.readings
    }
}

impl Edited for Account {
    type Refusal = Refusal;

    const CALCULATORS: &[Route] = {
        use Route::*;
        &[
            UnitBuilder,
            Relics,
            Team,
            Traits,
            Summons,
            RollSimulator,
            Ethereal,
            Evolution,
            Farms,
            BossFight,
            Modes,
        ]
    };

    fn outdated(&self, new: &Self) -> Vec<&'static str> {
        let is_a_relic_gone =
            self.relics().iter().any(|old| new.relics().iter().all(|own| own.relic != old.relic));
        let changes = [
            ("rules", self.overrides != new.overrides),
            (
                "relics",
                is_a_relic_gone || self.relics() != new.relics() && self.units() != new.units(),
            ),
            ("relic", is_a_relic_gone),
            ("upgrades-left", is_a_relic_gone),
        ];
        changes.into_iter().filter_map(|(name, changed)| changed.then_some(name)).collect()
    }

    fn orphaned(&self, new: &Self, address: &Address) -> Vec<&'static str> {
        let is_gone = |name| self.unit(name).is_some() && new.unit(name).is_none();
        let is_another = address.get("unit").map_or(first_unit(self) != first_unit(new), is_gone);
        let of_unit = changes().chain(["unit"]).filter(|_| is_another);
        of_unit.chain(address.get("versus").is_some_and(is_gone).then_some("versus")).collect()
    }
}
