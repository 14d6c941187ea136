//! The plan's one date, from the whole forecast.

use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Daily, Dates},
};
use towerwright_kit::{Answer, Chart, date_in, month_in};

use super::result::ForecastView;

impl ForecastView {
    /// `notes` follow what the player is waiting for.
    pub fn headline(&self, all: &Dates, notes: Vec<String>) -> Answer {
        let subject = match &self.goals[..] {
            [goal] => goal.clone(),
            [_, _] => "Both goals".to_owned(),
            goals => format!("All {} goals", goals.len()),
        };
        let refusal = self.ask(all).or_else(|| all.day(0.5).is_none().then(|| self.never(all)));
        let day = all.day(0.5).filter(|_| refusal.is_none());
        let sentence = match day {
            None => format!("{subject}. {}", refusal.unwrap_or_default()),
            Some(0) => format!("{subject}: likely *today*"),
            Some(day) => format!("{subject} by *{}*", date_in(day)),
        };
        let spread = day.map(|day| match (day, all.day(0.9)) {
            (0, Some(0)) => "What you hold does it even if you are unlucky.".to_owned(),
            (0, Some(late)) => format!(
                "What you hold typically does it, or it takes {} if unlucky.",
                counted(late, "day", "days")
            ),
            (0, None) => "What you hold typically does it.".to_owned(),
            (day, Some(late)) => format!(
                "Typically {}, or {} if unlucky.",
                counted(day, "day", "days"),
                grouped(late)
            ),
            (day, None) => format!("Typically {}.", counted(day, "day", "days")),
        });
        let waiting = all.held_back_by().filter(|_| day != Some(0)).map(|(resource, _)| {
            format!("You are waiting for {}.", resource.name().to_ascii_lowercase())
        });
        let blanks = day.filter(|day| *day > 0 && !self.blanks.is_empty()).map(|_| {
            format!("Your {} are not entered, so it may be sooner.", Daily::list(&self.blanks))
        });
        let error = day
            .filter(|day| *day > 0)
            .and(all.error(0.5))
            .map(|days| format!("Simulated, ±{}.", counted(days, "day", "days")));
        Answer::new(sentence)
            .notes([spread, waiting, blanks].into_iter().flatten().chain(notes).chain(error))
            .charts(day.and_then(|_| chart(all)))
            .explained(Vec::new(), self.caveats.clone())
    }
}

/// With no line yet, from today to this day.
pub(super) fn chart_to(last: u64) -> Chart {
    let in_full = |day| format!("{} (day {})", date_in(day), grouped(day));
    Chart::new(
        "Chance of having it all, by date",
        "Date",
        0..=last,
        &|day| month_in(day, last),
        &in_full,
    )
}

fn chart(all: &Dates) -> Option<Chart> {
    let last = all.day(0.98).or(all.day(0.5)).filter(|day| *day > 0)?;
    let chart = chart_to(last);
    let mark = |chart: Chart, (level, name): (f64, &str)| match all
        .day(level)
        .filter(|day| (1..=last).contains(day))
    {
        Some(day) => chart.mark(day, all.chance_by(day), name.to_owned()),
        None => chart,
    };
    Some(
        [(0.5, "Typical"), (0.9, "Unlucky")]
            .into_iter()
            .fold(chart.line("Chance", &|day| all.chance_by(day)), mark),
    )
}
