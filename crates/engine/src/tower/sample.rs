//! A made-up account in mid-game, for trying the app.

use super::{
    Account, EQUIPPED, Edition, Efficiency, HeldEffect, Lab, ModuleType, Rarity, Slot, TowerError,
    table,
};
use crate::Named;

impl Account {
    /// The sample in place of what an import would replace. Goals, logs and settings stay, and nothing is
    /// protected, so that no made-up choice outlives the player's own import.
    pub fn with_sample(&self) -> Self {
        let Self { edition, gems_a_day, banner, featured, .. } = *self;
        let sample = sample().expect("the sample keeps to the rules");
        Self {
            edition,
            overrides: self.overrides.clone(),
            goals: self.goals.clone(),
            gems_a_day,
            banner,
            featured,
            routine: self.routine.clone(),
            runs: self.runs.clone(),
            counters: self.counters.clone(),
            draw_log: self.draw_log.clone(),
            daily_amounts: self.daily_amounts.clone(),
            rerolls: self.rerolls.clone(),
            readings: self.readings.clone(),
            aims: self.aims.clone(),
            ..sample
        }
    }
}

fn sample() -> Result<Account, TowerError> {
    let rules = Edition::Live.rules();
    let mut account = Account {
        gems: 8_400,
        tickets: 10,
        stones: 340,
        coins: 3.2e12,
        reroll_shards: 185_000,
        pity: 37,
        rare_pity: 2,
        ..Account::default()
    };
    let slots = [(116, 9_400), (112, 2_150), (131, 600), (96, 5_800)];
    for (module_type, (level, shards)) in ModuleType::all().iter().zip(slots) {
        account.slots[*module_type].set_level(Slot::Primary, level);
        account.shards[*module_type] = shards;
    }
    for (lab, level) in [(Lab::shard_cost(), 12), (Lab::coin_cost(), 8), (Lab::shatter_shards(), 1)]
    {
        account.set_lab(lab, level);
    }
    let assists = [(ModuleType::Cannon, 45, 20, 12), (ModuleType::Core, 30, 10, 10)];
    for (module_type, level, main, sub) in assists {
        account.set_assist_unlocked(module_type, true);
        account.slots[module_type].set_level(Slot::Assist, level);
        account.slots[module_type].efficiency = Efficiency { main, sub, ..Efficiency::default() };
    }
    let mut tournament = Vec::new();
    for row in table!("sample_modules").rows() {
        let rarity: Rarity = row.get("rarity");
        for _ in 0..row.get::<u32>("count") {
            let id = account.add(row.get("module"), rarity)?;
            account.equip(id, row.optional("slot"))?;
            tournament.extend(row.optional("tournament").map(|slot| (id, row.get("module"), slot)));
            let effects = row.text("effects").split(' ').filter_map(|id| id.parse().ok());
            account.set_effects(
                rules,
                id,
                effects.map(|id| HeldEffect { id, locked: false }).collect(),
            )?;
        }
    }
    account.add_preset("Farming", true, &account.copies_in(EQUIPPED)?)?;
    account.add_preset("Tournament", true, &tournament)?;
    Ok(account)
}
