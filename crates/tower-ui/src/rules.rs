//! The Tower's Rules page.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Edition, rulebook};
use towerwright_kit::{GameRules, Profile};

use crate::facts;

#[component]
pub fn RulesPage() -> impl IntoView {
    let account = Profile::<Account>::current().account;
    let note = move || match account.read().edition {
        Edition::Classic => "Your edition is the classic one, which no override changes.",
        Edition::Live => "",
    };
    GameRules::of(rulebook(), facts::overrides).view(Signal::derive(note))
}
