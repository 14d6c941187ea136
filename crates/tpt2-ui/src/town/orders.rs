//! The list of buildings to raise.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        suffixes,
        town::{Building, Order, Town},
    },
};
use towerwright_kit::{Adder, AmountField, Choice, Input, live};

pub fn fields(orders: Input<Vec<Order>>, town: Memo<Town>) -> AnyView {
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
        <Adder label="Add a building" choices on_add=add />
    }
    .into_any()
}

fn row(orders: Input<Vec<Order>>, town: Memo<Town>, index: usize, building: Building) -> AnyView {
    let order = Memo::new(move |_| orders.value.read().get(index).copied());
    let field = |label: &'static str, value: Signal<Option<u8>>, set: fn(&mut Order, u8)| {
        let on_amount = Callback::new(move |tier: Option<f64>| {
            let mut all = orders.value.get_untracked();
            all.get_mut(index).into_iter().for_each(|order| set(order, tier.unwrap_or(0.0) as u8));
            orders.type_in(&format!("{building} {label}"), all)
        });
        let hint = MaybeProp::derive(move || {
            value.get().is_none().then(|| "Enter its tier now.".to_owned())
        });
        let value = Signal::derive(move || value.get().map(f64::from));
        view! { <AmountField label value limits=building.tiers() suffixes=suffixes() on_amount hint fact=orders.fact_name() /> }
    };
    let from = Signal::derive(move || order.get()?.from.or(town.read().tier(building)));
    let to = Signal::derive(move || Some(order.get()?.to));
    let remove = move |_| {
        orders.act(&format!("Removed {building}"), |all| {
            all.retain(|order| order.building != building)
        })
    };
    view! {
        <li>
            <div role="group" aria-label=building.name()>
                <div class="row">
                    <strong class="grow">{building.name()}</strong>
                    <button class="small" aria-label=format!("Remove {building}") on:click=remove>"Remove"</button>
                </div>
                <div class="pair">
                    {field("From tier", from, |order, tier| order.from = Some(tier))}
                    {field("To tier", to, |order, tier| order.to = tier)}
                </div>
            </div>
        </li>
    }
    .into_any()
}
