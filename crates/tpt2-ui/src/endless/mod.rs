//! Endless mode: how long the climb to a wave takes with the software that skips waves.

mod facts;
mod late;

pub use facts::FACTS;
use late::Late;
use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{decimal, duration},
    tpt2::{
        Phase, Spoiler,
        endless::{Climb, Run, SkipSoftware, SoftwareEffect, without_numbers},
        farming::Stop,
    },
};
use towerwright_kit::{Answer, Chart, Message, PageParts, Table, figure, paired, settled, titled};

use crate::{
    calculator::Calculator,
    short,
    stop_field::{StopField, stop_codec},
};

/// Past this many changes, chance is too small a part of the climb to chart.
const MAX_CHARTED: f64 = 1e9;

const EXAMPLE_RECORD: Stop = Stop::wave(10_000);
const EXAMPLE: Caveat =
    Caveat { label: "example record", detail: "The record is made up. Enter your own." };

#[component]
pub fn EndlessPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let (record, software) = (inputs.fact(facts::record), inputs.fact(facts::software));
    let record_or_example = move || record.get().unwrap_or(EXAMPLE_RECORD);
    let has_example_software = move || facts::has_example_software(&calculator.account.read());
    let target = inputs.question("target", "Target", stop_codec().optional(), |_| None);
    let (waves, kills, seconds) =
        (inputs.fact(facts::waves), inputs.fact(facts::kills), inputs.fact(facts::seconds));
    let run = Memo::new(move |_| Run {
        target: target.get().unwrap_or_else(record_or_example),
        record: record_or_example(),
        software: if has_example_software() {
            vec![facts::EXAMPLE_SOFTWARE]
        } else {
            software.get()
        },
        waves_a_change: waves.get(),
        kills: kills.get(),
        seconds_a_change: seconds.get(),
    });
    // A phase that the address or the profile already names is not a spoiler.
    let known = Memo::new(move |_| {
        let (run, shown) = (run.read(), calculator.shown());
        let asked = [(Spoiler::Era, Phase::Era), (Spoiler::Infinity, Phase::Infinity)];
        let asked = asked
            .into_iter()
            .filter(|(spoiler, _)| shown.contains(spoiler))
            .map(|(_, phase)| phase);
        let named = run.software.iter().map(|program| program.phase());
        let reached = calculator.account.read().town.has_eras().then_some(Phase::Era);
        asked.chain(named).chain(reached).fold(run.target.phase.max(run.record.phase), Phase::max)
    });
    let answer = move || {
        let run = run.read();
        let mut climb = run.climb()?;
        climb.caveats.extend(record.get().is_none().then_some(EXAMPLE));
        let examples = [
            record.get().is_none().then(|| format!("a record of {}", EXAMPLE_RECORD.in_words())),
            has_example_software().then(|| facts::EXAMPLE_SOFTWARE.to_string()),
            run.has_example_kills().then(|| format!("{} kills a change", Run::EXAMPLE_KILLS)),
        ];
        let examples: Vec<String> = examples.into_iter().flatten().collect();
        let lead = (!examples.is_empty())
            .then(|| format!("An example, with {}: ", examples.join(" and ")));
        let idle = run
            .software
            .iter()
            .filter_map(|program| program.why_idle(&run.software, run.record.phase));
        Ok::<_, Message>(answer(run.target, climb).warnings(idle).led_by(&lead.unwrap_or_default()))
    };
    let record_hint = move || {
        let example =
            record.get().is_none().then(|| format!(" Example: {}.", EXAMPLE_RECORD.in_words()));
        Some(format!("In this region, on this difficulty.{}", example.unwrap_or_default()))
    };
    let stops = vec![
        StopField::of(record, MaybeProp::derive(record_hint)).view(calculator),
        StopField::of(target, "Empty is your record.".into()).view(calculator),
    ];
    let switch = move |&program: &SkipSoftware| {
        view! { <Show when=move || { program.phase() <= known.get() }>{software.checkboxes(&[program])}</Show> }.into_any()
    };
    let pace = vec![
        paired(vec![seconds.field(), kills.field()]),
        waves.hinted_field("Without the software above: 1, or more under Wave Surge.".into()),
    ];
    let fields = vec![
        titled("Your software", "", SkipSoftware::all().iter().map(switch).collect_view()),
        titled("Each change of wave", "", pace),
    ];
    let late = Late::new(calculator, known);
    let asked = Memo::new(move |_| (run.get(), known.get()));
    let more = vec![
        inputs.when_valid(move || settled(asked, |(run, known)| effects(run, *known))),
        late.view(),
    ];
    inputs.page(answer, PageParts { controls: stops, fields, more, flag: None })
}

fn answer(target: Stop, climb: Climb) -> Answer {
    let [median, most] = [0.5, 0.9].map(|level| climb.percentile(level));
    let is_chancy = short(climb.percentile(0.001)) != short(climb.percentile(0.999));
    let mut figures = vec![
        figure("mean-changes", "Changes on average", climb.mean, changes(climb.mean)),
        figure("p50-changes", "Changes, typically", median, short(median)),
        figure("p90-changes", "Changes if unlucky", most, short(most)),
    ];
    figures.extend(
        climb
            .mean_seconds
            .map(|seconds| figure("mean-seconds", "Time on average", seconds, duration(seconds))),
    );
    let chart = (is_chancy && most < MAX_CHARTED).then(|| {
        let range = climb.percentile(0.001) as u64..=climb.percentile(0.999) as u64;
        let count = |changes: u64| short(changes as f64);
        Chart::new("Chance of being there", "Changes of wave", range, &count, &|value| {
            format!("{} changes", count(value))
        })
        .cumulative(&|changes| climb.at_most(changes as f64), &|level| {
            climb.percentile(level) as u64
        })
    });
    let (place, on_average) = (target.in_words(), if is_chancy { " on average" } else { "" });
    let time = climb.mean_seconds.map(|seconds| format!(", or *{}*", duration(seconds)));
    let headline = match climb.mean == 0.0 {
        true => format!("Your run starts at *{place}* or later."),
        false => format!(
            "You reach {place} in *{}* {} of wave{on_average}{}.",
            changes(climb.mean),
            if climb.mean == 1.0 { "change" } else { "changes" },
            time.unwrap_or_default()
        ),
    };
    Answer::new(headline)
        .note("A change is one move of the wave counter, however far.")
        .figures(figures)
        .charts(chart)
        .explained(climb.lines, climb.caveats)
}

fn changes(mean: f64) -> String {
    if mean < 100.0 { decimal(mean, 1) } else { short(mean) }
}

fn effects(run: &Run, known: Phase) -> AnyView {
    let row = |effect: SoftwareEffect| {
        let program = effect.software;
        let name = view! { {program.name()} <br /> <span class="muted">{program.rule()}</span> };
        let with = effect.with.map_or("needs skipped waves".to_owned(), changes);
        [name.into_any(), changes(effect.without).into_any(), with.into_any()]
    };
    let rows = run
        .effects()
        .into_iter()
        .flatten()
        .filter(|effect| effect.software.phase() <= known)
        .map(row);
    let table = Table::new("Each program's effect")
        .text(["Software"])
        .numbers(["Without", "With"])
        .rows(rows);
    let example = match run.kills {
        Some(_) => String::new(),
        None => {
            format!("Until you enter your kills, they are an example of {}. ", Run::EXAMPLE_KILLS)
        }
    };
    let note = format!(
        "The average changes to your target, with the rest of your software as it is; an improvement \
         brings what it improves. {example}These have no published numbers, and are not counted: {}.",
        without_numbers(known).join(", ")
    );
    titled("What each program saves", note, vec![table.view()])
}
