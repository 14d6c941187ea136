//! Farming a region for free. The address holds the seed and the number of runs.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, duration, grouped, percent},
    odds::Need,
    tpt2::{
        Module,
        farming::{Hunt, Stop},
    },
};
use towerwright_kit::{
    Amount, Caveats, Explanation, Router, advance_button, figure, live, random_seed,
};

use crate::{calculator::Calculator, error::WantedError, modules::icon, runs::Runs};

#[derive(Clone, PartialEq)]
struct Play {
    stop: Stop,
    hunt: Hunt,
    /// Every module with the run that brings it, in that order.
    drops: Vec<(Module, u64)>,
}

#[component]
pub fn SimulatorPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, (rules, flag)) = (calculator.inputs, calculator.rules());
    let runs = Runs::new(calculator, rules);
    let seed = inputs.amount("seed", "Seed", Hunt::SEED, |_| 1.0);
    let played = inputs.amount("runs", "Runs played", Hunt::TRIES, |_| 0.0);
    let play = Memo::new(move |_| -> Result<Play, WantedError> {
        let (wanted, region, reach) = (runs.missing.get()?, runs.region.get(), runs.reach());
        Ok(runs.with_farming(|farming| {
            let stop = match runs.stop.get() {
                Some(stop) => stop,
                None => farming.best_stop(&wanted, region, reach, Need::All)?.stop,
            };
            let hunt = farming.runs(&wanted, region, reach.difficulty, stop)?;
            let drops = hunt.simulate(seed.get() as u64, Hunt::TRIES.max() as u64)?.found;
            Ok(Play { stop, hunt, drops })
        })?)
    });
    let answer = move || {
        Ok((runs.reach_warning(), play.get()?.answer(&runs.place(), played, calculator.router))
            .into_any())
    };
    let fields = view! {
        {runs.fields(().into_any())}
        <section>
            <h2>"This game"</h2>
            <div class="pair">{seed.field()} {played.field()}</div>
            <p class="muted">"The same seed and inputs give the same drops, on any device. None is ticked off as yours."</p>
        </section>
    };
    let log = move || {
        play.get()
            .ok()
            .filter(|_| inputs.invalid_param().is_none())
            .map(|play| play.log(played.get() as u64))
    };
    inputs.page(Box::new(answer), flag, fields.into_any(), live(log))
}

impl Play {
    fn answer(&self, place: &str, played: Amount, router: Router) -> AnyView {
        let (Self { hunt, drops, stop }, count) = (self, played.get() as u64);
        let found = drops.partition_point(|(_, run)| *run <= count);
        let last = drops.last().map_or(0, |(_, run)| *run);
        let note = match hunt.chances.len() - found {
            0 => format!(
                "The last came on run {}. {} of players would have finished sooner.",
                grouped(last),
                percent(hunt.tries(Need::All).at_most(last - 1))
            ),
            _ => format!("Each run goes to {} of {place}.", stop.in_words()),
        };
        let play = Callback::new(move |runs| played.set(runs));
        let go = |text: &str, to: Option<u64>| {
            let to = to.map(|to| to as f64).filter(|to| *to <= Hunt::TRIES.max());
            advance_button(text, text == "Run once", to, play)
        };
        let start_again = move |_| {
            router.ask(
                "Started again",
                None,
                vec![("seed", Some(random_seed().to_string())), ("runs", None)],
            )
        };
        let time = hunt
            .seconds_for(count)
            .map(|seconds| figure("seconds", "Time it would take", seconds, duration(seconds)));
        view! {
            <p class="answer">
                {format!("After {}, you have ", counted(count, "run", "runs"))}
                <em>{format!("{found} of {}", counted(hunt.chances.len() as u64, "module", "modules"))}</em> "."
            </p>
            <p class="muted">{note} <Caveats caveats=hunt.caveats.clone() /></p>
            <div class="row">
                {go("Run once", Some(count + 1))} {go("Run 10", Some(count + 10))} {go("Run 100", Some(count + 100))}
                {go("To the next drop", drops.get(found).map(|(_, run)| *run))}
                {go("To the last", Some(last).filter(|last| *last > count))}
                <button on:click=start_again>"Start again"</button>
            </div>
            <div class="figures">
                {figure("runs", "Runs", count, grouped(count))}
                {figure("dropped", "Dropped", found, found.to_string())}
                {figure("still-missing", "Still missing", hunt.chances.len() - found, (hunt.chances.len() - found).to_string())}
                {time}
            </div>
            <Explanation lines=hunt.lines.clone() caveats=hunt.caveats.clone() />
        }
        .into_any()
    }

    fn log(&self, count: u64) -> AnyView {
        let row = |&(module, chance): &(Module, f64)| {
            let run = self.drops.iter().find(|(dropped, run)| *dropped == module && *run <= count);
            let (class, text) = run.map_or(("tag", "missing".to_owned()), |(_, run)| {
                ("tag good", format!("run {}", grouped(run)))
            });
            view! {
                <li data-copied=run.map(|_| "")>
                    {icon(module.module_type())}
                    <span class="grow">{module.name()} " " <span class="muted">{format!("{} a run", percent(chance))}</span></span>
                    <span class=class>{text}</span>
                </li>
            }
        };
        view! {
            <section aria-label="Drops">
                <h2>"Drops"</h2>
                <ul class="rows">{self.hunt.chances.iter().map(row).collect_view()}</ul>
            </section>
        }
        .into_any()
    }
}
