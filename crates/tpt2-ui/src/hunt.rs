//! Views of the odds of repeated tries: runs, essence or tiles.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{decimal, duration, grouped, percent},
    odds::Need,
    tpt2::{Account, Module, farming::Hunt, suffixes},
};
use towerwright_kit::{Answer, Chart, Codec, Figure, Input, Inputs, Segments, Table, figure};

use crate::{calculator::Calculator, error::ParamError, short};

/// What a try is called, and the names of its figures: the mean, the median and nine in ten.
pub struct Unit {
    pub one: &'static str,
    pub many: &'static str,
    heading: &'static str,
    figures: [&'static str; 3],
}

pub const RUNS: Unit = Unit {
    one: "run",
    many: "runs",
    heading: "Runs",
    figures: ["mean-runs", "p50-runs", "p90-runs"],
};
pub const ESSENCE: Unit = Unit {
    one: "essence",
    many: "essence",
    heading: "Essence",
    figures: ["mean-essence", "p50-essence", "p90-essence"],
};
pub const TILES: Unit = Unit {
    one: "tile",
    many: "tiles",
    heading: "Tiles",
    figures: ["mean-tiles", "p50-tiles", "p90-tiles"],
};

const NEEDS: [(Need, &str, &str); 2] =
    [(Need::All, "all", "Get them all"), (Need::Any, "any", "Get any one")];

pub fn need(inputs: Inputs<Account>) -> Input<Need> {
    let read = |text: &str| {
        NEEDS
            .iter()
            .find(|(_, slug, _)| *slug == text)
            .map(|(need, ..)| *need)
            .ok_or(ParamError::Need)
    };
    inputs.question(
        "need",
        "Aim",
        Codec::new(read, |need| NEEDS[usize::from(*need == Need::Any)].1.to_owned()),
        |_| Need::All,
    )
}

pub fn need_field(need: Input<Need>) -> AnyView {
    let chosen = Signal::derive(move || usize::from(need.get() == Need::Any));
    let choices = NEEDS.map(|(.., name)| name).to_vec();
    view! { <div class="field"><Segments label="Aim" choices chosen on_pick=move |index: usize| need.set(NEEDS[index].0) /></div> }
        .into_any()
}

/// `Fire Attack`, `all 7 modules`, `one of 7 modules`.
pub fn aim(hunt: &Hunt, need: Need) -> String {
    match (hunt.chances.as_slice(), need) {
        ([(module, _)], _) => module.to_string(),
        ([_, _], Need::All) => "both modules".to_owned(),
        (all, Need::All) => format!("all {} modules", all.len()),
        (all, Need::Any) => format!("one of {} modules", all.len()),
    }
}

pub fn mean_text(mean: f64) -> String {
    if mean < 100.0 { decimal(mean, 1) } else { short(mean) }
}

pub fn chance_figure(chance: f64, label: &str) -> Figure {
    figure("drop-chance", label, chance, percent(chance))
}

/// Gives `answer` the tries and their time, their chart and their explanation.
pub fn described(answer: Answer, hunt: &Hunt, need: Need, unit: &Unit) -> Answer {
    let (tries, [mean, usual, unlucky]) = (hunt.tries(need), unit.figures);
    let next =
        format!("{} the next {}", if hunt.chances.len() == 1 { "In" } else { "Any in" }, unit.one);
    let percentile = |name, label, level| {
        let count = tries.percentile(level);
        figure(name, &format!("{}{label}", unit.heading), count, short(count as f64))
    };
    let times = hunt.time(need).map(|time| {
        [
            ("p50-seconds", "Time, typically", time.percentile(0.5)),
            ("p90-seconds", "Time if unlucky", time.percentile(0.9)),
            ("mean-seconds", "Time on average", time.mean()),
        ]
    });
    let times = times
        .into_iter()
        .flatten()
        .map(|(name, label, seconds)| figure(name, label, seconds, duration(seconds)));
    answer
        .figures([
            chance_figure(hunt.tries(Need::Any).at_most(1), &next),
            percentile(usual, ", typically", 0.5),
            percentile(unlucky, " if unlucky", 0.9),
            figure(
                mean,
                &format!("{} on average", unit.heading),
                tries.mean(),
                mean_text(tries.mean()),
            ),
        ])
        .figures(times)
        .charts([chart(hunt, need, unit)])
        .explained(hunt.lines.clone(), hunt.caveats.clone())
}

fn chart(hunt: &Hunt, need: Need, unit: &Unit) -> Chart {
    let tries = hunt.tries(need);
    let in_full = |count: u64| match hunt.seconds_for(count) {
        Some(seconds) => format!("{} ({})", grouped(count), duration(seconds)),
        None => grouped(count),
    };
    let title = format!("Chance of {}, by {}", aim(hunt, need), unit.many);
    let tick = |count: u64| suffixes().suffixed(count as f64);
    let chart = Chart::new(title, unit.heading, 0..=tries.percentile(0.995), &tick, &in_full);
    chart.cumulative(&|count| tries.at_most(count), &|level| tries.percentile(level))
}

/// Each module's chance, with a checkbox for when it has dropped. `stay` runs before a tick is
/// saved, and is told whether modules will be left, so that the page can keep to them.
pub fn table(calculator: Calculator, hunt: &Hunt, unit: &Unit, stay: Callback<bool>) -> AnyView {
    let is_last = hunt.chances.len() == 1;
    let before = Callback::new(move |()| stay.run(!is_last));
    let row = |&(module, chance): &(Module, f64)| {
        let base = module.unlock().chance().map(percent).unwrap_or_default();
        [
            calculator.owned_checkbox(module.name().to_owned(), module, before),
            base.into_any(),
            percent(chance).into_any(),
        ]
    };
    let table = Table::new("Each module's chance").text(["Tick it off when it drops"]);
    table
        .numbers(["Base chance".to_owned(), format!("Next {}", unit.one)])
        .rows(hunt.chances.iter().map(row))
        .view()
}
