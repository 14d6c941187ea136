//! Universal Tower Defense's Rules page.

use leptos::prelude::*;
use towerwright_engine::utd::rulebook;
use towerwright_kit::GameRules;

use crate::facts;

#[component]
pub fn RulesPage() -> impl IntoView {
    let note = "No figure here was checked in the game. “Wiki mark” is what universal-tower-defense.com says of its own \
        figure: likely, legacy (left from an older version), mixed or canonical. A unit's stats are changed in the builder.";
    GameRules::of(rulebook(), facts::overrides).view(note.into())
}
