//! Opening each game's account, and the notices that go with it.

use leptos::prelude::*;
use towerwright_engine::{tower, tpt2, utd};

use super::{Router, Toasts, link};
use crate::{
    store::{Flaw, Game, Profile, Saves, encode},
    widgets::{Refusal, download, live},
};

/// What the frame needs to know of a game's account.
#[derive(Clone, Copy)]
pub struct Opened {
    pub is_preview: Signal<bool>,
    pub is_unreadable: Signal<bool>,
    /// Why the address's account cannot be shown.
    pub link_fault: Signal<Option<String>>,
    pub notices: Callback<(), AnyView>,
}

/// Every game's account.
#[derive(Clone, Copy)]
pub struct Games(pub [Opened; 3]);

impl Games {
    /// Gives the pages each game's [`Profile`].
    pub fn open() -> Self {
        Self([open::<tower::Account>(), open::<tpt2::Account>(), open::<utd::Account>()])
    }

    pub fn any(self, is: fn(&Opened) -> Signal<bool>) -> bool {
        self.0.iter().any(|game| is(game).get())
    }

    pub fn notices(self) -> AnyView {
        self.0.map(|game| game.notices.run(())).into_any()
    }
}

fn open<T: Game>() -> Opened {
    let router = Router::current();
    let packed = Memo::new(move |_| router.shared_account(T::ID));
    let shared = Memo::new(move |_| {
        Some(link::unpack(packed.read().as_deref()?).and_then(|own| link::account::<T>(&own)))
    });
    let profile = Profile::open(Saves::current(), Memo::new(move |_| shared.get()?.ok()));
    provide_context(profile);
    Opened {
        is_preview: Signal::derive(move || profile.is_preview()),
        is_unreadable: Signal::derive(move || profile.record.flaw().is_some()),
        link_fault: Signal::derive(move || shared.read().as_ref()?.as_ref().err().cloned()),
        notices: Callback::new(move |()| [unreadable(profile), preview(profile)].into_any()),
    }
}

pub fn refused_link(message: String) -> AnyView {
    view! {
        <section>
            <Refusal message />
            <p><a href="#/">"Go to the home page"</a></p>
        </section>
    }
    .into_any()
}

fn preview<T: Game>(profile: Profile<T>) -> AnyView {
    let (saves, router, toasts) = (Saves::current(), Router::current(), Toasts::current());
    let keep = move |_| {
        let account = encode(&*profile.value().read_untracked());
        let name = saves.add_profile("Shared", vec![(T::ID.to_owned(), account.into())]);
        router.leave_link();
        toasts.report(Ok(()), &format!("Kept as the profile {name}."));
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

fn unreadable<T: Game>(profile: Profile<T>) -> AnyView {
    let (record, toasts) = (profile.record, Toasts::current());
    let save = move |_| download("towerwright-save.json", &record.text().unwrap_or_default());
    let set_aside =
        move |_| toasts.report(record.set_aside(), "Set aside. Find it under Your data.");
    live(move || {
        let flaw = record.flaw()?;
        let way_out = match flaw {
            Flaw::Newer => "Reload to get that version, or open another profile.",
            Flaw::Damaged(_) => "There is no room in storage to set it aside.",
        };
        let message = format!(
            "This profile's save of {} cannot be read: {flaw}. It is untouched, and cannot be edited. {way_out}",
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
