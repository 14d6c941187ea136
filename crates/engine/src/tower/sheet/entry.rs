//! What one row says, in any layout.

use super::{RowError, words};
use crate::tower::{Edition, Effect, Held, HeldEffect, Module, ModuleType, Rarity, Slot, limits};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) identity: Identity,
    /// A row with no count stands for one copy, and does not say that there are no more.
    pub(super) count: Option<usize>,
    pub(super) details: Details,
}

impl Entry {
    pub(super) fn copies(&self) -> usize {
        self.count.unwrap_or(1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Identity {
    Known(Module, Rarity),
    Unknown { module_id: u64, rarity_id: u64 },
}

impl Identity {
    pub(super) fn read(
        name: &str,
        rarity: &str,
        module_type: Option<ModuleType>,
    ) -> Result<Self, RowError> {
        if let Some(module_id) = words::id(name) {
            let by_name = || words::read_rarity(rarity).map(|rarity| rarity as u64 + 1);
            let rarity_id = words::id(rarity).map_or_else(by_name, Ok)?;
            // A module that was unknown when the file was written may be known by now.
            return Ok(
                match Module::from_save_id(module_id).zip(Rarity::from_save_id(rarity_id)) {
                    Some((module, rarity)) if module.check_rarity(rarity).is_ok() => {
                        Self::Known(module, rarity)
                    }
                    _ => Self::Unknown { module_id, rarity_id },
                },
            );
        }
        let module = words::read_module(name, module_type, words::rarity(rarity))?;
        let rarity = match module.rarities() {
            [only] if rarity.is_empty() => *only,
            _ if rarity.is_empty() => return Err(RowError::NoRarity(module)),
            _ => words::read_rarity(rarity)?,
        };
        module.check_rarity(rarity)?;
        Ok(Self::Known(module, rarity))
    }

    pub(super) fn known(self) -> Option<(Module, Rarity)> {
        match self {
            Self::Known(module, rarity) => Some((module, rarity)),
            Self::Unknown { .. } => None,
        }
    }
}

/// What tells copies of one name and rarity apart. `None` where a row does not say.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Details {
    pub(super) effects: Option<Vec<HeldEffect>>,
    /// Whether a cell of the row was left out. Its empty cells then clear nothing.
    pub(super) has_bad_cell: bool,
    /// The sub-effects that the row names without a rarity that can be read. A copy that has them keeps them.
    pub(super) unrated: Vec<Effect>,
    pub(super) equipped: Option<Option<Slot>>,
    pub(super) protected: Option<bool>,
    pub(super) level: Option<u16>,
}

impl Details {
    /// Adds a sub-effect, whose rarity is in `text` or in the cell `beside` it. A bad one costs only itself.
    pub(super) fn add_effect(
        &mut self,
        identity: Identity,
        text: &str,
        beside: &str,
    ) -> Result<(), RowError> {
        let mut rolls = self.effects.take().unwrap_or_default();
        let outcome = words::add_roll(&mut rolls, identity.known(), text, beside);
        self.effects = Some(rolls).filter(|rolls| !rolls.is_empty());
        self.has_bad_cell |= outcome.is_err();
        outcome.inspect_err(|_| self.unrated.extend(words::effects(&words::split_roll(text).0)))
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        if self.has_bad_cell {
            return self.clone();
        }
        Self {
            effects: self.effects.clone().or_else(|| other.effects.clone()),

            equipped: self.equipped.or(other.equipped),
            protected: self.protected.or(other.protected),
            level: self.level.or(other.level),
            ..Self::default()
        }
    }

    pub(super) fn fit(&self, held: &Held) -> bool {
        self.fit_marks(held) && self.effects.as_ref().is_none_or(|rolls| *rolls == held.effects)
    }

    /// All but the sub-effects.
    pub(super) fn fit_marks(&self, held: &Held) -> bool {
        self.equipped.is_none_or(|slot| slot == held.equipped)
            && self.protected.is_none_or(|protected| protected == held.protected)
            && self.level.is_none_or(|level| level == held.level)
    }

    /// Whether it lists every sub-effect of a copy that has some. Such a row almost surely means that copy.
    pub(super) fn lists_effects_of(&self, held: &Held) -> bool {
        let is_listed =
            |roll: &HeldEffect| self.effects.iter().flatten().any(|listed| listed.id == roll.id);
        !held.effects.is_empty() && held.effects.iter().all(is_listed)
    }

    pub(super) fn is_equipped(&self) -> bool {
        self.equipped.flatten().is_some()
    }

    /// Orders rows from those that fit many copies to those that fit few.
    pub(super) fn detail(&self) -> [bool; 5] {
        let Self { effects, equipped, protected, level, .. } = self;
        [
            self.is_equipped(),
            effects.is_some(),
            equipped.is_some(),
            level.is_some(),
            protected.is_some(),
        ]
    }

    pub(super) fn apply(&self, held: &mut Held) {
        let is_news = |rolls: &&Vec<_>| {
            !self.has_bad_cell || rolls.iter().any(|roll| !held.effects.contains(roll))
        };
        if let Some(rolls) = self.effects.as_ref().filter(is_news) {
            let effect =
                |roll: &HeldEffect| Some(Edition::Live.rules().sub_effect(roll.id)?.0.effect);
            let stays = |old: &&HeldEffect| {
                effect(old).is_some_and(|one| {
                    self.unrated.contains(&one) && rolls.iter().all(|new| effect(new) != Some(one))
                })
            };
            let kept = held.effects.iter().filter(stays);
            held.effects = rolls.iter().chain(kept).take(limits::SUB_EFFECTS).copied().collect();
        }
        held.equipped = self.equipped.unwrap_or(held.equipped);
        held.protected = self.protected.unwrap_or(held.protected);
        held.level = self.level.unwrap_or(held.level);
    }
}
