//! What a list of items takes, and how to craft it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        factory::{Item, ItemList, Machine, Reading},
        town::{Building, Skill},
    },
};
use towerwright_kit::{Choice, Facts, Fold, PageParts, example_lead, hint, live, paired, titled};

use super::{
    form::{Form, add_facts},
    lists::ListInput,
    picker::Picker,
    steps::Steps,
    wanted::{self, Wanted},
};
use crate::town_inputs::TownFact;

/// No recipe is made in the other two.
fn machines() -> impl Iterator<Item = Machine> {
    Machine::all()
        .iter()
        .copied()
        .filter(|machine| ![Machine::Mixer, Machine::Belt].contains(machine))
}

const LISTS: [ItemList; 3] = [ItemList::STOCK, ItemList::RESERVE, ItemList::SECONDS];

const TOWN: &[TownFact] = &[
    TownFact::Skill(Skill::FasterMachines),
    TownFact::Skill(Skill::ChemicalLumps),
    TownFact::Boost(Building::Factory),
];

pub const PLAN_FACTS: Facts<Account> = Facts(|link| {
    let mut readings = vec![Reading::DUST_RESERVE, Reading::HAMMERS, Reading::PROCESSING_PERK];
    readings.extend(machines().map(Reading::tier));
    add_facts(link, TOWN, &readings, &LISTS);
    wanted::add_facts(link);
});

#[component]
pub fn FactoryPage() -> impl IntoView {
    let (form, skills) = Form::new(TOWN);
    let wanted = Wanted::new(form);
    let [stock, reserve, seconds] = LISTS.map(|list| form.list(list));
    let dust_reserve = form.reading(Reading::DUST_RESERVE, "Keep of every dust");
    let hammers = form.reading(Reading::HAMMERS, "Hammers in a T1 Presser");
    let machines = machines().map(|machine| form.machine(machine)).collect();
    let plan = Memo::new(move |_| {
        wanted.counts.get().and_then(|wanted| form.ask(|factory| factory.plan(&wanted)))
    });
    let untimed = Memo::new(move |_| {
        plan.read().as_ref().map(|plan| plan.untimed.clone()).unwrap_or_default()
    });
    let times = live(move || {
        let fields = seconds.fields(&untimed.read(), ", seconds");
        let about =
            hint("Unpublished. Enter the time for one in a T1 machine, with no skill or boost.");
        (!fields.is_empty()).then(|| titled("Unknown times", "", vec![about, paired(fields)]))
    });
    let uses_hammers = Memo::new(move |_| plan.read().as_ref().is_ok_and(|plan| plan.uses_hammers));
    let disputed = live(move || {
        let choices = vec![Choice::new("", "2, as most sources say"), Choice::new(1, "1")];
        uses_hammers.get().then(|| hammers.select_from(choices.into()))
    });
    let stock_fields = move || {
        let staples = Item::staples();
        let grid = view! { <div class="trio">{stock.fields(&staples, "")}</div> };
        vec![grid.into_any(), stock.editor(Picker::of_any("Add other stock"), staples)]
    };
    let reserve_fields = move || {
        let editor = reserve.editor(Picker::of_any("Keep another item"), Vec::new());
        vec![hint("The list never uses these."), dust_reserve.field(), editor]
    };
    let held = view! {
        <Fold class="fold" summary=stock_summary(stock)>{stock_fields()}</Fold>
        <Fold class="fold" summary="Reserve".into_any()>{reserve_fields()}</Fold>
    };
    let fields = vec![
        titled("What you have", "", vec![held.into_any()]),
        times,
        titled("Your machines", "", vec![paired(machines)]),
        skills,
        form.perks(false),
    ];
    let steps = Steps { form, wanted: wanted.counts, plan }.view();
    let report = Memo::new(move |_| {
        let mut report = plan.get()?.report;
        report.answer.insert_str(0, example_lead(wanted.is_example.get()));
        Ok(report)
    });
    form.page(
        report,
        PageParts {
            controls: vec![wanted.fields(), disputed],
            fields,
            more: vec![steps],
            flag: None,
        },
    )
}

fn stock_summary(stock: ListInput) -> AnyView {
    live(move || match stock.counts().len() {
        0 => "Stock: nothing entered".to_owned(),
        1 => "Stock: 1 item".to_owned(),
        count => format!("Stock: {count} items"),
    })
}
