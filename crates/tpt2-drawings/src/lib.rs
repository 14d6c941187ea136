//! The drawings of the laboratory's experiments. Each follows from the state alone, and moves with the time
//! played. They are apart from the pages so that their tests and `draw_lab` need no Leptos.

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
mod scene;
mod universal;
mod water;

pub use scene::{Mark, Scene, WIDTH};
use towerwright_engine::tpt2::lab::{Simulation, State};

pub fn draw(simulation: &Simulation) -> Scene {
    match simulation.state() {
        State::Neutral(state) => neutral::draw(state),
        State::Fire(state) => fire::draw(state),
        State::Nature(state) => nature::draw(state),
        State::Electricity(state) => electricity::draw(state),
        State::Earth(state) => earth::draw(state),
        State::Light(state) => light::draw(state),
        State::Water(state) => water::draw(state),
        State::Air(state) => air::draw(state),
        State::Darkness(state) => darkness::draw(state),
        State::Universal(state) => universal::draw(state),
        State::Gems(state) => gems::draw(state),
        State::Exotic(state) => exotic::draw(state),
    }
}
