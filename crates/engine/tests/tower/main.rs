//! The Tower's rules against answers worked out elsewhere, through the public interface.

#[path = "../checks/mod.rs"]
mod checks;
mod classic;
mod draws;
mod export;
mod forecast;
mod income;
mod inventory;
mod levels;
mod loadout;
mod luck;
mod overrides;
mod planner;
mod reroll;
mod sheet;
mod simulator;
mod tables;

use checks::{assert_close, assert_refused, assert_same_curve, share_at_most};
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
