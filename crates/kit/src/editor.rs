//! Edits to the player's own account, of any game.

use leptos::prelude::*;
use towerwright_engine::amount::Limits;
use towerwright_store::{Address, Game};

use crate::{
    AmountField, Inputs, Message, Router, Toasts, fresh_id,
    store::{EditError, Profile},
};

/// Names the parameters that an edit leaves stale, from the account before and after it.
pub struct StaleParams<A> {
    /// Those whose what-ifs would hide what has just changed.
    pub outdated: fn(&A, &A) -> Vec<&'static str>,
    /// Those of one address that name something that has been removed.
    pub orphaned: fn(&A, &A, &Address) -> Vec<&'static str>,
}

impl<A> Clone for StaleParams<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for StaleParams<A> {}

type Getter<A> = Box<dyn Fn(&A) -> Option<f64> + Send + Sync>;
type Setter<A> = Box<dyn Fn(&mut A, Option<f64>) -> Result<(), <A as Game>::Error> + Send + Sync>;

#[derive(Clone)]
pub struct Editor<A: Game> {
    pub profile: Profile<A>,
    stale: StaleParams<A>,
    toasts: Toasts,
    router: Router,
    /// Whether the page shows some other account than the one that an edit would change. `None` never does,
    /// and unlike a signal it outlives the page, so that an edit can be made on leaving.
    is_barred: Option<Signal<bool>>,
}

impl<A: Game> Copy for Editor<A> {}

impl<A: Game> Editor<A> {
    pub fn current() -> Self {
        let (toasts, router) = (Toasts::current(), Router::current());
        Self { profile: expect_context(), stale: expect_context(), toasts, router, is_barred: None }
    }

    /// For a calculator, where `profile=none` may show a new account.
    pub fn for_calculator(inputs: Inputs<A>) -> Self {
        Self { is_barred: Some(Signal::derive(move || inputs.is_blank())), ..Self::current() }
    }

    pub fn account(self) -> Signal<A> {
        self.profile.value()
    }

    pub fn edit(
        self,
        label: &str,
        field: Option<&str>,
        change: &mut dyn FnMut(&mut A) -> Result<(), Message>,
    ) -> Result<(), Message> {
        if self.is_barred.is_some_and(|is| is.get_untracked()) {
            return Err(EditError::ProfileIgnored.into());
        }
        let before = self.account().get_untracked();
        self.profile.edit(label, field, change)?;
        let after = self.account().get_untracked();
        let outdated = (self.stale.outdated)(&before, &after);
        self.router.drop_what_ifs(A::ID, &|address| {
            [outdated.clone(), (self.stale.orphaned)(&before, &after, address)].concat()
        });
        Ok(())
    }

    /// Makes an undoable edit, and says that it is done or why it is not.
    pub fn act(self, label: &str, change: impl Fn(&mut A) -> Result<(), A::Error>) {
        if let Err(error) = self.try_act(label, &change) {
            self.toasts.error(error);
        }
    }

    /// The same, but leaves a refusal for the caller to show.
    pub fn try_act(
        self,
        label: &str,
        change: &dyn Fn(&mut A) -> Result<(), A::Error>,
    ) -> Result<(), Message> {
        self.edit(label, None, &mut |account| change(account).map_err(Into::into))?;
        self.toasts.done(label);
        Ok(())
    }

    /// A field that edits the account as the player types.
    pub fn field(
        self,
        label: impl Into<String>,
        limits: Limits,
        get: impl Fn(&A) -> f64 + Send + Sync + 'static,
        set: impl Fn(&mut A, f64) -> Result<(), A::Error> + Send + Sync + 'static,
    ) -> AnyView {
        let get = Box::new(move |account: &A| Some(get(account)));
        let set = Box::new(move |account: &mut A, amount: Option<f64>| {
            amount.map_or(Ok(()), |amount| set(account, amount))
        });
        self.any_field(label.into(), limits, get, set, false)
    }

    /// The same for an amount that may be left empty.
    pub fn optional_field(
        self,
        label: &str,
        limits: Limits,
        get: Getter<A>,
        set: Setter<A>,
    ) -> AnyView {
        self.any_field(label.to_owned(), limits, get, set, true)
    }

    fn any_field(
        self,
        label: String,
        limits: Limits,
        get: Getter<A>,
        set: Setter<A>,
        optional: bool,
    ) -> AnyView {
        let value = Signal::derive(move || get(&self.account().read()));
        let (edit, field) = (format!("Changed {label}"), fresh_id());
        let typed = Callback::new(move |amount: Option<f64>| {
            let change = &mut |account: &mut A| set(account, amount).map_err(Into::into);
            self.edit(&edit, Some(&field), change)
        });
        let on_amount = Callback::new(move |amount| typed.run(Some(amount)));
        let on_empty = optional.then(|| Callback::new(move |()| drop(typed.run(None))));
        view! { <AmountField label value limits suffixes=A::suffixes() on_amount on_empty /> }
            .into_any()
    }
}
