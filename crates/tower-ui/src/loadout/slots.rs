//! The slots of the loadouts on show. Choosing a module edits the account.

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Held, HeldId, ModuleType, Place, Rules, SideBySide, Slot, TowerError},
};
use towerwright_kit::{Codec, Fact, Input, Inputs, live, titled};

use super::{LoadoutInputs, times};
use crate::{
    badges::rarity_name,
    picker::{Pick, picker},
};

type Pair = Memo<Result<SideBySide, TowerError>>;

/// The choice that stands for a copy which has left the inventory.
const GONE: &str = "gone";

#[component]
pub fn Slots(shared: LoadoutInputs, sides: [Input<String>; 2], pair: Pair) -> impl IntoView {
    let is_pair = Memo::new(move |_| sides[0].get() != sides[1].get());
    let name = move |side: usize| {
        live(move || pair.read().as_ref().ok().map(|pair| pair.sides[side].name.clone()))
    };
    let row = move |&module_type: &ModuleType| {
        let column = move |side| Column { shared, sides, pair, side, module_type }.view();
        view! {
            <h3>{module_type.name()}</h3>
            <div class="sides">
                {column(0)}
                <Show when=move || is_pair.get()>{column(1)}</Show>
            </div>
        }
    };
    let content = view! {
        <div class="sides names"><b>{name(0)}</b> <Show when=move || is_pair.get()><b>{name(1)}</b></Show></div>
        {ModuleType::all().iter().map(row).collect_view()}
    };
    titled("Modules", "", content)
}

/// One type's slots in one loadout.
#[derive(Clone, Copy)]
struct Column {
    shared: LoadoutInputs,
    sides: [Input<String>; 2],
    pair: Pair,
    side: usize,
    module_type: ModuleType,
}

impl Column {
    fn key(self) -> String {
        self.sides[self.side].get()
    }

    fn inputs(self) -> Inputs<Account> {
        self.shared.calculator.inputs
    }

    fn account(self) -> Signal<Arc<Account>> {
        self.inputs().account
    }

    fn place(self, account: &Account, slot: Slot) -> Option<Place<'_>> {
        let mut places = account.places(&self.key()).ok()?.into_iter();
        places.find(|place| (place.module.module_type(), place.slot) == (self.module_type, slot))
    }

    fn id(self, slot: Slot) -> Option<HeldId> {
        Some(self.place(&self.account().read(), slot)?.held?.id)
    }

    /// The usual second loadout is one that differs, and an edit must not make it another.
    fn pin_sides(self) {
        self.sides[1].update(|_| {});
    }

    /// The id of the copy in a slot, or nothing if it is empty.
    fn occupant(self, slot: Slot) -> Fact<Account, String> {
        let (key, module_type) = (self.key(), self.module_type);
        let name = format!("{key}-{}-{}", module_type.slug(), slot.slug());
        let get = move |account: &Account| match self.place(account, slot) {
            Some(place) => place.held.map_or(GONE.to_owned(), |held| held.id.to_string()),
            None => String::new(),
        };
        Fact::new(name, slot.name(), Codec::text(), get, move |account, id| {
            let id = copy_with_id(account, &id).map(|held| held.id);
            account.put(&key, (module_type, slot), id)
        })
    }

    fn view(self) -> AnyView {
        let module_type = self.module_type;
        let has_assist = Memo::new(move |_| {
            let account = self.account().read();
            let is_used = account.slots[module_type].assist_unlocked
                || self.place(&account, Slot::Assist).is_some();
            is_used && self.shared.calculator.rules.get().has_assists()
        });
        let both = move || self.id(Slot::Primary).zip(self.id(Slot::Assist));
        let swap = move |_| {
            if let Some((primary, assist)) = untrack(both) {
                let key = untrack(|| self.key());
                self.pin_sides();
                self.inputs().profile.act(
                    &format!("Swapped the {} modules", module_type.slug()),
                    |account| {
                        account.put(&key, (module_type, Slot::Primary), Some(assist))?;
                        account.put(&key, (module_type, Slot::Assist), Some(primary))
                    },
                );
            }
        };
        let label = move || {
            let name = self.account().read().loadout_name(&self.key()).map(String::from);
            format!("{}: {}", name.unwrap_or_default(), module_type.slug())
        };
        view! {
            <div role="group" aria-label=label>
                {self.slot(Slot::Primary)}
                <Show when=move || has_assist.get()>
                    {self.slot(Slot::Assist)}
                    <button class="small" disabled=move || both().is_none() on:click=swap>
                        "Swap"
                    </button>
                </Show>
            </div>
        }
        .into_any()
    }

    fn slot(self, slot: Slot) -> AnyView {
        let Self { module_type, side, pair, .. } = self;
        let occupant = self.inputs().fact(move || self.occupant(slot));
        let choices = Signal::derive(move || self.choices(slot));
        let pick = move |picked: String| {
            let account = self.account().get_untracked();
            let held = copy_with_id(&account, &picked);
            let place = format!("the {} {} slot", module_type.slug(), slot.slug());
            let label = held.map_or(format!("Emptied {place}"), |held| {
                format!("Put {} in {place}", held.module)
            });
            self.pin_sides();
            occupant.act(&label, |id| *id = picked);
        };
        let gives = move || {
            let slotted =
                pair.read().as_ref().ok()?.sides[side].slotted(module_type, slot)?.clone();
            Some(view! {
                <div class="worn">
                    <span>
                        {rarity_name(slotted.rarity)}
                        <span class="block">{format!("Level {}", slotted.level)}</span>
                        <b>{times(slotted.multiplier)}</b>
                    </span>
                </div>
            })
        };
        view! {
            {picker(slot.name(), occupant.value.into(), choices, Callback::new(pick))}
            {live(gives)}
        }
        .into_any()
    }

    /// The rarest first. Like copies are listed once, and the other slot's name not at all.
    fn choices(self, slot: Slot) -> Vec<Pick> {
        let (account, rules) = (self.account().read(), &self.shared.calculator.rules.get());
        let placed = self.place(&account, slot);
        let current = placed.and_then(|place| place.held);
        let other = if slot == Slot::Primary { Slot::Assist } else { Slot::Primary };
        let taken = self.place(&account, other).and_then(|place| Some(place.held?.module));
        let fits = |held: &&Held| {
            held.module.module_type() == self.module_type
                && Some(held.module) != taken
                && rules.modules().contains(&held.module)
        };
        let mut seen = BTreeSet::new();
        let is_new = |held: &&Held| {
            let effects: Vec<u32> = held.effects.iter().map(|roll| roll.id).collect();
            seen.insert((held.module, held.rarity, held.level, effects))
        };
        let all = current.into_iter().chain(account.modules().iter().filter(fits));
        let mut copies: Vec<&Held> = all.filter(is_new).collect();
        let kind = |held: &Held| (std::cmp::Reverse(held.rarity), held.module);
        copies.sort_by_key(|held| (kind(held), held.id));
        let twins = copies.chunk_by(|a, b| kind(a) == kind(b));
        let listed =
            twins.flat_map(|twins| twins.iter().map(|held| choice(rules, held, twins.len() > 1)));
        let gone = placed.filter(|_| current.is_none());
        let gone = gone.map(|place| Pick::plain(GONE, format!("Gone: {}", place.module)));
        gone.into_iter().chain([Pick::plain("", "Empty")]).chain(listed).collect()
    }
}

fn copy_with_id<'a>(account: &'a Account, id: &str) -> Option<&'a Held> {
    account.modules().iter().find(|held| held.id.to_string() == id)
}

fn choice(rules: &Rules, held: &Held, has_twins: bool) -> Pick {
    let effects = held.effects.iter().filter_map(|roll| rules.sub_effect(roll.id));
    let effects = effects.map(|(effect, rarity)| {
        format!("{} {}", effect.name, effect.value_text(rarity).unwrap_or_default())
    });
    let level = (!rules.levels_belong_to_slots()).then(|| format!("level {}", held.level));
    let details: Vec<String> = level.into_iter().chain(effects).filter(|_| has_twins).collect();
    Pick::of_copy(held, &details)
}
