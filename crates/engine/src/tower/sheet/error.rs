use super::{MOST_BAD_ROWS, MOST_ROWS, Sheet};
use crate::{
    Named, UnknownName,
    amount::{AmountError, grouped},
    text::either,
    tower::{Effect, LineError, Module, ModuleType, Rarity, Slot, TowerError, limits},
};

/// Why a sheet was not read at all. Its text tells the player what to do.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SheetError {
    #[error(
        "A spreadsheet may be at most {} MB. Save the inventory's tab alone as CSV.",
        Sheet::MAX_BYTES >> 20
    )]
    TooLarge,
    #[error(
        "A spreadsheet may have at most {} rows. List identical modules once, with a count.",
        grouped(MOST_ROWS)
    )]
    TooManyRows,
    #[error(
        "This sheet lists more than {} modules, the most that Towerwright holds. Check its counts.",
        grouped(limits::MODULES)
    )]
    TooManyModules,
    #[error(
        "This has several columns of numbers, and no heading says which is the count. Put a row \
         such as “Module, Rarity, Count, Level” above it."
    )]
    NeedsHeader,
    #[error("More than {MOST_BAD_ROWS} entries of this sheet cannot be read. The first: {0}")]
    TooManyBadRows(Box<LineError<RowError>>),
}

/// Why a row or a cell was left out.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// The row is readable, but the game does not allow what it says.
    #[error(transparent)]
    Rule(#[from] TowerError),
    #[error("This row names no module.")]
    NoModule,
    #[error("“{text}” could be {}. Write its full name.", either(.names))]
    Ambiguous { text: String, names: Vec<String> },
    #[error("{0} has no rarity.")]
    NoRarity(Module),
    #[error("{effect} has no rarity, such as {lowest}.")]
    NoEffectRarity { effect: Effect, lowest: Rarity },
    #[error("{effect} is never {rarity}: it comes in plain rarities from {lowest} up.")]
    WrongEffectRarity { effect: Effect, rarity: Rarity, lowest: Rarity },
    #[error("“{0}” is not Primary, Assist or No.")]
    NotASlot(String),
    #[error("“{0}” is not Yes or No.")]
    NotYesOrNo(String),
    #[error("The count could be {0} or {0}{1}. Write it with no comma.")]
    SplitCount(String, String),
    #[error("Line {line} already fills the {module_type} {} slot.", .slot.slug())]
    SlotFilled { line: usize, module_type: ModuleType, slot: Slot },
    #[error("This is a second {0} block.")]
    SecondBlock(ModuleType),
    #[error("{0} or its slot is in this preset already.")]
    SecondInPreset(Module),
    #[error("{error} The rest of {} is read.", .module.map_or("that module", Named::name))]
    InCell { module: Option<Module>, error: Box<RowError> },
}
