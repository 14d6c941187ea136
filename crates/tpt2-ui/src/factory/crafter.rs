//! The second floor: the crafter's scans, the fabricator and the tree farm.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    factory::{Factory, Item, ItemList, Reading, TreeFarm},
    town::Building,
};
use towerwright_kit::{Fold, Param, hint, live, paired, titled};

use super::{
    form::{Form, Tab},
    picker::{Picker, item_field},
};
use crate::{pages, town_inputs::Part};

#[component]
pub fn CrafterPage() -> impl IntoView {
    let (form, boost) = Form::new(&[Part::Boost(Building::Factory)]);
    let item = form.item("chip@2");
    let tabs = vec![scans(form, item), fabricator(form, item, boost), trees(form)];
    form.tabs(&["scans", "fabricator", "trees"], tabs, ().into_any())
}

fn scans(form: Form, item: Param<Item>) -> Tab {
    let scanned = form.list(ItemList::SCANNED);
    let scans = Memo::new(move |_| form.ask(|factory| factory.scans(item.get())));
    let link = live(move || {
        let items = scans.get().ok().filter(|scans| !scans.items.is_empty())?.items;
        let href = format!("#/{}?want={}", pages::FACTORY.path, ItemList::write(&items));
        Some(
            view! { <p class="remark"><a href=href>"Plan the items that these scans use up"</a></p> },
        )
    });
    let done = vec![
        hint("An item counts for its ingredients too."),
        scanned.editor(Picker::of_any("Add a scanned item"), Vec::new()),
    ];
    let fields = vec![
        titled("What to scan", "", vec![item_field("Change the item to scan", item), link]),
        titled("Scanned already", "", done),
    ];
    ("Scans", Memo::new(move |_| scans.get().map(|scans| scans.report)), fields.into_any())
}

fn fabricator(form: Form, item: Param<Item>, boost: AnyView) -> Tab {
    let (inputs, masses) = (form.calculator.inputs, form.list(ItemList::MASS));
    let count = inputs.amount("count", Factory::COUNT, |_| 1.0);
    let stored = inputs.amount("stored-mass", Factory::STORED_MASS, |_| 0.0);
    let staples = view! {
        <Fold class="fold" summary="Or the masses of its materials".into_any()>
            <div class="trio">{masses.fields(&Item::staples(), "")}</div>
        </Fold>
    };
    let what = vec![
        item_field("Change the item to fabricate", item),
        paired(vec![count.field("How many"), masses.field("Mass of one", item.value)]),
        staples.into_any(),
    ];
    let rates = vec![
        paired(vec![
            form.reading(Reading::FABRICATING).field("Fabricating, mass a second"),
            form.reading(Reading::DISSOLVING).field("Dissolving, mass a second"),
            form.reading(Reading::MASS_PRODUCTION).field("Production, mass a second"),
            form.reading(Reading::MASS_CAPACITY).field("Mass capacity"),
        ]),
        stored.field("Mass in store"),
        form.reading(Reading::DISSOLVED_SHARE).field("Share of the mass from dissolving, %"),
        hint("Disputed: 50 unless you say otherwise. One page of the wiki has 100."),
    ];
    let report = Memo::new(move |_| {
        form.ask(|factory| factory.fabricator(item.get(), count.get(), stored.get()))
    });
    (
        "Fabricator",
        report,
        vec![titled("The item", "", what), titled("Your fabricator", "", rates), boost].into_any(),
    )
}

fn trees(form: Form) -> Tab {
    let inputs = form.calculator.inputs;
    let hours = inputs.amount("hours", TreeFarm::HOURS, |_| 0.0);
    let rubber = inputs.amount("rubber", TreeFarm::RUBBER, |_| 10_000.0);
    let fields = vec![
        rubber.field("Rubber wanted"),
        paired(vec![
            form.reading(Reading::TREES).field("Trees"),
            hours.field("Hours grown"),
            form.reading(Reading::TREE_RATE).field("Rate now"),
            form.reading(Reading::GROWN_RATE).field("Full-grown rate"),
        ]),
        hint(
            "Rates are rubber a second from one tree. They are unpublished, so read them off the game.",
        ),
    ];
    let farm = move || TreeFarm { hours_grown: hours.get(), rubber: rubber.get() };
    let report = Memo::new(move |_| form.ask(|factory| factory.trees(farm())));
    ("Tree farm", report, titled("Your rubber trees", "", fields))
}
