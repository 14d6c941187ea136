//! A forecast's dates, and which strategy wins.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{counted, grouped, percent},
    tower::{Comparison, Daily, Dates, Forecast, StrategyDates, StrategyKind, Winner},
};
use towerwright_kit::{Answer, Chart, date_in, figure};

const LEVELS: [(f64, &str); 3] = [(0.1, "If lucky"), (0.5, "Typically"), (0.9, "If unlucky")];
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
    pub fn answer(self, comparison: &Comparison) -> Answer {
        let all = &comparison.outcomes[0].all;
        let error = comparison.outcomes.iter().filter_map(|outcome| outcome.all.error(0.5)).max();
        let error = error
            .map(|days| format!("The typical date is good to ±{}.", counted(days, "day", "days")));
        let outcomes = comparison
            .outcomes
            .iter()
            .enumerate()
            .map(|(index, outcome)| self.outcome(index, outcome));
        let unknown = comparison.outcomes.iter().find_map(|outcome| self.ask(&outcome.all));
        let headline = unknown.unwrap_or_else(|| {
            comparison.winner().map_or_else(|| self.when(all), |winner| self.winner(winner, all))
        });
        let accounts = comparison.accounts;
        Answer::new(headline)
            .notes(error)
            .action(view! { <div class="strategies">{outcomes.collect_view()}</div> })
            .figures([figure(
                "forecast-accounts",
                "Accounts simulated",
                accounts,
                grouped(accounts),
            )])
            .charts(self.chart(comparison).filter(|_| comparison.outcomes.len() > 1))
            .explained(self.forecast.working(), self.caveats.clone())
    }

    pub(super) fn never(&self, dates: &Dates) -> String {
        let why =
            dates.held_back_by().map_or("", |(resource, _)| self.forecast.why_never(resource));
        format!("That is *out of reach at this income*: {why}.")
    }

    /// Where the longest wait is for something whose income is blank, the date says nothing.
    pub(super) fn ask(&self, dates: &Dates) -> Option<String> {
        let (resource, _) = dates.held_back_by().filter(|_| dates.day(0.5) != Some(0))?;
        resource
            .incomes()
            .iter()
            .any(|daily| self.blanks.contains(daily))
            .then(|| format!("For a date, *enter your {}*.", Daily::list(&self.blanks)))
    }

    fn when(&self, all: &Dates) -> String {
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
        format!(
            "You typically have it all *{when}*.{}{}",
            last.unwrap_or_default(),
            ask.unwrap_or_default()
        )
    }

    fn winner(&self, winner: Winner, first: &Dates) -> String {
        match winner {
            Winner::Neither => self.never(first),
            Winner::Clear { strategy, by_days, sooner, later } => format!(
                "“{}” typically wins *{}*. It is sooner in {} of accounts, and later in {}.",
                self.kinds[strategy],
                by_days.map_or("outright".to_owned(), |days| format!(
                    "by {}",
                    counted(days, "day", "days")
                )),
                percent(sooner),
                percent(later)
            ),
            _ => "These two are *too close to call*.".to_owned(),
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

    fn chart(&self, comparison: &Comparison) -> Option<Chart> {
        let ends = comparison
            .outcomes
            .iter()
            .filter_map(|outcome| outcome.all.day(0.97).or(outcome.all.day(0.1)));
        let last = ends.max().filter(|day| *day > 0)?;
        let chart = super::headline::chart_to(last);
        let lines = comparison.outcomes.iter().zip(&self.kinds);
        Some(lines.fold(chart, |chart, (outcome, kind)| {
            chart.line(kind.name(), &|day| outcome.all.chance_by(day))
        }))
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
