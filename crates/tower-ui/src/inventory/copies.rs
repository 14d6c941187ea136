//! The copies behind one cell of the grid: their count, marks and sub-effects.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Held, HeldEffect, HeldId, Module, Rarity, Rules, Slot, SubEffect, limits},
};
use towerwright_kit::{Checkbox, Choice, Codec, Fact, Inputs, NamedSelect, Select, live};

use super::taps::add_or_remove;
use crate::{badges::rarity_name, facts, fields::flag};

const LISTED_AT_FIRST: usize = 8;

#[component]
pub fn Copies(module: Module, rarity: Rarity) -> impl IntoView {
    let inputs = Inputs::<Account>::default();
    let ids = Memo::new(move |_| {
        inputs.account.read().copies(module, rarity).map(|h| h.id).collect::<Vec<_>>()
    });
    let listed = RwSignal::new(LISTED_AT_FIRST);
    let count = inputs.fact(move || facts::copies(module, rarity));
    view! {
        <div class="copies">
            <div class="stepper">
                {count.field()}
                <button
                    aria-label="Remove one"
                    data-repeats
                    disabled=move || ids.read().is_empty()
                    on:click=move |_| add_or_remove(inputs.profile, (module, rarity), false)
                >
                    "−"
                </button>
                <button aria-label="Add one" data-repeats on:click=move |_| add_or_remove(inputs.profile, (module, rarity), true)>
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
    let inputs = Inputs::<Account>::default();
    // A removed copy's row outlives it for a moment.
    let held = Memo::new(move |last: Option<&Held>| {
        let account = inputs.account.read();
        account.held(id).ok().or(last).cloned().expect("a row is made for a copy that exists")
    });
    let name = move || held.with_untracked(|held| format!("{} {}", held.rarity, held.module));
    let editing = RwSignal::new(false);
    let summary = move || {
        let (held, rules) = (held.read(), inputs.account.read().rules());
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
    let protected = inputs.fact(move || {
        let get = move |account: &Account| account.held(id).is_ok_and(|held| held.protected);
        let set = move |account: &mut Account, is: bool| account.set_protected(id, is);
        Fact::new(format!("copy-{id}-protected"), "Protected", flag(), get, set)
    });
    let protect = move |is_protected: bool| {
        let done = if is_protected { "Protected" } else { "Unprotected" };
        protected.act(&format!("{done} {}", name()), |is| *is = is_protected);
    };
    view! {
        <li>
            <span class="grow effects">{live(summary)}</span>
            <span class="actions">
                <Checkbox
                    label="Protected"
                    checked=protected.value
                    fact=protected.fact_name()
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
pub fn CopyEditor(held: Memo<Held>) -> impl IntoView {
    let inputs = Inputs::<Account>::default();
    let Held { id, module, .. } = *held.read_untracked();
    let rules = Memo::new(move |_| inputs.account.read().rules());
    let equipped = inputs.fact(move || {
        let get = move |account: &Account| account.held(id).ok()?.equipped;
        let set = move |account: &mut Account, slot| account.equip(id, slot);
        Fact::new(
            format!("copy-{id}-equipped"),
            "Equipped",
            Codec::<Slot>::named().optional(),
            get,
            set,
        )
    });
    let rarity = inputs.fact(move || {
        let get =
            move |account: &Account| account.held(id).map_or(module.drawn_as(), |held| held.rarity);
        let set = move |account: &mut Account, rarity| account.set_rarity(id, rarity);
        Fact::new(format!("copy-{id}-rarity"), "Rarity", Codec::named(), get, set)
    });
    let level = inputs.fact(move || {
        let rules = rules.get();
        Fact::amount(
            format!("copy-{id}-level"),
            "Level",
            limits::level(&rules),
            move |account: &Account| account.held(id).map_or(0.0, |held| held.level.into()),
            move |account, level| account.set_level(&rules, id, level as u16),
        )
    });
    // The copy leaves this cell, so a toast says where it went.
    let set_rarity = move |new| rarity.act(&format!("Made {module} {new}"), |rarity| *rarity = new);
    let places = Memo::new(move |_| (held.read().effects.len() + 1).min(limits::SUB_EFFECTS));
    view! {
        <div class="copy-editor">
            <div class="pair">
                <NamedSelect
                    label="Rarity"
                    value=rarity.value
                    among=Signal::stored(module.rarities().to_vec())
                    on_pick=set_rarity
                    fact=rarity.fact_name()
                />
                {equipped.select_or("No")}
            </div>
            <Show when=move || !rules.get().levels_belong_to_slots()>{level.field()}</Show>
            <For each=move || 0..places.get() key=|index| *index children=move |index| view! { <EffectEditor held index /> } />
            <button
                class="small"
                on:click=move |_| {
                    inputs.profile.act(&format!("Removed a copy of {module}"), |account| account.remove(id))
                }
            >
                "Remove this copy"
            </button>
        </div>
    }
}

/// The game's id of the sub-effect in one place of a copy, or nothing for none.
fn effect_id(copy: HeldId, index: usize) -> Fact<Account, String> {
    let get = move |account: &Account| {
        let roll = account.held(copy).ok().and_then(|held| held.effects.get(index));
        roll.map_or(String::new(), |roll| roll.id.to_string())
    };
    let set = move |account: &mut Account, id: String| {
        let mut rolls = account.held(copy)?.effects.clone();
        let locked = rolls.get(index).is_some_and(|roll| roll.locked);
        let place = index.min(rolls.len())..rolls.len().min(index + 1);
        rolls.splice(place, id.parse().ok().map(|id| HeldEffect { id, locked }));
        account.set_effects(&account.rules(), copy, rolls)
    };
    Fact::new(format!("copy-{copy}-effect-{}", index + 1), "a sub-effect", Codec::text(), get, set)
}

/// One sub-effect, or past the last, the place to add one.
#[component]
fn EffectEditor(held: Memo<Held>, index: usize) -> impl IntoView {
    let inputs = Inputs::<Account>::default();
    let roll = Memo::new(move |_| held.read().effects.get(index).copied());
    let known = move || {
        let rules = inputs.account.read().rules();
        rules.sub_effect(roll.get()?.id).map(|(effect, rarity)| (effect.clone(), rarity))
    };
    let copy = held.read_untracked().id;
    let effect_id = inputs.fact(move || effect_id(copy, index));
    let (current, set) = (effect_id.value, move |id: String| effect_id.set(id));
    let names = Signal::derive(move || {
        effect_choices(&inputs.account.read().rules(), &held.read(), roll.get())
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
            <Select label=format!("Sub-effect {number}") value=current choices=names on_pick=set fact=effect_id.fact_name() />
            <Show when=move || is_known.get()>
                <Select
                    label=format!("Rarity of {number}")
                    value=current
                    choices=rarities
                    on_pick=set
                    hide_label=true
                    fact=effect_id.fact_name().map(|name| name + "-rarity")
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
