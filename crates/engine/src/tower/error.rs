use super::{
    Banner, Lab, LoadoutError, Misfit, Module, ModuleType, Rarity, Recipe, RerollError, Slot,
    ValueError, limits, runs::MAX_RUNS,
};
use crate::{
    OverrideError, UnknownName,
    amount::{AmountError, grouped},
    text::listed,
};

/// Why a question has no answer, or an action cannot be taken. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum TowerError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error(transparent)]
    Override(#[from] OverrideError),
    #[error(transparent)]
    Reroll(#[from] RerollError),
    #[error(transparent)]
    Loadout(#[from] LoadoutError),
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error("The prices of {0} are unknown. Choose a module lab.")]
    NoLabPrices(Lab),
    #[error("The game has no boost of {0}. Choose 1, 1.5, or a whole number up to 8.")]
    NoSuchBoost(f64),
    #[error(
        "“{0}” is not a goal. Write module:rarity or module:rarity:level, as in \
         astral-deliverance:ancestral:160."
    )]
    NotAGoal(String),
    #[error("{0} is a common, and commons cannot be merged past Common. Choose a rare or an epic.")]
    CommonNeverMerges(Module),
    #[error("{0} is drawn as a rare, so it stops at Legendary+. Only natural epics reach {1}.")]
    RareStops(Module, Rarity),
    #[error("{0} is drawn as {drawn}, so it is never {1}.", drawn = .0.drawn_as())]
    BelowDrawnRarity(Module, Rarity),
    #[error(
        "{rarity} modules stop at level {cap}, short of level {level}. Raise the rarity or lower \
         the level."
    )]
    AboveLevelCap { rarity: Rarity, cap: u16, level: u16 },
    #[error("Level {to} is below the starting level, {from}.")]
    LevelsBackwards { from: u16, to: u16 },
    #[error("{0} is not in the classic edition, which has 16 epics.")]
    ModuleNotInClassic(Module),
    #[error("The classic edition has the Standard banner only, and no {0} one.")]
    BannerNotInClassic(Banner),
    #[error("{0} is not a natural epic. Choose a module that is drawn as an epic.")]
    NotAnEpic(Module),
    #[error("{0} is listed twice. List it once, with all the copies that you want.")]
    ListedTwice(Module),
    #[error("Choose at least one module.")]
    NothingWanted,
    #[error(
        "That budget buys more than {} draws, the most that is worked out.",
        grouped(.0))]
    BudgetTooLarge(u32),
    #[error("An inventory here holds at most {} modules.", grouped(limits::MODULES))]
    TooManyModules,
    #[error("That module is no longer in the inventory.")]
    NotHeld,
    #[error("{0} is equipped or protected, so it stays. Edit that copy to unmark it first.")]
    Kept(Module),
    #[error("{0} is at its highest rarity, {1}.")]
    FullyMerged(Module, Rarity),
    #[error("That merge needs {}.", .recipe.fodder_text(Some(*.module)))]
    WrongFodder { module: Module, recipe: Recipe },
    #[error("{0} cannot be shattered at {1}.")]
    CannotShatter(Module, Rarity),
    #[error("There are not enough shards for those levels.")]
    NotEnoughShards,
    #[error("There are not enough coins for those levels.")]
    NotEnoughCoins,
    #[error("The {0} assist slot is still locked.")]
    AssistLocked(ModuleType),
    #[error("{0} is already equipped as {1}, and the two slots cannot hold the same name.")]
    SameNameEquipped(Module, Slot),
    #[error("A module holds at most {} sub-effects.", limits::SUB_EFFECTS)]
    TooManySubEffects,
    #[error("{module} cannot hold {rarity} {name}: {why}.")]
    WrongSubEffect { module: Module, rarity: Rarity, name: String, why: Misfit },
    #[error(
        "“{0}” is not a stretch of draws. Write draws:banner:epic, as in 300:featured:om-chip."
    )]
    NotABatch(String),
    #[error("“{0}” is no step that can be replayed. Check that the link is whole.")]
    NotAStep(String),
    #[error("Practice stops at {} rolls. Start again.", grouped(.0))]
    TooManyRolls(u64),
    #[error("What unmerging this {0} module gives is unknown, so the sandbox leaves it.")]
    UnmergeUnknown(Rarity),
    #[error(
        "Draw {due} since an epic is always an epic, and your pity is {pity}. Log that epic, or \
         correct the pity."
    )]
    EpicWasDue { pity: u32, due: u32 },
    #[error("Reports and tables may be at most {0} MB. Bring them in smaller parts.")]
    TextTooLarge(usize),
    #[error(
        "An account holds at most {} runs. Bring only the latest, or remove old ones on the Income page.",
        grouped(MAX_RUNS)
    )]
    TooManyRuns,
    #[error(
        "This looks like a table of runs, but it has no {0} column. Add one with that heading."
    )]
    NoRunColumn(&'static str),
    #[error(
        "The coins in this table are too few to be whole amounts. Put their unit in the heading, as in Coins (T)."
    )]
    NoCoinUnit,
    #[error("This looks like a battle report in a language that Towerwright lacks. It reads {}. Switch the game to English, and copy the report again.", listed(.0))]
    ReportLanguage(Vec<String>),
    #[error("A pull log may be at most {0} MB. Bring it in smaller parts.")]
    PullLogTooLarge(usize),
    #[error("The module id {0} is repeated or too large.")]
    BadId(u32),
    #[error("The snapshots are not in the order of their days.")]
    HistoryOutOfOrder,
}

/// A line of a file that was left out, and why.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("Line {line}: {error}")]
pub struct LineError<E> {
    pub line: usize,
    pub error: E,
}
