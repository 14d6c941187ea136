use crate::{
    Named,
    tower::{Module, ModuleType, Rarity},
};

/// Why a loadout cannot be shown or changed. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LoadoutError {
    #[error("There is no preset called “{0}” in this account. Choose another loadout.")]
    NoPreset(String),
    #[error("A preset's name is 1 to {longest} characters on one line.")]
    BadName { longest: usize },
    #[error("There is already a loadout called “{0}”. Choose another name.")]
    NameTaken(String),
    #[error("An account holds at most {0} presets. Delete one first.")]
    TooManyPresets(usize),
    #[error("The preset “{0}” does not agree with the modules held.")]
    InconsistentPreset(String),
    #[error("{0} does not fit the {module_type} slots.", module_type = .1.slug())]
    WrongType(Module, ModuleType),
    #[error("The classic edition has no assist modules.")]
    NoAssists,
    #[error("A unique effect is Epic, Legendary, Mythic or Ancestral, and never {0}.")]
    NotAUniqueRarity(Rarity),
    #[error("{what} is already {now}, above the target of {target}.")]
    TargetBelow { what: &'static str, now: String, target: String },
    #[error("Choose at least one ultimate weapon.")]
    NoWeapons,
    #[error(
        "These modules would take a cooldown below 1 second. Enter cooldowns as they are before \
         any module."
    )]
    NoCooldownLeft,
}
