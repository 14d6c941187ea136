//! Tiering dust up and down.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    factory::{Factory, Item, ItemList, Machine, Reading},
    town::{Building, Skill},
};
use towerwright_kit::{hint, live, paired, titled};

use super::form::Form;
use crate::town_inputs::Part;

#[component]
pub fn DustPage() -> impl IntoView {
    let (form, skills) = Form::new(&[
        Part::Skill(Skill::ChemicalLumps),
        Part::Skill(Skill::FasterMachines),
        Part::Boost(Building::Factory),
    ]);
    let ((from, from_field), (to, to_field)) =
        (form.tier("from", "From", 1), form.tier("to", "To", 3));
    let count = form.calculator.inputs.amount("count", Factory::COUNT, |_| 10.0);
    let [stock, seconds, _] =
        [ItemList::STOCK, ItemList::SECONDS, ItemList::RESERVE].map(|list| form.list(list));
    let source = Memo::new(move |_| Item::at("dust", Some(from.get())).expect("a tier of dust"));
    let held = [
        live(move || stock.field(&format!("T{} Dust you have", from.get()), source)),
        form.reading(Reading::DUST_RESERVE).field("Keep of every dust"),
    ];
    let times = live(move || {
        let fields = seconds.fields(&Factory::lumps(from.get(), to.get()), ", seconds");
        let about =
            hint("Unpublished. Enter the time for one lump in a T1 mixer, with no skill or boost.");
        (!fields.is_empty()).then(|| vec![about, paired(fields)])
    });
    let machines = [Machine::Mixer, Machine::Boiler].map(|machine| form.machine(machine));
    let fields = vec![
        titled(
            "What you want",
            "",
            vec![
                paired(vec![from_field, to_field]),
                count.field("Dust wanted"),
                paired(held.into()),
            ],
        ),
        titled("Your machines", "", vec![paired(machines.into()), times]),
        skills,
        form.perks(false),
    ];
    let report =
        Memo::new(move |_| form.ask(|factory| factory.dust(from.get(), to.get(), count.get())));
    form.page(report, ().into_any(), fields, ().into_any())
}
