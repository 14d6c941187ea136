//! How far the player gets in a region.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account, Region,
    farming::{Difficulty, Stop},
};
use towerwright_kit::{Codec, Fact, Input};

use crate::stop_field::{StopField, stop_codec};

/// That of the first of `regions`, which a change gives to them all. `None` is out of reach.
pub fn difficulty(regions: Vec<Region>) -> Fact<Account, Option<Difficulty>> {
    let first = regions[0];
    let get = move |account: &Account| Some(account.farmer.reach.get(&first)?.difficulty);
    let set = move |account: &mut Account, difficulty| {
        for region in &regions {
            match difficulty {
                Some(new) => account.farmer.reach.entry(*region).or_default().difficulty = new,
                None => drop(account.farmer.reach.remove(region)),
            }
        }
    };
    Fact::new("difficulty", format!("Difficulty in {first}"), Codec::named().optional(), get, set)
}

/// Likewise. Entering it brings a region within reach.
pub fn furthest(regions: Vec<Region>) -> Fact<Account, Stop> {
    let first = regions[0];
    let get = move |account: &Account| {
        account.farmer.reach.get(&first).copied().unwrap_or_default().furthest
    };
    let set = move |account: &mut Account, stop| {
        for region in &regions {
            account.farmer.reach.entry(*region).or_default().furthest = stop;
        }
    };
    Fact::new("furthest", format!("Furthest in {first}"), stop_codec(), get, set)
}

/// Empty while the region is out of reach. `before` runs ahead of each change.
pub fn furthest_field(
    furthest: Input<Stop>,
    difficulty: Input<Option<Difficulty>>,
    before: Callback<()>,
) -> StopField {
    let on_stop = Callback::new(move |(stop, is_typed): (Option<Stop>, bool)| {
        before.run(());
        match stop {
            Some(stop) if is_typed => furthest.type_in("", stop),
            Some(stop) => furthest.try_set(stop),
            None => Ok(()),
        }
    });
    let example = move || {
        difficulty.get().is_none().then(|| format!("Example: {}", furthest.get().in_words()))
    };
    StopField {
        label: furthest.label,
        value: Signal::derive(move || difficulty.get().map(|_| furthest.get())),
        on_stop,
        may_be_empty: false,
        hint: MaybeProp::derive(example),
        fact: furthest.fact_name(),
    }
}
