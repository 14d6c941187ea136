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
    Amount, Answer, PageParts, Router, advance_button, bullets, button, button_row, figure, live,
    paired, random_seed, titled,
};

use crate::{calculator::Calculator, error::WantedError, modules::icon, runs::Runs};

/// So many of the drops stand beside the answer.
const LATEST: usize = 5;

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
        play.get().map(|play| {
            play.answer(&runs.place(), played, calculator.router).warnings(runs.reach_warning())
        })
    };
    let game = titled(
        "This game",
        "The same seed and inputs give the same drops, on any device. None is ticked off as yours.",
        paired(vec![seed.field(), played.field()]),
    );
    let log = move || {
        play.get()
            .ok()
            .filter(|_| inputs.invalid_param().is_none())
            .map(|play| play.log(played.get() as u64))
    };
    let fields = vec![runs.fields(().into_any()), game];
    inputs.page(
        answer,
        PageParts { flag: Some(flag), controls: runs.controls(), fields, more: vec![live(log)] },
    )
}

impl Play {
    fn answer(&self, place: &str, played: Amount, router: Router) -> Answer {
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
        let start_again = move || {
            router.ask(
                "Started again",
                None,
                vec![("seed", Some(random_seed().to_string())), ("runs", None)],
            )
        };
        let time = hunt
            .seconds_for(count)
            .map(|seconds| figure("seconds", "Time it would take", seconds, duration(seconds)));
        let all = counted(hunt.chances.len() as u64, "module", "modules");
        let headline = match count {
            0 => format!("Farm for *{all}*, and see how long your luck takes."),
            _ => format!("After {}, you have *{found} of {all}*.", counted(count, "run", "runs")),
        };
        let (missing, latest) =
            (hunt.chances.len() - found, drops[..found].iter().rev().take(LATEST));
        let latest = Vec::from_iter(
            latest.map(|(module, run)| format!("{module}, on run {}", grouped(run))),
        );
        let buttons = vec![
            go("Run once", Some(count + 1)),
            go("Run 10", Some(count + 10)),
            go("Run 100", Some(count + 100)),
            go("To the next drop", drops.get(found).map(|(_, run)| *run)),
            go("To the last", Some(last).filter(|last| *last > count)),
            button("Start again", start_again),
        ];
        Answer::new(headline)
            .note(note)
            .action(button_row(buttons))
            // Under the buttons, which must stay where they are.
            .action(bullets(latest.clone()))
            .list(().into_any(), latest)
            .figures([
                figure("runs", "Runs", count, grouped(count)),
                figure("dropped", "Dropped", found, found.to_string()),
                figure("still-missing", "Still missing", missing, missing.to_string()),
            ])
            .figures(time)
            .explained(hunt.lines.clone(), hunt.caveats.clone())
    }

    fn log(&self, count: u64) -> AnyView {
        let row = |&(module, chance): &(Module, f64)| {
            let run = self.drops.iter().find(|(dropped, run)| *dropped == module && *run <= count);
            let (class, text) = run.map_or(("tag", "missing".to_owned()), |(_, run)| {
                ("tag good", format!("run {}", grouped(run)))
            });
            view! {
                <li>
                    {icon(module.module_type())}
                    <span class="grow">{module.name()} " " <span class="muted">{format!("{} a run", percent(chance))}</span></span>
                    <span class=class>{text}</span>
                </li>
            }
        };
        titled(
            "Drops",
            "",
            view! {
                <ul class="rows">{self.hunt.chances.iter().map(row).collect_view()}</ul>
            },
        )
    }
}
