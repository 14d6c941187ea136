//! The blueprint's modules in order, and the list to add more from.

use leptos::{ev, html, prelude::*};
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Module,
        catalogue::{Filter, Order},
    },
};
use towerwright_kit::{Checkbox, Codec, Fact, SearchField, live, titled};
use wasm_bindgen::JsCast;

use super::{
    drag::Drag,
    open::{OpenBlueprint, open_or_new},
};
use crate::modules::{icon, name_of, pressed, traits};

const OFFERED: usize = 40;

/// The blueprint, and the list.
pub fn panels(open: OpenBlueprint) -> [AnyView; 2] {
    let drag = Drag::new(move |id, place| {
        open.change(|blueprint| match blueprint.ids.iter().position(|held| held == id) {
            Some(from) => drop(blueprint.move_to(from, place)),
            None => drop(blueprint.add(id, place)),
        })
    });
    [(contents(open, drag), live(move || drag.ghost(name_of))).into_any(), picker(open, drag)]
}

fn name() -> Fact<Account, String> {
    let get = |account: &Account| open_or_new(account).name;
    Fact::new("blueprint-name", "Name", Codec::text(), get, |account, name| {
        account.edit_blueprint(|blueprint| blueprint.name = name)
    })
}

fn contents(open: OpenBlueprint, drag: Drag) -> AnyView {
    let count = Memo::new(move |_| open.blueprint.read().ids.len());
    let (list, lifted, announcement) =
        (NodeRef::<html::Ol>::new(), RwSignal::new(None::<usize>), RwSignal::new(String::new()));
    // Slots keep their places while modules move through them, so the focus has to follow.
    let focus = move |place: usize| {
        request_animation_frame(move || {
            let Some(list) = list.try_get_untracked().flatten() else { return };
            let slot =
                list.query_selector(&format!("[data-place='{place}'] button")).ok().flatten();
            let _ =
                slot.map_or(list.into(), JsCast::unchecked_into::<web_sys::HtmlElement>).focus();
        })
    };
    let id_at =
        move |place: usize| open.blueprint.read().ids.get(place).cloned().unwrap_or_default();
    let shift = move |from: usize, to: usize| {
        let to = to.min(count.get_untracked() - 1);
        if to != from {
            announcement.set(format!(
                "{} is now number {}.",
                name_of(&untrack(|| id_at(from))),
                to + 1
            ));
            open.change(|blueprint| _ = blueprint.move_to(from, to));
            focus(to);
        }
    };
    let remove = move |place: usize| {
        let id = untrack(|| id_at(place));
        announcement.set(format!("Removed {}.", name_of(&id)));
        lifted.set(None);
        open.change(|blueprint| _ = blueprint.remove(&id));
        focus(place.min(count.get_untracked().saturating_sub(1)));
    };
    let slot = move |place: usize| {
        let id = Memo::new(move |_| id_at(place));
        let module = move || Module::by_id(&id.read());
        let tap = move |event: ev::MouseEvent| match lifted.get_untracked() {
            _ if !drag.is_tap(&event) => lifted.set(None),
            None => lifted.set(Some(place)),
            Some(from) => {
                lifted.set(None);
                shift(from, place);
            }
        };
        let press = move |event: ev::KeyboardEvent| {
            match event.key().as_str() {
                "ArrowLeft" | "ArrowUp" if !event.alt_key() => {
                    shift(place, place.saturating_sub(1))
                }
                "ArrowRight" | "ArrowDown" if !event.alt_key() => shift(place, place + 1),
                "Home" => shift(place, 0),
                "End" => shift(place, usize::MAX),
                "Delete" | "Backspace" => remove(place),
                "Escape" => {}
                _ => return,
            }
            lifted.set(None);
            event.prevent_default();
        };
        let cross = move |_| remove(place);
        let label = move || {
            let note = match module() {
                _ if place >= open.capacity.get() => Some("over the limit"),
                None => Some("unknown"),
                Some(module) => (!open.calculator.owns(module)).then_some("not owned"),
            };
            view! {
                <span class="grip">{module().map(|module| icon(module.module_type()))}</span>
                <span>{name_of(&id.read()).to_owned()} {note.map(|note| view! { " " <small>{note}</small> })}</span>
            }
        };
        view! {
            <li data-place=place class:over=move || drag.over.get() == Some(place)>
                <button data-drag=id aria-pressed=move || (lifted.get() == Some(place)).to_string() on:click=tap on:keydown=press>
                    {live(label)}
                </button>
                <button aria-label=move || format!("Remove {}", name_of(&id.read())) on:click=cross>"×"</button>
            </li>
        }
    };
    titled(
        "The blueprint",
        "",
        view! {<div data-place=usize::MAX>
                    {open.calculator.inputs.fact(name).text_field()}
                    <p class="muted">
                        "To reorder, drag a module by its icon, or tap it and then its new place. "
                        "Arrow keys move it and Delete removes it."
                    </p>
                    <ol class="placed" node_ref=list tabindex="-1"><For each=move || 0..count.get() key=|place| *place children=slot /></ol>
                    <p class="unseen" role="status">{live(move || announcement.get())}</p>
        </div>},
    )
}

fn picker(open: OpenBlueprint, drag: Drag) -> AnyView {
    let calculator = open.calculator;
    let (search, only_owned) = (RwSignal::new(String::new()), RwSignal::new(false));
    let found = Memo::new(move |_| {
        let is_owned = only_owned.get().then_some(true);
        let filter = Filter { search: search.get(), is_owned, ..Filter::default() };
        filter.find(Order::Unlock, &calculator.account.read().owned, &calculator.shown()).modules
    });
    let toggle = move |module: Module| {
        open.change(|blueprint| {
            _ = blueprint.remove(module.slug()) || blueprint.add(module.slug(), usize::MAX)
        })
    };
    let row = move |place: usize| {
        let entry = Memo::new(move |_| {
            let module = *found.read().get(place)?;
            Some((module, open.blueprint.read().has(module.slug()), calculator.owns(module)))
        });
        live(move || entry.get().map(|(module, is_in, is_owned)| offered(module, is_in, is_owned)))
    };
    let add_first = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if let Some(first) =
            found.get_untracked().first().filter(|_| !search.read_untracked().trim().is_empty())
        {
            open.change(|blueprint| _ = blueprint.add(first.slug(), usize::MAX));
            search.set(String::new());
        }
    };
    let rest = move || match found.read().len() {
        0 => Some("Nothing matches that. Try fewer letters, or show spoilers.".to_owned()),
        count => (count > OFFERED).then(|| format!("Search to see the other {}.", count - OFFERED)),
    };
    titled(
        "Add modules",
        "",
        view! {
            <form on:submit=add_first>
                <SearchField label="Search, and Enter adds the first" example="crit, ultimate fire…" value=search on_input=move |text| search.set(text) />
            </form>
            <Checkbox label="Only those I own" checked=only_owned on_toggle=move |is_on| only_owned.set(is_on) />
            <ul class="offered" on:click=move |event| pressed(&event).filter(|_| drag.is_tap(&event)).into_iter().for_each(toggle)>
                <For each=move || 0..found.read().len().min(OFFERED) key=|place| *place children=row />
            </ul>
            <p class="muted">{live(rest)}</p>
            {calculator.spoiler_switches()}
        },
    )
}

fn offered(module: Module, is_in: bool, is_owned: bool) -> AnyView {
    let note = format!("{}{}", traits(module), if is_owned { "" } else { " · not owned" });
    view! {
        <li>
            <button data-module=module.slug() data-drag=module.slug() aria-pressed=is_in.to_string()>
                <span class="grip">{icon(module.module_type())}</span>
                <span class="grow"><b>{module.name()}</b> " " <span class="muted">{note}</span> <span class="muted block">{module.effect()}</span></span>
                <span aria-hidden="true">{if is_in { "✓" } else { "+" }}</span>
            </button>
        </li>
    }
    .into_any()
}
