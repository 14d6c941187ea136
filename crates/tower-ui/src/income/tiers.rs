//! Farming compared: by tier, and over time.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped, percent},
    tower::{Account, RunKind, RunLog, TierIncome},
};
use towerwright_kit::{Chart, Table, folded, titled};

use super::{COLUMNS, amount};
use crate::short;

const CHARTED: usize = 60;

/// What the runs paid an hour on each tier, and how that has moved.
pub fn measured(account: &Account, tiers: &[TierIncome]) -> Option<AnyView> {
    let rows = Vec::from_iter(tiers.iter().filter_map(|tier| {
        let (loot, runs) = tier.an_hour?;
        let amounts = [loot.coins, loot.reroll_shards, loot.all_shards()].map(amount);
        Some([format!("Tier {}", tier.tier), grouped(runs)].into_iter().chain(amounts))
    }));
    rows.first()?;
    let table = Table::new("An hour's farming by tier").text(["Tier"]).numbers([
        "Runs",
        "Coins",
        "Reroll shards",
        "Upgrade shards",
    ]);
    let log = RunLog::of(account);
    let trend = log.trend().map(|ratio| {
        let runs = counted(log.counted(RunKind::Farming).len() as u64, "run", "runs");
        let change = match ratio - 1.0 {
..-0.005 => format!("{} fewer coins an hour than", percent(1.0 - ratio)),
0.005.. => format!("{} more coins an hour than", percent(ratio - 1.0)),
_ => "as many coins an hour as".to_owned(),
};
        view! { <p>{format!("Your latest {runs} paid ")} <data data-figure="coin-trend" value=ratio>{change}</data> " those before."</p> }
    });
    let content =
        view! { <div class="stacked">{table.rows(rows).view()}</div> {trend} {chart(&log)} };
    Some(titled("An hour by tier, and the trend", "From your recent farming runs.", content))
}

fn chart(log: &RunLog) -> Option<AnyView> {
    let mut runs = log.farming(CHARTED);
    runs.reverse();
    let last = runs.len().checked_sub(1).filter(|last| *last > 0)?;
    let run = |at: u64| runs[(at as usize).min(last)];
    let name = |at: u64| {
        format!("Run {}: {}", at + 1, run(at).date.clone().unwrap_or_else(|| run(at).title()))
    };
    let chart = Chart::new(
        "Coins an hour, run by run",
        "Run",
        0..=last as u64,
        &|at| grouped(at + 1),
        &name,
    );
    Some(chart.of_amounts(short).line("Coins an hour", &|at| run(at).coins_an_hour()).view())
}

pub fn modelled(tiers: &[TierIncome]) -> AnyView {
    let columns = [COLUMNS[0], COLUMNS[1], COLUMNS[3], COLUMNS[4]];
    let loot = |tier: &TierIncome| tier.measured.unwrap_or(tier.modelled);
    let rows = tiers.iter().map(|tier| {
        let name = format!(
            "Tier {}{}",
            tier.tier,
            if tier.measured.is_some() { " (measured)" } else { "" }
        );
        [name, grouped(tier.waves), decimal(tier.run_hours, 1)]
            .into_iter()
            .chain(columns.map(|(.., amount_in)| amount(amount_in(&loot(tier)))))
    });
    let table =
        Table::new("A day's farming by tier").text(["Tier"]).numbers(["Waves", "Hours a run"]);
    let note = "A day's bosses and fleets at your pace, in runs as deep as your best wave on that tier, or else your \
                usual one, with no time lost between runs. A measured tier has the Guardian's finds in it too, and only \
                there are coins known.";
    let table = table.numbers(columns.map(|(_, label, _)| label)).rows(rows).view();
    folded("Tiers compared", note, view! { <div class="stacked">{table}</div> })
}
