//! One game's account in the open profile.

use leptos::prelude::*;
use towerwright_reactive::{lasting, lasting_memo};
use towerwright_store::Game;

use super::Store;
use crate::Message;

/// The page shows some other account than the one that an edit would change.
#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(
        "This is a preview of a shared account, so it cannot be changed. Keep it as a new profile first, \
         or go back to your own."
    )]
    Preview,
    #[error(
        "This link ignores your profile, so that was not saved. Choose “Use my profile” first."
    )]
    ProfileIgnored,
}

#[derive(Clone)]
pub struct Profile<T: Game> {
    store: Store,
    /// Somebody's shared account, which is shown in place of the player's own.
    preview: Memo<Option<T>>,
    value: Memo<T>,
}

impl<T: Game> Copy for Profile<T> {}

impl<T: Game> Profile<T> {
    pub fn open(store: Store, preview: Memo<Option<T>>) -> Self {
        let stored = lasting(store.saves.read_value().account::<T>().value().clone());
        store.mirror(stored, |saves| saves.account::<T>().value());
        let value = lasting_memo(move || preview.get().unwrap_or_else(|| T::clone(&stored.read())));
        Self { store, preview, value }
    }

    pub fn value(self) -> Signal<T> {
        self.value.into()
    }

    pub fn is_preview(self) -> bool {
        self.preview.read().is_some()
    }

    /// Makes one undoable edit, or none if `change` fails. Keystrokes in one `field` make a single edit.
    pub fn edit(
        self,
        label: &str,
        field: Option<&str>,
        change: &mut dyn FnMut(&mut T) -> Result<(), Message>,
    ) -> Result<(), Message> {
        if self.preview.read_untracked().is_some() {
            return Err(EditError::Preview.into());
        }
        self.store.write(|saves| saves.edit(label, field, change))
    }
}
