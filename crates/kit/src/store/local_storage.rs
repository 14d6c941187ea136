//! The browser's localStorage, which may be blocked, full, and shared with other sites.

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{Function, Reflect};
use leptos::prelude::window;
use towerwright_store::{Storage, StorageError};
use wasm_bindgen::JsCast;

const PREFIX: &str = "towerwright:";

/// Texts go through `raw`, because a save that is no JSON must still be read and kept as it is.
pub(super) struct BrowserStorage;

/// gloo-storage aborts where storage is blocked, so this comes before each call of it.
fn probe() -> Result<(), StorageError> {
    window().local_storage().ok().flatten().map(drop).ok_or(StorageError::Blocked)
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        probe()?;
        let keys = (0..LocalStorage::length()).filter_map(|at| LocalStorage::raw().key(at).ok()?);
        Ok(keys.filter_map(|key| without_prefix(&key).map(String::from)).collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        probe()?;
        LocalStorage::raw().get_item(&format!("{PREFIX}{key}")).or(Err(StorageError::Blocked))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        probe()?;
        LocalStorage::raw().set_item(&format!("{PREFIX}{key}"), text).or(Err(StorageError::Full))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        probe()?;
        LocalStorage::delete(format!("{PREFIX}{key}"));
        Ok(())
    }

    /// `web/turns.js` has the function wherever the browser has Web Locks.
    fn take_turn(&self) -> bool {
        let take = Reflect::get(&window(), &"towerwrightTakeTurn".into()).unwrap_or_default();
        let answer = take.dyn_ref::<Function>().and_then(|take| take.call0(&window()).ok());
        answer.is_none_or(|has_turn| has_turn.is_truthy())
    }
}

/// `None` for another site's key.
pub(super) fn without_prefix(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}
