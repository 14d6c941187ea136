//! The power plant: its grid, and the network that spends what it makes.

mod answer;
mod boosts;
mod by_component;
mod glyph;
mod grid;
mod palette;
mod prices;
mod search;
mod tables;

use leptos::{html, prelude::*};
use towerwright_engine::tpt2::{
    Account,
    dyson::Sphere,
    power::{Conditions, Layout, Plant, PowerError, Simulation},
    town::{Building, Skill, Town},
};
use towerwright_kit::{AddressHistory, Checkbox, Codec, ErrorAlert, Param, jump_button, live};

use crate::{calculator::Calculator, town_inputs::Part};
pub use boosts::BoostsPage;

/// What the page's sections share.
#[derive(Clone, Copy)]
struct PlantState {
    text: Param<String>,
    /// Empty if the profile's text cannot be read.
    layout: Memo<Layout>,
    town: Memo<Town>,
    conditions: Memo<Conditions>,
    simulation: Memo<Result<Simulation, PowerError>>,
    steps: AddressHistory,
}

impl PlantState {
    /// Replaces the layout, as a step that can be undone.
    fn build(self, label: &'static str, layout: &Layout) {
        if *layout != *self.layout.read_untracked() {
            self.steps.record(label);
            self.text.set(layout.to_string());
        }
    }
}

#[component]
pub fn PowerPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let text = inputs.tied(
        "layout",
        Codec::new(|text| text.parse::<Layout>().map(String::from), String::clone),
        |account| account.power_plant.layout.clone(),
        |account, new| account.power_plant.layout = new,
    );
    let (town, town_fields) = calculator.town(&[
        Part::Tier(Building::PowerPlant, "plant-tier", "Power Plant tier"),
        Part::Skill(Skill::QuantumGrid),
    ]);
    let default = Conditions::new(&Town::default());
    let rain = inputs.free("rain", Codec::yes_or_no("Rain"), move |_| default.rain);
    let wind = inputs.amount("wind", Conditions::WIND, move |_| default.wind);
    let stored = inputs.amount("stored", Plant::ENERGY, |_| 0.0);
    let of_drones = |account: &Account| account.readings.get("drones").map(Sphere::power_of);
    let dyson = inputs.tied_amount(
        "dyson-power",
        Plant::DYSON_POWER,
        move |account| account.power_plant.dyson_power.or(of_drones(account)),
        move |account, new| {
            account.power_plant.dyson_power = new.filter(|_| new != of_drones(account))
        },
    );
    let ticks = inputs.tied_amount(
        "ticks-a-second",
        Plant::TICKS,
        |account| account.power_plant.ticks_a_second,
        |account, new| account.power_plant.ticks_a_second = new,
    );
    let conditions = Memo::new(move |_| {
        let mut conditions = Conditions::new(&town.read());
        (conditions.rain, conditions.wind) = (rain.get(), wind.get());
        (conditions.dyson_power, conditions.ticks_a_second) = (dyson.get(), ticks.get());
        conditions
    });
    let simulation =
        Memo::new(move |_| Simulation::new(&text.get().parse()?, &conditions.get(), stored.get()));
    let layout = Memo::new(move |_| text.get().parse().unwrap_or_default());
    let plant = PlantState { text, layout, town, conditions, simulation, steps: expect_context() };
    let (options, pricing) =
        (search::SearchOptions::new(calculator), prices::Pricing::new(calculator));

    let is_valid = Memo::new(move |_| inputs.invalid_param().is_none());
    let headline = move || match (is_valid.get(), &*simulation.read()) {
        (false, _) => inputs.error_view().into_any(),
        (true, Ok(simulation)) => answer::headline(simulation),
        (true, Err(error)) => view! { <ErrorAlert message=error.clone() /> }.into_any(),
    };
    let details =
        move || simulation.read().as_ref().ok().filter(|_| is_valid.get()).map(answer::details);
    let side = NodeRef::<html::Div>::new();
    view! {
        <div class="calculator">
            <section class="result">
                {jump_button("Your plant, and Solve ↓", side)}
                <div class="plant-answer">{live(headline)}</div>
                {grid::editor(plant)}
                {live(details)}
                {inputs.share_bar(|_| Vec::new())}
            </section>
            <div class="inputs" node_ref=side>
                <section>
                    <h2>"Your plant"</h2>
                    {town_fields}
                    {stored.field("Power stored now")}
                    {dyson.hinted_field("Dyson sphere's power output", "For Dyson Nodes. It starts from the drones that you saved on the Dyson page.".into())}
                    {ticks.field("Ticks a second")}
                </section>
                <section>
                    <h2>"Weather"</h2>
                    {wind.hinted_field("Wind", "From 0 for calm to 4 for a hurricane.".into())}
                    <Checkbox label="Rain" checked=rain.value on_toggle=move |is_on| rain.set(is_on) />
                </section>
            </div>
            <div class="more">
                <Show when=move || is_valid.get()>
                    {more(plant, options, pricing)}
                </Show>
            </div>
        </div>
        {inputs.what_if()}
    }
}

fn more(plant: PlantState, options: search::SearchOptions, pricing: prices::Pricing) -> AnyView {
    let of_simulation = |section: fn(&Simulation) -> Option<AnyView>| {
        live(move || plant.simulation.read().as_ref().ok().and_then(section))
    };
    let sections = [
        options.section(plant),
        of_simulation(tables::flows),
        of_simulation(tables::fuel),
        pricing.section(plant),
        tables::ratios(plant),
    ];
    Vec::from(sections).into_any()
}

fn section(title: &'static str, note: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <section aria-label=title><h2>{title}</h2> <p class="muted">{note}</p> {content}</section> }.into_any()
}

/// An amount, with a decimal while it is small.
fn amount(amount: f64) -> String {
    if amount < 1e3 { towerwright_engine::amount::decimal(amount, 1) } else { super::short(amount) }
}
