//! Questions name units and relics. When one of those is renamed or goes, its questions follow.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::utd::{Account, Relic};
use towerwright_kit::{Profile, Router, Store};
use towerwright_store::Address;

use crate::pages;

/// Watches the account for as long as the app runs, as a unit can go by an undo, a Discard or another tab.
pub fn keep_questions_current() {
    let (account, router, store) =
        (Profile::<Account>::current().account, Router::current(), Store::current());
    let follow = move |(new, question): &(Arc<Account>, Address),
                       (old, old_question): &(Arc<Account>, Address)| {
        for page in [pages::BUILDER, pages::RELICS] {
            if router.page.get_untracked() == Some(page) {
                // An account that came with a new address is the one that the address means.
                let params = corrections(question, old, new);
                if question == old_question && !params.is_empty() {
                    router.replace_params(params);
                }
            } else {
                let mut address = Address::parse(&untrack(|| router.href(page)));
                let params = corrections(&address, old, new);
                if !params.is_empty() {
                    params.into_iter().for_each(|(name, value)| address.set(name, value));
                    store.write(|saves| saves.remember_query(page.path, &address.query()));
                }
            }
        }
    };
    Effect::watch(
        move || (account.get(), router.question()),
        move |now, before, _| before.into_iter().for_each(|before| follow(now, before)),
        false,
    );
}

fn corrections(
    address: &Address,
    old: &Account,
    new: &Account,
) -> Vec<(&'static str, Option<String>)> {
    let mut params = Vec::new();
    for param in ["unit", "versus"] {
        let is_gone = |name: &&str| old.unit(name).is_some() && new.unit(name).is_none();
        let Some(name) = address.get(param).filter(is_gone) else { continue };
        match new.new_name_of(old, name) {
            Some(renamed) => params.push((param, Some(renamed.to_owned()))),
            // Its first edit was undone, so it is the example or the blank again.
            None if param == "unit" && new.unit_or_start(name, None).is_ok() => {}
            None => params.push((param, None)),
        }
    }
    let relic = address.get("relic").and_then(|text| text.parse::<Relic>().ok());
    if relic.is_some_and(|relic| old.owns(&relic) && !new.owns(&relic)) {
        params.extend([("relic", None), ("upgrades-left", None)]);
    }
    params
}
