//! The figures and answers that an experiment gives.

use super::{Field, amount};

/// A figure of an experiment. Its name is public, like an address.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub name: &'static str,
    pub label: &'static str,
    /// Finite, and a chance as 0 to 1.
    pub value: f64,
    pub text: String,
}

impl Reading {
    /// `unit` follows the amount as it is, so give it any space.
    pub(super) fn new(name: &'static str, label: &'static str, value: f64, unit: &str) -> Self {
        let value = value.clamp(-1e308, 1e308);
        Self { name, label, value, text: amount(value) + unit }
    }

    pub(super) fn worded(
        name: &'static str,
        label: &'static str,
        value: f64,
        text: String,
    ) -> Self {
        Self { text, ..Self::new(name, label, value, "") }
    }
}

/// The answer to an experiment's own question, such as the best spread of wraps.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Analysis {
    /// The answer, or why there is none.
    pub text: String,
    pub readings: Vec<Reading>,
    pub lines: Vec<String>,
    pub offer: Option<Offer>,
    /// Names the fields in `rests_on` that are still examples, if any are.
    pub warning: Option<String>,
    pub(super) rests_on: Vec<&'static Field>,
}

/// The terms for buying the levels that an [`Analysis`] recommends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offer {
    pub price: f64,
    /// Whether the player's upgrades must be cleared first.
    pub needs_reset: bool,
}

/// A solver's advice on the cells of a board.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hint {
    pub text: String,
    /// By cell.
    pub notes: Vec<Option<Note>>,
    pub readings: Vec<Reading>,
}

/// A few characters on a cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub text: String,
    /// With what it means, for those who cannot see the board.
    pub spoken: String,
    /// From 0 to 1.
    pub heat: f64,
    pub is_best: bool,
}
