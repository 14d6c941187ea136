//! Saving, naming, equipping and deleting presets.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, EQUIPPED, Preset};
use towerwright_kit::{Codec, Fact, Input, Inputs, TextField, TextForm, Toasts, titled};

#[component]
pub fn Presets(loadout: Input<String>, versus: Input<String>) -> impl IntoView {
    let inputs = Inputs::<Account>::default();
    let count = Memo::new(move |_| inputs.account.read().presets().len());
    let add = Callback::new(move |typed: String| {
        let name = match typed.trim() {
            "" => inputs.account.read_untracked().free_preset_name("New preset"),
            typed => typed.to_owned(),
        };
        let from = loadout.value.get_untracked();
        inputs
            .profile
            .try_act(&format!("Added {name}"), |account| account.save_preset(&from, &name))?;
        versus.set(Preset::key(&name));
        Ok(())
    });
    let content = view! {
        <ul class="rows presets">
            <For each=move || 0..count.get() key=|index| *index children=move |index| row(inputs, index, [loadout, versus]) />
        </ul>
        <TextForm label="Copy the loadout as" action="Add preset" on_submit=add />
    };
    let note = "A preset does not keep its modules from being merged away. Protect them in the Inventory for that.";
    titled("Presets", note, content)
}

fn preset_name(index: usize) -> Fact<Account, String> {
    let get =
        move |account: &Account| account.presets().get(index).map_or("", Preset::name).to_owned();
    let set =
        move |account: &mut Account, name: String| account.rename_preset(&get(account), &name);
    let number = index + 1;
    Fact::new(
        format!("preset-{number}-name"),
        format!("Name of preset {number}"),
        Codec::text(),
        get,
        set,
    )
}

fn row(inputs: Inputs<Account>, index: usize, sides: [Input<String>; 2]) -> AnyView {
    let (name, toasts) = (inputs.fact(move || preset_name(index)), Toasts::current());
    // The address names a preset, so it must follow a change of name.
    let follow = move |old: &str, new: &str| {
        let shown = |side: &Input<String>| side.is_given() && side.get() == Preset::key(old);
        untrack(|| {
            sides.into_iter().filter(shown).for_each(|side| side.change_to(Preset::key(new)))
        });
    };
    let rename = Callback::new(move |new: String| {
        let old = name.value.get_untracked();
        name.type_in("", new.clone()).map(|()| follow(&old, &new))
    });
    let equip = move |_| {
        let name = name.value.get_untracked();
        inputs.profile.act(&format!("Equipped {name}"), |account| account.equip_preset(&name));
    };
    let delete = move |_| {
        let name = name.value.get_untracked();
        match inputs
            .profile
            .try_act(&format!("Deleted {name}"), |account| account.delete_preset(&name))
        {
            Ok(()) => follow(&name, EQUIPPED),
            Err(error) => toasts.error(error),
        }
    };
    let label = move |verb: &'static str| move || format!("{verb} {}", name.get());
    view! {
        <li>
            <TextField label=name.label hide_label=true value=name.value on_text=rename fact=name.fact_name() />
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
