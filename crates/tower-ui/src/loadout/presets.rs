//! Saving, naming, equipping and deleting presets.

use std::cell::Cell;

use leptos::prelude::*;
use towerwright_engine::tower::{Account, EQUIPPED, Preset, TowerError};
use towerwright_kit::{Param, fresh_id};

use crate::editor::Editor;

#[component]
pub fn Presets(loadout: Param<String>, versus: Param<String>) -> impl IntoView {
    let editor = Editor::current();
    let count = Memo::new(move |_| editor.account().read().presets().len());
    let usual = Memo::new(move |_| editor.account().read().free_preset_name("New preset"));
    let typed = RwSignal::new(String::new());
    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let name = Some(typed.get_untracked()).filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| usual.get_untracked());
        let from = loadout.value.get_untracked();
        if try_edit(editor, &format!("Saved {}", name.trim()), &|a| a.save_preset(&from, &name)) {
            typed.set(String::new());
            versus.set(Preset::key(&name));
        }
    };
    let id = fresh_id();
    view! {
        <section aria-label="Presets">
            <h2>"Presets"</h2>
            <ul class="rows presets">
                <For each=move || 0..count.get() key=|index| *index children=move |index| row(editor, index, [loadout, versus]) />
            </ul>
            <form class="adder" on:submit=save>
                <div class="field">
                    <label for=id.clone()>"Save a copy of the loadout as"</label>
                    <input
                        id=id
                        type="text"
                        autocomplete="off"
                        placeholder=usual
                        prop:value=typed
                        on:input=move |event| typed.set(event_target_value(&event))
                    />
                </div>
                <button class="primary">"Save"</button>
            </form>
            <p class="muted">
                "A preset does not keep its modules from being merged away. Protect them in the "
                "Inventory for that."
            </p>
        </section>
    }
}

fn row(editor: Editor, index: usize, sides: [Param<String>; 2]) -> AnyView {
    let name = Memo::new(move |_| {
        editor.account().read().presets().get(index).map_or("", Preset::name).to_owned()
    });
    let follow = move |old: &str, new: &str| {
        let shown = |side: &Param<String>| side.is_given() && side.get() == Preset::key(old);
        untrack(|| sides.into_iter().filter(shown).for_each(|side| side.set(Preset::key(new))));
    };
    let refused = Trigger::new();
    let rename = move |event| {
        let (old, new) = (name.get_untracked(), event_target_value(&event));
        if try_edit(editor, &format!("Renamed {old}"), &|a| a.rename_preset(&old, &new)) {
            follow(&old, &new);
        }
        refused.notify();
    };
    let equip = move |_| {
        let name = name.get_untracked();
        editor.act(&format!("Equipped {name}"), |a| a.equip_preset(&name));
    };
    let delete = move |_| {
        let name = name.get_untracked();
        if try_edit(editor, &format!("Deleted {name}"), &|a| a.delete_preset(&name)) {
            follow(&name, EQUIPPED);
        }
    };
    let label = move |verb: &'static str| move || format!("{verb} {}", name.get());
    let shown = move || {
        refused.track();
        name.get()
    };
    view! {
        <li>
            <input
                type="text"
                autocomplete="off"
                aria-label=format!("Name of preset {}", index + 1)
                prop:value=shown
                on:change=rename
            />
            <button class="small" aria-label=label("Equip") on:click=equip>
                "Equip"
            </button>
            <button class="small" aria-label=label("Delete") on:click=delete>
                "Delete"
            </button>
        </li>
    }
    .into_any()
}

/// Makes an edit, and says whether it was accepted.
fn try_edit(
    editor: Editor,
    label: &str,
    change: &dyn Fn(&mut Account) -> Result<(), TowerError>,
) -> bool {
    let accepted = Cell::new(false);
    editor.act(label, |account| change(account).inspect(|()| accepted.set(true)));
    accepted.get()
}
