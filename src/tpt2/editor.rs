//! Edits to the player's account of The Perfect Tower II.

use towerwright_engine::{
    Named, Readings,
    tpt2::{
        Account, Refusal,
        farming::Bonuses,
        town::{Building, Skill},
    },
};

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

    const CALCULATORS: &[Route] = &[
        Route::Blueprints,
        Route::Farming,
        Route::Essence,
        Route::DropSimulator,
        Route::UpgradeCosts,
        Route::Dyson,
        Route::Asteroids,
        Route::PowerPlant,
        Route::Boosts,
        Route::Construction,
        Route::Headquarters,
        Route::Factory,
        Route::Dust,
        Route::Refining,
        Route::Producers,
        Route::Crafter,
    ];

    fn outdated(&self, new: &Self) -> Vec<&'static str> {
        let (was, is) = (&self.farmer, &new.farmer);
        let is_changed = |skill: &Skill| self.town.has(*skill) != new.town.has(*skill);
        let is_raised = |building| self.town.tier(building) != new.town.tier(building);
        let changes = [
            ("rules", self.overrides != new.overrides),
            ("workshop", is_raised(Building::Workshop)),
            ("bonus", was.bonuses != is.bonuses || Bonuses::SKILLS.iter().any(is_changed)),
            ("plant-tier", is_raised(Building::PowerPlant)),
            (
                "boost",
                Building::all().iter().any(|own| self.town.boost(*own) != new.town.boost(*own)),
            ),
            ("construction-firm-tier", is_raised(Building::ConstructionFirm)),
            ("headquarters-tier", is_raised(Building::Headquarters)),
            ("military-tier", self.town.military_tier != new.town.military_tier),
            ("wave-term", was.wave_term != is.wave_term),
            ("wave-seconds", was.pace.seconds_per_wave != is.pace.seconds_per_wave),
            ("restart-seconds", was.pace.seconds_per_restart != is.pace.seconds_per_restart),
            ("difficulty", was.reach != is.reach),
            ("furthest", was.reach != is.reach),
        ];
        let skills =
            Skill::all().iter().filter(|skill| is_changed(skill)).map(|skill| skill.slug());
        changes
            .into_iter()
            .filter_map(|(name, changed)| changed.then_some(name))
            .chain(skills)
            .collect()
    }
}
