//! What evolving a unit takes.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{Evolution, EvolutionPlan, Material},
};
use towerwright_kit::{Amount, hint, paired, titled};

use crate::{
    calculator::{Calculator, whole},
    charts::chance_by,
};

#[component]
pub fn EvolutionPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let takedowns = inputs.amount("takedowns", Evolution::TAKEDOWNS, |_| None);
    let done = inputs.amount("takedowns-done", Evolution::TAKEDOWNS, |_| 0.0);
    let a_run = inputs.unknown("takedowns-a-run", Evolution::A_RUN);
    let materials: [Amount<Option<f64>>; 4] = std::array::from_fn(|at| {
        inputs.amount(Material::all()[at].slug(), Evolution::ITEMS, |_| None)
    });
    let a_drop = inputs.unknown("materials-a-drop", Evolution::A_DROP);
    let items = inputs.amount("special-items", Evolution::ITEMS, |_| None);
    let chance = inputs.amount("special-chance", Evolution::CHANCE, |_| None);
    let minutes = ["story-minutes", "challenge-minutes", "legend-minutes"]
        .map(|name| inputs.unknown(name, Evolution::MINUTES));
    let plan = Memo::new(move |_| {
        calculator.rules.read().evolve(&Evolution {
            takedowns: takedowns.get(),
            takedowns_done: done.get(),
            takedowns_a_run: a_run.get(),
            materials: materials.map(|need| whole(need.get())),
            materials_a_drop: whole(a_drop.get()),
            special_items: whole(items.get()),
            special_chance: chance.get(),
            minutes: minutes.map(Amount::get),
        })
    });
    let story = vec![
        takedowns.field("Takedowns needed"),
        done.field("Made so far"),
        a_run.field("Takedowns a run"),
        minutes[0].field("Minutes a story run"),
    ];
    let mut challenge: Vec<_> = materials
        .iter()
        .zip(Material::all())
        .map(|(need, material)| need.field(material.name()))
        .collect();
    challenge.extend([a_drop.field("In one drop"), minutes[1].field("Minutes a challenge")]);
    let legend = vec![
        items.field("Special items"),
        chance.field("Drop chance, %"),
        minutes[2].field("Minutes a legend stage"),
    ];
    let fields = vec![
        titled("Takedowns", "", vec![paired(story)]),
        titled(
            "Materials you lack",
            "Each unit's amounts are unpublished.",
            vec![
                paired(challenge),
                hint("Enter 30 minutes if you can win it only once each half hour."),
            ],
        ),
        titled("Special items you lack", "", vec![paired(legend)]),
    ];
    let charts = |plan: &EvolutionPlan| {
        let chart = |(stage, runs): &(&str, _)| {
            chance_by("Runs", &format!("having the {}", stage.to_ascii_lowercase()), runs)
        };
        plan.runs.iter().map(chart).collect_view().into_any()
    };
    calculator.page(plan, |plan| &plan.report, charts, fields, Vec::new())
}
