//! What the player has said about the modules that they are rerolling.

use serde::{Deserialize, Serialize};

use super::{RolledEffect, Wish};
use crate::{
    amount::Limits,
    tower::{Account, Module, ModuleType, Rarity, TowerError, limits},
};

const SETUPS: Limits = Limits::whole("The number of modules set up for rerolls", 0.0, 2_000.0);

/// What is being rerolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RerollSubject {
    /// A module with no name.
    #[serde(rename = "type")]
    Type(ModuleType),
    /// The best copy in the inventory.
    #[serde(rename = "module")]
    Module(Module),
    /// The module as it will be once the goal of this rarity is reached.
    #[serde(rename = "goal")]
    Goal(Module, Rarity),
}

impl RerollSubject {
    pub fn module(self) -> Option<Module> {
        match self {
            Self::Type(_) => None,
            Self::Module(module) | Self::Goal(module, _) => Some(module),
        }
    }

    pub fn module_type(self) -> ModuleType {
        match self {
            Self::Type(module_type) => module_type,
            Self::Module(module) | Self::Goal(module, _) => module.module_type(),
        }
    }
}

/// It is kept apart from the inventory and the goals, so that trying things changes neither. Whatever is
/// `None` follows them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct RerollSetup {
    #[serde(rename = "subject")]
    pub subject: RerollSubject,
    #[serde(rename = "rarity")]
    pub rarity: Option<Rarity>,
    #[serde(rename = "slots")]
    pub slots: Option<usize>,
    #[serde(rename = "held")]
    pub held: Option<Vec<RolledEffect>>,
    #[serde(rename = "wish")]
    pub wish: Option<Wish>,
}

impl RerollSetup {
    pub fn blank(subject: RerollSubject) -> Self {
        Self { subject, rarity: None, slots: None, held: None, wish: None }
    }
}

impl Account {
    pub(in crate::tower) fn check_rerolls(&self) -> Result<(), TowerError> {
        SETUPS.check(self.rerolls.len() as f64)?;
        for setup in &self.rerolls {
            if setup.slots.is_some_and(|slots| slots > limits::SUB_EFFECTS)
                || setup.held.as_ref().is_some_and(|held| held.len() > limits::SUB_EFFECTS)
            {
                return Err(TowerError::TooManySubEffects);
            }
            setup.wish.iter().try_for_each(Wish::check_length)?;
        }
        Ok(())
    }
}
