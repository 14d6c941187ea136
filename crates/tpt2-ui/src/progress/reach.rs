//! The highest difficulty that the player can farm in each region, and how far they get on it.

use leptos::prelude::*;
use towerwright_engine::{Named, tpt2::Region};
use towerwright_kit::titled;

use crate::{
    calculator::Calculator,
    reach::{difficulty, furthest, furthest_field},
};

pub fn panel(calculator: Calculator) -> AnyView {
    titled(
        "Regions",
        "Your highest difficulty in each, and the furthest wave that you reach on it.",
        view! {
            <ul class="rows reach">{Region::all().iter().map(|region| row(calculator, *region)).collect_view()}</ul>
            {calculator.spoiler_switches()}
        },
    )
}

fn row(calculator: Calculator, region: Region) -> AnyView {
    let name = move || format!("{}. {region}", region.number());
    let difficulty = calculator.inputs.fact(move || difficulty(vec![region]).labelled(name()));
    let furthest = calculator.inputs.fact(move || furthest(vec![region]));
    view! {
        <li>
            {difficulty.select_or("Not yet")}
            <Show when=move || difficulty.get().is_some()>
                {furthest_field(furthest, difficulty, Callback::new(|()| ())).view(calculator)}
            </Show>
        </li>
    }
    .into_any()
}
