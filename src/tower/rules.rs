//! The Tower's part of the Rules page.

use leptos::prelude::*;
use towerwright_engine::tower::{Edition, rulebook};

use super::editor::Editor;
use crate::{
    shell::{GameRules, OverrideEdit},
    widgets::live,
};

pub fn rules_section() -> AnyView {
    let editor = Editor::current();
    let edit = Callback::new(move |edit: OverrideEdit| {
        editor.edit(&edit.label, edit.field.as_deref(), &mut |account| {
            edit.apply(&mut account.overrides);
            Ok(())
        })
    });
    let note = move || {
        let text = "Your edition is the classic one, which no override changes.";
        (editor.account().read().edition == Edition::Classic)
            .then(|| view! { <p class="warning">{text}</p> })
    };
    let overrides = Memo::new(move |_| editor.account().read().overrides.clone());
    GameRules { title: "The Tower", rulebook: rulebook(), overrides, edit }.view(live(note))
}
