//! When each weapon is active, as bars and as a table.

use std::fmt::Write;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Timeline, Weapon},
};
use towerwright_kit::Table;

const TICKS: u32 = 4;

pub fn short_name(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::GoldenTower => "GT",
        Weapon::BlackHole => "BH",
        Weapon::DeathWave => "DW",
    }
}

/// Minutes and seconds.
fn clock(seconds: f64) -> String {
    let whole = seconds.round() as u32;
    format!("{}:{:02}", whole / 60, whole % 60)
}

pub fn view(timeline: &Timeline) -> AnyView {
    let lane = |name: &'static str, class: &'static str, spans: &[(f64, f64)]| {
        let bars = spans.iter().fold(String::new(), |mut bars, (from, to)| {
            let _ = write!(bars, "M{from:.1} 0H{to:.1}V1H{from:.1}Z");
            bars
        });
        let frame = format!("0 0 {} 1", timeline.seconds);
        view! {
            <span>{name}</span>
            <svg class=class viewBox=frame preserveAspectRatio="none">
                <path d=bars />
            </svg>
        }
    };
    let weapons = timeline
        .lanes
        .iter()
        .map(|(weapon, spans)| lane(short_name(*weapon), weapon.slug(), spans));
    let moments: Vec<_> = timeline.packages.iter().map(|time| (*time, *time)).collect();
    let packages = (!moments.is_empty()).then(|| lane("Packages", "packages", &moments));
    let tick = |index| view! { <span>{clock(timeline.seconds * f64::from(index) / f64::from(TICKS))}</span> };
    let title = match moments.is_empty() {
        true => "When each is active, in game minutes",
        false => "When each is active, in game minutes, with packages spread evenly",
    };
    let row = |(time, fired): &(f64, Vec<Weapon>)| {
        let names: Vec<&str> = fired.iter().map(|weapon| weapon.name()).collect();
        let so_far =
            timeline.packages.iter().filter(|package| *package <= time).count().to_string();
        [clock(*time), names.join(", ")].into_iter().chain((!moments.is_empty()).then_some(so_far))
    };
    let table = Table::new("Firings on the timeline")
        .text(["Time", "Fires"])
        .numbers((!moments.is_empty()).then_some("Packages so far"))
        .rows(timeline.firings.iter().map(row));
    view! {
        <figure class="chart">
            <figcaption class="muted">{title}</figcaption>
            <div class="timeline" role="img" aria-label=format!("{title}. A table follows.")>
                {weapons.collect_view()} {packages}
                <div class="minutes">{(0..=TICKS).map(tick).collect_view()}</div>
            </div>
        </figure>
        <details class="explanation">
            <summary>"As a table"</summary>
            {table.view()}
        </details>
    }
    .into_any()
}
