//! Names by rarity, with counts.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Module, ModuleType, Rarity},
};

use super::copies::Copies;
use crate::{
    tower::{badges::colour, editor::Editor},
    widgets::{Segments, live},
};

#[derive(Clone, Copy, PartialEq)]
enum Tap {
    Opens,
    Adds,
    Removes,
}

const TAPS: [(Tap, &str); 3] =
    [(Tap::Opens, "Tap to edit"), (Tap::Adds, "Tap to add"), (Tap::Removes, "Tap to remove")];

type Cell = (Module, Rarity);

#[component]
pub fn Grid(of: Memo<ModuleType>) -> impl IntoView {
    let editor = Editor::current();
    let tap = RwSignal::new(Tap::Opens);
    let open = RwSignal::new(None::<Cell>);
    let modules = Memo::new(move |_| {
        let offered = editor.rules().modules().iter().copied();
        offered.filter(|module| module.module_type() == of.get()).collect::<Vec<_>>()
    });
    let row = move |module: Module| {
        let opened = Memo::new(move |_| open.get().filter(|(own, _)| *own == module));
        let cells =
            module.rarities().iter().map(|rarity| cell(editor, (module, *rarity), tap, open));
        view! {
            <div class=format!("grid-row drawn-{}", module.drawn_as().slug()) role="group" aria-label=module.name()>
                <span class="grid-name">{module.name()}</span>
                <div class="cells">{cells.collect_view()}</div>
                {live(move || opened.get().map(|(module, rarity)| view! { <Copies module rarity /> }))}
            </div>
        }
    };
    let pick = move |at: usize| {
        tap.set(TAPS[at].0);
        open.set(None);
    };
    view! {
        <Segments
            label="What a tap does"
            choices=TAPS.iter().map(|(_, name)| *name).collect()
            chosen=Signal::derive(move || tap.get() as usize)
            on_pick=pick
        />
        <div class="grid"><For each=move || modules.get() key=|module| *module children=row /></div>
        <p class="muted">"● equipped, ◆ protected. The planner never spends either."</p>
    }
}

fn cell(editor: Editor, cell: Cell, tap: RwSignal<Tap>, open: RwSignal<Option<Cell>>) -> AnyView {
    let (module, rarity) = cell;
    let state = Memo::new(move |_| {
        let account = editor.account().read();
        let copies = || account.copies(module, rarity);
        (copies().count(), copies().any(|h| h.equipped.is_some()), copies().any(|h| h.protected))
    });
    let count = move || state.get().0;
    let marks = move |equipped, protected| {
        let (_, is_equipped, is_protected) = state.get();
        format!(
            "{}{}",
            if is_equipped { equipped } else { "" },
            if is_protected { protected } else { "" }
        )
    };
    let on_tap = move |_| match tap.get_untracked() {
        Tap::Opens => open.update(|open| *open = Some(cell).filter(|_| *open != Some(cell))),
        Tap::Adds => step(editor, cell, true),
        Tap::Removes => step(editor, cell, false),
    };
    view! {
        <button
            class=format!("cell {}", colour(rarity))
            class:held=move || { count() > 0 }
            aria-label=move || format!("{rarity} {module}: {}{}", count(), marks(", equipped", ", protected"))
            aria-expanded=move || (tap.get() == Tap::Opens).then(|| (open.get() == Some(cell)).to_string())
            disabled=move || tap.get() == Tap::Removes && count() == 0
            on:click=on_tap
        >
            <small>{initials(rarity)}</small>
            <b>{live(move || if count() > 0 { count().to_string() } else { "·".to_owned() })}</b>
            <i>{live(move || marks("●", "◆"))}</i>
        </button>
    }
    .into_any()
}

/// Adds one copy, or removes the plainest.
pub fn step(editor: Editor, (module, rarity): Cell, adds: bool) {
    editor.act(
        &format!("{} {rarity} {module}", if adds { "Added" } else { "Removed" }),
        |account| {
            let count = account.copies(module, rarity).count();
            account.set_count(
                module,
                rarity,
                if adds { count + 1 } else { count.saturating_sub(1) },
            )
        },
    );
}

fn initials(rarity: Rarity) -> &'static str {
    const SHORT: [&str; 15] = [
        "Com", "Rare", "Rare+", "Epic", "Epic+", "Leg", "Leg+", "Myth", "Myth+", "Anc", "1★", "2★",
        "3★", "4★", "5★",
    ];
    SHORT[rarity as usize]
}
