//! How many draws the wanted copies take.

use towerwright_engine::{
    amount::{counted, decimal, grouped},
    odds::Distribution,
    tower::{DrawOdds, Rules, suffixes},
};
use towerwright_kit::{Answer, Chart, figure};

use crate::short;

const PERCENTILES: [(&str, &str, &str, f64); 3] = [
    ("p50-draws", "p50-gems", ", typically", 0.5),
    ("p90-draws", "p90-gems", " if unlucky", 0.9),
    ("p99-draws", "p99-gems", " if very unlucky", 0.99),
];

pub fn answer(rules: &Rules, wanted: &str, odds: DrawOdds, draws: &Distribution) -> Answer {
    let percentile = |level| draws.percentile(level);
    let gems = |draws: u64| rules.gems_for(draws as f64);
    let (mean, mean_gems) = (draws.mean(), rules.gems_for(draws.mean()));
    let figures = PERCENTILES.into_iter().flat_map(|(in_draws, in_gems, label, level)| {
        let count = percentile(level);
        [
            figure(in_draws, &format!("Draws{label}"), count, grouped(count)),
            figure(in_gems, &format!("Gems{label}"), gems(count), short(gems(count))),
        ]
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
    let [usual, unlucky] = [0.5, 0.9].map(percentile);
    Answer::new(format!("Getting {wanted} typically takes *{}*.", counted(usual, "draw", "draws")))
        .note(format!(
            "That is {} gems. If unlucky it takes {}, or {} gems.",
            grouped(gems(usual)),
            counted(unlucky, "draw", "draws"),
            grouped(gems(unlucky)),
        ))
        .figures(figures)
        .figures([
            figure(
                "mean-draws",
                "Draws on average",
                mean,
                decimal(mean, usize::from(mean < 1000.0)),
            ),
            figure("mean-gems", "Gems on average", mean_gems, short(mean_gems)),
        ])
        .charts([chart])
        .explained(odds.working, odds.caveats)
}
