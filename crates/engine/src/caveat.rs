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

/// The caveats whose conditions hold.
pub(crate) fn applicable(caveats: impl IntoIterator<Item = (bool, Caveat)>) -> Vec<Caveat> {
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// Caveats or lines of working without repeats, in their first order.
pub(crate) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
