//! What a number of draws is likely to bring.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped, percent},
    odds::Distribution,
    tower::Pool,
};
use towerwright_kit::{Figure, Table};

const ROWS: u64 = 12;

/// `met` is the chance that these draws bring all that is wanted.
pub fn view(
    pool: &Pool,
    draws: u32,
    epics: &Distribution,
    copies: &Distribution,
    names: &str,
    met: Option<f64>,
) -> AnyView {
    let likely = |count: &Distribution, singular, plural| match (
        count.percentile(0.1),
        count.percentile(0.9),
    ) {
        (low, high) if low == high => counted(high, singular, plural),
        (low, high) => format!("{} to {} {plural}", grouped(low), grouped(high)),
    };
    let first = copies.percentile(0.01).max(1);
    let last = copies.percentile(0.99).max(first);
    let counts = (first..=last).step_by((last - first + 1).div_ceil(ROWS) as usize);
    let rows = counts
        .map(|count| [format!("{} or more", grouped(count)), percent(copies.at_least(count))]);
    let rares = pool.rares_from(draws.into(), None);
    view! {
        <p class="answer second">
            {counted(draws, "draw brings ", "draws bring ")}
            <em>{likely(epics, "epic", "epics")}</em> ", with "
            <em>{likely(copies, "copy", "copies")}</em> {format!(" of {names}.")}
        </p>
        <p class="muted">
            {format!(
                "Each range leaves out the unluckiest and the luckiest tenth. Expect about {} rares as well.",
                decimal(rares, 0),
            )}
        </p>
        <div class="figures">
            <Figure name="budget-draws" label="Draws" value=draws text=grouped(draws) />
            <Figure
                name="budget-epics"
                label="Epics, mean"
                value=epics.mean()
                text=decimal(epics.mean(), 1)
            />
            <Figure
                name="budget-copies"
                label="Copies, mean"
                value=copies.mean()
                text=decimal(copies.mean(), 2)
            />
            {met
                .map(|met| {
                    view! {
                        <Figure
                            name="budget-chance"
                            label="Chance of enough"
                            value=met
                            text=percent(met)
                        />
                    }
                })}
        </div>
        {Table::new("Chance of each number of copies")
            .text([format!("Copies of {names}")])
            .numbers(["Chance"])
            .rows(rows)
            .view()}
    }
    .into_any()
}
