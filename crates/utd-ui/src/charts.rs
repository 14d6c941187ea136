//! This game's two kinds of chart.

use towerwright_engine::{
    amount::grouped,
    odds::Tries,
    utd::{ByWave, TriesNeeded, suffixes},
};
use towerwright_kit::{Answer, Chart};

pub fn chance_by(unit: &'static str, of: &str, tries: &Tries) -> Option<Chart> {
    let (percentile, tick) =
        (|level| tries.percentile(level), |n: u64| suffixes().suffixed(n as f64));
    if percentile(0.995) <= 1 {
        return None;
    }
    let title = format!("Chance of {of}, by {}", unit.to_ascii_lowercase());
    Some(
        Chart::new(title, unit, 0..=percentile(0.995), &tick, &grouped)
            .cumulative(&|n| tries.at_most(n), &percentile),
    )
}

/// With the chart of its chance.
pub fn tries_answer(
    unit: &'static str,
    of: &str,
    TriesNeeded { tries, report }: TriesNeeded,
) -> Answer {
    Answer::from(report).charts(chance_by(unit, of, &tries))
}

pub fn by_wave(what: &str, ByWave { curves, .. }: &ByWave) -> Option<Chart> {
    let waves = 0..=curves.first()?.1.len() as u64 - 1;
    let chart = Chart::new(format!("{what} by wave"), "Wave", waves, &grouped, &grouped);
    let chart = chart.of_amounts(|amount| suffixes().suffixed(amount.round()));
    Some(
        curves
            .iter()
            .fold(chart, |chart, (name, curve)| chart.line(*name, &|wave| curve[wave as usize])),
    )
}
