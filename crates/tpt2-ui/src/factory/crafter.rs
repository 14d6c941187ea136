//! The second floor: the crafter's scans, the fabricator and the tree farm.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    factory::{Factory, Item, ItemList, Reading, TreeFarm},
    town::{Building, Skill},
};
use towerwright_kit::{AmountFact, Fact, Facts, Input, folded, hint, live, paired, titled};

use super::{
    form::{Form, Tab, add_facts, reading_fact},
    picker::{Picker, item_field},
    wanted::add_to_list,
};
use crate::{facts, pages, town_inputs::TownFact};

const TOWN: &[TownFact] = &[TownFact::Boost(Building::Factory)];

pub const CRAFTER_FACTS: Facts<Account> = Facts(|link| {
    let readings = [
        Reading::FABRICATING,
        Reading::DISSOLVING,
        Reading::MASS_PRODUCTION,
        Reading::MASS_CAPACITY,
        Reading::DISSOLVED_SHARE,
        Reading::TREES,
        Reading::TREE_RATE,
        Reading::GROWN_RATE,
    ];
    add_facts(link, TOWN, &readings, &[ItemList::SCANNED, ItemList::MASS]);
    link.add(stored_mass());
    link.add(hours_grown());
    // These change recipes, and are entered on the plan's page.
    link.add_if_entered(reading_fact(Reading::HAMMERS));
    link.add_if_entered(facts::skill(Skill::ChemicalLumps));
});

fn stored_mass() -> AmountFact<Account> {
    Fact::reading("stored-mass", "Mass in store", Factory::STORED_MASS, 0.0)
}

fn hours_grown() -> AmountFact<Account> {
    facts::reading("hours", "hours-that-trees-have-grown", "Hours grown", TreeFarm::HOURS)
}

#[component]
pub fn CrafterPage() -> impl IntoView {
    let (form, boost) = Form::new(TOWN);
    let item = form.item("chip@2");
    let tabs = vec![scans(form, item), fabricator(form, item, boost), trees(form)];
    form.tabs(&["scans", "fabricator", "trees"], tabs, None)
}

fn scans(form: Form, item: Input<Item>) -> Tab {
    let scanned = form.list(ItemList::SCANNED);
    let scans = Memo::new(move |_| form.ask(|factory| factory.scans(item.get())));
    let link = live(move || {
        let items = scans.get().ok().filter(|scans| !scans.items.is_empty())?.items;
        let plan = move |_| {
            add_to_list(form.calculator, &items);
            form.calculator.router.go_to(&format!("#/{}", pages::FACTORY.path));
        };
        Some(
            view! { <div class="row"><button on:click=plan>"Add what they use up to my crafting list"</button></div> },
        )
    });
    let done = vec![
        hint("An item counts for its ingredients too."),
        scanned.editor(Picker::of_any("Add a scanned item"), Vec::new()),
    ];
    Tab {
        name: "Scans",
        report: Memo::new(move |_| scans.get().map(|scans| scans.report)),
        controls: vec![link, item_field("Change the item to scan", item)],
        fields: vec![titled("Scanned already", "", done)],
    }
}

fn fabricator(form: Form, item: Input<Item>, boost: AnyView) -> Tab {
    let (inputs, masses) = (form.calculator.inputs, form.list(ItemList::MASS));
    let count = inputs.amount("count", "How many", Factory::COUNT, |_| 1.0);
    let stored = inputs.fact(stored_mass);
    let staples = view! { <div class="trio">{masses.fields(&Item::staples(), "")}</div> };
    let what = vec![
        item_field("Change the item to fabricate", item),
        paired(vec![count.field(), masses.field("Mass of one", item.value)]),
    ];
    let rates = vec![
        paired(vec![
            form.reading(Reading::FABRICATING, "Fabricating, mass a second").field(),
            form.reading(Reading::DISSOLVING, "Dissolving, mass a second").field(),
            form.reading(Reading::MASS_PRODUCTION, "Production, mass a second").field(),
            form.reading(Reading::MASS_CAPACITY, "Mass capacity").field(),
        ]),
        stored.field(),
        form.reading(Reading::DISSOLVED_SHARE, "Share of the mass from dissolving, %").field(),
        hint("Disputed: 50 unless you say otherwise. One page of the wiki has 100."),
    ];
    let report = Memo::new(move |_| {
        form.ask(|factory| factory.fabricator(item.get(), count.get(), stored.get()))
    });
    let fields = vec![
        titled("Your fabricator", "", rates),
        folded("Or the masses of its materials", "", staples),
        boost,
    ];
    Tab { name: "Fabricator", report, controls: what, fields }
}

fn trees(form: Form) -> Tab {
    let inputs = form.calculator.inputs;
    let hours = inputs.fact(hours_grown);
    let rubber = inputs.amount("rubber", "Rubber wanted", TreeFarm::RUBBER, |_| 10_000.0);
    let controls = vec![
        rubber.field(),
        paired(vec![
            form.reading(Reading::TREES, "Trees").field(),
            hours.field(),
            form.reading(Reading::TREE_RATE, "Rate now").field(),
            form.reading(Reading::GROWN_RATE, "Full-grown rate").field(),
        ]),
        hint(
            "Rates are rubber a second from one tree. They are unpublished, so read them off the game.",
        ),
    ];
    let farm = move || TreeFarm { hours_grown: hours.get(), rubber: rubber.get() };
    let report = Memo::new(move |_| form.ask(|factory| factory.trees(farm())));
    Tab { name: "Tree farm", report, controls, fields: Vec::new() }
}
