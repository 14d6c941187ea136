//! Farming a region for modules: the odds, the best wave, and where to go next.

mod best_stop;
mod route;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{duration, grouped, percent},
    odds::Need,
    tpt2::{
        Phase,
        farming::{BestStop, FarmingError, Hunt, Pace, Stop},
    },
};
use towerwright_kit::{Answer, PageParts, example_lead, figure, folded, live, titled};

use crate::{
    calculator::Calculator,
    error::WantedError,
    hunt::{self, RUNS},
    pages,
    runs::Runs,
};

#[derive(Clone, PartialEq)]
struct Odds {
    stop: Stop,
    hunt: Hunt,
    best: Option<BestStop>,
}

#[derive(Clone, PartialEq)]
enum Outcome {
    Odds(Box<Odds>),
    /// The run ends before anything can drop, and why.
    TooEarly(FarmingError),
}

fn work_out(runs: Runs, need: Need) -> Result<Outcome, WantedError> {
    let (wanted, region, reach) = (runs.missing.get()?, runs.region.get(), runs.reach());
    Ok(runs.with_farming(|farming| {
        let best = farming.best_stop(&wanted, region, reach, need);
        let chosen = match (runs.wanted.single(), runs.stop.get()) {
            (Some(module), _)
                if module.unlock().region() != Some(region)
                    || module.unlock().chance().is_none() =>
            {
                Err(FarmingError::NotADrop(module))
            }
            (_, Some(stop)) => {
                farming.runs(&wanted, region, reach.difficulty, stop).map(|hunt| (stop, hunt))
            }
            (_, None) => best.clone().map(|best| (best.stop, best.hunt)),
        };
        match chosen {
            Ok((stop, hunt)) => Ok(Outcome::Odds(Box::new(Odds { stop, hunt, best: best.ok() }))),
            Err(error @ FarmingError::TooEarly { .. }) => Ok(Outcome::TooEarly(error)),
            Err(error) => Err(error),
        }
    })?)
}

/// Asked only about waves that a best stop was chosen among, which all have a time.
fn seconds_at(runs: Runs, need: Need, wave: u64) -> f64 {
    let (wanted, region) = (runs.missing.get().unwrap_or_default(), runs.region.get());
    let hunt = runs.with_farming(|farming| {
        farming.runs(&wanted, region, runs.reach().difficulty, Stop::wave(wave))
    });
    hunt.ok().and_then(|hunt| hunt.time(need)).map_or(0.0, |time| time.mean())
}

#[component]
pub fn FarmingPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, (rules, flag)) = (calculator.inputs, calculator.rules());
    let (runs, need) = (Runs::new(calculator, rules), hunt::need(inputs));
    let worked_out = Memo::new(move |_| work_out(runs, need.get()));
    let answer = move || {
        worked_out.get().map(|outcome| match outcome {
            Outcome::Odds(odds) => answer(runs, &odds, need.get()),
            Outcome::TooEarly(error) => {
                Answer::refusal(error).figures([hunt::chance_figure(0.0, "In the next run")])
            }
        })
    };
    let stay = Callback::new(move |stays| runs.stay(stays));
    let details = move || {
        let Ok(Outcome::Odds(odds)) = &*worked_out.read() else { return None };
        Some(view! {
                    {odds.best.as_ref().map(|best| best_stop::panel(best, need.get(), &|wave| seconds_at(runs, need.get(), wave)))}
                    {titled(format!("In {}", runs.region.get()), "", hunt::table(calculator, &odds.hunt, &RUNS, stay))}
        })
    };
    let more = view! {
        <Show when=move || inputs.invalid_param().is_none()>
            <Show when=move || runs.wanted.single().is_none()>{route::panel(calculator, runs)}</Show>
            {live(details)}
            {faster(calculator)}
        </Show>
    };
    let aim =
        view! { <Show when=move || runs.wanted.single().is_none()>{hunt::need_field(need)}</Show> };
    let parts = PageParts {
        flag: Some(flag),
        controls: runs.controls(),
        fields: vec![runs.fields(aim.into_any())],
        more: vec![more.into_any()],
    };
    inputs.page(answer, parts)
}

fn faster(calculator: Calculator) -> AnyView {
    let advice = move || Pace::advice(calculator.account.read().town.military_tier);
    folded(
        "Farming faster",
        "This advice is from one source.",
        view! {
            <p>{live(advice)}</p>
            <p class="muted">
                "This page counts skipped waves only in runs that you have timed. "
                <a href=format!("#/{}?at=pace", pages::PROGRESS.path)>"Add a timed run"</a> "."
            </p>
        },
    )
}

fn answer(runs: Runs, Odds { stop, hunt, best }: &Odds, need: Need) -> Answer {
    let place = runs.place();
    let (aim, mean) = (hunt::aim(hunt, need), hunt::mean_text(hunt.tries(need).mean()));
    let mean = format!("{mean} {}", if mean == "1" { RUNS.one } else { RUNS.many });
    let has_example_pace = hunt.caveats.contains(&Pace::EXAMPLE);
    let pace = if has_example_pace { " at an example pace" } else { "" };
    let time = hunt
        .time(need)
        .map(|time| format!(", or {}{pace},", duration(time.mean())))
        .unwrap_or_default();
    let at = stop.in_words();
    let headline = match (runs.stop.get(), hunt.chances.as_slice()) {
        (Some(_), [(module, chance)]) => {
            format!("{module} drops in *{}* of runs to {at} of {place}.", percent(*chance))
        }
        (Some(_), _) => format!("At {at} of {place}, getting {aim} takes *{mean}* on average."),
        (None, _) => format!("Stop at *{at}* of {place} to get {aim} soonest."),
    };
    // Only a stop that the page chooses rests on the pace.
    let lacks_pace = runs.stop.get().is_none() && has_example_pace;
    let request =
        if lacks_pace { "Enter your pace under Your runs, for your own best wave." } else { "" };
    let better = best.as_ref().filter(|best| best.stop != *stop).map(|best| {
        format!("Stopping at {} would take {}.", best.stop.in_words(), duration(best.seconds))
    });
    let best_figure = best.as_ref().map(|best| match best.stop.phase {
        Phase::Normal => figure("best-wave", "Best wave", best.stop, grouped(best.stop.count)),
        _ => figure("best-wave", "Best stop", best.stop, best.stop.in_words()),
    });
    let left_out = best.as_ref().and_then(|best| best.out_of_reach.iter().min()).map(|stop| {
format!(
"Your timed run to {} is not used, as your furthest here is {}. If you get further, change that under Your runs.",
stop.in_words(),
runs.reach().furthest.in_words()
)
});
    let lead = match runs.has_all_within_reach() {
        true => format!(
            "Nothing that you want drops within your reach. Once you reach {}: ",
            runs.region.get()
        ),
        false => example_lead(lacks_pace || runs.has_example_reach()).to_owned(),
    };
    let answer = Answer::new(headline)
        .led_by(&lead)
        .note(format!("That is {mean}{time} on average."))
        .notes(better)
        .note(request)
        .warnings(runs.reach_warning())
        .warnings(left_out)
        .figures(best_figure);
    hunt::described(answer, hunt, need, &RUNS)
}
