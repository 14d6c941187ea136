//! The copies behind one cell of the grid: their count, marks and sub-effects.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Held, HeldEffect, HeldId, Module, Rarity, Rules, Slot, SubEffect, limits},
};
use towerwright_kit::{Checkbox, Choice, NamedSelect, Select, live};

use super::taps::step;
use crate::{badges::rarity_name, editor::Editor};

const LISTED_AT_FIRST: usize = 8;

#[component]
pub fn Copies(module: Module, rarity: Rarity) -> impl IntoView {
    let editor = Editor::current();
    let ids = Memo::new(move |_| {
        editor.account().read().copies(module, rarity).map(|h| h.id).collect::<Vec<_>>()
    });
    let listed = RwSignal::new(LISTED_AT_FIRST);
    let count = editor.field(
        format!("{rarity} copies"),
        limits::COUNT,
        move |account| account.copies(module, rarity).count() as f64,
        move |account, count| account.set_count(module, rarity, count as usize),
    );
    view! {
        <div class="copies">
            <div class="stepper">
                {count}
                <button
                    aria-label="Remove one"
                    disabled=move || ids.read().is_empty()
                    on:click=move |_| step(editor, (module, rarity), false)
                >
                    "−"
                </button>
                <button aria-label="Add one" on:click=move |_| step(editor, (module, rarity), true)>
                    "+"
                </button>
            </div>
            <ul class="rows">
                <For each=move || ids.get().into_iter().take(listed.get()) key=|id| *id let:id>
                    <CopyRow id />
                </For>
            </ul>
            <Show when=move || { ids.read().len() > listed.get() }>
                <button class="small" on:click=move |_| *listed.write() *= 4>
                    "List more"
                </button>
            </Show>
        </div>
    }
}

#[component]
fn CopyRow(id: HeldId) -> impl IntoView {
    let editor = Editor::current();
    // A removed copy's row outlives it for a moment.
    let held = Memo::new(move |last: Option<&Held>| {
        let account = editor.account().read();
        account.held(id).ok().or(last).cloned().expect("a row is made for a copy that exists")
    });
    let name = move || held.with_untracked(|held| format!("{} {}", held.rarity, held.module));
    let editing = RwSignal::new(false);
    let summary = move || {
        let (held, rules) = (held.read(), editor.account().read().rules());
        let chip = |roll: &HeldEffect| match rules.sub_effect(roll.id) {
            Some((effect, rarity)) => view! {
                <span class="block">
                    {rarity_name(rarity)} " " {effect.name.clone()} " " {effect.value_text(rarity)}
                    {roll.locked.then_some(" (locked)")}
                </span>
            }
            .into_any(),
            None => view! { <span class="block">{unknown(*roll)}</span> }.into_any(),
        };
        view! {
            {held
                .equipped
                .map(|slot| {
                    view! { <b class="block">{format!("Equipped as {}", slot.slug())}</b> }
                })}
            {held.effects.iter().map(chip).collect_view()}
            {held
                .effects
                .is_empty()
                .then(|| view! { <span class="muted">"No sub-effects entered"</span> })}
        }
    };
    let protect = move |protected: bool| {
        let done = if protected { "Protected" } else { "Unprotected" };
        editor.act(&format!("{done} {}", name()), |account| account.set_protected(id, protected));
    };
    view! {
        <li>
            <span class="grow effects">{live(summary)}</span>
            <span class="actions">
                <Checkbox
                    label="Protected"
                    checked=Signal::derive(move || held.read().protected)
                    on_toggle=protect
                />
                <button
                    class="disclose"
                    aria-expanded=move || editing.get().to_string()
                    on:click=move |_| editing.update(|editing| *editing = !*editing)
                >
                    "Edit"
                </button>
            </span>
            <Show when=move || editing.get()>
                <CopyEditor held />
            </Show>
        </li>
    }
}

#[component]
fn CopyEditor(held: Memo<Held>) -> impl IntoView {
    let editor = Editor::current();
    let Held { id, module, .. } = *held.read_untracked();
    let slots = Slot::all().iter().copied().map(Choice::named);
    let slots: Vec<Choice> = [Choice::new("", "No")].into_iter().chain(slots).collect();
    let equip = move |slot: String| {
        let slot = Slot::read(&slot).ok();
        let done = if slot.is_some() { "Equipped" } else { "Unequipped" };
        editor.act(&format!("{done} {module}"), |account| account.equip(id, slot));
    };
    let set_rarity =
        move |rarity| editor.act(&format!("Made {module} {rarity}"), |a| a.set_rarity(id, rarity));
    let rules = Memo::new(move |_| editor.account().read().rules());
    let level = move || {
        let rules = rules.get();
        let get = move |_: &_| held.read().level.into();
        (!rules.levels_belong_to_slots()).then(|| {
            editor.field("Level", limits::level(&rules), get, move |a, n| {
                a.set_level(&rules, id, n as u16)
            })
        })
    };
    let places = Memo::new(move |_| (held.read().effects.len() + 1).min(limits::SUB_EFFECTS));
    view! {
        <div class="copy-editor">
            <div class="pair">
                <NamedSelect
                    label="Rarity"
                    value=Signal::derive(move || held.read().rarity)
                    among=Signal::stored(module.rarities().to_vec())
                    on_pick=set_rarity
                />
                <Select
                    label="Equipped"
                    value=Signal::derive(move || {
                        held.read().equipped.map_or("", Named::slug).to_owned()
                    })
                    choices={slots}
                    on_pick=equip
                />
            </div>
            {live(level)}
            <For each=move || 0..places.get() key=|index| *index children=move |index| view! { <EffectEditor held index /> } />
            <button
                class="small"
                on:click=move |_| {
                    editor.act(&format!("Removed a copy of {module}"), |account| account.remove(id))
                }
            >
                "Remove this copy"
            </button>
        </div>
    }
}

/// One sub-effect, or past the last, the place to add one.
#[component]
fn EffectEditor(held: Memo<Held>, index: usize) -> impl IntoView {
    let editor = Editor::current();
    let roll = Memo::new(move |_| held.read().effects.get(index).copied());
    let known = move || {
        let rules = editor.account().read().rules();
        rules.sub_effect(roll.get()?.id).map(|(effect, rarity)| (effect.clone(), rarity))
    };
    let set = move |id: String| {
        let (Held { id: copy, module, effects, .. }, rules) =
            (held.get_untracked(), untrack(|| editor.account().read().rules()));
        let mut rolls = effects;
        let locked = rolls.get(index).is_some_and(|roll| roll.locked);
        rolls.splice(
            index..rolls.len().min(index + 1),
            id.parse().ok().map(|id| HeldEffect { id, locked }),
        );
        editor.act(&format!("Changed a sub-effect of {module}"), |a| {
            a.set_effects(&rules, copy, rolls.clone())
        });
    };
    let current =
        Signal::derive(move || roll.get().map_or(String::new(), |roll| roll.id.to_string()));
    let names = Signal::derive(move || {
        effect_choices(&editor.account().read().rules(), &held.read(), roll.get())
    });
    let rarities = Signal::derive(move || {
        let Some((effect, current)) = known() else { return Vec::new() };
        let within =
            effect.rarities().filter(|(rarity, _)| *rarity <= held.read().rarity.max(current));
        let choice = |(rarity, id)| {
            Choice::new(id, format!("{rarity} {}", effect.value_text(rarity).unwrap_or_default()))
        };
        within.map(choice).collect()
    });
    let is_known = Memo::new(move |_| known().is_some());
    let number = index + 1;
    view! {
        <div class="pair effect">
            <Select label=format!("Sub-effect {number}") value=current choices=names on_pick=set />
            <Show when=move || is_known.get()>
                <Select
                    label=format!("Rarity of {number}")
                    value=current
                    choices=rarities
                    on_pick=set
                    hide_label=true
                />
            </Show>
        </div>
    }
}

/// The effects that the module could have in this place, each by the id of its lowest rarity.
fn effect_choices(rules: &Rules, held: &Held, current: Option<HeldEffect>) -> Vec<Choice> {
    let effect_of = |roll: &HeldEffect| rules.sub_effect(roll.id).map(|(effect, _)| effect);
    let choice = |effect: &SubEffect| {
        if let Some(roll) = current.filter(|roll| effect_of(roll) == Some(effect)) {
            return Some(Choice::new(roll.id, &effect.name));
        }
        let (lowest, id) = effect.rarities().next()?;
        let is_free = held.effects.iter().all(|roll| effect_of(roll) != Some(effect));
        let fits = effect.module_type == held.module.module_type() && lowest <= held.rarity;
        (fits && is_free).then(|| Choice::new(id, &effect.name))
    };
    let unknown_effect = current
        .filter(|roll| effect_of(roll).is_none())
        .map(|roll| Choice::new(roll.id, unknown(roll)));
    [Choice::new("", "None")]
        .into_iter()
        .chain(unknown_effect)
        .chain(rules.sub_effects().iter().filter_map(choice))
        .collect()
}

fn unknown(roll: HeldEffect) -> String {
    format!("Unknown effect, id {}", roll.id)
}
