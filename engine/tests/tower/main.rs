//! The Tower's rules against answers worked out elsewhere, through the public interface.

mod classic;
mod draws;
mod export;
mod inventory;
mod levels;
mod planner;
mod tables;

use towerwright_engine::tower::{Account, Edition, Module, Rules};

fn live() -> &'static Rules {
    Edition::Live.rules()
}

fn module(name: &str) -> Module {
    name.parse().unwrap()
}

/// From entries such as `ad:epic-plus` and `bb:rare*6`.
fn holding(entries: &str) -> Account {
    let mut account = Account::default();
    for entry in entries.split_whitespace() {
        let (entry, count) = entry.split_once('*').unwrap_or((entry, "1"));
        let (name, rarity) = entry.split_once(':').unwrap();
        account.set_count(module(name), rarity.parse().unwrap(), count.parse().unwrap()).unwrap();
    }
    account
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, impl ToString>, message: &str) {
    let refusal = result.map_err(|refusal| refusal.to_string()).unwrap_err();
    assert!(refusal.contains(message), "{refusal}");
}
