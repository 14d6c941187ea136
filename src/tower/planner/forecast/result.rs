//! A forecast's dates, and which strategy wins.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{counted, grouped, percent},
    tower::{Comparison, Dates, Forecast, Outcome, StrategyKind, Verdict},
};

use crate::widgets::{Caveats, Chart, Explanation, Table, date_in, figure, month_in};

const LEVELS: [(f64, &str); 3] =
    [(0.1, "10%: lucky"), (0.5, "50%: even odds"), (0.9, "90%: unlucky")];
const FIGURES: [[&str; 3]; 2] = [
    ["forecast-p10-days", "forecast-p50-days", "forecast-p90-days"],
    ["versus-p10-days", "versus-p50-days", "versus-p90-days"],
];

pub struct Report {
    pub forecast: Forecast,
    pub goals: Vec<String>,
    pub kinds: Vec<StrategyKind>,
    pub caveats: Vec<Caveat>,
}

impl Report {
    pub fn view(self, comparison: &Comparison) -> AnyView {
        let all = &comparison.outcomes[0].all;
        let error = comparison.outcomes.iter().filter_map(|outcome| outcome.all.error(0.5)).max();
        let error = error.map(|days| {
            format!("; the even-odds date is good to ±{}", counted(days, "day", "days"))
        });
        let outcomes =
            comparison.outcomes.iter().enumerate().map(|(at, outcome)| self.outcome(at, outcome));
        view! {
            <p class="answer second">
                {comparison.verdict().map_or_else(|| self.when(all), |verdict| self.verdict(verdict, all))}
            </p>
            <p class="muted">
                "Simulated over "
                <data data-figure="forecast-accounts" value=comparison.accounts>{grouped(comparison.accounts)}</data>
                {format!(" accounts{}.", error.unwrap_or_default())}
                <Caveats caveats=self.caveats.clone() />
            </p>
            <div class="strategies">{outcomes.collect_view()}</div>
            {(comparison.outcomes.len() > 1).then(|| self.chart(comparison))}
            <Explanation lines=self.forecast.working() caveats=self.caveats.clone() />
        }
        .into_any()
    }

    fn never(&self, dates: &Dates) -> AnyView {
        let why =
            dates.held_back_by().map_or("", |(resource, _)| self.forecast.why_never(resource));
        view! { "At even odds, " <em>"never at this income"</em> {format!(": {why}.")} }.into_any()
    }

    fn when(&self, all: &Dates) -> AnyView {
        let Some(day) = all.day(0.5) else { return self.never(all) };
        let last = all
            .held_back_by()
            .map(|(resource, _)| format!(" The longest wait is for {}.", resource.slug()));
        let when = if day == 0 {
            "today".to_owned()
        } else {
            format!("in {}", counted(day, "day", "days"))
        };
        view! { "Even odds of having it all " <em>{when}</em> "." {last} }.into_any()
    }

    fn verdict(&self, verdict: Verdict, first: &Dates) -> AnyView {
        match verdict {
            Verdict::Neither => self.never(first),
            Verdict::Wins { strategy, by_days, share, .. } => {
                let margin = by_days.map_or("outright".to_owned(), |days| {
                    format!("by {}", counted(days, "day", "days"))
                });
                let rest =
                    format!(" at even odds, and is the sooner in {} of accounts.", percent(share));
                view! { {format!("“{}” wins ", self.kinds[strategy])} <em>{margin}</em> {rest} }
                    .into_any()
            }
            _ => {
                view! { "At even odds these two are " <em>"too close to call"</em> "." }.into_any()
            }
        }
    }

    fn outcome(&self, at: usize, outcome: &Outcome) -> AnyView {
        let date = |dates: &Dates, level| dates.day(level).map_or("never".to_owned(), date_in);
        let held = |dates: &Dates| match dates.held_back_by() {
            Some((resource, share)) => {
                format!("{resource} ({})", percent((share * 100.0).round() / 100.0))
            }
            None => "Nothing".to_owned(),
        };
        let tiles = LEVELS.iter().zip(FIGURES[at]).filter_map(|((level, label), name)| {
            let day = outcome.all.day(*level)?;
            Some(figure(name, label, day, date_in(day)))
        });
        let all = (self.goals.len() > 1).then(|| ("All together".to_owned(), &outcome.all));
        let rows =
            self.goals.iter().cloned().zip(&outcome.goals).chain(all).map(|(name, dates)| {
                [name, held(dates)].into_iter().chain(LEVELS.map(|(level, _)| date(dates, level)))
            });
        let name = self.kinds[at].name();
        let table = Table::new(format!("Dates: {name}"))
            .text(["Goal", "Held back by"])
            .numbers(["10%", "50%", "90%"]);
        view! {
            <div>
                {(self.kinds.len() > 1).then(|| view! { <h3>{name}</h3> })}
                <div class="figures">{tiles.collect_view()}</div>
                {table.rows(rows).view()}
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
