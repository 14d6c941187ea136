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

/// Our keys that begin with `start`, sorted.
pub fn keys(start: &str) -> Vec<String> {
    let Ok(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok().flatten());
    let ours = all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
    let mut keys: Vec<String> = ours.filter(|key| key.starts_with(start)).collect();
    tiny_sort::stable::sort(&mut keys);
    keys
}

/// Where texts go that could not be read, once the player chooses to start afresh.
pub const SET_ASIDE: &str = "set-aside:";
