//! The list of buildings to raise.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        suffixes,
        town::{Building, Order, Town},
    },
};
use towerwright_kit::{Adder, AmountField, Choice, Param, live};

pub fn fields(orders: Param<Vec<Order>>, town: Memo<Town>) -> AnyView {
    let listed =
        Memo::new(move |_| orders.get().iter().map(|order| order.building).collect::<Vec<_>>());
    let choices = Signal::derive(move || {
        let free = Building::all().iter().filter(|building| !listed.read().contains(building));
        free.copied().map(Choice::named).collect()
    });
    let add = move |slug: String| {
        let order =
            Building::read(&slug).map(|building| Order::next(building, &town.read_untracked()));
        orders.update(|all| all.extend(order));
    };
    let rows = move || {
        listed
            .get()
            .into_iter()
            .enumerate()
            .map(|(index, building)| row(orders, town, index, building))
            .collect_view()
    };
    view! {
        <ul class="rows route">{live(rows)}</ul>
        <Adder label="Another building" choices on_add=add />
    }
    .into_any()
}

fn row(orders: Param<Vec<Order>>, town: Memo<Town>, index: usize, building: Building) -> AnyView {
    let field = |label: &'static str, get: fn(Order, &Town) -> u8, set: fn(&mut Order, u8)| {
        let value = Signal::derive(move || {
            Some(get(*orders.value.read().get(index)?, &town.read()).into())
        });
        let on_amount = Callback::new(move |tier: f64| {
            orders.update(|all| set(&mut all[index], tier as u8));
            Ok(())
        });
        view! { <AmountField label value limits=building.tiers() suffixes=suffixes() on_amount /> }
    };
    let remove = move |_| orders.update(|all| _ = all.remove(index));
    view! {
        <li>
            <div role="group" aria-label=building.name()>
                <div class="row">
                    <strong class="grow">{building.name()}</strong>
                    <button class="small" aria-label=format!("Remove {building}") on:click=remove>"Remove"</button>
                </div>
                <div class="pair">
                    {field("From tier", Order::start, |order, tier| order.from = Some(tier))}
                    {field("To tier", |order, _| order.to, |order, tier| order.to = tier)}
                </div>
            </div>
        </li>
    }
    .into_any()
}
