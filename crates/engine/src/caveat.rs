//! How far a figure can be trusted.

use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Confidence {
    Confirmed,
    SingleSource,
    Disputed,
}

impl FromStr for Confidence {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text {
            "confirmed" => Ok(Self::Confirmed),
            "single-source" => Ok(Self::SingleSource),
            "disputed" => Ok(Self::Disputed),
            _ => Err(()),
        }
    }
}

/// A doubtful value or a simplification that an answer rests on, to be shown next to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Caveat {
    /// A few words.
    pub label: &'static str,
    /// A sentence or two.
    pub detail: &'static str,
}
