//! A factory page's inputs, and the factory that they describe.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Report,
    tpt2::{
        Account,
        factory::{Entries, Factory, FactoryError, Item, ItemList, Machine, Reading},
        town::Town,
    },
};
use towerwright_kit::{
    Amount, AmountFact, Answer, Choice, Codec, Fact, Input, Link, PageParts, Segments, paired,
    titled,
};

use super::lists::{ListInput, list_fact};
use crate::{
    calculator::Calculator,
    facts,
    town_inputs::{TownFact, add_town},
};

/// One of a page's calculators, with its inputs.
pub struct Tab {
    pub name: &'static str,
    pub report: Memo<Result<Report, FactoryError>>,
    pub controls: Vec<AnyView>,
    pub fields: Vec<AnyView>,
}

pub fn reading_fact(reading: Reading) -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        reading.key,
        reading.key,
        reading.limits,
        move |account: &Account| account.factory.get(reading),
        move |account, value| account.factory.set(reading, value),
    )
}

pub fn add_facts(
    link: &mut Link<Account>,
    town: &[TownFact],
    readings: &[Reading],
    lists: &[ItemList],
) {
    link.accept(facts::spoilers());
    add_town(link, town);
    readings.iter().for_each(|reading| link.add(reading_fact(*reading)));
    lists.iter().for_each(|list| link.add(list_fact(*list)));
}

fn tier_choices() -> Vec<Choice> {
    (1..=10).map(|tier| Choice::new(tier, format!("T{tier}"))).collect()
}

#[derive(Clone, Copy)]
pub struct Form {
    pub calculator: Calculator,
    town: Memo<Town>,
    entries: Memo<Entries>,
}

impl Form {
    /// With a panel for what the page needs of the town.
    pub fn new(town: &[TownFact]) -> (Self, AnyView) {
        let calculator = Calculator::new();
        let entries = Memo::new(move |_| calculator.account.read().factory.clone());
        let has_skills = town.iter().any(|fact| matches!(fact, TownFact::Skill(_)));
        let title = if has_skills { "Skills and boost" } else { "Boost" };
        let panel = titled(title, "", vec![calculator.town_fields(town)]);
        (Self { calculator, town: calculator.town(), entries }, panel)
    }

    pub fn reading(self, reading: Reading, label: &'static str) -> Amount<Option<f64>> {
        self.calculator.inputs.fact(move || reading_fact(reading).labelled(label))
    }

    pub fn list(self, list: ItemList) -> ListInput {
        ListInput::new(self.calculator.inputs, list)
    }

    /// A machine's tier, as a list to pick from.
    pub fn machine(self, machine: Machine) -> AnyView {
        let none = if machine == Machine::Belt { "No belt" } else { "None" };
        let choices =
            [vec![Choice::new("", "Not set"), Choice::new(0, none)], tier_choices()].concat();
        self.reading(Reading::tier(machine), machine.name()).select_from(choices.into())
    }

    /// The town perks that speed up machines, and with `refines` refining too.
    pub fn perks(self, refines: bool) -> AnyView {
        let mut fields =
            vec![self.reading(Reading::PROCESSING_PERK, "Processing Speed, +%").field()];
        fields.extend(
            refines.then(|| self.reading(Reading::REFINING_PERK, "Refining Speed, +%").field()),
        );
        titled(
            "Town perks",
            "The whole bonus, with what your military tier adds to it.",
            vec![paired(fields)],
        )
    }

    pub fn tier(self, name: &'static str, label: &'static str, default: u8) -> (Memo<u8>, AnyView) {
        let tier =
            self.calculator.inputs.amount(name, label, Factory::TIER, move |_| f64::from(default));
        (Memo::new(move |_| tier.get() as u8), tier.select_from(tier_choices().into()))
    }

    pub fn item(self, default: &'static str) -> Input<Item> {
        self.calculator
            .inputs
            .question("item", "the item", Codec::named(), |_| Item::read(default).expect("an item"))
    }

    /// Reactive, like the inputs that it reads.
    pub fn ask<T>(
        self,
        ask: impl FnOnce(Factory) -> Result<T, FactoryError>,
    ) -> Result<T, FactoryError> {
        Factory::new(&self.entries.read(), &self.town.read()).and_then(ask)
    }

    pub fn page(self, report: Memo<Result<Report, FactoryError>>, parts: PageParts) -> AnyView {
        self.calculator.inputs.page(move || report.get().map(Answer::from), parts)
    }

    /// Shows one calculator at a time, so that its answer is beside its fields. The address names it in
    /// `view` by one of `slugs`.
    pub fn tabs(
        self,
        slugs: &'static [&'static str],
        tabs: Vec<Tab>,
        shared: Option<AnyView>,
    ) -> AnyView {
        let chosen = self.calculator.inputs.question(
            "view",
            "the calculator",
            Codec::one_of("view", slugs.into()),
            |_| 0,
        );
        let (mut choices, mut reports, mut parts) = (Vec::new(), Vec::new(), PageParts::default());
        for (index, Tab { name, report, controls, fields }) in tabs.into_iter().enumerate() {
            let if_chosen = |content| {
                view! { <div hidden=move || chosen.get() != index>{content}</div> }.into_any()
            };
            choices.push(name);
            reports.push(report);
            parts.controls.push(if_chosen(controls));
            parts.fields.push(if_chosen(fields));
        }
        parts.fields.extend(shared);
        let switch = view! {
            <div class="factory-tabs">
                <Segments label="Calculator" choices chosen=chosen.value on_pick=move |index| chosen.set(index) />
            </div>
        };
        let report = Memo::new(move |_| reports[chosen.get()].get());
        self.page(report, PageParts { flag: Some(switch.into_any()), ..parts })
    }
}
