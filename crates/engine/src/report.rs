//! An answer as plain data, so that one view shows those of any game.

use crate::{Caveat, amount::duration, text::listed};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// A sentence, with its key part between asterisks.
    pub answer: String,
    /// What a player should read next.
    pub notes: Vec<String>,
    /// What a player should put right.
    pub warnings: Vec<String>,
    pub figures: Vec<Figure>,
    pub tables: Vec<ReportTable>,
    /// How it is worked out.
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// Public, like an address.
    pub name: &'static str,
    pub label: String,
    /// `None` if it rests on something unknown.
    pub value: Option<f64>,
    pub text: String,
}

/// A table whose first column names its rows.
#[derive(Debug, Clone, PartialEq)]
pub struct ReportTable {
    pub title: &'static str,
    pub headings: Vec<String>,
    /// How many columns, from the first, hold words. The rest hold numbers.
    pub text_columns: usize,
    pub rows: Vec<Vec<String>>,
}

pub(crate) const UNKNOWN: &str = "unknown";

pub(crate) fn time(seconds: Option<f64>) -> String {
    match seconds {
        None => UNKNOWN.to_owned(),
        Some(seconds) if seconds > 0.0 && seconds < 0.01 => "under 0.01 s".to_owned(),
        Some(seconds) => duration(seconds),
    }
}

impl Report {
    pub(crate) fn new(answer: String) -> Self {
        Self { answer, ..Self::default() }
    }

    pub(crate) fn figure(
        &mut self,
        name: &'static str,
        label: &str,
        value: impl Into<Option<f64>>,
        write: fn(f64) -> String,
    ) {
        // The sum of nothing is -0.
        let value = value.into().map(|value| value + 0.0);
        let text = value.map_or(UNKNOWN.to_owned(), write);
        self.figures.push(Figure { name, label: label.to_owned(), value, text });
    }

    /// Of the figure with this name, if it is there and known.
    pub(crate) fn value(&self, name: &str) -> Option<f64> {
        self.figures.iter().find(|figure| figure.name == name)?.value
    }

    pub(crate) fn time(&mut self, name: &'static str, label: &str, value: Option<f64>) {
        self.figure(name, label, value, |seconds| time(Some(seconds)));
    }

    /// Leaves out one with no rows.
    pub(crate) fn table(&mut self, title: &'static str, headings: &[&str], rows: Vec<Vec<String>>) {
        self.table_with_text(title, 1, headings, rows);
    }

    pub(crate) fn table_with_text(
        &mut self,
        title: &'static str,
        text_columns: usize,
        headings: &[&str],
        rows: Vec<Vec<String>>,
    ) {
        let headings = headings.iter().map(|heading| (*heading).to_owned()).collect();
        self.tables.extend((!rows.is_empty()).then_some(ReportTable {
            title,
            headings,
            text_columns,
            rows,
        }));
    }

    /// Asks for those of the named values that are unknown.
    pub(crate) fn ask_for(&mut self, values: &[(&str, Option<f64>)]) {
        let unknown = values.iter().filter(|(_, value)| value.is_none());
        let names: Vec<String> = unknown.map(|(name, _)| (*name).to_owned()).collect();
        if !names.is_empty() {
            self.notes.push(format!("For more figures, enter {}.", listed(&names)));
        }
    }

    pub(crate) fn add_caveat_if(&mut self, applies: bool, caveat: Caveat) {
        self.caveats.extend((applies && !self.caveats.contains(&caveat)).then_some(caveat));
    }
}
