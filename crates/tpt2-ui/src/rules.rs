//! The Perfect Tower II's Rules page.

use leptos::prelude::*;
use towerwright_engine::tpt2::{Account, rulebook};
use towerwright_kit::GameRules;

#[component]
pub fn RulesPage() -> impl IntoView {
    let note = view! { <p class="muted">"These tables show everything, secrets and the late game too. An experiment's rates and prices are changed on its own page."</p> };
    GameRules::of::<Account>(
        rulebook(),
        |account| &account.overrides,
        |account| &mut account.overrides,
    )
    .view(note.into_any())
}
