//! Each experiment's drawing. It follows from the state alone, and moves with the field `seconds`.

mod air;
mod darkness;
mod earth;
mod electricity;
mod exotic;
mod fire;
mod gems;
mod light;
mod nature;
mod neutral;
mod universal;
mod water;

use super::{State, scene::Scene};
use crate::tpt2::Experiment;

pub(super) fn draw(experiment: Experiment, state: &State) -> Scene {
    match experiment {
        Experiment::Neutral => neutral::draw(state),
        Experiment::Fire => fire::draw(state),
        Experiment::Nature => nature::draw(state),
        Experiment::Electricity => electricity::draw(state),
        Experiment::Earth => earth::draw(state),
        Experiment::Light => light::draw(state),
        Experiment::Water => water::draw(state),
        Experiment::Air => air::draw(state),
        Experiment::Darkness => darkness::draw(state),
        Experiment::Universal => universal::draw(state),
        Experiment::Gems => gems::draw(state),
        Experiment::Exotic => exotic::draw(state),
    }
}
