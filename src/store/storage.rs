//! The browser's localStorage, which may be blocked, full, and shared with other sites.

use web_sys::Storage;

const PREFIX: &str = "towerwright:";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Blocked,
    Full,
}

fn storage() -> Result<Storage, Fault> {
    leptos::prelude::window().local_storage().ok().flatten().ok_or(Fault::Blocked)
}

pub fn get(key: &str) -> Result<Option<String>, Fault> {
    storage()?.get_item(&format!("{PREFIX}{key}")).map_err(|_| Fault::Blocked)
}

pub fn set(key: &str, text: &str) -> Result<(), Fault> {
    storage()?.set_item(&format!("{PREFIX}{key}"), text).map_err(|_| Fault::Full)
}

pub fn remove(key: &str) -> Result<(), Fault> {
    storage()?.remove_item(&format!("{PREFIX}{key}")).map_err(|_| Fault::Blocked)
}

/// All our keys.
pub fn keys() -> Result<Vec<String>, Fault> {
    let storage = storage()?;
    let count = storage.length().map_err(|_| Fault::Blocked)?;
    let all = (0..count).filter_map(|at| storage.key(at).ok().flatten());
    Ok(all.filter_map(|key| ours(&key)).collect())
}

/// A key as the browser has it, without our prefix; `None` if it is another site's.
pub fn ours(key: &str) -> Option<String> {
    key.strip_prefix(PREFIX).map(String::from)
}
