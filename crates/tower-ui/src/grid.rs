//! An account's modules as names by rarity, with counts.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Module, ModuleType, Rarity, Rules},
};
use towerwright_kit::{Segments, is_wide, live};

use crate::badges::colour;

pub type Cell = (Module, Rarity);

#[derive(Clone, Copy)]
pub struct Grid {
    pub account: Signal<Arc<Account>>,
    pub rules: Memo<Arc<Rules>>,
    pub module_type: Signal<ModuleType>,
    /// The cell whose panel shows below its row.
    pub open: RwSignal<Option<Cell>>,
    pub panel: Callback<Cell, AnyView>,
    /// What a tap does in place of opening the panel.
    pub shortcut: Signal<Option<Callback<Cell>>>,
    /// Whether a tap on an empty cell does anything.
    pub taps_empty: Signal<bool>,
}

pub fn type_tabs(module_type: Signal<ModuleType>, on_pick: Callback<ModuleType>) -> AnyView {
    view! {
        <Segments
            label="Module type"
            choices=ModuleType::all().iter().map(|module_type| module_type.name()).collect()
            chosen=Signal::derive(move || module_type.get() as usize)
            on_pick=move |index: usize| on_pick.run(ModuleType::all()[index])
        />
    }
    .into_any()
}

impl Grid {
    pub fn view(self) -> AnyView {
        let modules = Memo::new(move |_| {
            let rules = self.rules.get();
            let offered = rules.modules().iter().copied();
            offered
                .filter(|module| module.module_type() == self.module_type.get())
                .collect::<Vec<_>>()
        });
        let row = move |module: Module| {
            let opened =
                Memo::new(move |_| self.open.get().filter(|(opened, _)| *opened == module));
            let cells = module.rarities().iter().map(|rarity| self.cell((module, *rarity)));
            view! {
                <div
                    class=format!("grid-row drawn-{}", module.drawn_as().slug())
                    role="group"
                    aria-label=module.name()
                >
                    <span class="grid-name">{module.name()}</span>
                    <div class="cells">{cells.collect_view()}</div>
                    {live(move || opened.get().map(|cell| self.panel.run(cell)))}
                </div>
            }
        };
        let rows = move |are_epics: bool| {
            let among = move || {
                Vec::from_iter(
                    modules.get().into_iter().filter(|one| one.is_natural_epic() == are_epics),
                )
            };
            view! { <For each=among key=|module| *module children=row /> }
        };
        view! {
            <div class="grid">
                {rows(true)}
                <details class="fold" open=is_wide()><summary>"Rares and commons"</summary> {rows(false)}</details>
            </div>
        }
        .into_any()
    }

    fn cell(self, cell: Cell) -> AnyView {
        let ((module, rarity), open) = (cell, self.open);
        let state = Memo::new(move |_| {
            let account = self.account.read();
            let copies = || account.copies(module, rarity);
            (
                copies().count(),
                copies().any(|h| h.equipped.is_some()),
                copies().any(|h| h.protected),
            )
        });
        let count = move || state.get().0;
        let marks = move |equipped, protected| {
            let (_, is_equipped, is_protected) = state.get();
            [if is_equipped { equipped } else { "" }, if is_protected { protected } else { "" }]
                .concat()
        };
        let on_tap = move |_| match self.shortcut.get_untracked() {
            Some(shortcut) => shortcut.run(cell),
            None => open.update(|open| *open = Some(cell).filter(|_| *open != Some(cell))),
        };
        view! {
            <button
                class=format!("cell {}", colour(rarity))
                class:held=move || { count() > 0 }
                aria-label=move || {
                    format!("{rarity} {module}: {}{}", count(), marks(", equipped", ", protected"))
                }
                aria-expanded=move || {
                    self.shortcut.get().is_none().then(|| (open.get() == Some(cell)).to_string())
                }
                disabled=move || count() == 0 && !self.taps_empty.get()
                data-repeats=move || self.shortcut.read().is_some()
                on:click=on_tap
            >
                <small>{initials(rarity)}</small>
                <b>
                    {live(move || if count() > 0 { count().to_string() } else { "·".to_owned() })}
                </b>
                <i>{live(move || marks("●", "◆"))}</i>
            </button>
        }
        .into_any()
    }
}

fn initials(rarity: Rarity) -> &'static str {
    const SHORT: [&str; 15] = [
        "Com", "Rare", "Rare+", "Epic", "Epic+", "Leg", "Leg+", "Myth", "Myth+", "Anc", "1★", "2★",
        "3★", "4★", "5★",
    ];
    SHORT[rarity as usize]
}
