//! Picking a module by its picture.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Held, Module, Rarity},
};
use towerwright_kit::{Profile, Sheet, fresh_id, live};

use crate::badges::{colour, module_icon, module_tile};

/// One thing to pick.
#[derive(Clone, PartialEq)]
pub struct Pick {
    pub value: String,
    pub name: String,
    pub picture: Option<(Module, Rarity)>,
    pub note: String,
    /// Neighbours in one group share a heading.
    pub group: &'static str,
}

impl Pick {
    /// A choice that is no module, such as "Empty".
    pub fn plain(value: &str, name: impl Into<String>) -> Self {
        Self {
            value: value.to_owned(),
            name: name.into(),
            picture: None,
            note: String::new(),
            group: "",
        }
    }

    /// As the player's best copy looks.
    pub fn of_module(account: &Account, module: Module) -> Self {
        let best = account.best(module);
        Self {
            picture: Some((module, best.unwrap_or(module.drawn_as()))),
            note: best.map(|best| best.to_string()).unwrap_or_default(),
            group: module.module_type().name(),
            ..Self::plain(module.slug(), module.name())
        }
    }

    /// `details` tell it from its twins.
    pub fn of_copy(held: &Held, details: &[String]) -> Self {
        let note =
            Vec::from_iter([held.rarity.to_string()].into_iter().chain(details.iter().cloned()));
        Self {
            picture: Some((held.module, held.rarity)),
            note: note.join(", "),
            ..Self::plain(&held.id.to_string(), held.module.name())
        }
    }
}

/// Tiles under their headings.
pub fn board(picks: &[Pick], on_pick: Callback<String>) -> AnyView {
    let tile = |Pick { value, name, picture, note, .. }: &Pick| {
        let value = value.clone();
        let note = view! { <small>{note.clone()}</small> }.into_any();
        module_tile(*picture, name, note, Callback::new(move |()| on_pick.run(value.clone())))
    };
    let group = |picks: &[Pick]| {
        let heading = (!picks[0].group.is_empty())
            .then(|| view! { <h2 class="eyebrow">{picks[0].group}</h2> });
        view! { {heading} <div class="tiles">{picks.iter().map(tile).collect_view()}</div> }
    };
    picks.chunk_by(|a, b| a.group == b.group).map(group).collect_view().into_any()
}

fn picking_sheet(
    label: &'static str,
    is_open: RwSignal<bool>,
    picks: Signal<Vec<Pick>>,
    on_pick: Callback<String>,
) -> AnyView {
    let pick = Callback::new(move |value| {
        is_open.set(false);
        on_pick.run(value);
    });
    view! {
        <Sheet title=label is_open on_close=Callback::new(move |()| is_open.set(false))>
            {board(&picks.read(), pick)}
        </Sheet>
    }
    .into_any()
}

/// A field that shows the pick whose value is `value`, and opens to them all.
pub fn picker(
    label: &'static str,
    value: Signal<String>,
    picks: Signal<Vec<Pick>>,
    on_pick: Callback<String>,
) -> AnyView {
    let (id, shown_id, is_open) = (fresh_id(), fresh_id(), RwSignal::new(false));
    let current =
        Memo::new(move |_| picks.get().into_iter().find(|pick| pick.value == *value.read()));
    let shown = live(move || {
        let Pick { name, picture, .. } = current.get().unwrap_or(Pick::plain("", "Choose…"));
        view! { {picture.map(|(module, rarity)| module_icon(module, rarity))} <span>{name}</span> }
    });
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <button id=id class="picker" aria-haspopup="dialog" aria-describedby=shown_id.clone() on:click=move |_| is_open.set(true)>
                <span id=shown_id.clone()>{shown}</span>
            </button>
            {picking_sheet(label, is_open, picks, on_pick)}
        </div>
    }
    .into_any()
}

fn module_picks(among: Signal<Vec<Module>>, also: Signal<Option<Module>>) -> Signal<Vec<Pick>> {
    let account = Profile::<Account>::current().account;
    Signal::derive(move || {
        let (account, among) = (account.get(), among.get());
        let listed =
            Module::all().iter().filter(|one| among.contains(one) || Some(**one) == also.get());
        listed.map(|module| Pick::of_module(&account, *module)).collect()
    })
}

/// `none` names the choice of no module, where there is one.
pub fn module_field(
    label: &'static str,
    value: Signal<Option<Module>>,
    among: Signal<Vec<Module>>,
    none: Option<&'static str>,
    on_pick: Callback<Option<Module>>,
) -> AnyView {
    let modules = module_picks(among, value);
    let picks = Signal::derive(move || {
        none.map(|name| Pick::plain("", name)).into_iter().chain(modules.get()).collect()
    });
    let slug = Signal::derive(move || value.get().map_or("", Named::slug).to_owned());
    picker(label, slug, picks, Callback::new(move |slug: String| on_pick.run(slug.parse().ok())))
}

#[component]
pub fn ModuleSelect(
    label: &'static str,
    #[prop(into)] value: Signal<Option<Module>>,
    among: Signal<Vec<Module>>,
    on_pick: Callback<Module>,
) -> impl IntoView {
    let on_pick =
        move |module: Option<Module>| module.into_iter().for_each(|module| on_pick.run(module));
    module_field(label, value, among, None, Callback::new(on_pick))
}

#[component]
pub fn ModuleAdder(
    label: &'static str,
    among: Signal<Vec<Module>>,
    on_add: Callback<Module>,
) -> impl IntoView {
    let (is_open, picks) = (RwSignal::new(false), module_picks(among, Signal::stored(None)));
    let on_pick =
        move |slug: String| slug.parse().into_iter().for_each(|module| on_add.run(module));
    view! {
        <button class="wide" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{label}</button>
        {picking_sheet(label, is_open, picks, Callback::new(on_pick))}
    }
}

/// Every rarity that a module can have, each as a button.
pub fn rarity_buttons(module: Module, on_pick: Callback<Rarity>) -> AnyView {
    let button = |&rarity: &Rarity| {
        view! { <button class=colour(rarity) on:click=move |_| on_pick.run(rarity)>{rarity.name()}</button> }
    };
    view! { <div class="rarities" role="group" aria-label="Its rarity">{module.rarities().iter().map(button).collect_view()}</div> }.into_any()
}
