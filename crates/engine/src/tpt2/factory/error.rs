use super::Item;
use crate::{Named, UnknownName, amount::AmountError};

/// Why a question about the factory has no answer. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FactoryError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error(transparent)]
    Item(#[from] ItemError),
    #[error("A list holds at most {0} items.")]
    TooManyItems(usize),
    #[error("Nothing is wanted yet. Search for an item to add it.")]
    NothingWanted,
    #[error("Both tiers are {0}, so there is nothing to change. Choose two different tiers.")]
    SameTier(u8),
    #[error("{} is not a producer.", .0.name())]
    NotAProducer(Item),
    #[error("T{tier} ore needs {tier} kinds of shard in one refine, and you have {kinds}.")]
    TooFewKinds { tier: u8, kinds: u8 },
    #[error(
        "A tree only speeds up as it grows, so its full-grown rate cannot be below its rate now."
    )]
    ShrinkingTree,
}

/// Why a text names no item. It displays as any other [`UnknownName`] does.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", UnknownName::from(self.clone()))]
pub enum ItemError {
    /// `nearest` is a kind, as its tiers are all equally near.
    Unknown {
        text: String,
        nearest: Option<&'static str>,
    },
    /// The name implies one tier, and another is given beside it.
    TierConflict {
        text: String,
        implied: u32,
    },
    NoSuchTier {
        text: String,
        kind: &'static str,
        top: u8,
    },
}

impl From<ItemError> for UnknownName {
    fn from(error: ItemError) -> Self {
        use ItemError::*;
        let (text, advice) = match error {
            Unknown { text, nearest: Some(kind) } => (text, format!("Did you mean {kind}?")),
            Unknown { text, nearest: None } => (text, "Search for it by name.".to_owned()),
            TierConflict { text, implied } => (text, format!("That name means tier {implied}.")),
            NoSuchTier { text, kind, top: 1 } => (text, format!("{kind} has only one tier.")),
            NoSuchTier { text, kind, top } => (text, format!("{kind} has tiers 1 to {top}.")),
        };
        Self::new(Item::WHAT, &text, advice)
    }
}
