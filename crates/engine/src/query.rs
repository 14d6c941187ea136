//! What a player types to find something.

use crate::text::slug;

/// Matches a text if each of its words begins one of the text's.
#[derive(Debug, Clone, PartialEq)]
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(words(typed))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, text: &str) -> bool {
        self.matches_with(text, &[])
    }

    /// A word may be one of `abbreviations` too.
    pub(crate) fn matches_with(&self, text: &str, abbreviations: &[String]) -> bool {
        let words = words(text);
        self.0.iter().all(|wanted| {
            abbreviations.contains(wanted) || words.iter().any(|word| word.starts_with(wanted))
        })
    }

    pub(crate) fn slug(&self) -> String {
        self.0.join("-")
    }
}

pub(crate) fn words(text: &str) -> Vec<String> {
    slug(text).split('-').filter(|word| !word.is_empty()).map(String::from).collect()
}
