//! Tiering dust up and down.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    factory::{Factory, Item, ItemList, Machine, Reading},
    town::{Building, Skill},
};
use towerwright_kit::{Facts, PageParts, hint, live, paired, titled};

use super::form::{Form, add_facts};
use crate::town_inputs::TownFact;

const MACHINES: [Machine; 2] = [Machine::Mixer, Machine::Boiler];
const TOWN: &[TownFact] = &[
    TownFact::Skill(Skill::ChemicalLumps),
    TownFact::Skill(Skill::FasterMachines),
    TownFact::Boost(Building::Factory),
];

pub const DUST_FACTS: Facts<Account> = Facts(|link| {
    let readings = [Reading::DUST_RESERVE, Reading::PROCESSING_PERK];
    let lists = [ItemList::STOCK, ItemList::SECONDS, ItemList::RESERVE];
    add_facts(link, TOWN, &[readings, MACHINES.map(Reading::tier)].concat(), &lists);
});

#[component]
pub fn DustPage() -> impl IntoView {
    let (form, skills) = Form::new(TOWN);
    let ((from, from_field), (to, to_field)) =
        (form.tier("from", "From", 1), form.tier("to", "To", 3));
    let count = form.calculator.inputs.amount("count", "Dust wanted", Factory::COUNT, |_| 10.0);
    let [stock, seconds] = [ItemList::STOCK, ItemList::SECONDS].map(|list| form.list(list));
    let source = Memo::new(move |_| Item::at("dust", Some(from.get())).expect("a tier of dust"));
    let held = [
        live(move || stock.field(&format!("T{} Dust you have", from.get()), source)),
        form.reading(Reading::DUST_RESERVE, "Keep of every dust").field(),
    ];
    let times = live(move || {
        let fields = seconds.fields(&Factory::lumps(from.get(), to.get()), ", seconds");
        let about =
            hint("Unpublished. Enter the time for one lump in a T1 mixer, with no skill or boost.");
        (!fields.is_empty()).then(|| vec![about, paired(fields)])
    });
    let machines = MACHINES.map(|machine| form.machine(machine));
    let controls =
        vec![view! { <div class="trio">{[from_field, to_field, count.field()]}</div> }.into_any()];
    let fields = vec![
        titled("What you have", "", paired(held.into())),
        titled("Your machines", "", vec![paired(machines.into()), times]),
        skills,
        form.perks(false),
    ];
    let report =
        Memo::new(move |_| form.ask(|factory| factory.dust(from.get(), to.get(), count.get())));
    form.page(report, PageParts { controls, fields, ..PageParts::default() })
}
