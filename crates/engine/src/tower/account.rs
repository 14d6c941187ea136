//! Everything that the planner knows about a player's account.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{
    Aims, Banner, Daily, Day, DrawLog, Edition, Effect, Efficiency, Goal, Held, Lab, Lifetime,
    Module, ModuleType, Preset, RerollSetup, Routine, Run, Snapshot, TowerError, UnknownModule,
    income::Counters, limits,
};
use crate::{HasReadings, Named, Overrides, Readings, amount::Limits, named::named_enum};

/// Saved as it stands, so a change to its shape needs a new save version (`docs/reference/formats.md`).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Account {
    #[serde(rename = "edition")]
    pub edition: Edition,
    #[serde(rename = "overrides")]
    pub overrides: Overrides,
    /// In order of priority.
    #[serde(rename = "goals")]
    pub goals: Vec<Goal>,
    #[serde(rename = "modules")]
    pub(super) modules: Vec<Held>,
    #[serde(rename = "unknown_modules")]
    pub(super) unknown_modules: Vec<UnknownModule>,
    #[serde(rename = "presets")]
    pub(super) presets: Vec<Preset>,
    #[serde(rename = "gems")]
    pub gems: u64,
    /// `None` until the player says.
    #[serde(rename = "gems_a_day")]
    pub gems_a_day: Option<u64>,
    #[serde(rename = "tickets")]
    pub tickets: u64,
    #[serde(rename = "stones")]
    pub stones: u64,
    #[serde(rename = "coins")]
    pub coins: f64,
    #[serde(rename = "shards")]
    pub shards: PerType<u64>,
    #[serde(rename = "reroll_shards")]
    pub reroll_shards: u64,
    /// The sub-effects that rerolls never give, of all types.
    #[serde(rename = "bans")]
    pub(super) bans: Vec<Effect>,
    /// The level of the Vault's Module Reroll Discount.
    #[serde(rename = "reroll_discount")]
    pub reroll_discount: u8,
    #[serde(rename = "slots")]
    pub slots: PerType<Slots>,
    /// Labs at level 0 are left out.
    #[serde(rename = "labs")]
    pub(super) labs: BTreeMap<Lab, u8>,
    /// Draws since the last epic.
    #[serde(rename = "pity")]
    pub pity: u32,
    /// Draws since the last rare.
    #[serde(rename = "rare_pity")]
    pub rare_pity: u32,
    #[serde(rename = "banner")]
    pub banner: Banner,
    /// The epic on the featured banner, now or next, once the player has said.
    #[serde(rename = "featured")]
    pub featured: Option<Module>,
    #[serde(rename = "routine")]
    pub routine: Routine,
    #[serde(rename = "runs")]
    pub(super) runs: Vec<Run>,
    /// From tier 1 up.
    #[serde(rename = "best_waves")]
    pub(super) best_waves: Vec<u32>,
    #[serde(rename = "draw_log")]
    pub draw_log: DrawLog,
    #[serde(rename = "lifetime")]
    pub lifetime: Option<Lifetime>,
    /// Incomes typed in by hand, other than gems.
    #[serde(rename = "daily_amounts")]
    pub(super) daily_amounts: BTreeMap<Daily, f64>,
    /// The types in which the player will merge nothing beyond their goals.
    #[serde(rename = "finished_types")]
    pub finished_types: BTreeSet<ModuleType>,
    /// The one edited last comes last.
    #[serde(rename = "rerolls")]
    pub(super) rerolls: Vec<RerollSetup>,
    /// The stats, and what else is read off the game.
    #[serde(rename = "readings")]
    pub readings: Readings,
    #[serde(rename = "aims")]
    pub aims: Aims,
    /// The modules that no advice takes out of their slots.
    #[serde(rename = "pinned")]
    pub pinned: BTreeSet<Module>,
    /// The oldest first.
    #[serde(rename = "history")]
    pub(super) history: Vec<Snapshot>,
    /// The game's running totals at each recent export, the oldest first.
    #[serde(rename = "counters")]
    pub(super) counters: Vec<Counters>,
    /// Today's tasks by their keys, each until a day or for good.
    #[serde(rename = "set_aside")]
    pub(super) set_aside: BTreeMap<String, Option<Day>>,
}

impl HasReadings for Account {
    fn readings(&self) -> &Readings {
        &self.readings
    }

    fn readings_mut(&mut self) -> &mut Readings {
        &mut self.readings
    }
}

impl Default for Account {
    fn default() -> Self {
        Self {
            edition: Edition::Live,
            overrides: Overrides::default(),
            goals: Vec::new(),
            modules: Vec::new(),
            unknown_modules: Vec::new(),
            presets: Vec::new(),
            gems: 0,
            gems_a_day: None,
            tickets: 0,
            stones: 0,
            coins: 0.0,
            shards: PerType::default(),
            reroll_shards: 0,
            bans: Vec::new(),
            reroll_discount: 0,
            slots: PerType::default(),
            labs: BTreeMap::new(),
            pity: 0,
            rare_pity: 0,
            banner: Banner::Standard,
            featured: None,
            routine: Routine::default(),
            runs: Vec::new(),
            best_waves: Vec::new(),
            draw_log: DrawLog::default(),
            lifetime: None,
            daily_amounts: BTreeMap::new(),
            finished_types: BTreeSet::new(),
            rerolls: Vec::new(),
            readings: Readings::default(),
            aims: Aims::default(),
            pinned: BTreeSet::new(),
            history: Vec::new(),
            counters: Vec::new(),
            set_aside: BTreeMap::new(),
        }
    }
}

impl Account {
    pub fn lab(&self, lab: Lab) -> u8 {
        self.labs.get(&lab).copied().unwrap_or(0)
    }

    pub fn set_lab(&mut self, lab: Lab, level: u8) {
        match level {
            0 => self.labs.remove(&lab),
            _ => self.labs.insert(lab, level),
        };
    }

    pub fn bans(&self, module_type: ModuleType) -> Vec<Effect> {
        self.bans.iter().copied().filter(|effect| effect.module_type() == module_type).collect()
    }

    /// Replaces the bans of one type.
    pub fn set_bans(&mut self, module_type: ModuleType, bans: &[Effect]) {
        let is_banned = |effect: &Effect| match effect.module_type() == module_type {
            true => bans.contains(effect),
            false => self.bans.contains(effect),
        };
        self.bans = Effect::all().iter().copied().filter(is_banned).collect();
    }

    /// Checks what the types cannot, for an account that was read from a save or edited by field.
    pub fn check(&self) -> Result<(), TowerError> {
        let live = &Edition::Live.rules_with(&self.overrides)?;
        let mut amounts = vec![
            (limits::GEMS, self.gems as f64),
            (limits::GEMS_A_DAY, self.gems_a_day.unwrap_or(0) as f64),
            (limits::TICKETS, self.tickets as f64),
            (limits::STONES, self.stones as f64),
            (limits::COINS, self.coins),
            (limits::REROLL_SHARDS, self.reroll_shards as f64),
            (limits::vault_discount(live), self.reroll_discount.into()),
            (limits::pity(live), self.pity.into()),
            (limits::rare_pity(live), self.rare_pity.into()),
            (limits::GOALS, self.goals.len() as f64),
            (Run::COUNT, self.runs.len() as f64),
            (Run::TIER, self.best_waves.len().max(1) as f64),
        ];
        for module_type in ModuleType::all() {
            amounts.push((limits::SHARDS, self.shards[*module_type] as f64));
            amounts.push((Lab::bans(*module_type).limits(), self.bans(*module_type).len() as f64));
            self.slots[*module_type].efficiency.levels()?;
            let levels = Slot::all().iter().map(|slot| self.slots[*module_type].level(*slot));
            amounts.extend(levels.map(|level| (limits::level(live), level.into())));
        }
        amounts.extend(self.labs.iter().map(|(lab, level)| (lab.limits(), f64::from(*level))));
        amounts.extend(self.best_waves.iter().map(|wave| (Run::WAVE, f64::from(*wave).max(1.0))));
        amounts.extend(self.daily_amounts.iter().map(|(daily, amount)| (daily.limits(), *amount)));
        for (limits, amount) in amounts {
            limits.check(amount)?;
        }
        if self.modules.len() + self.unknown_modules.len() > limits::MODULES {
            return Err(TowerError::TooManyModules);
        }
        let unknown = self.unknown_modules.iter().map(|unknown| &unknown.effects);
        let mut effects = self.modules.iter().map(|held| &held.effects).chain(unknown);
        if effects.any(|rolls| rolls.len() > limits::SUB_EFFECTS) {
            return Err(TowerError::TooManySubEffects);
        }
        let mut ids = BTreeSet::new();
        for held in &self.modules {
            held.module.check_rarity(held.rarity)?;
            limits::level(live).check(held.level.into())?;
            // Room is left above, as new modules count on from the highest id.
            if !ids.insert(held.id) || held.id.0 > u32::MAX / 2 {
                return Err(TowerError::BadId(held.id.0));
            }
        }
        self.check_presets()?;
        self.check_rerolls()?;
        self.check_history()?;
        self.check_counters()?;
        self.check_set_aside()?;
        self.readings.check(500, Limits::decimal("A saved reading", 0.0, 1e308))?;
        self.routine.check(live)?;
        self.draw_log.check(live)?;
        self.runs.iter().try_for_each(Run::check)?;
        self.goals.iter().try_for_each(|goal| goal.check(live))
    }
}

/// One value for each module type.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerType<T>([T; 4]);

impl<T> PerType<T> {
    pub fn from_fn(mut value: impl FnMut(ModuleType) -> T) -> Self {
        Self(std::array::from_fn(|index| value(ModuleType::all()[index])))
    }

    pub(super) fn values(self) -> impl Iterator<Item = T> {
        self.0.into_iter()
    }
}

impl<T> Index<ModuleType> for PerType<T> {
    type Output = T;

    fn index(&self, module_type: ModuleType) -> &T {
        &self.0[module_type as usize]
    }
}

impl<T> IndexMut<ModuleType> for PerType<T> {
    fn index_mut(&mut self, module_type: ModuleType) -> &mut T {
        &mut self.0[module_type as usize]
    }
}

named_enum! {
    Slot is "slot" {
        Primary = "primary" "Primary",
        Assist = "assist" "Assist",
    }
}

/// The two slots of one module type.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Slots {
    #[serde(rename = "primary_level")]
    primary_level: u16,
    #[serde(rename = "assist_level")]
    assist_level: u16,
    #[serde(rename = "assist_unlocked")]
    pub assist_unlocked: bool,
    #[serde(rename = "efficiency")]
    pub efficiency: Efficiency,
}

impl Slots {
    pub fn level(&self, slot: Slot) -> u16 {
        match slot {
            Slot::Primary => self.primary_level,
            Slot::Assist => self.assist_level,
        }
    }

    pub fn set_level(&mut self, slot: Slot, level: u16) {
        match slot {
            Slot::Primary => self.primary_level = level,
            Slot::Assist => self.assist_level = level,
        }
    }
}
