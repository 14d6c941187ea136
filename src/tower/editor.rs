//! Edits to the player's own account.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::Limits,
    tower::{Account, Edition, Lab, ModuleType, Refusal, Rules, suffixes},
};

use crate::{
    shell::{Route, Router, Toasts},
    store::Profile,
    widgets::{AmountField, NamedSelect, fresh_id},
};

#[derive(Clone, Copy)]
pub struct Editor {
    pub profile: Profile<Account>,
    toasts: Toasts,
    router: Router,
}

impl Editor {
    pub fn current() -> Self {
        Self { profile: expect_context(), toasts: Toasts::current(), router: Router::current() }
    }

    pub fn account(self) -> Signal<Account> {
        self.profile.value()
    }

    pub fn rules(self) -> &'static Rules {
        self.account().read().rules()
    }

    pub fn edit(
        self,
        label: &str,
        field: Option<&str>,
        change: &mut dyn FnMut(&mut Account) -> Result<(), String>,
    ) -> Result<(), String> {
        let before = self.account().get_untracked();
        self.profile.edit(label, field, change)?;
        self.router.forget(&CALCULATORS, &outdated(&before, &self.account().read_untracked()));
        Ok(())
    }

    /// Makes an undoable edit, and says that it is done or why it is not.
    pub fn act(self, label: &str, change: impl Fn(&mut Account) -> Result<(), Refusal>) {
        if let Err(why) = self.try_act(label, &change) {
            self.toasts.report(Err(why), "");
        }
    }

    /// The same, but leaves a refusal for the caller to show.
    pub fn try_act(
        self,
        label: &str,
        change: &dyn Fn(&mut Account) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        self.edit(label, None, &mut |account| change(account).map_err(|r| r.to_string()))?;
        self.toasts.report(Ok(()), label);
        Ok(())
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
            self.edit(&edit, Some(&field), change)
        });
        let on_amount = Callback::new(move |amount| typed.run(Some(amount)));
        let on_empty = optional.then(|| Callback::new(move |()| drop(typed.run(None))));
        view! { <AmountField label value limits suffixes=suffixes() on_amount on_empty /> }
            .into_any()
    }
}

const CALCULATORS: [Route; 8] = [
    Route::Planner,
    Route::Loadout,
    Route::Draws,
    Route::Reroll,
    Route::Practice,
    Route::Costs,
    Route::Reference,
    Route::Income,
];

/// The parameters whose what-ifs would hide what an edit has just changed.
fn outdated(old: &Account, new: &Account) -> Vec<&'static str> {
    let lab = |lab: Lab| old.lab(lab) != new.lab(lab);
    let labs = |of: fn(ModuleType) -> Lab| ModuleType::all().iter().any(|own| lab(of(*own)));
    let income_changed = old.routine != new.routine || old.runs() != new.runs();
    let changes = [
        ("edition", old.edition != new.edition),
        ("rules", old.overrides != new.overrides),
        ("goal", old.goals != new.goals),
        ("gems", old.gems != new.gems),
        ("gems-a-day", old.gems_a_day != new.gems_a_day),
        ("rares-a-day", income_changed),
        ("shards-a-day", income_changed),
        ("coins-a-day", income_changed),
        ("reroll-shards-a-day", income_changed),
        ("reroll-shards", old.reroll_shards != new.reroll_shards),
        ("bans", ModuleType::all().iter().any(|of| old.bans(*of) != new.bans(*of))),
        ("discount", old.reroll_discount != new.reroll_discount),
        ("tickets", old.tickets != new.tickets),
        ("pity", old.pity != new.pity),
        ("maxed", old.maxed() != new.maxed()),
        ("stones", old.stones != new.stones),
        ("shards", old.shards != new.shards),
        ("coins", old.coins != new.coins),
        ("shard-lab", lab(Lab::shard_cost())),
        ("coin-lab", lab(Lab::coin_cost())),
        ("bonus-lab", labs(Lab::primary_bonus)),
        ("main-lab", labs(Lab::assist_bonus)),
        ("sub-lab", labs(Lab::assist_substats)),
    ];
    let of_slots = ["from", "primary-level", "assist-level", "unlocked", "main", "sub", "unique"];
    let changes = changes.into_iter().chain(of_slots.map(|name| (name, old.slots != new.slots)));
    changes.filter_map(|(name, changed)| changed.then_some(name)).collect()
}

type Getter = Box<dyn Fn(&Account) -> Option<f64> + Send + Sync>;
type Setter = Box<dyn Fn(&mut Account, Option<f64>) -> Result<(), Refusal> + Send + Sync>;

#[component]
pub fn EditionSetting() -> impl IntoView {
    let editor = Editor::current();
    let pick = move |edition: Edition| {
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
            "Live is the game as of v29.2. Classic is the game in its days of 16 epics, with "
            "levels up to 200 that belong to each module. Switching loses nothing."
        </p>
    }
}
