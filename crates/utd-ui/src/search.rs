//! What the search finds of Universal Tower Defense: units, traits and sets.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Query,
    utd::{Account, Example, Rules, Trait},
};
use towerwright_kit::{Finder, Hit, Profile};

use crate::pages;

pub fn finder() -> Finder {
    let account = Profile::<Account>::current().account;
    let rules = Memo::new(move |_| Rules::new(&account.read().overrides, &[]).unwrap_or_default());
    Box::new(move |typed| {
        let (query, rules, mut hits) = (Query::new(typed), rules.read(), Vec::new());
        let mut offer = |title: &str, note: String, route, params: &[(&str, &str)]| {
            hits.extend(
                query
                    .matches(&format!("{title} {note}"))
                    .then(|| Hit::new(title, note, route, params)),
            );
        };
        for unit in account.read().units() {
            offer(&unit.name, "Saved unit".to_owned(), pages::BUILDER, &[("unit", &unit.name)]);
        }
        for trait_ in Trait::listed() {
            offer(
                trait_.name(),
                format!("Trait: {}", rules.trait_effect(*trait_)),
                pages::TRAITS,
                &[("want", trait_.slug())],
            );
        }
        for example in Example::all().iter().filter(|one| account.read().unit(one.name()).is_none())
        {
            offer(
                &example.title,
                "Example unit".to_owned(),
                pages::BUILDER,
                &[("unit", example.name())],
            );
        }
        for [set, pair, accessory, ..] in rules.set_guide() {
            offer(
                &set,
                format!("Relic set. Pair: {pair}. Accessory: {accessory}."),
                pages::RELICS,
                &[],
            );
        }
        hits
    })
}
