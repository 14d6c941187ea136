//! Every saved text, as this tab has it: the same as in storage, or newer where storage has failed.

use std::{collections::BTreeMap, sync::Arc};

use crate::{KeptReason, Storage, StorageError, profiles::PROFILE};

pub type Text = Arc<str>;

/// A key, and its new text or `None` to remove it.
pub(crate) type Change = (String, Option<Text>);

#[derive(Clone, Default)]
struct Entry {
    text: Option<Text>,
    /// As this tab last read or wrote it.
    stored: Option<Text>,
}

impl Entry {
    fn is_saved(&self) -> bool {
        self.text == self.stored
    }
}

pub(crate) struct Texts {
    storage: Box<dyn Storage>,
    entries: BTreeMap<String, Entry>,
    /// Gives milliseconds since 1970.
    pub(crate) clock: fn() -> f64,
    /// Why texts are not reaching storage.
    pub(crate) error: Option<StorageError>,
    /// Goes up with every change.
    pub(crate) revision: u64,
}

impl Texts {
    pub(crate) fn new(storage: Box<dyn Storage>, clock: fn() -> f64) -> Self {
        Self { storage, entries: BTreeMap::new(), clock, error: None, revision: 0 }
    }

    pub(crate) fn get(&self, key: &str) -> Option<Text> {
        self.entries.get(key)?.text.clone()
    }

    /// In the order of their keys.
    pub(crate) fn with_prefix(&self, prefix: &str) -> Vec<(String, Text)> {
        let entries = self.entries.iter().filter(|(key, _)| key.starts_with(prefix));
        entries.filter_map(|(key, entry)| Some((key.clone(), entry.text.clone()?))).collect()
    }

    pub(crate) fn is_saved(&self, key: &str) -> bool {
        self.entries.get(key).is_none_or(Entry::is_saved)
    }

    pub(crate) fn unsaved(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = self.entries.iter().filter(|(_, entry)| !entry.is_saved());
        entries.filter_map(|(key, entry)| Some((key.as_str(), entry.text.as_deref()?)))
    }

    /// Takes in what other tabs have stored.
    pub(crate) fn refresh(&mut self) {
        match self.storage.keys() {
            Ok(mut keys) => {
                keys.retain(|key| !self.entries.contains_key(key));
                keys.extend(self.entries.keys().cloned());
                self.refresh_keys(&keys);
            }
            Err(error) => {
                self.error = Some(error);
                self.revision += 1;
            }
        }
    }

    pub(crate) fn refresh_keys(&mut self, keys: &[String]) {
        let mut has_changed = false;
        for key in keys {
            let Ok(stored) = self.storage.get(key) else { continue };
            let old = self.entries.get(key).cloned().unwrap_or_default();
            if stored.as_deref() == old.stored.as_deref() {
                continue;
            }
            // Edits that this tab could not save must not vanish under another tab's.
            if !old.is_saved() && old.text.is_some() && key.starts_with(PROFILE) {
                let copy = self.kept_key(KeptReason::Overtaken, key);
                self.entries.insert(copy, Entry { text: old.text, stored: None });
            }
            let stored = stored.map(Text::from);
            self.entries.insert(key.clone(), Entry { text: stored.clone(), stored });
            has_changed = true;
        }
        if has_changed {
            self.put(Vec::new());
        }
    }

    /// Makes the changes, and stores all that is not stored yet.
    pub(crate) fn put(&mut self, changes: Vec<Change>) {
        for (key, text) in changes {
            self.entries.entry(key).or_default().text = text;
        }
        let mut unsaved: Vec<_> =
            self.entries.iter_mut().filter(|(_, entry)| !entry.is_saved()).collect();
        // Removals first, as they make room.
        unsaved.sort_by_key(|(_, entry)| entry.text.is_some());
        self.error = None;
        for (key, entry) in unsaved {
            let outcome = match &entry.text {
                None => self.storage.remove(key),
                Some(text) => self.storage.set(key, text),
            };
            match outcome {
                Ok(()) => entry.stored.clone_from(&entry.text),
                Err(error) => self.error = Some(error),
            }
        }
        self.entries.retain(|_, entry| entry.text.is_some() || entry.stored.is_some());
        self.revision += 1;
    }

    /// Stores a text under a new key if there is room, and otherwise changes nothing.
    pub(crate) fn try_add(&mut self, key: String, text: Text) -> Result<(), StorageError> {
        self.storage.set(&key, &text)?;
        self.entries.insert(key, Entry { text: Some(text.clone()), stored: Some(text) });
        self.revision += 1;
        Ok(())
    }
}
