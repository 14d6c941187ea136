//! The simulator. The address is the script of its draws and of all that is done between them.

mod answer;
mod screen;
mod state;
mod statistics;
mod workshop;

use leptos::prelude::*;
use towerwright_engine::tower::Module;
use towerwright_kit::{PageParts, titled};

use self::state::Simulator;
use crate::fields::{Calculator, banner_fields};

#[component]
pub fn SimulatorPage() -> impl IntoView {
    let calculator = Calculator::anchored_by("seed");
    let simulator = Simulator::new(calculator);
    let is_valid = Memo::new(move |_| {
        simulator.sandbox.read().is_ok() && calculator.inputs.invalid_param().is_none()
    });
    let when_valid = |part: fn(Simulator) -> AnyView| {
        view! { <Show when=move || is_valid.get()>{part(simulator)}</Show> }.into_any()
    };
    let pick = Callback::new(move |(banner, epic): (_, Option<Module>)| {
        simulator.change_banner(banner, epic)
    });
    let restart = view! {
        <div class="pair buttons">
            <button on:click=move |_| simulator.restart(true)>"With a copy of my account"</button>
            <button on:click=move |_| simulator.restart(false)>"With nothing"</button>
        </div>
        {simulator.seed.hinted_field("The same seed gives the same draws on any device.".into())}
        {simulator.epic_resets.checkbox()}
        {calculator.edition.select()}
    };
    let place = (
        banner_fields(calculator.rules, simulator.banner, simulator.featured, pick),
        screen::payment(simulator),
    );
    let parts = PageParts {
        controls: vec![when_valid(screen::view)],
        fields: vec![
            titled("Banner and payment", "", place),
            titled("Start again", "Your real account is never touched.", restart),
        ],
        more: vec![when_valid(workshop::view), when_valid(statistics::view)],
        flag: None,
    };
    view! { <div class="simulator">{calculator.page(move || answer::of(simulator), parts)}</div> }
}
