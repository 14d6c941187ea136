//! The Tower's Rules page.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Edition, rulebook};
use towerwright_kit::{GameRules, live};

use crate::editor::Editor;

#[component]
pub fn RulesPage() -> impl IntoView {
    let editor = Editor::current();
    let note = move || {
        let text = "Your edition is the classic one, which no override changes.";
        (editor.account().read().edition == Edition::Classic)
            .then(|| view! { <p class="warning">{text}</p> })
    };
    GameRules::of::<Account>(rulebook(), |a| &a.overrides, |a| &mut a.overrides).view(live(note))
}
