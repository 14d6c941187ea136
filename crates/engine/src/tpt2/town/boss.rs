//! The bosses of the Statue of Cubos.

use super::{TownError, constant};
use crate::{
    Caveat, Report,
    amount::{Limits, counted, decimal},
    table::Row,
    tpt2::table,
};

const POINTS: Caveat = Caveat {
    label: "single-source",
    detail: "The rule is from the patch notes of February 2021, and is read as percentage points. \
             The chance at the first win is unpublished.",
};

#[derive(Debug, Clone, PartialEq)]
pub struct Boss {
    pub name: String,
    pub elements: String,
    pub fight: String,
    pub controls: Vec<String>,
    pub upgrades: Vec<String>,
    pub tip: String,
}

impl Boss {
    pub const CHANCE: Limits = Limits::decimal("The chance", 0.0, 100.0).in_percent();

    /// In the order that they are met.
    pub fn all() -> Vec<Self> {
        let list = |row: &Row, column| row.text(column).split(';').map(String::from).collect();
        let boss = |row: &Row| Self {
            name: row.get("boss"),
            elements: row.get("elements"),
            fight: row.get("fight"),
            controls: list(row, "controls"),
            upgrades: list(row, "upgrades"),
            tip: row.get("tip"),
        };
        table!("town/bosses").rows().map(boss).collect()
    }

    /// The wins until a boss drops its artifact, from the percentage at the next win if that is known.
    pub fn artifact(chance: Option<f64>) -> Result<Report, TownError> {
        let step = constant("artifact_percent_per_win");
        let first = Self::CHANCE.check(chance.unwrap_or(0.0))?;
        let most = ((100.0 - first) / step).ceil() as u32 + 1;
        let (mut mean, mut lacking) = (0.0, 1.0);
        for wins in 0..most {
            mean += lacking;
            lacking *= 1.0 - (first + f64::from(wins) * step) / 100.0;
        }
        let wins = format!("{} {}", decimal(mean, 1), if mean < 1.05 { "win" } else { "wins" });
        let mut report = Report::new(match chance {
            Some(_) => format!("A boss drops its artifact after *{wins}* on average."),
            None => format!("At worst, a boss drops its artifact after *{wins}* on average."),
        });
        report.notes.push(format!("It is certain within {}.", counted(most, "win", "wins")));
        if chance.is_none() {
            report.notes.push("That starts from 0%, as your chance is unknown.".to_owned());
        }
        let label = if chance.is_some() { "Wins on average" } else { "Wins on average, from 0%" };
        report.figure("mean-wins", label, mean, |wins| decimal(wins, 1));
        report.figure("most-wins", "At most", f64::from(most), |wins| decimal(wins, 0));
        report.lines.push(format!(
            "Each win adds {step}% to the chance. The average adds up, for each win, the chance \
             that it is still needed."
        ));
        report.caveats.push(POINTS);
        Ok(report)
    }
}
