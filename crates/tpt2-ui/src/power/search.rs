//! The search for a layout, beside the bound that none can beat.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::percent,
    tpt2::power::{ByComponent, Component, FoundLayout, Plant, Search},
};
use towerwright_kit::{
    Amount, Answer, ErrorAlert, Explanation, Fold, Input, Solver, figure, live, titled,
};

use super::{super::calculator::Calculator, PlantState, amount, by_component::Numbers};

const NOTE: &str = "It takes a few seconds, and uses your tier, weather and counts. Each further one of a \
    kind costs half as much again as the last, so limit the counts to what you can pay for.";

const METHOD: [&str; 3] = [
    "The upper bound is the best mix of the ideal ratios that fits your counts and the grid's cells. It \
     knows that a component has four sides but not where it stands, so a real layout usually falls short.",
    "The search is simulated annealing, and its layout is then run through the same flow model as yours. \
     It is the best found, and not proved the best.",
    "It seeks power a tick, however soon the fuel runs out. Batteries are the largest that you may have, \
     and Dyson Nodes are used once you have entered the sphere's output.",
];

pub const MAX_COUNTS: Numbers = Numbers {
    name: "most",
    label: "a count",
    limits: Plant::COUNT,
    place: |plant| &mut plant.max_counts,
};

#[derive(Clone, Copy)]
pub struct SearchOptions {
    batteries: Amount,
    most_of_each: Amount<Option<f64>>,
    max_counts: Input<ByComponent>,
}

impl SearchOptions {
    pub fn new(calculator: Calculator) -> Self {
        let inputs = calculator.inputs;
        Self {
            batteries: inputs.amount("batteries", "Batteries to place", Plant::COUNT, |_| 4.0),
            most_of_each: inputs
                .amount("most-of-each", "Most of each kind", Plant::COUNT, |_| None),
            max_counts: inputs.fact(|| MAX_COUNTS.fact()),
        }
    }

    pub fn section(self, plant: PlantState) -> AnyView {
        let search = Memo::new(move |_| {
            let (mut search, most) = (Search::new(plant.conditions.get()), self.max_counts.get());
            search.batteries = self.batteries.get() as usize;
            for &component in Component::all() {
                search.max_counts.set(component, most.get(component).or(self.most_of_each.get()));
            }
            search
        });
        let bound = Memo::new(move |_| search.read().bound().map(|bound| bound.power));
        let solver =
            Solver::on_request(move || Some(search.get()).filter(|search| search.bound().is_ok()));
        let outcome = move || {
            let bound = match bound.get() {
                Ok(bound) => bound,
                Err(error) => return view! { <ErrorAlert message=error /> }.into_any(),
            };
            match solver.answer() {
                Ok(found) => outcome(plant, bound, Some(&found), ().into_any()),
                Err(job) => outcome(plant, bound, solver.estimate().as_deref(), job),
            }
        };
        let unlocked = Memo::new(move |_| {
            Component::all()
                .iter()
                .copied()
                .filter(|component| plant.conditions.read().unlocks(*component).is_ok())
                .collect()
        });
        let content = view! {
            <div class="pair level-inputs">
                {self.batteries.field()}
                {self.most_of_each.field()}
            </div>
            <Fold class="fold" summary="Counts, kind by kind".into_any()>
                {MAX_COUNTS.fields(self.max_counts, unlocked, |component| format!("{component}, at most"))}
            </Fold>
            {live(outcome)}
            <Explanation lines=METHOD.map(String::from).to_vec() />
        };
        titled("Search for a layout", NOTE, vec![content.into_any()])
    }
}

fn outcome(plant: PlantState, bound: f64, found: Option<&FoundLayout>, job: AnyView) -> AnyView {
    let (words, power) = found.map_or(("No layout can make more than ", bound), |found| {
        ("The best found makes ", found.power)
    });
    let mut figures = Vec::from_iter(
        found.map(|found| figure("best-power", "Best found", found.power, amount(found.power))),
    );
    figures.push(figure("power-bound", "Upper bound", bound, amount(bound)));
    figures.extend(found.map(|found| {
        figure(
            "share-of-bound",
            "Share of the bound",
            found.power / bound,
            percent(found.power / bound),
        )
    }));
    let offer = found.cloned().map(|FoundLayout { layout, power }| {
        let is_built = layout == *plant.layout.read();
        let current = plant.simulation.read().as_ref().map_or(0.0, |simulation| simulation.power);
        let note = match is_built {
            true => "It is on the grid.",
            false if current >= power => "The layout on the grid makes at least as much.",
            false => "",
        };
        let apply = move |_| {
            plant.replace("Used the layout found", &layout);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        view! { <div class="row"><button class="primary" on:click=apply>"Put it on the grid"</button> <span class="muted">{note}</span></div> }
    });
    Answer::new(format!("{words}*{} power a tick*.", amount(power)))
        .action(job)
        .action(offer)
        .figures(figures)
        .view()
}
