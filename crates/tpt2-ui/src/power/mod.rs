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

pub use boosts::{BOOSTS_FACTS, BoostsPage};
use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    dyson::Sphere,
    power::{Conditions, Layout, Plant, PowerError, Simulation},
    town::{Building, Skill, Town},
};
use towerwright_kit::{AmountFact, Codec, Fact, Facts, Input, PageParts, live, titled};

use crate::{
    calculator::Calculator,
    facts,
    town_inputs::{TownFact, add_town},
};

/// What the page's sections share.
#[derive(Clone, Copy)]
struct PlantState {
    text: Input<String>,
    /// Empty if the profile's text cannot be read.
    layout: Memo<Layout>,
    town: Memo<Town>,
    conditions: Memo<Conditions>,
    simulation: Memo<Result<Simulation, PowerError>>,
}

impl PlantState {
    /// `None` while the grid is empty, or holds the example.
    fn own(self) -> Option<Layout> {
        Some(self.layout.get()).filter(|layout| {
            *layout != Layout::default() && self.text.get() != Plant::EXAMPLE_LAYOUT
        })
    }

    /// A step to undo.
    fn draw(self, layout: &Layout) {
        if *layout != *self.layout.read_untracked() {
            self.text.set(layout.to_string());
        }
    }

    /// For all of the grid at once, so a toast offers to undo it.
    fn replace(self, label: &str, layout: &Layout) {
        if *layout != *self.layout.read_untracked() {
            self.text.act(label, |text| *text = layout.to_string());
        }
    }
}

const TOWN: &[TownFact] =
    &[TownFact::Tier(Building::PowerPlant), TownFact::Skill(Skill::QuantumGrid)];

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    add_town(link, TOWN);
    link.add(facts::skill(Skill::ComponentRecycling));
    link.add(layout());
    link.add(facts::stored_power());
    link.add(dyson_power());
    link.add(ticks());
    link.add(search::MAX_COUNTS.fact());
    link.add(prices::PRICES.fact());
});

fn layout() -> Fact<Account, String> {
    Fact::new(
        "layout",
        "the grid",
        Codec::new(|text| text.parse::<Layout>().map(String::from), String::clone),
        |account: &Account| account.power_plant.layout.clone(),
        |account, layout| account.power_plant.layout = layout,
    )
}

/// It follows the drones of the Dyson page, unless another is entered.
fn dyson_power() -> AmountFact<Account, Option<f64>> {
    let of_drones = |account: &Account| account.readings.get("drones").map(Sphere::power_of);
    Fact::amount(
        "dyson-power",
        "Dyson sphere's power output",
        Plant::DYSON_POWER,
        move |account: &Account| account.power_plant.dyson_power.or(of_drones(account)),
        move |account, power| {
            account.power_plant.dyson_power = power.filter(|_| power != of_drones(account))
        },
    )
}

fn ticks() -> AmountFact<Account> {
    Fact::amount(
        "ticks-a-second",
        "Ticks a second",
        Plant::TICKS,
        |account: &Account| account.power_plant.ticks_a_second,
        |account, ticks| account.power_plant.ticks_a_second = ticks,
    )
}

#[component]
pub fn PowerPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, town) = (calculator.inputs, calculator.town());
    let (text, stored) = (inputs.fact(layout), inputs.fact(facts::stored_power));
    let (dyson, ticks) = (inputs.fact(dyson_power), inputs.fact(ticks));
    let default = Conditions::new(&Town::default());
    let rain = inputs.question("rain", "Rain", Codec::yes_or_no("Rain"), move |_| default.rain);
    let wind = inputs.amount("wind", "Wind", Conditions::WIND, move |_| default.wind);
    let conditions = Memo::new(move |_| {
        let mut conditions = Conditions::new(&town.read());
        (conditions.rain, conditions.wind) = (rain.get(), wind.get());
        (conditions.dyson_power, conditions.ticks_a_second) = (dyson.get(), ticks.get());
        conditions
    });
    let simulation = Memo::new(move |_| {
        Simulation::new(&text.get().parse()?, &conditions.get(), stored.get().unwrap_or(0.0))
    });
    let layout = Memo::new(move |_| text.get().parse().unwrap_or_default());
    let plant = PlantState { text, layout, town, conditions, simulation };
    let (options, pricing) =
        (search::SearchOptions::new(calculator, plant), prices::Pricing::new(calculator));

    let answer = move || {
        let is_example = text.get() == Plant::EXAMPLE_LAYOUT;
        simulation
            .read()
            .as_ref()
            .map(|simulation| answer::of(simulation, is_example, stored.get().is_some()))
            .map_err(Clone::clone)
    };
    let troubles =
        inputs.when_valid(move || simulation.read().as_ref().ok().map(answer::troubles).into_any());
    let own = vec![
        calculator.town_fields(TOWN),
        stored.field(),
        dyson.hinted_field("For Dyson Nodes. It starts from the drones on the Dyson page.".into()),
        ticks.field(),
    ];
    let weather =
        vec![wind.hinted_field("From 0 for calm to 4 for a hurricane.".into()), rain.checkbox()];
    let parts = PageParts {
        controls: vec![grid::editor(plant), troubles],
        fields: vec![titled("Your plant", "", own), titled("Weather", "", weather)],
        more: vec![inputs.when_valid(move || untrack(|| more(plant, options, pricing)))],
        flag: None,
    };
    inputs.page(answer, parts)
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

/// An amount, with a decimal while it is small.
fn amount(amount: f64) -> String {
    if amount < 1e3 { towerwright_engine::amount::decimal(amount, 1) } else { super::short(amount) }
}
