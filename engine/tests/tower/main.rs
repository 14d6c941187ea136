//! The Tower's rules against answers worked out elsewhere, through the public interface.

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

#[track_caller]
fn assert_close(value: f64, expected: f64) {
    assert!(
        (value - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{value} against {expected}"
    );
}

/// Kolmogorov and Smirnov's test at the 0.1% level, on the chances of at most each `n` below `end`.
#[track_caller]
fn assert_same_curve(
    samples: f64,
    end: u64,
    seen: impl Fn(u64) -> f64,
    exact: impl Fn(u64) -> f64,
) {
    let gap = (0..end).map(|n| (seen(n) - exact(n)).abs()).fold(0.0, f64::max);
    assert!(gap < 1.95 / samples.sqrt(), "the curves are {gap} apart");
}

fn share_at_most(samples: &[u64], n: u64) -> f64 {
    samples.iter().filter(|sample| **sample <= n).count() as f64 / samples.len() as f64
}
