use super::{
    Blueprint, Contract,
    string::{MAX_BLUEPRINTS, MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES},
};
use crate::{Named, text::listed, tpt2::Module};

/// Why a blueprint cannot be kept or written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BlueprintError {
    #[error("A blueprint’s name can have up to {} characters.", Blueprint::MAX_NAME_CHARS)]
    LongName,
    #[error("A blueprint’s name cannot hold a semicolon, as the game would end the name there.")]
    Semicolon,
    #[error("A blueprint’s name must be one line, with no control characters.")]
    ControlCharacter,
    #[error("A blueprint can list up to {most} modules, and this one lists {0}.", most = Blueprint::MAX_IDS)]
    TooManyIds(usize),
    #[error("“{0}” cannot be a module’s id.")]
    BadId(String),
}

/// Why a pasted text or a file gives no blueprints.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("There is nothing to read. Export a blueprint in the game, and paste its string.")]
    Empty,
    #[error("This text is over {MAX_MEGABYTES} MB, which is too long for a blueprint string.")]
    TooLong,
    #[error(
        "This string unpacks to over {MAX_UNPACKED_MEGABYTES} MB, which is too much for blueprints."
    )]
    UnpacksTooLarge,
    #[error("This holds over {MAX_BLUEPRINTS} blueprints or strings. Paste fewer at a time.")]
    TooMany,
    #[error(
        "This is not a blueprint string: it holds “{0}”, and those have only letters, digits, +, / and =."
    )]
    NotBase64(char),
    #[error("This string is cut off: its end is missing. Copy all of it, and paste it again.")]
    CutOff,
    #[error("This string is damaged: part of it is missing or changed. Copy it again.")]
    Damaged,
    #[error("This is an AI script in the game’s old format, not a blueprint.")]
    OldScript,
    #[error("This export holds {0} AI script{s} and no blueprint.", s = if *.0 == 1 { "" } else { "s" })]
    OnlyScripts(usize),
    #[error(
        "This is a board of the Universal experiment, from a players’ simulator, and not a blueprint. Paste it as your board on that experiment’s page."
    )]
    UniversalBoard,
    #[error("This export holds no blueprint.")]
    NoBlueprint,
    #[error(
        "This is not a blueprint string, or part of it is missing. Paste the whole string, with no other words."
    )]
    Unrecognised,
    #[error(transparent)]
    Blueprint(#[from] BlueprintError),
}

/// Why no blueprint meets the requirements.
///
/// Each list of contracts or modules is minimal: without any one of them, that cause is gone.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CompletionError {
    #[error("No blueprint can meet {} at once. Leave one of them out.", names(.0))]
    Conflict(Vec<Contract>),
    #[error(
        "There are too few modules to choose from: {contract} needs {}.",
        .contract.shortage(.pool).unwrap_or_default()
    )]
    TooFewModules { contract: Contract, pool: Vec<Module> },
    #[error("No mix of the modules to choose from meets {}.", together(.0))]
    NoMix(Vec<Contract>),
    #[error("There is no way to meet {} while keeping {}.", together(.contracts), names(.modules))]
    Kept { contracts: Vec<Contract>, modules: Vec<Module> },
    #[error(
        "There is not enough room: this takes {needed} slots, and the blueprint has {capacity}."
    )]
    NoRoom { needed: usize, capacity: usize },
}

fn names<T: Named>(items: &[T]) -> String {
    listed(&items.iter().map(|item| item.name().to_owned()).collect::<Vec<_>>())
}

fn together(contracts: &[Contract]) -> String {
    names(contracts) + if contracts.len() > 1 { " at once" } else { "" }
}
