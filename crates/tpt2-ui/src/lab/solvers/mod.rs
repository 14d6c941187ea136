//! The solvers of three experiments.

mod exotic;
mod gems;
mod universal;

use leptos::prelude::*;
use towerwright_engine::tpt2::Experiment;
use towerwright_kit::{Explanation, titled};

use super::play::Play;

pub(super) fn title(experiment: Experiment) -> Option<&'static str> {
    match experiment {
        Experiment::Gems => Some("Best play"),
        Experiment::Universal => Some("Find a board"),
        Experiment::Exotic => Some("Spend a budget"),
        _ => None,
    }
}

pub(super) fn view(play: Play) -> Option<AnyView> {
    let content = match play.experiment {
        Experiment::Gems => gems::view(play),
        Experiment::Universal => universal::view(play),
        Experiment::Exotic => exotic::view(play),
        _ => return None,
    };
    Some(titled(title(play.experiment)?, "", content))
}

fn explanation(lines: &[&str]) -> AnyView {
    view! { <Explanation lines={lines.iter().map(|line| (*line).to_owned()).collect()} /> }
        .into_any()
}
