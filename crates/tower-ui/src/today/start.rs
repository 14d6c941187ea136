//! A start with no file: the four modules by picture and rarity, and then the gems.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Blank, Day, Module, ModuleType, Rarity, Slot, Task},
};
use towerwright_kit::{Toasts, live, paired, start_question};

use crate::{
    ExportHelp, GetStarted,
    badges::module_icon,
    facts,
    fields::Calculator,
    picker::{Pick, board, rarity_buttons},
};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Module(ModuleType),
    Rarity(Module),
    Gems,
    Over,
}

/// After "None of these".
const ASK_AGAIN_DAYS: Day = 14;

#[derive(Clone, Copy)]
pub struct Start {
    calculator: Calculator,
    day: Signal<Day>,
    /// `None` until the player has touched it.
    chosen: RwSignal<Option<Step>>,
}

impl Start {
    pub fn new(calculator: Calculator, day: Signal<Day>) -> Self {
        let (chosen, profile) = (RwSignal::new(None), calculator.inputs.profile);
        let place = Memo::new(move |_| profile.place());
        Effect::watch(move || place.track(), move |(), _, _| chosen.set(None), false);
        Self { calculator, day, chosen }
    }

    fn step(self) -> Step {
        let is_empty = || self.calculator.inputs.account.read().modules().is_empty();
        self.chosen.get().unwrap_or_else(|| {
            if is_empty() { Step::Module(ModuleType::Cannon) } else { Step::Over }
        })
    }

    pub fn is_open(self) -> bool {
        self.step() != Step::Over
    }

    pub fn ask_for(self, module_type: ModuleType) {
        self.chosen.set(Some(Step::Module(module_type)));
    }

    /// To the next type that has no primary.
    fn move_past(self, done: ModuleType) {
        let account = self.calculator.inputs.account.get_untracked();
        let is_bare = |one: &&ModuleType| {
            let mut of_type =
                account.modules().iter().filter(|held| held.module.module_type() == **one);
            of_type.all(|held| held.equipped != Some(Slot::Primary))
        };
        let next = ModuleType::all()[done as usize + 1..].iter().find(is_bare);
        self.chosen.set(Some(next.map_or(Step::Gems, |next| Step::Module(*next))));
    }

    pub fn view(self) -> AnyView {
        let step = Memo::new(move |_| self.step());
        let is_empty = move || self.calculator.inputs.account.read().modules().is_empty();
        let content = move || {
            let step = step.get();
            let (at, question, answers) = untrack(|| match step {
                Step::Module(module_type) => (
                    module_type as usize,
                    format!("Which {} do you wear?", module_type.slug()),
                    self.modules(module_type),
                ),
                Step::Rarity(module) => (
                    module.module_type() as usize,
                    format!("What rarity is your {module}?"),
                    self.rarities(module),
                ),
                Step::Gems | Step::Over => {
                    (4, "How many gems do you have?".to_owned(), self.gems())
                }
            });
            start_question(at, 5, &question, answers)
        };
        view! {
            <div class="today-start">
                <section class="lead-card" aria-label="Start" aria-live="polite">{live(content)}</section>
                <Show when=is_empty>
                    <section>
                        <h2>"Or start from a whole account"</h2>
                        <GetStarted />
                        <ExportHelp />
                    </section>
                </Show>
            </div>
        }
        .into_any()
    }

    fn modules(self, module_type: ModuleType) -> AnyView {
        let (account, rules) = (self.calculator.inputs.account.get(), self.calculator.rules.get());
        let offered = rules
            .modules()
            .iter()
            .filter(|one| one.module_type() == module_type && one.drawn_as() > Rarity::Common);
        let toasts = Toasts::current();
        let picks = offered.map(|module| Pick { group: "", ..Pick::of_module(&account, *module) });
        let pick = move |slug: String| match slug.parse() {
            Ok(module) => self.chosen.set(Some(Step::Rarity(module))),
            Err(_) => {
                self.move_past(module_type);
                let key = Task::Ask(Blank::Primary(module_type)).key();
                let put_off = |account: &mut Account| {
                    account.set_aside(&key, self.day.get_untracked(), Some(ASK_AGAIN_DAYS));
                    Ok(())
                };
                let outcome =
                    self.calculator.inputs.profile.edit("Answered a question", None, &put_off);
                outcome.unwrap_or_else(|error| toasts.error(error));
            }
        };
        board(&Vec::from_iter(picks.chain([Pick::plain("", "None of these")])), Callback::new(pick))
    }

    fn rarities(self, module: Module) -> AnyView {
        let (profile, toasts) = (self.calculator.inputs.profile, Toasts::current());
        let pick = move |rarity| {
            // First, or an account that is no longer empty would end the start.
            self.move_past(module.module_type());
            // With no toast, which would cover the next question.
            let change = |account: &mut Account| Ok(account.set_primary(module, rarity)?);
            if let Err(error) = profile.edit(&format!("Equipped {rarity} {module}"), None, &change)
            {
                toasts.error(error);
            }
        };
        view! {
            <div class="equipped">
                {module_icon(module, module.drawn_as())}
                <button class="small" on:click=move |_| self.ask_for(module.module_type())>"Pick another"</button>
            </div>
            {rarity_buttons(module, Callback::new(pick))}
        }
        .into_any()
    }

    fn gems(self) -> AnyView {
        let inputs = self.calculator.inputs;
        let finish = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            self.chosen.set(Some(Step::Over));
            inputs.profile.act("Entered your modules and gems", |account| {
                account.take_snapshot(self.day.get_untracked())
            });
        };
        view! {
            <form on:submit=finish>
                {paired(vec![inputs.fact(facts::gems).field(), inputs.fact(facts::tickets).field()])}
                <button class="primary wide">"See what to do"</button>
            </form>
        }
        .into_any()
    }
}
