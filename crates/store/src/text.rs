//! A saved text, which is cheap to clone and to compare however long it is.

use std::{ops::Deref, sync::Arc};

#[derive(Debug, Clone)]
pub struct Text {
    hash: u64,
    text: Arc<str>,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && (Arc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self { hash: hash(&[text]), text: text.into() }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// The same in every release and on every device, as ids are made from it.
pub(crate) fn hash(texts: &[&str]) -> u64 {
    let mix =
        |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    texts.iter().fold(0, |hash, text| {
        let (words, rest) = text.as_bytes().as_chunks();
        let hash = words.iter().fold(hash, |hash, word| mix(hash, u64::from_le_bytes(*word)));
        mix(rest.iter().fold(hash, |hash, byte| mix(hash, (*byte).into())), text.len() as u64)
    })
}
