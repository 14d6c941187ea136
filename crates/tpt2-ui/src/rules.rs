//! The Perfect Tower II's Rules page.

use leptos::prelude::*;
use towerwright_engine::tpt2::rulebook;
use towerwright_kit::GameRules;

use crate::facts;

#[component]
pub fn RulesPage() -> impl IntoView {
    let note = "These tables show everything, secrets and the late game too. An experiment's rates and prices are changed on its own page.";
    GameRules::of(rulebook(), facts::rules).view(note.into())
}
