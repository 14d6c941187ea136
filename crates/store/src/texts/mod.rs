//! Every saved text, as this tab has it: the same as in storage, or newer while a write waits or has failed.

mod conflict;
mod write;

use std::collections::BTreeMap;

use crate::{KeptReason, Storage, StorageError, Text};

/// A key, and its new text or `None` to remove it.
pub(crate) type Change = (String, Option<Text>);

#[derive(Clone, Default)]
struct Entry {
    text: Option<Text>,
    /// As this tab last read or wrote it.
    stored: Option<Text>,
    /// The unsaved entries of one batch reach storage together or not at all.
    batch: u64,
    /// Why the text is not stored. Without one, an unsaved text only waits for this tab's turn.
    refusal: Option<StorageError>,
}

impl Entry {
    fn is_saved(&self) -> bool {
        self.text == self.stored
    }
}

pub(crate) struct Texts {
    storage: Box<dyn Storage>,
    entries: BTreeMap<String, Entry>,
    last_batch: u64,
    is_blocked: bool,
    /// Gives milliseconds since 1970.
    pub(crate) clock: fn() -> f64,
    /// Goes up with every change.
    pub(crate) revision: u64,
}

impl Texts {
    pub(crate) fn new(storage: Box<dyn Storage>, clock: fn() -> f64) -> Self {
        let entries = BTreeMap::new();
        Self { storage, entries, last_batch: 0, is_blocked: false, clock, revision: 0 }
    }

    pub(crate) fn get(&self, key: &str) -> Option<Text> {
        self.entries.get(key)?.text.clone()
    }

    /// In the order of their keys.
    pub(crate) fn with_prefix(&self, prefix: &str) -> Vec<(String, Text)> {
        let entries = self.entries.range(prefix.to_owned()..);
        let entries = entries.take_while(|(key, _)| key.starts_with(prefix));
        entries.filter_map(|(key, entry)| Some((key.clone(), entry.text.clone()?))).collect()
    }

    pub(crate) fn is_saved(&self, key: &str) -> bool {
        self.entries.get(key).is_none_or(Entry::is_saved)
    }

    fn unsaved_entries(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.entries.iter().filter(|(_, entry)| !entry.is_saved())
    }

    pub(crate) fn unsaved(&self) -> impl Iterator<Item = (&str, &str)> {
        self.unsaved_entries().filter_map(|(key, entry)| Some((&**key, entry.text.as_deref()?)))
    }

    /// The keys whose changes storage has refused, and why.
    pub(crate) fn refused(&self) -> impl Iterator<Item = (&str, StorageError)> {
        self.unsaved_entries().filter_map(|(key, entry)| Some((&**key, entry.refusal?)))
    }

    /// Why texts are not reaching storage.
    pub(crate) fn error(&self) -> Option<StorageError> {
        let refusal = || self.refused().next().map(|(_, error)| error);
        self.is_blocked.then_some(StorageError::Blocked).or_else(refusal)
    }

    /// Takes in what other tabs have stored, and stores all that is not stored yet.
    pub(crate) fn refresh(&mut self) {
        let keys = self.storage.keys();
        self.revision += u64::from(self.is_blocked != keys.is_err());
        self.is_blocked = keys.is_err();
        let mut keys = keys.unwrap_or_default();
        keys.retain(|key| !self.entries.contains_key(key));
        keys.extend(self.entries.keys().cloned());
        keys.iter().for_each(|key| self.read(key));
        self.flush();
    }

    /// It does not retry what storage has refused: two full tabs would set each other off without end.
    pub(crate) fn refresh_key(&mut self, key: &str) {
        self.read(key);
        if self.unsaved_entries().any(|(_, entry)| entry.refusal.is_none()) {
            self.put(Vec::new());
        }
    }

    fn read(&mut self, key: &str) {
        let Ok(stored) = self.storage.get(key) else { return };
        let old = self.entries.get(key).cloned().unwrap_or_default();
        if stored.as_deref() == old.stored.as_deref() {
            return;
        }
        let stored = stored.map(Text::from);
        let (text, overtaken) = conflict::resolve(key, &old, &stored);
        self.entries.insert(key.to_owned(), Entry { text, stored, ..old });
        if let Some(text) = overtaken {
            let copy = (self.kept_key(KeptReason::Overtaken, key), Some(text));
            self.stage_in(old.batch, vec![copy]);
        }
        self.tidy();
    }

    /// Makes the changes as one batch, and stores all that is not stored yet.
    pub(crate) fn put(&mut self, changes: Vec<Change>) {
        self.read_unsaved();
        self.stage(changes);
        self.flush();
    }

    /// Stores the changes now, without waiting for a turn, or else changes nothing. Where storage is
    /// blocked they are made in memory, as everything is.
    pub(crate) fn try_put(&mut self, changes: Vec<Change>) -> Result<(), StorageError> {
        self.read_unsaved();
        let before = self.entries.clone();
        let batch = self.stage(changes);
        if self.write(batch) == Err(StorageError::Full) {
            let after = std::mem::replace(&mut self.entries, before);
            // A text that could not be put back in storage is still here, to be stored again.
            for (key, entry) in &mut self.entries {
                entry.stored = after.get(key).and_then(|entry| entry.stored.clone());
            }
            return Err(StorageError::Full);
        }
        Ok(())
    }

    /// Adds a text under a new key if that displaces nothing, and says whether it did.
    pub(crate) fn add_if_room(&mut self, key: String, text: Text) -> bool {
        let refusal = self.storage.set(&key, &text).err();
        let is_added = refusal != Some(StorageError::Full);
        if is_added {
            let stored = refusal.is_none().then(|| text.clone());
            self.entries.insert(key, Entry { text: Some(text), stored, batch: 0, refusal });
            self.revision += 1;
        }
        is_added
    }

    /// So that an older change is never written over what another tab has stored since.
    fn read_unsaved(&mut self) {
        let keys: Vec<String> = self.unsaved_entries().map(|(key, _)| key.clone()).collect();
        keys.iter().for_each(|key| self.read(key));
    }

    /// Makes changes in memory, and returns their batch.
    fn stage(&mut self, changes: Vec<Change>) -> u64 {
        self.last_batch += 1;
        self.stage_in(self.last_batch, changes);
        self.tidy();
        self.last_batch
    }

    fn stage_in(&mut self, batch: u64, changes: Vec<Change>) {
        let added = changes.iter().filter(|(_, text)| text.is_some());
        let added: Vec<String> = added.map(|(key, _)| key.clone()).collect();
        self.set_texts(batch, changes);
        self.set_texts(batch, self.excess_copies(&added));
        self.set_texts(batch, self.excess_removals(&added));
    }

    fn set_texts(&mut self, batch: u64, changes: Vec<Change>) {
        for (key, text) in changes {
            // A change that builds on an unsaved one must not be stored without the rest of that.
            if let Some(earlier) = self.entries.get(&key).filter(|entry| !entry.is_saved()) {
                let earlier = earlier.batch;
                let entries = self.entries.values_mut().filter(|entry| entry.batch == earlier);
                entries.for_each(|entry| entry.batch = batch);
            }
            let entry = self.entries.entry(key).or_default();
            (entry.text, entry.batch) = (text, batch);
        }
    }

    fn tidy(&mut self) {
        self.entries.retain(|_, entry| {
            entry.refusal.take_if(|_| entry.text == entry.stored);
            entry.text.is_some() || entry.stored.is_some()
        });
        self.revision += 1;
    }
}
