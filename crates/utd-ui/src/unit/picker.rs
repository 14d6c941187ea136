//! Picking one of many units by its name.

use leptos::prelude::*;
use towerwright_engine::{
    Query,
    utd::{Account, Example},
};
use towerwright_kit::{SearchField, Sheet, fresh_id, live};

#[derive(Clone, PartialEq)]
pub struct UnitChoice {
    /// As an address has it.
    pub value: String,
    pub title: String,
    /// In small print. It is searched too.
    pub note: String,
}

impl UnitChoice {
    pub fn new(value: &str, title: &str) -> Self {
        Self { value: value.to_owned(), title: title.to_owned(), note: String::new() }
    }

    pub fn of(example: &Example) -> Self {
        let note = example.element().map(|element| element.to_string()).unwrap_or_default();
        Self { note, ..Self::new(&example.slug, &example.title) }
    }

    /// The player's units, and then the wanted examples by name.
    pub fn all(account: &Account, is_wanted: impl Fn(&Example) -> bool) -> Vec<Self> {
        let saved = account
            .units()
            .iter()
            .map(|unit| Self { note: "Yours".to_owned(), ..Self::new(&unit.name, &unit.name) });
        let mut examples =
            Vec::from_iter(Example::all().iter().filter(|example| is_wanted(example)));
        examples.sort_by_key(|example| &example.slug);
        saved.chain(examples.into_iter().map(Self::of)).collect()
    }
}

/// A search field, and a tile for each of the first `most` matches.
pub fn unit_search(
    choices: Signal<Vec<UnitChoice>>,
    most: usize,
    on_pick: Callback<String>,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let tile = move |UnitChoice { value, title, note }| {
        view! { <button on:click=move |_| on_pick.run(value.clone())>{title} " " <small class="muted">{note}</small></button> }
    };
    let tiles = move || {
        let (query, mut matches) = (Query::new(&typed.read()), choices.get());
        matches.retain(|UnitChoice { value, title, note }| {
            // A unit of the player's goes by its example's nicknames and element too.
            let example = Example::behind(value).map(UnitChoice::of);
            let also = example
                .map(|example| format!("{} {}", example.title, example.note))
                .unwrap_or_default();
            query.matches(&format!("{title} {note} {also}"))
        });
        let status = match matches.len() {
            0 => "No unit has that name or element.".to_owned(),
            count if count > most => format!("Type a name to find any of {count}."),
            _ => String::new(),
        };
        view! {
            <div class="answer-tiles unit-tiles" role="group" aria-label="Units">{matches.into_iter().take(most).map(tile).collect_view()}</div>
            <p class="muted" role="status">{status}</p>
        }
    };
    view! {
        <SearchField label="Find a unit" example="A name or an element" value=typed on_input=move |text| typed.set(text) />
        {live(tiles)}
    }
    .into_any()
}

/// A field that shows `title`, and opens the search in a sheet.
pub fn unit_field(
    label: &'static str,
    title: Signal<String>,
    choices: Signal<Vec<UnitChoice>>,
    on_pick: Callback<String>,
) -> AnyView {
    let (is_open, [id, title_id]) = (RwSignal::new(false), [(); 2].map(|()| fresh_id()));
    let pick = Callback::new(move |value| {
        is_open.set(false);
        on_pick.run(value);
    });
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <button id=id class="picker" aria-haspopup="dialog" aria-describedby=title_id.clone() on:click=move |_| is_open.set(true)>
                <span id=title_id.clone()>{live(move || title.get())}</span>
            </button>
            <Sheet title=label is_open on_close=Callback::new(move |()| is_open.set(false))>
                {unit_search(choices, usize::MAX, pick)}
            </Sheet>
        </div>
    }
    .into_any()
}
