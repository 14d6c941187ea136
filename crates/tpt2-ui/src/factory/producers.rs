//! What producers earn, and what the shop can supply.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    factory::{Factory, Item, ItemList, Reading},
    town::{Building, Skill},
};
use towerwright_kit::{Facts, hint, live, paired, titled};

use super::{
    form::{Form, Tab, add_facts},
    picker::{Picker, item_field},
};
use crate::town_inputs::TownFact;

const TOWN: &[TownFact] = &[
    TownFact::Skill(Skill::FullCapacity),
    TownFact::Skill(Skill::BattleProducers),
    TownFact::Skill(Skill::InfiniteRubber),
    TownFact::Boost(Building::Factory),
];

pub const PRODUCERS_FACTS: Facts<Account> = Facts(|link| {
    let readings = [Reading::PUMPKIN_RATE, Reading::TRADING_BONUS, Reading::OTHER_TYPES];
    let lists =
        [ItemList::PRODUCERS, ItemList::SHOP_PRICE, ItemList::SHOP_LIMIT, ItemList::SHOP_REFILL];
    add_facts(link, TOWN, &readings, &lists);
});

#[component]
pub fn ProducersPage() -> impl IntoView {
    let (form, skills) = Form::new(TOWN);
    form.tabs(&["producers", "shop"], vec![producers(form), shop(form)], Some(skills))
}

fn producers(form: Form) -> Tab {
    let (owned, pumpkin) = (
        form.list(ItemList::PRODUCERS),
        form.reading(Reading::PUMPKIN_RATE, "One Pumpkin Producer's rate a second"),
    );
    let run = form.calculator.inputs.amount(
        "run-seconds",
        "Run seconds, for Battle Producers",
        Factory::RUN_SECONDS,
        |_| 0.0,
    );
    let picker =
        Picker {
            label: "Add a producer", example: "town, mine, gem…", offers: Item::is_producer
        };
    let has_pumpkin =
        Memo::new(move |_| owned.counts().iter().any(|(item, _)| item.id() == "pumpkin.producer"));
    let controls = vec![
        owned.editor(picker, Vec::new()),
        live(move || has_pumpkin.get().then(|| pumpkin.field())),
    ];
    let bonuses = vec![
        form.reading(Reading::TRADING_BONUS, "Trading Post production bonus, ×").field(),
        paired(vec![
            form.reading(Reading::OTHER_TYPES, "Other item types, for Full Capacity").field(),
            run.field(),
        ]),
    ];
    let report = Memo::new(move |_| form.ask(|factory| factory.producers(run.get())));
    Tab { name: "Producers", report, controls, fields: vec![titled("Your bonuses", "", bonuses)] }
}

fn shop(form: Form) -> Tab {
    let item = form.item("rubber");
    let count = form.calculator.inputs.amount("count", "How many", Factory::COUNT, |_| 1000.0);
    let field = |list, label| form.list(list).field(label, item.value);
    let controls = vec![
        item_field("Change the item", item),
        paired(vec![
            count.field(),
            field(ItemList::SHOP_PRICE, "Price of one"),
            field(ItemList::SHOP_LIMIT, "Stock limit"),
            field(ItemList::SHOP_REFILL, "Seconds to refill one"),
        ]),
        hint(
            "Unpublished, so read them off the shop. With Infinite Rubber, enter half the limit and twice the time that you see.",
        ),
    ];
    let report = Memo::new(move |_| form.ask(|factory| factory.shop(item.get(), count.get())));
    Tab { name: "Shop", report, controls, fields: Vec::new() }
}
