//! What raising buildings costs, and when it is done.

use std::str::FromStr;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::{
        Account,
        town::{Building, Construction, Order, Purchase, Skill},
    },
};
use towerwright_kit::{Checkbox, Codec, Param, Table, live};

use super::{
    beacons,
    bill::{self, price_text, time_text},
    orders, sentence,
};
use crate::{calculator::Calculator, town_inputs::Part};

const FIRM: Building = Building::ConstructionFirm;

fn first_orders(account: &Account) -> Vec<Order> {
    let next = Order::next(Building::Workshop, &account.town);
    vec![Order { to: next.to.max(5), ..next }]
}

#[component]
pub fn ConstructionPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let orders =
        inputs.free("build", Codec::new(Order::from_str, Order::to_string).list(), first_orders);
    let (town, firm) = calculator.town(&[
        Part::Tier(FIRM, "construction-firm-tier", "The firm's tier"),
        Part::Skill(Skill::CheapMaterials),
        Part::Skill(Skill::FastConstruction),
        Part::Skill(Skill::ConstructionQueue),
        Part::Skill(Skill::Efficiency),
        Part::Boost(FIRM),
    ]);
    let compound = inputs.tied(
        "compound",
        Codec::yes_or_no("Compounding"),
        |account| account.ledger.compound_discount,
        |account, is_on| account.ledger.compound_discount = is_on,
    );
    let check_in = inputs.amount::<Option<f64>>("check-in", Construction::CHECK_IN, |_| None);
    let entered = bill::entered(inputs, |ledger| &mut ledger.construction);
    let ledger = bill::ledger(inputs);
    // A link names the tiers to start from, which may come from the profile.
    inputs.share_too(move || {
        let fixed = |order: Order| order.fixed(&town.read()).to_string();
        vec![(
            "build".to_owned(),
            orders.get().into_iter().map(fixed).collect::<Vec<_>>().join(","),
        )]
    });
    let plan = Memo::new(move |_| {
        Construction::plan(&orders.get(), check_in.get(), &town.read(), &ledger.read())
    });
    let purchases =
        Signal::derive(move || plan.get().map(|plan| plan.bill.purchases).unwrap_or_default());
    let answer = move || Ok(answer(&plan.get()?, orders));
    let fields = view! {
        <section><h2>"What to build"</h2> {orders::fields(orders, town)}</section>
        <section>
            <h2>"Your Construction Firm"</h2>
            {firm}
            {check_in.hinted_field("Minutes between check-ins", "Empty if you are always there to start the next.".into())}
            <Show when=move || town.read().has(Skill::CheapMaterials)>
                <Checkbox label="The discount compounds with each tier" checked=compound.value on_toggle=move |is_on| compound.set(is_on) />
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

fn answer(plan: &Construction, orders: Param<Vec<Order>>) -> AnyView {
    let what = match &plan.bill.purchases[..] {
        [] => {
            return sentence(
                "There is ".to_owned(),
                "nothing to build".to_owned(),
                ". Add a building, or raise a tier.",
            );
        }
        [only] => only.name.clone(),
        all => format!("Building these {}", counted(all.len() as u64, "tier", "tiers")),
    };
    let saved = plan.saved_by_firm_first;
    let reorder = move |_| orders.set(Construction::firm_first(&orders.value.read_untracked()));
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
