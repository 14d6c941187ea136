//! Writing a batch of texts to storage, all or nothing.

use std::collections::BTreeSet;

use super::{Change, Texts};
use crate::{StorageError, Text};

impl Texts {
    /// Writes each batch that storage lacks, if it is this tab's turn.
    pub(super) fn flush(&mut self) {
        let mut batches = BTreeSet::new();
        self.unsaved_entries().for_each(|(_, entry)| _ = batches.insert(entry.batch));
        if batches.is_empty() || !self.storage.take_turn() {
            return;
        }
        // The newest goes first, as it may be the deletion that makes room for the rest.
        for batch in batches.into_iter().rev() {
            let _ = self.write(batch);
        }
    }

    pub(super) fn write(&mut self, batch: u64) -> Result<(), StorageError> {
        let entries = self.unsaved_entries().filter(|(_, entry)| entry.batch == batch);
        let changes = entries.map(|(key, entry)| (key.clone(), entry.text.clone())).collect();
        let mut written = Vec::new();
        let outcome = self.write_all(changes, &mut written);
        self.is_blocked &= written.is_empty();
        for (key, text) in written.into_iter().rev() {
            if outcome.is_err() && self.store(&key, self.stored(&key)).is_ok() {
                continue;
            }
            let entry = self.entries.entry(key).or_default();
            if outcome.is_ok() {
                entry.text.clone_from(&text);
            }
            (entry.stored, entry.batch) = (text, batch);
        }
        let entries = self.entries.values_mut().filter(|entry| entry.batch == batch);
        entries.for_each(|entry| entry.refusal = outcome.err());
        self.tidy();
        outcome
    }

    /// Removals come last, unless their room is needed. After theirs, the kept copies give up their room.
    fn write_all(
        &self,
        changes: Vec<Change>,
        written: &mut Vec<Change>,
    ) -> Result<(), StorageError> {
        let mut write = |(key, text): &Change| {
            self.store(key, text.as_ref()).map(|()| written.push((key.clone(), text.clone())))
        };
        let (mut removals, mut additions) = (Vec::new(), Vec::new());
        for change in changes {
            let old_length = self.stored(&change.0).map_or(0, |text| text.len());
            match &change.1 {
                None => removals.push(change),
                // It makes room for the others.
                Some(text) if text.len() < old_length => additions.insert(0, change),
                Some(_) => additions.push(change),
            }
        }
        let mut copies = None;
        for addition in &additions {
            while let Err(error) = write(addition) {
                let room = removals.pop().map(|removal| vec![removal]);
                let room = room.or_else(|| copies.get_or_insert_with(|| self.spare_copies()).pop());
                for change in room.filter(|_| error == StorageError::Full).ok_or(error)? {
                    // A storage that refuses even what it holds could not take it back.
                    self.store(&change.0, self.stored(&change.0))?;
                    write(&change)?;
                }
            }
        }
        removals.iter().try_for_each(write)
    }

    fn stored(&self, key: &str) -> Option<&Text> {
        self.entries.get(key)?.stored.as_ref()
    }

    fn store(&self, key: &str, text: Option<&Text>) -> Result<(), StorageError> {
        match text {
            Some(text) => self.storage.set(key, text),
            None => self.storage.remove(key),
        }
    }
}
