//! What producers earn, and what the shop can supply.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    factory::{Factory, Item, ItemList, Reading},
    town::{Building, Skill},
};
use towerwright_kit::{hint, live, paired, titled};

use super::{
    form::{Form, Tab},
    picker::{Picker, item_field},
};
use crate::town_inputs::Part;

#[component]
pub fn ProducersPage() -> impl IntoView {
    let (form, skills) = Form::new(&[
        Part::Skill(Skill::FullCapacity),
        Part::Skill(Skill::BattleProducers),
        Part::Skill(Skill::InfiniteRubber),
        Part::Boost(Building::Factory),
    ]);
    form.tabs(&["producers", "shop"], vec![producers(form), shop(form)], skills)
}

fn producers(form: Form) -> Tab {
    let (owned, pumpkin) = (form.list(ItemList::PRODUCERS), form.reading(Reading::PUMPKIN_RATE));
    let run = form.calculator.inputs.amount("run-seconds", Factory::RUN_SECONDS, |_| 0.0);
    let picker =
        Picker {
            label: "Add a producer", example: "town, mine, gem…", offers: Item::is_producer
        };
    let has_pumpkin = Memo::new(move |_| {
        owned.counts.read().iter().any(|(item, _)| item.id() == "pumpkin.producer")
    });
    let fields = vec![
        owned.editor(picker, Vec::new()),
        live(move || {
            has_pumpkin.get().then(|| pumpkin.field("One Pumpkin Producer's rate a second"))
        }),
        form.reading(Reading::TRADING_BONUS).field("Trading Post production bonus, ×"),
        paired(vec![
            form.reading(Reading::OTHER_TYPES).field("Other item types, for Full Capacity"),
            run.field("Run seconds, for Battle Producers"),
        ]),
    ];
    let report = Memo::new(move |_| form.ask(|factory| factory.producers(run.get())));
    ("Producers", report, titled("Your producers", "", fields))
}

fn shop(form: Form) -> Tab {
    let item = form.item("rubber");
    let count = form.calculator.inputs.amount("count", Factory::COUNT, |_| 1000.0);
    let field = |list, label| form.list(list).field(label, item.value);
    let fields = vec![
        item_field("Change the item", item),
        paired(vec![
            count.field("How many"),
            field(ItemList::SHOP_PRICE, "Price of one"),
            field(ItemList::SHOP_LIMIT, "Stock limit"),
            field(ItemList::SHOP_REFILL, "Seconds to refill one"),
        ]),
        hint(
            "Unpublished, so read them off the shop. With Infinite Rubber, enter half the limit and twice the time that you see.",
        ),
    ];
    let report = Memo::new(move |_| form.ask(|factory| factory.shop(item.get(), count.get())));
    ("Shop", report, titled("What you buy", "", fields))
}
