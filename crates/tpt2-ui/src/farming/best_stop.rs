//! How the time depends on where runs stop.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{duration, grouped, percent},
    odds::Need,
    tpt2::{
        farming::{BestStop, Stop},
        suffixes,
    },
};
use towerwright_kit::{Chart, Table, titled};

use crate::hunt;

/// `seconds_at` gives the mean time for any wave.
pub fn panel(best: &BestStop, need: Need, seconds_at: &dyn Fn(u64) -> f64) -> AnyView {
    let title = format!("Average time to get {}", hunt::aim(&best.hunt, need));
    let (note, body) = match best.near {
        Some((first, last)) => {
            let (first, last, near) = (grouped(first), grouped(last), percent(BestStop::NEAR));
            (
                format!(
                    "Any wave from {first} to {last} takes at most {near} longer than the best."
                ),
                chart(best, &title, seconds_at),
            )
        }
        None => {
            let row = |(stop, seconds): &(Stop, f64)| [stop.in_words(), duration(*seconds)];
            let table = Table::new(&title)
                .text(["Stop at"])
                .numbers([&title])
                .rows(best.curve.iter().map(row));
            (
                "These are the runs that you have timed, within your reach here.".to_owned(),
                table.view(),
            )
        }
    };
    titled("Where to stop", note, body)
}

fn chart(best: &BestStop, title: &str, seconds_at: &dyn Fn(u64) -> f64) -> AnyView {
    let (Some((first, _)), Some((last, _))) = (best.curve.first(), best.curve.last()) else {
        return ().into_any();
    };
    if first == last {
        return ().into_any();
    }
    // The largest unit that still gives the axis several steps.
    let units = [("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let (unit, length) = units
        .into_iter()
        .find(|(_, length)| best.seconds >= 3.0 * length)
        .unwrap_or(("seconds", 1.0));
    Chart::new(
        format!("{title}, in {unit}, by wave"),
        "Wave",
        first.count..=last.count,
        &grouped,
        &|wave| format!("Wave {}", grouped(wave)),
    )
    .of_amounts(|amount| suffixes().suffixed(amount))
    .line(unit, &|wave| seconds_at(wave) / length)
    .mark(best.stop.count, best.seconds / length, format!("best: {}", grouped(best.stop.count)))
    .view()
}
