//! How many draws the wanted copies take.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped},
    odds::Distribution,
    tower::{DrawOdds, Rules, suffixes},
};
use towerwright_kit::{Caveats, Chart, Explanation, Figure};

use crate::short;

const PERCENTILES: [(&str, &str, &str, f64); 3] = [
    ("p50-draws", "p50-gems", "median", 0.5),
    ("p90-draws", "p90-gems", "9 in 10", 0.9),
    ("p99-draws", "p99-gems", "99 in 100", 0.99),
];

pub fn view(rules: &Rules, wanted: &str, odds: DrawOdds, draws: &Distribution) -> AnyView {
    let percentile = |level| draws.percentile(level);
    let gems = |draws: u64| rules.gems_for(draws as f64);
    let (mean, mean_gems) = (draws.mean(), rules.gems_for(draws.mean()));
    let in_draws = PERCENTILES.map(|(name, _, label, level)| {
        view! { <Figure name label=format!("Draws, {label}") value=percentile(level) text=grouped(percentile(level)) /> }
    });
    let in_gems = PERCENTILES.map(|(_, name, label, level)| {
        view! {
            <Figure
                name
                label=format!("Gems, {label}")
                value=gems(percentile(level))
                text=short(gems(percentile(level)))
            />
        }
    });
    let in_full = |n: u64| format!("{} ({} gems)", grouped(n), grouped(gems(n)));
    let tick = |n: u64| suffixes().suffixed(n as f64);
    let chart = Chart::new(
        "Chance of being done, by draws",
        "Draws",
        0..=percentile(0.995),
        &tick,
        &in_full,
    );
    let chart = chart.cumulative(&|n| draws.at_most(n), &percentile);
    view! {
        <p class="answer">
            {format!("Even odds of {wanted} within ")} <em>{counted(percentile(0.5), "draw", "draws")}</em>
            "; nine in ten within " <em>{grouped(percentile(0.9))}</em> "."
        </p>
        <p class="muted">
            {format!(
                "That is {} gems for even odds, and {} for nine in ten.",
                grouped(gems(percentile(0.5))),
                grouped(gems(percentile(0.9))),
            )} <Caveats caveats=odds.caveats.clone() />
        </p>
        <div class="figures">
            <Figure
                name="mean-draws"
                label="Draws, mean"
                value=mean
                text=decimal(mean, if mean < 1000.0 { 1 } else { 0 })
            />
            {in_draws}
            <Figure name="mean-gems" label="Gems, mean" value=mean_gems text=short(mean_gems) />
            {in_gems}
        </div>
        {chart.view()}
        <Explanation lines=odds.working caveats=odds.caveats />
    }
    .into_any()
}
