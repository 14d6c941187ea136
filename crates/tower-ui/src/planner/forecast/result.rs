//! A forecast's dates, and which strategy wins.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{counted, grouped, percent},
    tower::{Comparison, Daily, Dates, Forecast, StrategyDates, StrategyKind, Winner},
};
use towerwright_kit::{Caveats, Chart, Explanation, date_in, month_in};

const LEVELS: [(f64, &str); 3] = [(0.1, "1 in 10"), (0.5, "Median"), (0.9, "9 in 10")];
const FIGURES: [[&str; 3]; 2] = [
    ["forecast-p10-days", "forecast-p50-days", "forecast-p90-days"],
    ["versus-p10-days", "versus-p50-days", "versus-p90-days"],
];

pub struct ForecastView {
    pub forecast: Forecast,
    pub goals: Vec<String>,
    pub kinds: Vec<StrategyKind>,
    /// The incomes that matter and are not entered.
    pub blanks: Vec<Daily>,
    pub caveats: Vec<Caveat>,
}

impl ForecastView {
    pub fn view(self, comparison: &Comparison) -> AnyView {
        let all = &comparison.outcomes[0].all;
        let error = comparison.outcomes.iter().filter_map(|outcome| outcome.all.error(0.5)).max();
        let error = error.map(|days| {
            format!("; the even-odds date is good to ±{}", counted(days, "day", "days"))
        });
        let outcomes = comparison
            .outcomes
            .iter()
            .enumerate()
            .map(|(index, outcome)| self.outcome(index, outcome));
        let unknown = comparison.outcomes.iter().find_map(|outcome| self.ask(&outcome.all));
        let headline = unknown.unwrap_or_else(|| {
            comparison.winner().map_or_else(|| self.when(all), |winner| self.winner(winner, all))
        });
        view! {
            <p class="answer second">{headline}</p>
            <p class="muted">
                "Simulated over " <data data-figure="forecast-accounts" value=comparison.accounts>
                    {grouped(comparison.accounts)}
                </data> {format!(" accounts{}.", error.unwrap_or_default())}
                <Caveats caveats=self.caveats.clone() />
            </p>
            <div class="strategies">{outcomes.collect_view()}</div>
            {(comparison.outcomes.len() > 1).then(|| self.chart(comparison))}
            <Explanation lines=self.forecast.working() caveats=self.caveats.clone() />
        }
        .into_any()
    }

    pub(super) fn never(&self, dates: &Dates) -> AnyView {
        let why =
            dates.held_back_by().map_or("", |(resource, _)| self.forecast.why_never(resource));
        view! {
            "At even odds, "
            <em>"never at this income"</em>
            {format!(": {why}.")}
        }
        .into_any()
    }

    /// Where the longest wait is for something whose income is blank, the date says nothing.
    pub(super) fn ask(&self, dates: &Dates) -> Option<AnyView> {
        let (resource, _) = dates.held_back_by().filter(|_| dates.day(0.5) != Some(0))?;
        resource.incomes().iter().any(|daily| self.blanks.contains(daily)).then(|| {
            let ask = format!("enter your {}", Daily::list(&self.blanks));
            view! { "For a date, " <em>{ask}</em> "." }.into_any()
        })
    }

    fn when(&self, all: &Dates) -> AnyView {
        if let Some(ask) = self.ask(all) {
            return ask;
        }
        let Some(day) = all.day(0.5) else { return self.never(all) };
        let last = all.held_back_by().map(|(resource, _)| {
            format!(" The longest wait is for {}.", resource.name().to_ascii_lowercase())
        });
        let (days, blanks) = (counted(day, "day", "days"), Daily::list(&self.blanks));
        let (when, ask) = match day {
            0 => ("today".to_owned(), None),
            _ if self.blanks.is_empty() => (format!("in {days}"), None),
            _ => (format!("in at most {days}"), Some(format!(" Your {blanks} are not entered."))),
        };
        view! {
            "Even odds of having it all "
            <em>{when}</em>
            "."
            {last}
            {ask}
        }
        .into_any()
    }

    fn winner(&self, winner: Winner, first: &Dates) -> AnyView {
        match winner {
            Winner::Neither => self.never(first),
            Winner::Clear { strategy, by_days, sooner, later } => {
                let margin = by_days.map_or("outright".to_owned(), |days| {
                    format!("by {}", counted(days, "day", "days"))
                });
                let rest = format!(
                    " at even odds. It is sooner in {} of accounts, and later in {}.",
                    percent(sooner),
                    percent(later)
                );
                view! {
                    {format!("“{}” wins ", self.kinds[strategy])}
                    <em>{margin}</em>
                    {rest}
                }
                .into_any()
            }
            _ => view! {
                "At even odds these two are "
                <em>"too close to call"</em>
                "."
            }
            .into_any(),
        }
    }

    fn outcome(&self, index: usize, outcome: &StrategyDates) -> AnyView {
        // A single goal is all of them.
        let goals = self.goals.iter().zip(&outcome.goals).filter(|_| self.goals.len() > 1);
        let all = if self.goals.len() > 1 { "All together" } else { &self.goals[0] };
        let is_bound = !self.blanks.is_empty();
        view! {
            <div>
                {(self.kinds.len() > 1).then(|| view! { <h3>{self.kinds[index].name()}</h3> })}
                <ul class="rows">
                    {goals.map(|(name, dates)| row(name, dates, [None; 3], is_bound)).collect_view()}
                    {row(all, &outcome.all, FIGURES[index].map(Some), is_bound)}
                </ul>
            </div>
        }
        .into_any()
    }

    fn chart(&self, comparison: &Comparison) -> Option<AnyView> {
        let ends = comparison
            .outcomes
            .iter()
            .filter_map(|outcome| outcome.all.day(0.97).or(outcome.all.day(0.1)));
        let last = ends.max().filter(|day| *day > 0)?;
        let in_full = |day| format!("{} (day {})", date_in(day), grouped(day));
        let chart = Chart::new(
            "Chance of having it all, by date",
            "Date",
            0..=last,
            &|day| month_in(day, last),
            &in_full,
        );
        let lines = comparison.outcomes.iter().zip(&self.kinds);
        Some(
            lines
                .fold(chart, |chart, (outcome, kind)| {
                    chart.line(kind.name(), &|day| outcome.all.chance_by(day))
                })
                .view(),
        )
    }
}

/// With `is_bound`, an income is missing, and the true dates may be sooner.
fn row(name: &str, dates: &Dates, figures: [Option<&'static str>; 3], is_bound: bool) -> AnyView {
    let (none, bound) =
        if is_bound { ("not known", ". Dates at the latest") } else { ("never", "") };
    let held = dates.held_back_by().map_or("No wait".to_owned(), |(resource, share)| {
        format!(
            "Held back by {} in {:.0}% of accounts{bound}",
            resource.name().to_ascii_lowercase(),
            share * 100.0
        )
    });
    let date = |((level, label), figure): ((f64, &'static str), Option<&'static str>)| {
        let date = dates.day(level).map(|day| {
            view! {
                <data data-figure=figure value=day>
                    {date_in(day)}
                </data>
            }
        });
        view! {
            <div>
                <dt class="muted">{label}</dt>
                <dd>{date.map_or(none.into_any(), IntoAny::into_any)}</dd>
            </div>
        }
    };
    view! {
        <li>
            <span class="grow">{name.to_owned()} <span class="muted block">{held}</span></span>
            <dl class="dates">{LEVELS.into_iter().zip(figures).map(date).collect_view()}</dl>
        </li>
    }
    .into_any()
}
