//! Opening a game's account, and the notices that go with it.

use leptos::prelude::*;
use towerwright_store::{
    DecodeError, Game, Saves, encode,
    link::{self, LinkError},
};

use crate::{
    Router, StaleParams, Toasts, download, live,
    store::{Profile, Store},
};

/// What the shell needs to know of a game's account.
#[derive(Clone, Copy)]
pub struct OpenAccount {
    pub is_preview: Signal<bool>,
    pub is_unreadable: Signal<bool>,
    /// Why the address's account cannot be shown.
    pub link_error: Signal<Option<LinkError>>,
    pub notices: Callback<(), AnyView>,
}

impl OpenAccount {
    /// Provides what the game's [`Editor`](crate::Editor) needs.
    pub fn of<T: Game>(stale: StaleParams<T>) -> Self {
        let router = Router::current();
        let packed = Memo::new(move |_| router.shared_account(T::ID));
        let shared = Memo::new(move |_| packed.read().as_deref().map(link::unpack::<T>));
        let store = Store::current();
        let error = Memo::new(move |_| store.read(|saves| saves.account::<T>().error().cloned()));
        let profile = Profile::open(store, Memo::new(move |_| shared.get()?.ok()));
        provide_context(profile);
        provide_context(stale);
        Self {
            is_preview: Signal::derive(move || profile.is_preview()),
            is_unreadable: Signal::derive(move || error.read().is_some()),
            link_error: Signal::derive(move || shared.read().as_ref()?.as_ref().err().cloned()),
            notices: Callback::new(move |()| [unreadable::<T>(error), preview(profile)].into_any()),
        }
    }
}

fn preview<T: Game>(profile: Profile<T>) -> AnyView {
    let (store, router, toasts) = (Store::current(), Router::current(), Toasts::current());
    let keep = move |_| {
        let account = encode(&*profile.value().read_untracked());
        let name = store
            .write(|saves| saves.add_profile("Shared", vec![(T::ID.to_owned(), account.into())]));
        router.leave_link();
        toasts.done(&format!("Kept as the profile {name}."));
    };
    live(move || {
        profile.is_preview().then(|| {
            let account = profile.value().read();
            let is_blank = *account == T::default();
            let text = match is_blank {
                true => "This link ignores your profile.".to_owned(),
                false => format!("A preview of a shared account: {}. Yours is untouched.", account.summary()),
            };
            view! {
                <div class="notice done">
                    <p>{text}</p>
                    {(!is_blank).then(|| view! { <button on:click=keep>"Keep as a new profile"</button> })}
                    <button on:click=move |_| router.use_profile()>"Use my profile"</button>
                </div>
            }
        })
    })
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
