//! How an account of The Perfect Tower II is saved and edited.

use towerwright_engine::{
    amount::Suffixes,
    tpt2::{Account, Refusal, suffixes},
};

use crate::{
    shell::{Edited, Route},
    store::{Format, Game, holdings},
};

impl Format for Account {
    fn check(&self) -> Result<(), String> {
        Account::check(self).map_err(|refusal| refusal.to_string())
    }
}

impl Game for Account {
    const ID: &str = "tpt2";
    const TITLE: &str = "The Perfect Tower II";

    fn suffixes() -> &'static Suffixes {
        suffixes()
    }

    fn summary(&self) -> String {
        holdings(&[
            (self.owned.ticked() as u64, "module ticked off", "modules ticked off"),
            (self.blueprints().len() as u64, "blueprint", "blueprints"),
            (self.farmer.reach.len() as u64, "region", "regions"),
        ])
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
    ];

    fn outdated(&self, new: &Self) -> Vec<&'static str> {
        let (was, is) = (&self.farmer, &new.farmer);
        let changes = [
            ("rules", self.overrides != new.overrides),
            ("workshop", self.workshop_tier != new.workshop_tier),
            ("engineering", self.engineering != new.engineering),
            ("bonus", was.bonuses != is.bonuses),
            ("wave-term", was.wave_term != is.wave_term),
            ("wave-seconds", was.pace.seconds_per_wave != is.pace.seconds_per_wave),
            ("restart-seconds", was.pace.seconds_per_restart != is.pace.seconds_per_restart),
            ("difficulty", was.reach != is.reach),
            ("furthest", was.reach != is.reach),
        ];
        changes.into_iter().filter_map(|(name, changed)| changed.then_some(name)).collect()
    }
}
