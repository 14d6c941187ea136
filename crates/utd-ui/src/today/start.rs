//! Adding a unit in a few taps: which it is, its trait, and its level.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, Example, Field, Trait};
use towerwright_kit::{Toasts, answer_tiles, button, link_button, live, paired, start_question};

use crate::{
    calculator::Calculator,
    facts, pages,
    unit::{Subject, UnitChoice, unit_search},
};

/// So many are offered before a name is typed.
const FIRST_UNITS: usize = 12;

#[derive(Clone)]
enum Step {
    Unit,
    Trait(&'static Example),
    /// Of the unit that was added.
    Numbers(String),
}

#[derive(Clone, Copy)]
pub struct Start {
    calculator: Calculator,
    /// `None` unless the player has begun.
    step: RwSignal<Option<Step>>,
}

impl Start {
    pub fn new(calculator: Calculator) -> Self {
        let start = Self { calculator, step: RwSignal::new(None) };
        let place = Memo::new(move |_| calculator.profile.place());
        Effect::watch(move || place.track(), move |(), _, _| start.step.set(None), false);
        start
    }

    fn has_no_units(self) -> bool {
        self.calculator.account.read().units().is_empty()
    }

    pub fn is_open(self) -> bool {
        self.step.read().is_some() || self.has_no_units()
    }

    pub fn open(self) {
        self.step.set(Some(Step::Unit));
    }

    pub fn view(self) -> AnyView {
        let question = move || match self.step.get().unwrap_or(Step::Unit) {
            Step::Unit => {
                start_question(0, 3, "Which unit do you want to make stronger?", self.units())
            }
            Step::Trait(example) => start_question(
                1,
                3,
                &format!("Which trait does {} have?", example.name()),
                self.traits(example),
            ),
            Step::Numbers(name) => start_question(
                2,
                3,
                &format!("Is this right for your {name}?"),
                untrack(|| self.numbers(name)),
            ),
        };
        let way_out = move || {
            match self.has_no_units() {
            true => view! { <section><h2>"Or look around first"</h2> {self.calculator.sample_button()}</section> }.into_any(),
            false => button("Back to the cards", move || self.step.set(None)),
        }
        };
        view! { <section class="lead-card" aria-label="Start" aria-live="polite">{live(question)}</section> {live(way_out)} }.into_any()
    }

    fn units(self) -> AnyView {
        let known = Example::all().iter().filter(|example| example.last_upgrade().is_some());
        let choices = Vec::from_iter(known.map(UnitChoice::of));
        let pick = Callback::new(move |slug: String| {
            self.step.set(Example::named(&slug).map(Step::Trait))
        });
        let other = link_button(
            "Another: enter its stats",
            pages::BUILDER,
            &format!("unit={}", Account::NEW_UNIT),
        );
        [unit_search(choices.into(), FIRST_UNITS, pick), other].into_any()
    }

    fn traits(self, example: &'static Example) -> AnyView {
        let (profile, toasts) = (self.calculator.profile, Toasts::current());
        let choices = Vec::from_iter(Trait::listed().iter().copied().map(Some).chain([None]));
        let names = choices
            .iter()
            .map(|choice| choice.map_or("None".to_owned(), |held| held.to_string()))
            .collect();
        let pick = Callback::new(move |at: usize| {
            let name = self.calculator.account.read_untracked().free_name(example.name());
            // With no toast, which would cover the next question.
            let add = |account: &mut Account| Ok(account.add_example(&name, choices[at])?);
            match profile.edit(&format!("Added {name}"), None, &add) {
                Ok(()) => self.step.set(Some(Step::Numbers(name))),
                Err(error) => toasts.error(error),
            }
        });
        answer_tiles("Traits", names, pick)
    }

    fn numbers(self, name: String) -> AnyView {
        let (inputs, subject) =
            (self.calculator.inputs, StoredValue::new(Subject { name, upgrade: None }));
        let number = |field| inputs.fact(move || subject.get_value().number(field)).field();
        let finish = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            self.step.set(None);
        };
        view! {
            <form on:submit=finish>
                {paired(vec![number(Field::Level), number(Field::Ethereal), inputs.fact(facts::rerolls).field()])}
                <button class="primary wide">"See what to do"</button>
            </form>
        }
        .into_any()
    }
}
