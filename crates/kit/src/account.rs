//! Opening a game's account, and the notice for one that cannot be read.

use leptos::prelude::*;
use towerwright_store::{DecodeError, Game, Saves};

use crate::{Profile, Store, Toasts, download, live};

/// What the shell needs to know of a game's account.
#[derive(Clone, Copy)]
pub struct OpenAccount {
    pub is_unreadable: Signal<bool>,
    pub notice: Callback<(), AnyView>,
}

impl OpenAccount {
    /// Provides the game's [`Profile`].
    pub fn of<T: Game>() -> Self {
        let store = Store::current();
        let error = Memo::new(move |_| store.read(|saves| saves.account::<T>().error().cloned()));
        provide_context(Profile::<T>::open());
        Self {
            is_unreadable: Signal::derive(move || error.read().is_some()),
            notice: Callback::new(move |()| unreadable::<T>(error)),
        }
    }
}

fn unreadable<T: Game>(error: Memo<Option<DecodeError>>) -> AnyView {
    let (store, toasts) = (Store::current(), Toasts::current());
    let save = move |_| {
        store.read(|saves| {
            download("towerwright-save.json", saves.account::<T>().text().unwrap_or_default())
        })
    };
    let set_aside = move |_| {
        toasts.report(store.write(Saves::set_aside::<T>), "Set aside. Find it under Your data.")
    };
    live(move || {
        let error = error.get()?;
        let way_out = match error {
            DecodeError::Newer => "Reload to get that version, or open another profile.",
            _ => "There is no room in storage to set it aside.",
        };
        let message = format!(
            "This profile's save of {} cannot be read: {error}. It is untouched, and cannot be edited. {way_out}",
            T::TITLE
        );
        Some(view! {
            <div class="notice">
                <p role="alert">{message}</p>
                <button on:click=save>"Download the save"</button>
                <button on:click=set_aside>"Set it aside and start afresh"</button>
            </div>
        })
    })
}
