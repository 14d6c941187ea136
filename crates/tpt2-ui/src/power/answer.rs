//! What the layout makes, in a sentence and in figures.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, duration},
    tpt2::power::Simulation,
};
use towerwright_kit::{Caveats, Explanation, figure};

use super::amount;

pub fn headline(simulation: &Simulation, is_example: bool, is_store_known: bool) -> AnyView {
    let (filling, time) = match simulation.seconds_to_full {
        Some(0.0) => (", and its batteries are full", None),
        Some(seconds) if !is_store_known => {
            (" and fills its batteries from empty in ", Some(duration(seconds)))
        }
        Some(seconds) => (" and fills its batteries in ", Some(duration(seconds))),
        None if simulation.capacity == 0.0 => (", and has no batteries to fill", None),
        None => (", so its batteries never fill", None),
    };
    let refuelling = (simulation.seconds_to_full != simulation.seconds_to_full_unattended)
        .then_some(", if you refuel it");
    view! {
        <p class="answer">
            {if is_example { "This example plant makes " } else { "This plant makes " }} <em>{format!("{} power a tick", amount(simulation.power))}</em>
            {filling} <em>{time}</em> {refuelling} "."
        </p>
    }
    .into_any()
}

pub fn details(simulation: &Simulation) -> AnyView {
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
            counted(simulation.starved as u64, "machine", "machines"),
        )),
    ];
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
    view! {
        {troubles}
        <div class="figures">{figures.into_iter().flatten().collect_view()}</div>
        <p class="muted">
            {unattended} " Machines that share too little of a fluid are assumed to slow down alike."
            <Caveats caveats=simulation.caveats.clone() />
        </p>
        <Explanation lines=simulation.lines.clone() caveats=simulation.caveats.clone() />
    }
    .into_any()
}
