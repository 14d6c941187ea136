//! Three accounts to try the advice on. Each has one real player's stats, and made-up modules.

use super::Stat;
use crate::{
    Named,
    named::named_enum,
    tower::{
        Account, Efficiency, Habit, HeldEffect, Module, ModuleType, Rarity, Slot, TowerError, table,
    },
};

named_enum! {
    Example is "example account" {
        Early = "early" "Early",
        Middle = "middle" "Middle",
        Late = "late" "Late",
    }
}

impl Example {
    /// The sample account's spare modules and balances, under this example's loadout and stats.
    pub fn account(self) -> Account {
        self.build().expect("the examples keep to the rules")
    }

    fn build(self) -> Result<Account, TowerError> {
        let mut account = Account::default().with_sample();
        let rules = account.rules();
        for name in Vec::from_iter(account.presets().iter().map(|preset| preset.name().to_owned()))
        {
            account.delete_preset(&name)?;
        }
        for module_type in ModuleType::all() {
            account.set_assist_unlocked(*module_type, false);
        }
        for row in table!("example_modules").rows().filter(|row| row.get::<Self>("stage") == self) {
            let (id, slot) = (account.add(row.get("module"), row.get("rarity"))?, row.get("slot"));
            let slots = &mut account.slots[row.get::<Module>("module").module_type()];
            slots.set_level(slot, row.get("level"));
            if slot == Slot::Assist {
                let percent = row.get("efficiency");
                slots.assist_unlocked = true;
                slots.efficiency =
                    Efficiency { main: percent, sub: percent, unique: Rarity::Mythic };
            }
            account.equip(id, Some(slot))?;
            let effects =
                row.words("effects").into_iter().map(|id| HeldEffect { id, locked: false });
            account.set_effects(&rules, id, effects.collect())?;
        }
        for row in table!("example_stats").rows() {
            account.set_stat(row.get::<Stat>("stat"), row.optional(self.slug()));
        }
        // Example habits give an income, so that the advice has days.
        for &habit in Habit::all() {
            habit.example().into_iter().for_each(|value| account.routine.set(habit, value));
        }
        Ok(account)
    }
}
