//! One game's account, in the open draft or else the open profile, and the edits to it.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_store::{Draft, Game, Origin, Saves};

use crate::{Message, Outcome, Router, Store, Toasts};

/// A change to an account, which may be refused.
type Edit<'a, A> = &'a dyn Fn(&mut A) -> Result<(), Message>;

/// It outlives pages, so an edit can be made on leaving one.
#[derive(Clone)]
pub struct Profile<A: Game> {
    pub account: Signal<Arc<A>>,
    store: Store,
    router: Router,
    toasts: Toasts,
}

impl<A: Game> Copy for Profile<A> {}

impl<A: Game> Profile<A> {
    pub(crate) fn open() -> Self {
        let store = Store::current();
        let account = store.mirror(|saves| saves.account::<A>().value());
        Self { account, store, router: Router::current(), toasts: Toasts::current() }
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Makes one undoable edit, or none if `change` fails. Keystrokes in one `field` make a single edit,
    /// and each starts from the account as it was before the first.
    pub fn edit(self, label: &str, field: Option<&str>, change: Edit<A>) -> Result<(), Message> {
        self.store.write(|saves| saves.edit(label, field, change))
    }

    /// Makes an undoable edit, and says that it is done or why it is not.
    pub fn act<O: Outcome>(self, label: &str, change: impl Fn(&mut A) -> O) {
        if let Err(error) = self.try_act(label, change) {
            self.toasts.error(error);
        }
    }

    /// The same, but leaves a refusal for the caller to show.
    pub fn try_act<O: Outcome>(
        self,
        label: &str,
        change: impl Fn(&mut A) -> O,
    ) -> Result<(), Message> {
        self.edit(label, None, &|account| change(account).into_result())?;
        self.toasts.done(label);
        Ok(())
    }

    /// As [`Self::try_act`], for an edit that may replace or empty the account. It leaves a kept copy.
    pub fn replace<O: Outcome>(
        self,
        label: &str,
        change: impl Fn(&mut A) -> O,
    ) -> Result<(), Message> {
        let change: Edit<A> = &|account| change(account).into_result();
        self.store.write(|saves| saves.replace(label, change))?;
        self.toasts.done(label);
        Ok(())
    }

    /// Opens a made-up account as a draft. `sample` makes it from the player's own.
    pub fn try_sample(self, sample: fn(&A) -> A) {
        let address = untrack(|| self.router.question()).to_string();
        self.store.write(|saves| {
            let base = saves.account_of::<A>(saves.profile_id()).unwrap_or_default();
            saves.open_draft(Origin::Sample, &address, &*base, &sample(&base));
        });
    }

    /// Adds to an import's `contents` where it goes, unless there is only one place.
    pub fn with_destination(self, contents: &str) -> String {
        let place = match self.is_draft() {
            true => Some("the open draft, and not your profile".to_owned()),
            false => self.store.read(Saves::name_among_several),
        };
        place.map_or(contents.to_owned(), |place| format!("{contents} It goes into {place}."))
    }

    /// Tells one profile or draft from every other.
    pub fn place(self) -> String {
        self.store.read(|saves| saves.draft().map_or(saves.profile_id(), Draft::id).to_owned())
    }

    /// Takes in another tab's edit that this one has yet to hear of.
    pub fn refresh(self) {
        self.store.write(Saves::refresh_account::<A>);
    }

    /// Whether a draft stands in place of the profile.
    pub fn is_draft(self) -> bool {
        self.store.origin.get().is_some()
    }

    pub fn is_sample(self) -> bool {
        self.store.origin.get() == Some(Origin::Sample)
    }

    /// Whether the account is someone else's or made up, and so needs no help with getting started.
    pub fn is_foreign(self) -> bool {
        self.store.origin.get().is_some_and(|origin| !origin.is_of_profile())
    }
}
