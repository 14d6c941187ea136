//! A factory page's inputs, and the factory that they describe.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Report,
    tpt2::{
        factory::{Entries, Factory, FactoryError, Item, ItemList, Machine, Reading},
        town::Town,
    },
};
use towerwright_kit::{Amount, Choice, Codec, Param, Segments, Select, paired, titled};

use super::lists::ListInput;
use crate::{calculator::Calculator, town_inputs::Part};

type Apply = Box<dyn Fn(&mut Entries) + Send + Sync>;

/// One of a page's calculators, with its fields.
pub type Tab = (&'static str, Memo<Result<Report, FactoryError>>, AnyView);

#[derive(Clone, Copy)]
pub struct Form {
    pub calculator: Calculator,
    town: Memo<Town>,
    applies: StoredValue<Vec<Apply>>,
}

impl Form {
    /// With a panel for the `parts` of the town that the page rests on.
    pub fn new(parts: &[Part]) -> (Self, AnyView) {
        let calculator = Calculator::new();
        let (town, fields) = calculator.town(parts);
        let form = Self { calculator, town, applies: StoredValue::default() };
        let has_skills = parts.iter().any(|part| matches!(part, Part::Skill(_)));
        (form, titled(if has_skills { "Skills and boost" } else { "Boost" }, "", vec![fields]))
    }

    pub fn reading(self, reading: Reading) -> Amount<Option<f64>> {
        let amount = self.calculator.inputs.tied_amount(
            reading.key,
            reading.limits,
            move |account| account.factory.get(reading),
            move |account, value| account.factory.set(reading, value),
        );
        self.applies
            .write_value()
            .push(Box::new(move |entries| entries.set(reading, amount.get())));
        amount
    }

    pub fn list(self, list: ItemList) -> ListInput {
        let param = self.calculator.inputs.tied(
            list.0.key,
            ListInput::codec(list),
            move |account| account.factory.list(list),
            move |account, counts| account.factory.set_list(list, &counts),
        );
        self.applies
            .write_value()
            .push(Box::new(move |entries| entries.set_list(list, &param.get())));
        ListInput::new(list, param.value, Callback::new(move |counts| param.set(counts)))
    }

    /// A machine's tier, as a list to pick from.
    pub fn machine(self, machine: Machine) -> AnyView {
        let none = if machine == Machine::Belt { "No belt" } else { "None" };
        let tiers = (1..=10).map(|tier| Choice::new(tier, format!("T{tier}")));
        let choices = [Choice::new("", "Not set"), Choice::new(0, none)].into_iter().chain(tiers);
        select(machine.name(), self.reading(Reading::tier(machine)).param, choices.collect())
    }

    /// The town perks that speed up machines, and with `refines` refining too.
    pub fn perks(self, refines: bool) -> AnyView {
        let mut fields = vec![self.reading(Reading::PROCESSING_PERK).field("Processing Speed, +%")];
        fields.extend(
            refines.then(|| self.reading(Reading::REFINING_PERK).field("Refining Speed, +%")),
        );
        titled(
            "Town perks",
            "The whole bonus, with what your military tier adds to it.",
            vec![paired(fields)],
        )
    }

    pub fn tier(self, name: &'static str, label: &'static str, default: u8) -> (Memo<u8>, AnyView) {
        let tier = self.calculator.inputs.amount(name, Factory::TIER, move |_| f64::from(default));
        let choices: Vec<_> = (1..=10).map(|tier| Choice::new(tier, format!("T{tier}"))).collect();
        let on_pick =
            move |text: String| text.parse().into_iter().for_each(|value| tier.param.set(value));
        let field = view! { <Select label value=tier.param.text() choices on_pick /> };
        (Memo::new(move |_| tier.get() as u8), field.into_any())
    }

    pub fn item(self, default: &'static str) -> Param<Item> {
        self.calculator
            .inputs
            .free("item", Codec::named(), |_| Item::read(default).expect("an item"))
    }

    /// Reactive, like the inputs that it reads.
    pub fn ask<T>(
        self,
        ask: impl FnOnce(Factory) -> Result<T, FactoryError>,
    ) -> Result<T, FactoryError> {
        let (mut entries, town) = (Entries::default(), self.town.get());
        self.applies.read_value().iter().for_each(|apply| apply(&mut entries));
        Factory::new(&entries, &town).and_then(ask)
    }

    /// `more` comes before the report's tables.
    pub fn page(
        self,
        report: Memo<Result<Report, FactoryError>>,
        above: AnyView,
        fields: Vec<AnyView>,
        more: AnyView,
    ) -> AnyView {
        let report = Memo::new(move |_| Ok(report.get()?));
        self.calculator.inputs.report_page(report, above, fields.into_any(), more)
    }

    /// Shows one calculator at a time, so that its answer is beside its fields. The address names it in
    /// `view` by one of `slugs`.
    pub fn tabs(self, slugs: &'static [&'static str], tabs: Vec<Tab>, shared: AnyView) -> AnyView {
        let chosen =
            self.calculator.inputs.free("view", Codec::one_of("view", slugs.into()), |_| 0);
        let (mut choices, mut reports, mut fields) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (name, report, content)) in tabs.into_iter().enumerate() {
            choices.push(name);
            reports.push(report);
            fields.push(
                view! { <div hidden=move || chosen.get() != index>{content}</div> }.into_any(),
            );
        }
        fields.push(shared);
        let switch = view! {
            <div class="factory-tabs">
                <Segments label="Calculator" choices chosen=chosen.value on_pick=move |index| chosen.set(index) />
            </div>
        };
        let report = Memo::new(move |_| reports[chosen.get()].get());
        self.page(report, switch.into_any(), fields, ().into_any())
    }
}

/// The choices' values are as the address writes them.
pub fn select(label: &'static str, param: Param<Option<f64>>, choices: Vec<Choice>) -> AnyView {
    let on_pick = move |text: String| param.set(text.parse().ok());
    view! { <Select label value=param.text() choices on_pick /> }.into_any()
}
