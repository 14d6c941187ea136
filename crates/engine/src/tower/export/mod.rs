//! The game's `tool_export.json`. `docs/reference/formats.md` lists what is read; nothing else is kept.

mod changes;
mod counters;
mod file;
mod history;
mod marks;
mod presets;
mod read;
mod stats;

pub use changes::Change;
pub use file::ExportError;

use super::{
    Account, Day, Effect, Habit, Held, Lab, Lifetime, ModuleType, PerType, Rarity, Run, Slot, Stat,
    UnknownModule, income::Counters, limits,
};
use crate::{Named, json::Object};

/// What an export says about an account. Whatever it leaves out is `None`, and stays as it was.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct GameExport {
    modules: Vec<Held>,
    unknown_modules: Vec<UnknownModule>,
    presets: Vec<presets::GamePreset>,
    gems: Option<u64>,
    tickets: Option<u64>,
    stones: Option<u64>,
    coins: Option<f64>,
    shards: PerType<Option<u64>>,
    reroll_shards: Option<u64>,
    bans: PerType<Option<Vec<Effect>>>,
    reroll_discount: Option<u8>,
    primary_levels: PerType<Option<u16>>,
    assist_levels: PerType<Option<u16>>,
    assists_unlocked: PerType<Option<bool>>,
    main_efficiencies: PerType<Option<u8>>,
    sub_efficiencies: PerType<Option<u8>>,
    unique_rarities: PerType<Option<Rarity>>,
    labs: Vec<(Lab, u8)>,
    /// Before any module.
    stats: Vec<(Stat, f64)>,
    pity: Option<u32>,
    rare_pity: Option<u32>,
    runs: Vec<Run>,
    best_waves: Vec<u32>,
    lifetime: Option<Lifetime>,
    counters: Option<Counters>,
    masteries: Vec<(Habit, f64)>,
    /// When the game wrote it, by UTC.
    pub day: Option<Day>,
    warnings: Vec<String>,
}

/// An account as an import would leave it.
#[derive(Debug, Clone, PartialEq)]
pub struct Import {
    pub account: Account,
    pub changes: Vec<Change>,
    pub warnings: Vec<String>,
}

impl Import {
    /// Replaces one account with another outright.
    pub fn replacing(before: &Account, account: Account) -> Self {
        Self { changes: changes::between(before, &account), account, warnings: Vec::new() }
    }
}

impl GameExport {
    /// Reads a file or pasted text. `file_name` only helps to say what a wrong file is.
    pub fn read(bytes: &[u8], file_name: Option<&str>) -> Result<Self, ExportError> {
        read::export(&Object(&file::parse(bytes, file_name)?))
    }

    /// Brings an account up to date. Goals, settings, protected marks and the player's own presets are kept.
    pub fn import(&self, before: &Account) -> Import {
        let mut account = before.clone();
        let warnings = account.carrying_stats(|account| self.update(account, before));
        stats::enter(&mut account, &self.stats);
        let warnings = self.warnings.iter().cloned().chain(warnings).collect();
        Import { warnings, ..Import::replacing(before, account) }
    }

    /// Whether the account has taken in a later export.
    pub fn is_outdated(&self, account: &Account) -> bool {
        self.counters
            .as_ref()
            .zip(account.counters.last())
            .is_some_and(|(own, latest)| own.is_before(latest))
    }

    /// Takes only its runs and its totals, which is all that an outdated export is good for.
    pub fn import_history(&self, before: &Account) -> Import {
        let mut account = before.clone();
        let warnings = Vec::from_iter(self.add_history(&mut account));
        Import { warnings, ..Import::replacing(before, account) }
    }

    /// Gives a warning if there is no room for the runs.
    fn add_history(&self, account: &mut Account) -> Option<String> {
        self.counters.iter().for_each(|counters| account.note_counters(counters));
        account.add_runs(&self.runs).err().map(|error| format!("Its runs are left out. {error}"))
    }

    /// Gives warnings.
    fn update(&self, account: &mut Account, before: &Account) -> Vec<String> {
        fn update<T: Copy>(field: &mut T, value: Option<T>) {
            *field = value.unwrap_or(*field);
        }
        presets::drop_replaced(account, &self.presets);
        let old_modules = std::mem::replace(&mut account.modules, self.modules.clone());
        let lost_marks = marks::carry_over(&old_modules, &mut account.modules);
        let lost_presets = presets::add(account, &self.presets);
        account.unknown_modules = self.unknown_modules.clone();
        update(&mut account.gems, self.gems);
        update(&mut account.tickets, self.tickets);
        update(&mut account.stones, self.stones);
        update(&mut account.coins, self.coins);
        update(&mut account.reroll_shards, self.reroll_shards);
        update(&mut account.reroll_discount, self.reroll_discount);
        let too_high =
            |pity: u32| Some((pity, limits::pity(&before.live_rules()).check(pity.into()).err()?));
        let too_high = self.pity.and_then(too_high).map(|(pity, error)| {
            format!("ModulePity is {pity}, and was left as it is here. {error}")
        });
        update(&mut account.pity, self.pity.filter(|_| too_high.is_none()));
        update(&mut account.rare_pity, self.rare_pity);
        for &module_type in ModuleType::all() {
            update(&mut account.shards[module_type], self.shards[module_type]);
            self.bans[module_type].iter().for_each(|bans| account.set_bans(module_type, bans));
            let slots = &mut account.slots[module_type];
            update(&mut slots.assist_unlocked, self.assists_unlocked[module_type]);
            update(&mut slots.efficiency.main, self.main_efficiencies[module_type]);
            update(&mut slots.efficiency.sub, self.sub_efficiencies[module_type]);
            update(&mut slots.efficiency.unique, self.unique_rarities[module_type]);
            let levels = [(Slot::Primary, self.primary_levels), (Slot::Assist, self.assist_levels)];
            for (slot, levels) in levels {
                slots.set_level(slot, levels[module_type].unwrap_or(slots.level(slot)));
            }
        }
        for (lab, level) in &self.labs {
            account.set_lab(*lab, *level);
        }
        account.reset_outdated_rerolls(before);
        let no_room = self.add_history(account);
        self.masteries.iter().for_each(|(habit, level)| account.routine.set(*habit, *level));
        account.lifetime = self.lifetime.or(account.lifetime);
        if !self.best_waves.is_empty() {
            account.best_waves = self.best_waves.clone();
        }
        too_high.into_iter().chain(no_room).chain(lost_marks).chain(lost_presets).collect()
    }
}
