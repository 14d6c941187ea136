//! The Tower's rules against answers worked out elsewhere, through the public interface.

mod advice;
#[path = "../checks/mod.rs"]
mod checks;
mod classic;
mod draws;
mod export;
mod forecast;
mod income;
mod inventory;
mod labs;
mod levels;
mod loadout;
mod luck;
mod other_tools;
mod overrides;
mod planner;
mod reroll;
mod runs;
mod sheet;
mod simulator;
mod tables;
mod today;
mod value;

use std::sync::Arc;

use checks::{assert_close, assert_same_curve, share_at_most};
use towerwright_engine::{
    amount::{AmountError, Limits},
    tower::{Account, Edition, Effect, Module, Rarity, Rules, TowerError},
};

#[track_caller]
fn assert_fails<T, E: PartialEq + std::fmt::Debug>(result: Result<T, E>, expected: impl Into<E>) {
    assert_eq!(result.err(), Some(expected.into()));
}

fn out_of_range(name: &'static str, min: u32, max: u32) -> AmountError {
    AmountError::OutOfRange(Limits::whole(name, min.into(), max.into()))
}

fn live() -> &'static Arc<Rules> {
    Edition::Live.rules()
}

fn epic_count() -> f64 {
    live().epics().count() as f64
}

fn module(name: &str) -> Module {
    name.parse().unwrap()
}

fn effect(name: &str) -> Effect {
    name.parse().unwrap()
}

fn wrong_fodder(name: &str, from: Rarity) -> TowerError {
    let recipe = *live().recipes().iter().find(|recipe| recipe.from == from).unwrap();
    TowerError::WrongFodder { module: module(name), recipe }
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
