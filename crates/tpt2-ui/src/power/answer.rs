//! What the layout makes, in a sentence and in figures.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat,
    amount::{counted, duration},
    tpt2::power::Simulation,
};
use towerwright_kit::{Answer, Figure, figure, hint, mention_doubt};

use super::amount;

const SHARING: Caveat = Caveat {
    label: "shared fluids",
    detail: "Machines that share too little of a fluid are assumed to slow down alike.",
};

pub fn of(simulation: &Simulation, is_example: bool, is_store_known: bool) -> Answer {
    let (filling, time) = match simulation.seconds_to_full {
        Some(0.0) => (", and its batteries are full", None),
        Some(seconds) if !is_store_known => {
            (" and fills its batteries from empty in ", Some(duration(seconds)))
        }
        Some(seconds) => (" and fills its batteries in ", Some(duration(seconds))),
        None if simulation.capacity == 0.0 => (", and has no batteries to fill", None),
        None => (", so its batteries never fill", None),
    };
    let is_refuelled = simulation.seconds_to_full != simulation.seconds_to_full_unattended;
    let headline = format!(
        "This {}plant makes *{} power a tick*{filling}{}{}.",
        if is_example { "example " } else { "" },
        amount(simulation.power),
        time.map(|time| format!("*{time}*")).unwrap_or_default(),
        if is_refuelled { ", if you refuel it" } else { "" },
    );
    Answer::new(headline)
        .note("Pick a component, and tap a cell to place it.")
        .figures(figures(simulation))
        .explained(simulation.lines.clone(), [simulation.caveats.clone(), vec![SHARING]].concat())
}

fn figures(simulation: &Simulation) -> Vec<Figure> {
    let time = |name, label, seconds: Option<f64>| {
        seconds.map(|seconds| figure(name, label, seconds, duration(seconds)))
    };
    let figures = [
        Some(figure("power", "Power a tick", simulation.power, amount(simulation.power))),
        Some(figure(
            "power-a-second",
            "Power a second",
            simulation.power_a_second,
            amount(simulation.power_a_second),
        )),
        Some(figure("capacity", "Capacity", simulation.capacity, amount(simulation.capacity))),
        time("seconds-to-full", "Time to full", simulation.seconds_to_full),
        time("fuel-seconds", "First refuelling in", simulation.fuel_seconds),
        Some(figure(
            "starved",
            "Starved",
            simulation.starved,
            if simulation.starved == 0 {
                "None".to_owned()
            } else {
                counted(simulation.starved as u64, "machine", "machines")
            },
        )),
    ];
    figures.into_iter().flatten().collect()
}

/// They stand under the grid, which would otherwise move as they come and go.
pub fn troubles(simulation: &Simulation) -> AnyView {
    let unattended = match simulation.seconds_to_full_unattended {
        same if same == simulation.seconds_to_full => None,
        Some(seconds) => {
            Some(format!("With no refuelling the batteries fill in {}.", duration(seconds)))
        }
        None => Some("With no refuelling the fuel runs out before the batteries fill.".to_owned()),
    };
    let trouble = |line: &String| view! { <li>{format!("{line}.")}</li> };
    let troubles = (!simulation.troubles.is_empty()).then(|| {
        view! { <ul class="warning plant-troubles" aria-label="Marked with !">{simulation.troubles.iter().map(trouble).collect_view()}</ul> }
    });
    simulation
        .troubles
        .iter()
        .map(|line| format!("{line}."))
        .chain(unattended.clone())
        .for_each(mention_doubt);
    (troubles, unattended.map(hint)).into_any()
}
