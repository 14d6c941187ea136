//! What raising buildings costs, and when it is done.

use std::str::FromStr;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::{
        Account,
        town::{Building, Construction, EnteredFigures, Order, Purchase, Skill},
    },
};
use towerwright_kit::{AmountFact, Codec, Fact, Facts, Input, Table, live};

use super::{
    beacons,
    bill::{self, price_text, time_text},
    orders, sentence,
};
use crate::{
    calculator::Calculator,
    facts, opening,
    town_inputs::{TownFact, add_town},
};

const FIRM: Building = Building::ConstructionFirm;

const TOWN: &[TownFact] = &[
    TownFact::Tier(FIRM),
    TownFact::Skill(Skill::CheapMaterials),
    TownFact::Skill(Skill::FastConstruction),
    TownFact::Skill(Skill::ConstructionQueue),
    TownFact::Skill(Skill::Efficiency),
    TownFact::Boost(FIRM),
];

pub const CONSTRUCTION_FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    add_town(link, TOWN);
    link.add(orders());
    link.add(compound());
    link.add(check_in());
    link.add(entered());
    beacons::add_facts(link);
});

fn orders() -> Fact<Account, Vec<Order>> {
    Fact::new(
        "build",
        "what to build",
        Codec::new(Order::from_str, Order::to_string).list(),
        |account: &Account| account.ledger.orders.clone(),
        |account, orders| account.ledger.orders = orders,
    )
}

fn compound() -> Fact<Account, bool> {
    Fact::new(
        "compound",
        "The discount compounds with each tier",
        Codec::yes_or_no("Compounding"),
        |account: &Account| account.ledger.compound_discount,
        |account, is_on| account.ledger.compound_discount = is_on,
    )
}

fn check_in() -> AmountFact<Account, Option<f64>> {
    facts::reading(
        "check-in",
        "minutes-between-visits-to-the-firm",
        "Minutes between visits",
        Construction::CHECK_IN,
    )
}

fn entered() -> Fact<Account, EnteredFigures> {
    bill::entered(|ledger| &mut ledger.construction)
}

/// The player's list, or while that is empty an example.
fn planned(account: &Account) -> Vec<Order> {
    let next = Order::next(Building::Workshop, &account.town);
    match &account.ledger.orders[..] {
        [] => vec![Order { to: next.to.max(5), ..next }],
        orders => orders.to_vec(),
    }
}

#[component]
pub fn ConstructionPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (Calculator { inputs, account, .. }, town) = (calculator, calculator.town());
    let (orders, compound) = (inputs.fact(orders), inputs.fact(compound));
    let (check_in, entered) = (inputs.fact(check_in), inputs.fact(entered));
    let ledger = Memo::new(move |_| account.read().ledger.clone());
    inputs.carry(|account| {
        let mut part = bill::with_rates(account);
        for Order { building, .. } in planned(account) {
            part.town.set_tier(building, account.town.tier(building));
        }
        (part != Account::default()).then_some(part)
    });
    let planned = Memo::new(move |_| planned(&account.read()));
    let plan = Memo::new(move |_| {
        Construction::plan(&planned.get(), check_in.get(), &town.read(), &ledger.read())
    });
    let purchases =
        Signal::derive(move || plan.get().map(|plan| plan.bill.purchases).unwrap_or_default());
    let answer = move || {
        let lacks_start = planned.read().iter().any(|order| order.lacks_start(&town.read()));
        let start = match orders.value.read().is_empty() {
            false if lacks_start => "Counting from tier 0 where you have entered none: ",
            is_example => opening(is_example),
        };
        Ok(answer(&plan.get()?, start, orders))
    };
    let fields = view! {
        <section><h2>"What to build"</h2> {orders::fields(orders, town)}</section>
        <section>
            <h2>"Your Construction Firm"</h2>
            {calculator.town_fields(TOWN)}
            {check_in.hinted_field("Empty if you are always there to start the next.".into())}
            <Show when=move || town.read().has(Skill::CheapMaterials)>
                {compound.checkbox()}
            </Show>
        </section>
    };
    let table = move || {
        let row = |purchase: Purchase| {
            [purchase.name, price_text(purchase.price), time_text(purchase.seconds)]
        };
        Table::new("Projects in order")
            .text(["Project"])
            .numbers(["Price", "Time"])
            .rows(purchases.get().into_iter().map(row))
            .view()
    };
    let more = view! {
        <Show when=move || inputs.invalid_param().is_none() && !purchases.read().is_empty()>
            <section>
                <h2>"Tier by tier"</h2>
                {live(table)}
                <h3>"From your game"</h3>
                <p class="muted">"We found no source for these. Enter them as your game shows them, with your skills but before the boost."</p>
                {bill::entry_fields(entered, purchases)}
            </section>
        </Show>
        {beacons::view(inputs, town, ledger)}
    };
    inputs.page(Box::new(answer), ().into_any(), fields.into_any(), more.into_any())
}

fn answer(plan: &Construction, start: &str, orders: Input<Vec<Order>>) -> AnyView {
    let what = match &plan.bill.purchases[..] {
        [] => {
            return sentence(
                "There is ".to_owned(),
                "nothing to build".to_owned(),
                ". Add a building, or raise a tier.",
            );
        }
        [only] => format!("{start}{}", only.name),
        all => format!("{start}Building these {}", counted(all.len() as u64, "tier", "tiers")),
    };
    let saved = plan.saved_by_firm_first;
    let reorder =
        move |_| orders.act("Put the firm first", |all| *all = Construction::firm_first(all));
    let advice = (saved > 0.0).then(|| {
        view! {
            <div class="notice done">
                <p>{format!("Raising the firm first saves {} on the known prices.", price_text(Some(saved)))}</p>
                <button on:click=reorder>"Put the firm first"</button>
            </div>
        }
    });
    let names = ["cost", "unknown-prices", "town-resources", "seconds"];
    view! { {bill::answer(&plan.bill, &what, "brown resources", plan.seconds, names)} {advice} }
        .into_any()
}
