//! What the layout costs, from the prices that the player has read off the game.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped, percent},
    tpt2::{
        power::{Bill, ByComponent, Component, Plant, Purchase, Refund},
        town::Skill,
    },
};
use towerwright_kit::{Answer, Codec, ErrorAlert, Input, Table, live, maybe_figure, titled};

use super::{
    super::{calculator::Calculator, facts, short},
    PlantState,
    by_component::Numbers,
};

const NOTE: &str = "By one source, each of a kind on the grid makes the next cost 1.5 times as much. Only the \
    Water Pump's first price is published. Enter the others as the game shows them with none placed.";

pub const PRICES: Numbers = Numbers {
    name: "prices",
    label: "a price",
    limits: Plant::PRICE,
    place: |plant| &mut plant.prices,
};

#[derive(Clone, Copy)]
pub struct Pricing {
    prices: Input<ByComponent>,
    refund: Input<Refund>,
    recycling: Input<bool>,
}

impl Pricing {
    pub fn new(calculator: Calculator) -> Self {
        let inputs = calculator.inputs;
        Self {
            prices: inputs.fact(|| PRICES.fact()),
            refund: inputs.question("refund", "Selling refunds", Codec::named(), |_| Refund::Full),
            recycling: inputs.fact(|| facts::skill(Skill::ComponentRecycling)),
        }
    }

    pub fn section(self, plant: PlantState) -> AnyView {
        let Self { prices, refund, recycling } = self;
        let placed = Memo::new(move |_| -> Vec<Component> {
            Component::all()
                .iter()
                .copied()
                .filter(|component| plant.layout.read().count(*component) > 0)
                .collect()
        });
        let bill = move || match Bill::new(
            &plant.layout.read(),
            &prices.get(),
            &plant.town.read(),
            refund.get(),
        ) {
            Ok(bill) => answer(&bill),
            Err(error) => view! { <ErrorAlert message=error /> }.into_any(),
        };
        let content = move || {
            let fields = view! {
                {PRICES.fields(prices, placed, |component| match component.base_price() {
                    Some(price) => format!("First {component}, if not {price}"),
                    None => format!("First {component}"),
                })}
                {refund.select()}
                <Show when=move || refund.get() == Refund::Partial>
                    {recycling.checkbox()}
                </Show>
            };
            titled("What it costs", NOTE, vec![live(bill), fields.into_any()])
        };
        view! { <Show when=move || !placed.read().is_empty()>{content()}</Show> }.into_any()
    }
}

fn answer(bill: &Bill) -> AnyView {
    let unknown = bill.purchases.iter().filter(|purchase| purchase.cost.is_none()).count() as u64;
    let (words, cost) = match bill.total {
        Some(total) => ("This layout costs ".to_owned(), short(total)),
        None => (
            format!("With {} missing, this layout's cost is ", counted(unknown, "price", "prices")),
            "unknown".to_owned(),
        ),
    };
    let price = |price: Option<f64>| price.map_or("unknown".to_owned(), short);
    let label = format!("Sells for {}", percent(bill.refund_share));
    let figures = [
        maybe_figure("cost", "Cost", bill.total, price(bill.total)),
        maybe_figure("refund", &label, bill.refund, price(bill.refund)),
    ];
    let row = |purchase: &Purchase| {
        [
            purchase.component.to_string(),
            grouped(purchase.count),
            price(purchase.cost),
            price(purchase.next),
        ]
    };
    let table = Table::new("Costs by component")
        .text(["Component"])
        .numbers(["Placed", "Cost", "One more"]);
    let answer = Answer::new(format!("{words}*{cost}*.")).figures(figures);
    [answer.view(), table.rows(bill.purchases.iter().map(row)).view()].into_any()
}
