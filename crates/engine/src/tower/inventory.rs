//! The modules that a player holds, and edits to them.

use serde::{Deserialize, Serialize};

use super::{Account, Edition, Module, ModuleType, Rarity, Rules, Slot, TowerError, limits};
use crate::Named;

/// Tells one held module from the others in its account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HeldId(pub(super) u32);

impl std::fmt::Display for HeldId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Held {
    #[serde(rename = "id")]
    pub id: HeldId,
    #[serde(rename = "module")]
    pub module: Module,
    #[serde(rename = "rarity")]
    pub rarity: Rarity,
    /// Counts in the classic edition only.
    #[serde(rename = "level")]
    pub level: u16,
    #[serde(rename = "effects")]
    pub effects: Vec<HeldEffect>,
    #[serde(rename = "equipped")]
    pub equipped: Option<Slot>,
    #[serde(rename = "protected")]
    pub protected: bool,
    /// The names of the presets that use this copy.
    #[serde(rename = "presets")]
    pub(super) presets: Vec<String>,
}

/// A sub-effect on a module.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct HeldEffect {
    /// The game's id for an effect at a rarity, kept even if [`Rules::sub_effect`] does not know it.
    #[serde(rename = "id")]
    pub id: u32,
    #[serde(rename = "locked")]
    pub locked: bool,
}

/// An imported module whose name or rarity is unknown to us, in the game's own numbers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct UnknownModule {
    #[serde(rename = "module_id")]
    pub(super) module_id: u64,
    #[serde(rename = "rarity_id")]
    pub(super) rarity_id: u64,
    #[serde(rename = "effects")]
    pub(super) effects: Vec<HeldEffect>,
    #[serde(rename = "equipped")]
    pub(super) equipped: Option<Slot>,
}

/// Why a module cannot have a sub-effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("a module never has the same effect twice")]
    Repeated,
    #[error("it belongs to another module type")]
    OtherType,
    #[error("a sub-effect is never rarer than its module")]
    TooRare,
}

impl Held {
    pub(super) fn new(id: HeldId, module: Module, rarity: Rarity) -> Self {
        Self {
            id,
            module,
            rarity,
            level: 1,
            effects: Vec::new(),
            equipped: None,
            protected: false,
            presets: Vec::new(),
        }
    }

    /// Equipped or protected, and so never spent.
    pub(super) fn is_kept(&self) -> bool {
        self.equipped.is_some() || self.protected
    }

    /// Orders copies of one name and rarity from the first to give up to the last.
    pub(super) fn worth(&self) -> impl Ord + use<> {
        let rules = Edition::Live.rules();
        let rarity =
            |roll: &HeldEffect| rules.sub_effect(roll.id).map_or(0, |(_, rarity)| rarity as u32);
        let locks = self.effects.iter().filter(|roll| roll.locked).count();
        let effects: u32 = self.effects.iter().map(rarity).sum();
        let marks = (self.equipped.is_some(), self.protected, self.presets.len());
        (marks, self.level, locks, effects, self.effects.len())
    }
}

impl Module {
    pub(super) fn check_rarity(self, rarity: Rarity) -> Result<(), TowerError> {
        match self.drawn_as() {
            _ if self.rarities().contains(&rarity) => Ok(()),
            drawn_as if rarity < drawn_as => Err(TowerError::BelowDrawnRarity(self, rarity)),
            Rarity::Common => Err(TowerError::CommonNeverMerges(self)),
            _ => Err(TowerError::RareStops(self, rarity)),
        }
    }
}

impl Account {
    pub fn modules(&self) -> &[Held] {
        &self.modules
    }

    pub fn unknown_modules(&self) -> &[UnknownModule] {
        &self.unknown_modules
    }

    pub fn held(&self, id: HeldId) -> Result<&Held, TowerError> {
        self.modules.iter().find(|held| held.id == id).ok_or(TowerError::NotHeld)
    }

    pub(super) fn held_mut(&mut self, id: HeldId) -> Result<&mut Held, TowerError> {
        self.modules.iter_mut().find(|held| held.id == id).ok_or(TowerError::NotHeld)
    }

    pub fn copies(&self, module: Module, rarity: Rarity) -> impl Iterator<Item = &Held> {
        self.modules.iter().filter(move |held| held.module == module && held.rarity == rarity)
    }

    /// The highest rarity held of a module.
    pub fn best(&self, module: Module) -> Option<Rarity> {
        self.modules.iter().filter(|held| held.module == module).map(|held| held.rarity).max()
    }

    /// The epics held at five stars.
    pub fn maxed(&self) -> Vec<Module> {
        let five_stars: Vec<&Held> =
            self.modules.iter().filter(|h| h.rarity == Rarity::Ancestral5).collect();
        let is_maxed = |module: &Module| five_stars.iter().any(|held| held.module == *module);
        Module::all().iter().copied().filter(is_maxed).collect()
    }

    /// Ids that no held module has.
    pub(super) fn free_ids(&self) -> impl Iterator<Item = HeldId> + use<> {
        self.modules.iter().map(|held| held.id.0).max().map_or(1.., |last| last + 1..).map(HeldId)
    }

    pub fn add(&mut self, module: Module, rarity: Rarity) -> Result<HeldId, TowerError> {
        self.set_count(module, rarity, self.copies(module, rarity).count() + 1)?;
        Ok(self.modules[self.modules.len() - 1].id)
    }

    pub fn remove(&mut self, id: HeldId) -> Result<(), TowerError> {
        self.held(id)?;
        self.modules.retain(|held| held.id != id);
        Ok(())
    }

    /// Adds plain copies, or removes the plainest. An equipped or protected one is never removed.
    pub fn set_count(
        &mut self,
        module: Module,
        rarity: Rarity,
        count: usize,
    ) -> Result<(), TowerError> {
        module.check_rarity(rarity)?;
        let mut copies: Vec<&Held> = self.copies(module, rarity).collect();
        let others = self.modules.len() + self.unknown_modules.len() - copies.len();
        if count > limits::MODULES.saturating_sub(others) {
            return Err(TowerError::TooManyModules);
        }
        let added = count.saturating_sub(copies.len());
        copies.sort_by_key(|held| (held.worth(), std::cmp::Reverse(held.id)));
        copies.truncate(copies.len().saturating_sub(count));
        if copies.iter().any(|held| held.is_kept()) {
            return Err(TowerError::Kept(module));
        }
        let removed: Vec<HeldId> = copies.iter().map(|held| held.id).collect();
        self.modules.retain(|held| !removed.contains(&held.id));
        self.modules.extend(self.free_ids().take(added).map(|id| Held::new(id, module, rarity)));
        Ok(())
    }

    pub fn set_rarity(&mut self, id: HeldId, rarity: Rarity) -> Result<(), TowerError> {
        let held = self.held_mut(id)?;
        held.module.check_rarity(rarity)?;
        held.rarity = rarity;
        Ok(())
    }

    pub fn set_protected(&mut self, id: HeldId, protected: bool) -> Result<(), TowerError> {
        self.held_mut(id)?.protected = protected;
        Ok(())
    }

    /// Sets a module's own level without paying for it.
    pub fn set_level(&mut self, rules: &Rules, id: HeldId, level: u16) -> Result<(), TowerError> {
        let held = self.held_mut(id)?;
        let cap = rules.level_cap(held.rarity);
        if level > cap {
            return Err(TowerError::AboveLevelCap { rarity: held.rarity, cap, level });
        }
        held.level = level;
        Ok(())
    }

    /// Puts a module in a slot, in place of whatever was there, or takes it out.
    pub fn equip(&mut self, id: HeldId, slot: Option<Slot>) -> Result<(), TowerError> {
        let module = self.held(id)?.module;
        let module_type = module.module_type();
        if slot == Some(Slot::Assist) && !self.slots[module_type].assist_unlocked {
            return Err(TowerError::AssistLocked(module_type));
        }
        let namesakes = self.modules.iter().filter(|held| held.module == module && held.id != id);
        let mut taken = namesakes.filter_map(|held| held.equipped);
        if let Some(other) = taken.find(|other| slot.is_some_and(|slot| slot != *other)) {
            return Err(TowerError::SameNameEquipped(module, other));
        }
        for held in self.modules.iter_mut().filter(|held| held.module.module_type() == module_type)
        {
            if held.id == id {
                held.equipped = slot;
            } else if held.equipped == slot {
                held.equipped = None;
            }
        }
        Ok(())
    }

    /// Locking an assist slot takes its module out, and keeps its level.
    pub fn set_assist_unlocked(&mut self, module_type: ModuleType, unlocked: bool) {
        self.slots[module_type].assist_unlocked = unlocked;
        for held in self.modules.iter_mut().filter(|held| held.module.module_type() == module_type)
        {
            held.equipped.take_if(|slot| *slot == Slot::Assist && !unlocked);
        }
    }

    /// Replaces a module's sub-effects. Those it already has came from the game, and are not checked.
    pub fn set_effects(
        &mut self,
        rules: &Rules,
        id: HeldId,
        rolls: Vec<HeldEffect>,
    ) -> Result<(), TowerError> {
        let held = self.held_mut(id)?;
        if rolls.len() > limits::SUB_EFFECTS {
            return Err(TowerError::TooManySubEffects);
        }
        for roll in &rolls {
            let Some((effect, rarity)) = rules.sub_effect(roll.id) else { continue };
            let is_new = held.effects.iter().all(|old| old.id != roll.id);
            let same =
                |other: &&HeldEffect| rules.sub_effect(other.id).is_some_and(|(e, _)| e == effect);
            let why = if rolls.iter().filter(same).count() > 1 {
                Misfit::Repeated
            } else if is_new && effect.module_type != held.module.module_type() {
                Misfit::OtherType
            } else if is_new && rarity > held.rarity {
                Misfit::TooRare
            } else {
                continue;
            };
            let (module, name) = (held.module, effect.name.clone());
            return Err(TowerError::WrongSubEffect { module, rarity, name, why });
        }
        held.effects = rolls;
        Ok(())
    }
}

impl std::fmt::Display for UnknownModule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match Module::from_save_id(self.module_id) {
            Some(module) => write!(f, "{module}")?,
            None => write!(f, "module id {}", self.module_id)?,
        }
        match Rarity::from_save_id(self.rarity_id) {
            Some(rarity) => write!(f, " at {rarity}"),
            None => write!(f, " at rarity id {}", self.rarity_id),
        }
    }
}
