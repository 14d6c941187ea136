//! What every page of this game has: its inputs, the rules, and what the player may see.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Overrides,
    tpt2::{Account, Module, Rules, Spoiler, Tpt2Error, rulebook},
};
use towerwright_kit::{Checkbox, Choice, Codec, Inputs, Param, Router, Select, overrides_flag};

use crate::{Editor, pages};

/// Where a module stands in a list to pick from, and under what heading; `None` leaves it out.
pub type Heading = fn(Module) -> Option<(u8, String)>;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub inputs: Inputs<Account>,
    pub account: Memo<Account>,
    pub editor: Editor,
    pub router: Router,
    shown: Param<Vec<Spoiler>>,
}

impl Calculator {
    pub fn new() -> Self {
        let inputs = Inputs::<Account>::new(expect_context());
        let shown = inputs.free("show", Codec::named().list(), |account| account.shown.clone());
        inputs.share_only_if_given(&["show"]);
        let (editor, router) = (Editor::for_calculator(inputs), Router::current());
        Self { inputs, account: inputs.account, editor, router, shown }
    }

    /// For a page whose answer rests on rates or prices: those, and a flag for any that are overridden.
    pub fn rules(self) -> (Memo<Rules>, AnyView) {
        let overrides: Param<Overrides> = self.inputs.tied(
            "rules",
            Codec::overrides(rulebook),
            |account| account.overrides.clone(),
            |account, new| account.overrides = new,
        );
        let rules = Memo::new(move |_| {
            Rules::with(&overrides.value.read()).expect("overrides are checked as they are read")
        });
        (rules, overrides_flag(rulebook, pages::RULES, overrides.value.into()))
    }

    /// Makes an undoable edit to the account that the page shows, and says that it is done or why it is not.
    pub fn act(self, label: &str, change: impl Fn(&mut Account) -> Result<(), Tpt2Error>) {
        self.editor.act(label, change);
    }

    pub fn sample_button(self) -> AnyView {
        let load = move |_| {
            self.act("Loaded the sample account", |account| {
                *account = account.with_sample();
                Ok(())
            })
        };
        view! { <button on:click=load>"Try a sample account"</button> }.into_any()
    }

    /// Offers the sample account to a player who has entered nothing that it would replace.
    pub fn first_steps(self, advice: &'static str) -> AnyView {
        let is_new = move || {
            let (account, mut new) = (self.account.read(), Account::default());
            (new.shown, new.overrides) = (account.shown.clone(), account.overrides.clone());
            *account == new && !self.router.ignores_profile()
        };
        view! {
            <Show when=is_new>
                <div class="notice done"><p>{advice}</p> {self.sample_button()}</div>
            </Show>
        }
        .into_any()
    }

    pub fn owns(self, module: Module) -> bool {
        self.account.read().owned.has(module)
    }

    pub fn set_owned(self, what: &str, modules: &[Module], is_owned: bool) {
        let label = format!("{} {what}", if is_owned { "Ticked off" } else { "Unticked" });
        self.act(&label, |account| {
            account.owned.set(modules, is_owned);
            Ok(())
        });
    }

    /// Puts the spoiler settings in shared links, but only while they affect the answer.
    pub fn share_spoilers(self, is_needed: impl Fn() -> bool + Send + Sync + 'static) {
        let text = self.shown.text();
        self.inputs.share_too(move || {
            is_needed().then(|| ("show".to_owned(), text.get())).into_iter().collect()
        });
    }

    pub fn shown(self) -> Vec<Spoiler> {
        self.shown.get()
    }

    /// A module that the player owns is never a spoiler.
    fn may_see(self, module: Module) -> bool {
        !module.is_spoiler(&self.shown.value.read()) || self.owns(module)
    }

    /// Those that the player may see, by name.
    pub fn visible(self, is_wanted: impl Fn(Module) -> bool) -> Vec<Module> {
        let mut modules = Module::matching(|module| is_wanted(module) && self.may_see(module));
        modules.sort_by_key(|module| module.name());
        modules
    }

    /// Saved to the profile, unless the address sets `show` or ignores the profile.
    pub fn show(self, spoiler: Spoiler, is_shown: bool) {
        let is_listed = |other: &Spoiler| match *other == spoiler {
            true => is_shown,
            false => self.shown.value.read_untracked().contains(other),
        };
        let shown: Vec<Spoiler> = Spoiler::all().iter().copied().filter(is_listed).collect();
        if untrack(|| self.shown.is_given() || self.router.ignores_profile()) {
            return self.shown.set(shown);
        }
        let label = format!(
            "{} {}",
            if is_shown { "Showing" } else { "Hiding" },
            spoiler.name().to_ascii_lowercase()
        );
        self.act(&label, |account| {
            account.shown.clone_from(&shown);
            Ok(())
        });
    }

    pub fn spoiler_switches(self) -> AnyView {
        let switch = move |&spoiler: &Spoiler| {
            let checked = Signal::derive(move || self.shown.value.read().contains(&spoiler));
            view! { <Checkbox label=spoiler.name() checked on_toggle=move |is_on| self.show(spoiler, is_on) /> }
        };
        view! {
            <div class="row switches" role="group" aria-label="Show spoilers">
                <span class="muted">"Show spoilers:"</span>
                {Spoiler::all().iter().map(switch).collect_view()}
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
            let mut modules = self.visible(|module| heading(module).is_some());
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
