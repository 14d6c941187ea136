//! The simulator. The address is the script of its draws; what is done with them lives in memory.

mod screen;
mod state;
mod statistics;
mod workshop;

use leptos::prelude::*;
use towerwright_engine::tower::Module;
use towerwright_kit::live;

use self::state::Simulator;
use crate::fields::{Calculator, banner_fields};

#[component]
pub fn SimulatorPage() -> impl IntoView {
    let calculator = Calculator::anchored_by("seed");
    let simulator = Simulator::new(calculator);
    let is_valid = Memo::new(move |_| {
        simulator.sandbox.read().is_ok() && calculator.inputs.invalid_param().is_none()
    });
    // The screen is built once and follows the sandbox itself, so that its buttons keep the focus.
    let error = Memo::new(move |_| simulator.sandbox.read().as_ref().err().cloned());
    let answer = move || error.get().map_or_else(|| Ok(screen::view(simulator)), Err);
    let pick = Callback::new(move |(banner, epic): (_, Option<Module>)| {
        simulator.change_banner(banner, epic)
    });
    let fields = view! {
        <section>
            <h2>"Where you draw"</h2>
            {banner_fields(calculator.rules, simulator.banner, simulator.featured, pick)}
        </section>
        <section>
            <h2>"Start again"</h2>
            <div class="pair buttons">
                <button on:click=move |_| simulator.restart(false)>"With nothing"</button>
                <button on:click=move |_| simulator.restart(true)>"With a copy of my account"</button>
            </div>
            <p class="muted">"Your real inventory is never touched."</p>
            {simulator.seed.field()}
            <p class="muted">
                "This page's address replays the same draws anywhere. Merges and levels last "
                "until you reload, or change the seed or a setting here."
            </p>
            {simulator.epic_resets.checkbox()}
            {calculator.edition.select()}
        </section>
    };
    let more = view! {
        <Show when=move || {
            is_valid.get()
        }>
            {workshop::view(simulator)}
            {live(move || simulator.sandbox.read().as_ref().ok().and_then(statistics::view))}
        </Show>
    };
    calculator.page(answer, fields.into_any(), more.into_any())
}
