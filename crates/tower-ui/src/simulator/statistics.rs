//! What has been drawn, beside what was to be expected.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{decimal, grouped, percent},
    tower::{Drawn, Rarity, Sandbox},
};
use towerwright_kit::{Table, folded, live, titled};

use super::state::Simulator;

const EPICS_LISTED: usize = 100;

pub fn view(simulator: Simulator) -> AnyView {
    live(move || tables(&*simulator.sandbox.get().ok()?))
}

fn tables(sandbox: &Sandbox) -> Option<AnyView> {
    let draws = f64::from(Some(sandbox.draws()).filter(|draws| *draws > 0)?);
    let rates = Rarity::PLAIN.iter().zip(sandbox.counts).zip(sandbox.expected).map(
        |((rarity, count), expected)| {
            [
                rarity.to_string(),
                grouped(count),
                decimal(expected, 1),
                percent(f64::from(count) / draws),
                percent(expected / draws),
            ]
        },
    );
    let epic = |drawn: &Drawn| {
        [drawn.module.to_string(), grouped(drawn.number), grouped(drawn.since_epic)]
    };
    let epics = sandbox.epics.iter().rev().take(EPICS_LISTED).map(epic);
    let any = |drawn: &Drawn| {
        [drawn.module.to_string(), drawn.module.drawn_as().to_string(), grouped(drawn.number)]
    };
    let rates = Table::new("Observed and expected draws")
        .text(["Rarity"])
        .numbers(["Drawn", "Expected", "Rate", "Usual"])
        .rows(rates);
    let epics =
        Table::new("Epics drawn").text(["Epic"]).numbers(["Draw", "Draws it took"]).rows(epics);
    let draws = Table::new("Draws")
        .text(["Module", "Rarity"])
        .numbers(["Draw"])
        .rows(sandbox.recent.iter().rev().map(any));
    let tables = [
        titled(
            "Observed against expected",
            "Expected is the long-run rate, with both pities counted.",
            rates.view(),
        ),
        folded("The last 100 epics", "", epics.view()),
        folded("The last 100 draws", "", draws.view()),
    ];
    Some(tables.into_any())
}
