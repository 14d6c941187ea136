//! What every page of this game has: its inputs, the rules, and what the player may see.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Account, Module, Rules, Spoiler, blueprint::Blueprint, rulebook},
};
use towerwright_kit::{Checkbox, Choice, Input, Inputs, Profile, Router, Select, overrides_flag};

use crate::{facts, pages};

/// Where a module stands in a list to pick from, and under what heading; `None` leaves it out.
pub type Heading = fn(Module) -> Option<(u8, String)>;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub inputs: Inputs<Account>,
    pub account: Signal<Arc<Account>>,
    pub profile: Profile<Account>,
    pub router: Router,
    shown: Input<Vec<Spoiler>>,
}

impl Calculator {
    pub fn new() -> Self {
        let inputs = Inputs::<Account>::default();
        let Inputs { account, profile, router, .. } = inputs;
        Self { inputs, account, profile, router, shown: inputs.fact(facts::spoilers) }
    }

    /// For a page whose answer rests on rates or prices: those, and a flag for any that are overridden.
    pub fn rules(self) -> (Memo<Rules>, AnyView) {
        let overrides = self.inputs.fact(facts::rules).value;
        let rules = Memo::new(move |_| {
            Rules::with(&overrides.read()).expect("overrides are checked as they are read")
        });
        (rules, overrides_flag(rulebook, pages::RULES, overrides.into()))
    }

    pub fn sample_button(self) -> AnyView {
        let open = move |_| self.profile.try_sample(Account::with_sample);
        view! { <button on:click=open>"Try a sample account"</button> }.into_any()
    }

    pub fn owns(self, module: Module) -> bool {
        self.account.read().owned.has(module)
    }

    pub fn set_owned(self, what: &str, modules: &[Module], is_owned: bool) {
        let label = format!("{} {what}", if is_owned { "Ticked off" } else { "Unticked" });
        self.profile.act(&label, |account| account.owned.set(modules, is_owned));
    }

    /// For ticking a module off.
    pub fn owned_checkbox(self, label: String, module: Module, before: Callback<()>) -> AnyView {
        let checked = Signal::derive(move || self.owns(module));
        let on_toggle = move |is_on| {
            before.run(());
            self.set_owned(module.name(), &[module], is_on);
        };
        view! { <Checkbox label checked on_toggle fact=Some("owned".to_owned()) /> }.into_any()
    }

    /// Adds it first, if it is not one of the player's.
    pub fn open_blueprint(self, blueprint: &Blueprint) {
        let label = format!("Opened {}", blueprint.plain_name());
        self.profile
            .act(&label, |account| account.open_blueprints(std::slice::from_ref(blueprint)));
    }

    pub fn shown(self) -> Vec<Spoiler> {
        self.shown.get()
    }

    pub fn reveal(self, spoiler: Spoiler) {
        self.shown.act(&format!("Showing {}", spoiler.name().to_ascii_lowercase()), |shown| {
            let is_listed = |other: &Spoiler| *other == spoiler || shown.contains(other);
            *shown = Spoiler::all().iter().copied().filter(is_listed).collect();
        });
    }

    pub fn spoiler_switches(self) -> AnyView {
        view! {
            <div class="row switches" role="group" aria-label="Show spoilers">
                <span class="muted">"Show spoilers:"</span>
                {self.shown.checkboxes(Spoiler::all())}
            </div>
        }
        .into_any()
    }

    /// Offers those that the player may see, under their `heading`s, and always the chosen one.
    pub fn module_field(
        self,
        chosen: Memo<Module>,
        heading: Heading,
        on_pick: Callback<Module>,
    ) -> AnyView {
        let choices = Signal::derive(move || {
            let mut modules = self.account.read().visible(|module| heading(module).is_some());
            modules.extend(Some(chosen.get()).filter(|module| !modules.contains(module)));
            modules.sort_by_key(|module| heading(*module).map(|(index, _)| index));
            let choice = |module: Module| match heading(module) {
                Some((_, heading)) => Choice::named(module).in_group(heading),
                None => Choice::named(module),
            };
            modules.into_iter().map(choice).collect()
        });
        let value = Signal::derive(move || chosen.get().slug().to_owned());
        let on_pick =
            move |id: String| Module::by_id(&id).into_iter().for_each(|module| on_pick.run(module));
        view! { <Select label="Module" value choices on_pick /> }.into_any()
    }
}
