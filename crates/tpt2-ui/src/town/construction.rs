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
use towerwright_kit::{
    AmountFact, Answer, Codec, Fact, Facts, Input, PageParts, Table, button, button_row,
    example_lead, live, titled,
};

use super::{
    beacons,
    bill::{self, price_text, time_text},
    orders,
};
use crate::{
    calculator::Calculator,
    facts,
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
        |account, orders| account.keeping_read_prices(|account| account.ledger.orders = orders),
    )
}

fn compound() -> Fact<Account, bool> {
    Fact::new(
        "compound",
        "The discount compounds with each tier",
        Codec::yes_or_no("Compounding"),
        |account: &Account| account.ledger.compound_discount,
        |account, is_on| {
            account.keeping_read_prices(|account| account.ledger.compound_discount = is_on)
        },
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
            is_example => example_lead(is_example),
        };
        plan.get().map(|plan| answer(&plan, start, orders))
    };
    let fields = titled(
        "Your Construction Firm",
        "",
        view! {
            {calculator.town_fields(TOWN)}
            {check_in.hinted_field("Empty if you are always there to start the next.".into())}
            <Show when=move || town.read().has(Skill::CheapMaterials)>
                {compound.checkbox()}
            </Show>
        },
    );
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
            {titled("Tier by tier", "", view! {
                {live(table)}
                <h3>"From your game"</h3>
                <p class="muted">"We found no source for these. Enter them as your game shows them, with your skills but before the boost."</p>
                {bill::entry_fields(entered, purchases)}
            })}
        </Show>
        {beacons::view(inputs, town, ledger)}
    };
    let controls = vec![orders::fields(orders, town)];
    inputs.page(
        answer,
        PageParts { controls, fields: vec![fields], more: vec![more.into_any()], flag: None },
    )
}

fn answer(plan: &Construction, start: &str, orders: Input<Vec<Order>>) -> Answer {
    let what = match &plan.bill.purchases[..] {
        [] => return Answer::new("There is *nothing to build*. Add a building, or raise a tier."),
        [only] => format!("{start}{}", only.name),
        [first, .., last] => format!(
            "{start}Building {}, first {} and last {},",
            counted(plan.bill.purchases.len() as u64, "tier", "tiers"),
            first.name,
            last.name
        ),
    };
    let saved = plan.saved_by_firm_first;
    let reorder =
        move || orders.act("Put the firm first", |all| *all = Construction::firm_first(all));
    let names = ["cost", "unknown-prices", "town-resources", "seconds"];
    let answer = bill::answer(&plan.bill, &what, "brown resources", plan.seconds, names);
    match saved > 0.0 {
        true => answer
            .note(format!(
                "Raising the firm first saves {} on the known prices.",
                price_text(Some(saved))
            ))
            .action(button_row(vec![button("Put the firm first", reorder)])),
        false => answer,
    }
}
