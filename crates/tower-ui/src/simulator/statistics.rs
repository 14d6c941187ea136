//! What has been drawn, beside what was to be expected.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{decimal, grouped, percent},
    tower::{Drawn, Rarity, Sandbox},
};
use towerwright_kit::Table;

const EPICS_LISTED: usize = 100;

pub fn view(sandbox: &Sandbox) -> Option<AnyView> {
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
    let view = view! {
        <section>
            <h2>"Observed against expected"</h2>
            <p class="muted">"Expected is the long-run rate, with both pities counted."</p>
            {Table::new("Observed and expected draws")
                .text(["Rarity"])
                .numbers(["Drawn", "Expected", "Rate", "Usual"])
                .rows(rates)
                .view()}
        </section>
        <section>
            <h2>"History"</h2>
            <details class="fold">
                <summary>"The last 100 epics"</summary>
                {Table::new("Epics drawn")
                    .text(["Epic"])
                    .numbers(["Draw", "Draws it took"])
                    .rows(epics)
                    .view()}
            </details>
            <details class="fold">
                <summary>"The last 100 draws"</summary>
                {Table::new("Draws")
                    .text(["Module", "Rarity"])
                    .numbers(["Draw"])
                    .rows(sandbox.recent.iter().rev().map(any))
                    .view()}
            </details>
        </section>
    };
    Some(view.into_any())
}
