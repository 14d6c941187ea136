//! A made-up account, some way into the game.

use super::{
    Account, Element, Module, ModuleType, Region, Unlock,
    blueprint::Blueprint,
    factory,
    farming::{Difficulty, Reach, Stop},
    town::{Building, Skill},
};
use crate::Named;

/// The difficulty and the furthest wave in each of the first regions.
const REACH: [(Difficulty, u64); 7] = [
    (Difficulty::Impossible, 500),
    (Difficulty::Nightmare, 300),
    (Difficulty::Insane, 200),
    (Difficulty::Insane, 150),
    (Difficulty::Hard, 100),
    (Difficulty::Medium, 60),
    (Difficulty::Easy, 30),
];

impl Account {
    /// The sample account, with this account's overrides and spoiler settings.
    pub fn with_sample(&self) -> Self {
        let mut sample = Self::default();
        (sample.overrides, sample.shown) = (self.overrides.clone(), self.shown.clone());
        sample.town.set_tier(Building::Workshop, Some(6));
        sample.town.set_tier(Building::ConstructionFirm, Some(4));
        sample.town.set_tier(Building::Headquarters, Some(3));
        sample.town.set_skill(Skill::CheapMaterials, true);
        sample.ledger.difficulties = 28;
        sample.town.set_skill(Skill::Engineering, true);
        sample.town.set_skill(Skill::Analysis, true);
        sample.factory = factory::Entries::sample();
        sample.farmer.pace.seconds_per_wave = Some(1.5);
        sample.farmer.pace.seconds_per_restart = Some(6.0);
        for (name, value) in
            [("drones", 2e5), ("nanites", 8.0), ("rocket-cargo", 4.0), ("check-in", 240.0)]
        {
            sample.readings.set(name, Some(value));
        }
        "/2w1t3yy3G/1cbppt2yy2GgG/2t10G".clone_into(&mut sample.power_plant.layout);
        for (region, (difficulty, wave)) in Region::all().iter().zip(REACH) {
            sample.farmer.reach.insert(*region, Reach { difficulty, furthest: Stop::wave(wave) });
        }

        let owned = Module::matching(|module| match module.unlock() {
            Unlock::Start => true,
            Unlock::Wave { region, .. } => region.number() <= 5,
            Unlock::Drop { region, chance } => {
                region.number() <= 5 && chance >= 0.005 * f64::from(region.number())
            }
            Unlock::Challenge { region, level } => region.number() <= 3 && level <= 2,
            _ => false,
        });
        sample.owned.set(&owned, true);
        let is_early =
            |module: Module| module.unlock().region().is_none_or(|region| region.number() <= 7);
        let is_fiery = |module: Module| {
            module.elements() == [Element::Fire] && module.unlock().region().is_some()
        };
        let everyday = Module::matching(|module| {
            owned.contains(&module) && module.elements().iter().all(|e| *e == Element::Neutral)
        });
        let fire = Module::matching(|module| {
            module.unlock() == Unlock::Start
                || is_fiery(module)
                    && is_early(module)
                    && module.module_type() != ModuleType::Legendary
        });
        for blueprint in [Blueprint::new("Everyday", &everyday), Blueprint::new("Fire", &fire)] {
            sample.add_blueprint(&blueprint).expect("a valid blueprint");
        }
        sample
    }
}
