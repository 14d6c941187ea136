//! What a list of items takes, and how to craft it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        factory::{Counts, Factory, FactoryError, Item, ItemList, Machine, Reading},
        town::{Building, Skill},
    },
};
use towerwright_kit::{Choice, Codec, Fold, hint, live, paired, titled};

use super::{
    form::{Form, select},
    lists::ListInput,
    picker::Picker,
    steps::Steps,
};
use crate::town_inputs::Part;

/// One item, as guides link to it. A list goes in `want`.
const SINGLE: [&str; 3] = ["item", "tier", "count"];

/// The wanted items, and why those in the address cannot be read.
fn wanted(form: Form) -> (ListInput, Memo<Result<Counts, FactoryError>>) {
    let (inputs, router) = (form.calculator.inputs, form.calculator.router);
    let name = inputs.free("item", Codec::text().optional(), |_| None);
    let tier = inputs.amount("tier", Factory::TIER, |_| None::<f64>);
    let count = inputs.amount("count", Factory::COUNT, |_| 1.0);
    let list = inputs.free("want", ListInput::codec(ItemList::WANTED), |_| Counts::new());
    inputs.share_only_if_given(&["item", "tier", "count", "want"]);
    let read = Memo::new(move |_| {
        let (mut counts, tier) = (list.get(), tier.get().map(|tier| tier as u8));
        let item = match name.get() {
            Some(name) => Item::at(&name, tier),
            None if list.is_given() => return Ok(counts),
            None => Item::at("chip", tier.or(Some(2))),
        };
        let item = item?;
        match counts.iter_mut().find(|(other, _)| *other == item) {
            Some((_, listed)) => *listed += count.get(),
            None => counts.insert(0, (item, count.get())),
        }
        Ok(counts)
    });
    let on_change = Callback::new(move |counts: Counts| {
        if let [(item, amount)] = counts[..] {
            name.set(Some(item.id().to_owned()));
            tier.param.set(Some(item.tier().into()));
            count.param.set(amount);
            router.set_param("want", None);
        } else {
            list.set(counts);
            SINGLE.iter().for_each(|name| router.set_param(name, None));
        }
    });
    let counts = Memo::new(move |_| read.get().unwrap_or_else(|_| list.get()));
    (ListInput::new(ItemList::WANTED, counts, on_change), read)
}

#[component]
pub fn FactoryPage() -> impl IntoView {
    let (form, skills) = Form::new(&[
        Part::Skill(Skill::FasterMachines),
        Part::Skill(Skill::ChemicalLumps),
        Part::Boost(Building::Factory),
    ]);
    let (wanted, read) = wanted(form);
    let [stock, reserve, seconds] =
        [ItemList::STOCK, ItemList::RESERVE, ItemList::SECONDS].map(|list| form.list(list));
    let (dust_reserve, hammers) =
        (form.reading(Reading::DUST_RESERVE), form.reading(Reading::HAMMERS));
    // No recipe is made in these two.
    let is_used = |machine: &&Machine| ![Machine::Mixer, Machine::Belt].contains(machine);
    let machines =
        Machine::all().iter().filter(is_used).map(|machine| form.machine(*machine)).collect();
    let plan =
        Memo::new(move |_| read.get().and_then(|wanted| form.ask(|factory| factory.plan(&wanted))));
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
        uses_hammers.get().then(|| select("Hammers in a T1 Presser", hammers.param, choices))
    });
    let stock_fields = move || {
        let staples = Item::staples();
        let grid = view! { <div class="trio">{stock.fields(&staples, "")}</div> };
        vec![grid.into_any(), stock.editor(Picker::of_any("Add other stock"), staples)]
    };
    let reserve_fields = move || {
        let editor = reserve.editor(Picker::of_any("Keep another item"), Vec::new());
        vec![hint("The list never uses these."), dust_reserve.field("Keep of every dust"), editor]
    };
    let held = view! {
        <Fold class="fold" summary=stock_summary(stock)>{stock_fields()}</Fold>
        <Fold class="fold" summary="Reserve".into_any()>{reserve_fields()}</Fold>
    };
    let fields = vec![
        titled(
            "What you want",
            "",
            vec![wanted.editor(Picker::of_any("Add an item"), Vec::new()), disputed],
        ),
        titled("What you have", "", vec![held.into_any()]),
        times,
        titled("Your machines", "", vec![paired(machines)]),
        skills,
        form.perks(false),
    ];
    let steps = Steps { form, wanted: wanted.counts, plan }.view();
    let report = Memo::new(move |_| plan.get().map(|plan| plan.report));
    form.page(report, ().into_any(), fields, steps)
}

fn stock_summary(stock: ListInput) -> AnyView {
    live(move || match stock.counts.read().len() {
        0 => "Stock: nothing entered".to_owned(),
        1 => "Stock: 1 item".to_owned(),
        count => format!("Stock: {count} items"),
    })
}
