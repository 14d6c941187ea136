//! Beside the page's title: whether all is saved, and undo and redo.

use leptos::{ev, prelude::*};
use towerwright_kit::{OpenAccount, Router, Store, Toasts, live};
use towerwright_store::{Saves, Step};

use crate::{pages::DATA, search::is_typing};

type Accounts = StoredValue<Vec<OpenAccount>>;

pub fn save_status(accounts: Accounts) -> AnyView {
    let (store, router) = (Store::current(), Router::current());
    live(move || {
        let (is_unsaved, text) = if store.read(Saves::storage_error).is_some()
            || accounts.read_value().iter().any(|account| account.is_unreadable.get())
        {
            (true, "Not saved")
        } else if store.read(|saves| saves.draft().is_some()) {
            (false, "Draft")
        } else {
            (false, "Profile saved")
        };
        let name = store.read(Saves::name_among_several);
        let name = name.map(|name| view! { <b>{name}</b> });
        view! {
            <a class="standing" class:unsaved=is_unsaved href=router.href(DATA)>
                {name} <span>{text}</span>
            </a>
        }
    })
}

pub fn undo_buttons() -> AnyView {
    let (store, router, toasts) = (Store::current(), Router::current(), Toasts::current());
    let label = move |next: fn(&Saves) -> Option<&Step>| {
        Memo::new(move |_| {
            // In a sandbox, an edit of the real account would be undone unseen.
            let in_sandbox = router.page.get().is_some_and(|page| page.is_sandbox);
            store.read(|saves| {
                let step = next(saves).filter(|step| step.is_question() || !in_sandbox)?;
                Some(step.label().to_owned())
            })
        })
    };
    let (undoable, redoable) = (label(Saves::undoable), label(Saves::redoable));
    let step = move |forward: bool| match router.reverse(if forward {
        Saves::redo
    } else {
        Saves::undo
    }) {
        Ok(label) => {
            toasts.done(&format!("{}: {label}", if forward { "Redone" } else { "Undone" }))
        }
        Err(error) => toasts.error(error),
    };
    window_event_listener(ev::keydown, move |event| {
        let key = event.key().to_ascii_lowercase();
        let forward = key == "y" || event.shift_key();
        let can = if forward { redoable } else { undoable }.read_untracked().is_some();
        // A text field has an undo of its own.
        if (event.ctrl_key() || event.meta_key())
            && (key == "z" || key == "y")
            && can
            && !is_typing(&event)
        {
            event.prevent_default();
            step(forward);
        }
    });
    // Not `disabled`, which would drop the focus at the end of the history.
    let button = move |label: &'static str,
                       edit: Memo<Option<String>>,
                       forward: bool,
                       path: &'static str| {
        let press = move |_| edit.get_untracked().into_iter().for_each(|_| step(forward));
        view! {
            <button
                class="step"
                data-repeats
                aria-label=label
                aria-disabled=move || edit.read().is_none().to_string()
                title=move || edit.get().map(|edit| format!("{label}: {edit}"))
                on:click=press
            >
                <svg viewBox="0 0 20 20" aria-hidden="true"><path d=path /></svg>
                <span>{label}</span>
            </button>
        }
    };
    view! {
        <Show when=move || undoable.read().is_some() || redoable.read().is_some()>
            {button("Undo", undoable, false, "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9")}
            {button("Redo", redoable, true, "m13 4 4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3")}
        </Show>
    }
    .into_any()
}
