//! The solvers of three experiments.

mod exotic;
mod gems;
mod universal;

use leptos::prelude::*;
use towerwright_engine::tpt2::{Experiment, lab::Reading};
use towerwright_kit::{Explanation, figure};

use super::play::Play;

/// What the way down to it says on a phone.
pub(super) fn signpost(experiment: Experiment) -> Option<&'static str> {
    match experiment {
        Experiment::Gems => Some("Your chances, and Solve ↓"),
        Experiment::Universal => Some("Find a board ↓"),
        Experiment::Exotic => Some("Spend a budget ↓"),
        _ => None,
    }
}

pub(super) fn view(play: Play) -> AnyView {
    match play.experiment {
        Experiment::Gems => gems::view(play),
        Experiment::Universal => universal::view(play),
        Experiment::Exotic => exotic::view(play),
        _ => ().into_any(),
    }
}

fn figures(readings: Vec<Reading>) -> AnyView {
    let figures = readings
        .into_iter()
        .map(|reading| figure(reading.name, reading.label, reading.value, reading.text));
    view! { <div class="figures">{figures.collect_view()}</div> }.into_any()
}

fn explanation(lines: &[&str]) -> AnyView {
    view! { <Explanation lines={lines.iter().map(|line| (*line).to_owned()).collect()} /> }
        .into_any()
}
