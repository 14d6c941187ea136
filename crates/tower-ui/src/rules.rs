//! The Tower's Rules page.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Edition, rulebook};
use towerwright_kit::{GameRules, Profile, live};

use crate::facts;

#[component]
pub fn RulesPage() -> impl IntoView {
    let account = Profile::<Account>::current().account;
    let note = move || {
        let text = "Your edition is the classic one, which no override changes.";
        (account.read().edition == Edition::Classic)
            .then(|| view! { <p class="warning">{text}</p> })
    };
    GameRules::of(rulebook(), facts::overrides).view(live(note))
}
