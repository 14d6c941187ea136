//! Edits to the player's own account.

use leptos::prelude::*;
use towerwright_engine::{
    amount::Limits,
    tower::{Account, Edition, Refusal, Rules, suffixes},
};

use crate::{
    shell::{Router, Toasts},
    store::Profile,
    widgets::{AmountField, NamedSelect, fresh_id},
};

#[derive(Clone, Copy)]
pub struct Editor {
    pub profile: Profile<Account>,
    pub toasts: Toasts,
}

impl Editor {
    pub fn current() -> Self {
        Self { profile: expect_context(), toasts: Toasts::current() }
    }

    pub fn account(self) -> Signal<Account> {
        self.profile.value()
    }

    pub fn rules(self) -> &'static Rules {
        self.account().read().edition.rules()
    }

    /// Makes an undoable edit, and says that it is done or why it is not.
    pub fn act(self, label: &str, change: impl Fn(&mut Account) -> Result<(), Refusal>) {
        let change = &mut |account: &mut Account| change(account).map_err(|r| r.to_string());
        self.toasts.report(self.profile.edit(label, None, change), label);
    }

    /// A field that edits the account as the player types.
    pub fn field(
        self,
        label: impl Into<String>,
        limits: Limits,
        get: impl Fn(&Account) -> f64 + Send + Sync + 'static,
        set: impl Fn(&mut Account, f64) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> AnyView {
        let get = Box::new(move |account: &Account| Some(get(account)));
        let set = Box::new(move |account: &mut Account, amount: Option<f64>| {
            amount.map_or(Ok(()), |amount| set(account, amount))
        });
        self.any_field(label.into(), limits, get, set, false)
    }

    /// The same for an amount that may be left empty.
    pub fn optional_field(self, label: &str, limits: Limits, get: Getter, set: Setter) -> AnyView {
        self.any_field(label.to_owned(), limits, get, set, true)
    }

    fn any_field(
        self,
        label: String,
        limits: Limits,
        get: Getter,
        set: Setter,
        optional: bool,
    ) -> AnyView {
        let value = Signal::derive(move || get(&self.account().read()));
        let (edit, field) = (format!("Changed {label}"), fresh_id());
        let typed = Callback::new(move |amount: Option<f64>| {
            let change =
                &mut |account: &mut Account| set(account, amount).map_err(|r| r.to_string());
            self.profile.edit(&edit, Some(&field), change)
        });
        let on_amount = Callback::new(move |amount| typed.run(Some(amount)));
        let on_empty = optional.then(|| Callback::new(move |()| drop(typed.run(None))));
        view! { <AmountField label value limits suffixes=suffixes() on_amount on_empty /> }
            .into_any()
    }
}

type Getter = Box<dyn Fn(&Account) -> Option<f64> + Send + Sync>;
type Setter = Box<dyn Fn(&mut Account, Option<f64>) -> Result<(), Refusal> + Send + Sync>;

#[component]
pub fn EditionSetting() -> impl IntoView {
    let (editor, router) = (Editor::current(), Router::current());
    let pick = move |edition: Edition| {
        router.forget("tower/", &["edition"]);
        editor.act(&format!("Switched to the {edition} edition"), |account| {
            account.edition = edition;
            Ok(())
        });
    };
    view! {
        <NamedSelect
            label="Edition of The Tower"
            value=Signal::derive(move || editor.account().read().edition)
            on_pick=pick
        />
        <p class="muted">
            "Live is the game as of v29.2. Classic is the game in its days of 16 epics, with levels up to 200 "
            "that belong to each module. Switching loses nothing."
        </p>
    }
}
