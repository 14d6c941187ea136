use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use towerwright_store::{Saves, Storage, StorageError};

/// Its clones are one storage.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    error: Rc<Cell<Option<StorageError>>>,
    /// For keys and texts together, as in a browser.
    quota: Rc<Cell<Option<usize>>>,
    /// Whether the tabs that were opened on this one must wait for their turn.
    is_waiting: Rc<Cell<bool>>,
}

/// Moves on a millisecond whenever it is read.
fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(1_800_000_000_000.0) });
    NOW.replace(NOW.get() + 1.0)
}

impl MemoryStorage {
    pub fn holding(key: &str, text: &str) -> Self {
        let storage = Self::default();
        storage.set(key, text).unwrap();
        storage
    }

    pub fn open_tab(&self) -> Saves {
        Saves::open(self.clone(), clock)
    }

    /// The same storage, with turns of its own.
    pub fn for_another_tab(&self) -> Self {
        Self { is_waiting: Rc::default(), ..self.clone() }
    }

    pub fn withhold_turn(&self) {
        self.is_waiting.set(true);
    }

    pub fn give_turn(&self, tab: &mut Saves) {
        self.is_waiting.set(false);
        tab.refresh();
    }

    pub fn fail_with(&self, error: Option<StorageError>) {
        self.error.set(error);
    }

    /// Lets it grow by that many bytes, or without limit.
    pub fn leave_room(&self, bytes: Option<usize>) {
        self.quota.set(bytes.map(|bytes| self.size() + bytes));
    }

    fn size(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    /// All but the settings, which undo leaves alone.
    pub fn player_data(&self) -> BTreeMap<String, String> {
        let mut texts = self.texts.borrow().clone();
        texts.remove("settings");
        texts
    }

    fn unless_blocked(&self) -> Result<(), StorageError> {
        self.error.get().filter(|error| *error == StorageError::Blocked).map_or(Ok(()), Err)
    }
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.unless_blocked().map(|()| self.texts.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.unless_blocked().map(|()| self.text(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.error.get().map_or(Ok(()), Err)?;
        let freed = self.text(key).map_or(0, |old| key.len() + old.len());
        let size = || self.size() - freed + key.len() + text.len();
        if self.quota.get().is_some_and(|quota| size() > quota) {
            return Err(StorageError::Full);
        }
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.unless_blocked().map(|()| drop(self.texts.borrow_mut().remove(key)))
    }

    fn take_turn(&self) -> bool {
        !self.is_waiting.get()
    }
}
