//! What evolving a unit takes.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::Limits,
    utd::{Account, Evolution, EvolutionPlan, Material},
};
use towerwright_kit::{Amount, Answer, Fact, Facts, PageParts, hint, paired, titled};

use crate::{
    calculator::{Calculator, whole},
    charts::chance_by,
    facts::{self, Reading},
};

/// Each with its parameter and label.
const READINGS: [(&str, &str, Limits); 9] = [
    ("takedowns", "Takedowns needed", Evolution::TAKEDOWNS),
    ("takedowns-done", "Made so far", Evolution::TAKEDOWNS),
    ("takedowns-a-run", "Takedowns a run", Evolution::A_RUN),
    ("materials-a-drop", "In one drop", Evolution::A_DROP),
    ("special-items", "Special items", Evolution::ITEMS),
    ("special-chance", "Drop chance, %", Evolution::CHANCE),
    ("story-minutes", "Minutes a story run", Evolution::MINUTES),
    ("challenge-minutes", "Minutes a challenge", Evolution::MINUTES),
    ("legend-minutes", "Minutes a legend stage", Evolution::MINUTES),
];

fn material(material: Material) -> Reading {
    Fact::unknown(material.slug(), material.name(), Evolution::ITEMS)
}

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::RULES.0(link);
    READINGS
        .into_iter()
        .for_each(|(name, label, limits)| link.add(Fact::unknown(name, label, limits)));
    Material::all().iter().for_each(|one| link.add(material(*one)));
});

#[component]
pub fn EvolutionPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let [takedowns, done, a_run, a_drop, items, chance, minutes @ ..] = READINGS
        .map(|(name, label, limits)| inputs.fact(move || Fact::unknown(name, label, limits)));
    let materials: [_; 4] =
        std::array::from_fn(|at| inputs.fact(move || material(Material::all()[at])));
    let plan = Memo::new(move |_| {
        calculator.rules.read().evolve(&Evolution {
            takedowns: takedowns.get(),
            takedowns_done: done.get().unwrap_or(0.0),
            takedowns_a_run: a_run.get(),
            materials: materials.map(|need| whole(need.get())),
            materials_a_drop: whole(a_drop.get()),
            special_items: whole(items.get()),
            special_chance: chance.get(),
            minutes: minutes.map(Amount::get),
        })
    });
    let story = [takedowns, done, a_run, minutes[0]].map(Amount::field).into();
    let challenge = materials.into_iter().chain([a_drop, minutes[1]]).map(Amount::field).collect();
    let legend = [items, chance, minutes[2]].map(Amount::field).into();
    let fields = vec![
        titled(
            "Materials you lack",
            "Each unit's amounts are unpublished. Enter 0 for any that you do not lack.",
            vec![
                paired(challenge),
                hint("Enter 30 minutes if you can win it only once each half hour."),
            ],
        ),
        titled("Special items you lack", "", vec![paired(legend)]),
    ];
    let answer = move || {
        let EvolutionPlan { report, runs } = plan.get()?;
        let chart = |(stage, runs): &(&str, _)| {
            chance_by("Runs", &format!("having the {}", stage.to_ascii_lowercase()), runs)
        };
        Ok(Answer::from(report).charts(runs.iter().filter_map(chart)))
    };
    calculator
        .page(answer, PageParts { controls: vec![paired(story)], fields, ..PageParts::default() })
}
