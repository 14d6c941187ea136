//! A game's tables as the player sees them, and the cells of them that the player may override.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    amount::{AmountError, Limits, Suffixes},
    table::{Row, Table},
    text::{excerpt, slug},
};

/// The values that the player has put in place of published ones, by setting key.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides(BTreeMap<String, f64>);

impl Overrides {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, setting: &Setting) -> Option<f64> {
        self.0.get(&setting.key).copied()
    }

    /// Rule by rule.
    pub(crate) fn merge(&mut self, versions: crate::Versions<Self>) {
        versions.of(|overrides| &overrides.0).entries(&mut self.0);
    }

    /// `None`, or the published value, resets it.
    pub fn set(&mut self, setting: &Setting, value: Option<f64>) {
        match value.filter(|value| *value != setting.published) {
            Some(value) => self.0.insert(setting.key.clone(), value),
            None => self.0.remove(&setting.key),
        };
    }
}

/// The form that [`Rulebook::read`] reads.
impl std::fmt::Display for Overrides {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // Three decimals after a dot would be ambiguous with thousands, so such a value gets a fourth.
        let item = |(key, value): (&String, &f64)| match value.to_string() {
            text if text.len() > 30 => format!("{key}:{value:e}"),
            text if text.split_once('.').is_some_and(|(_, d)| d.len() == 3) => {
                format!("{key}:{text}0")
            }
            text => format!("{key}:{text}"),
        };
        f.write_str(&self.0.iter().map(item).collect::<Vec<_>>().join(","))
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum OverrideError {
    #[error("There is no rule called “{0}” to override. The Rules page lists them.")]
    Unknown(String),
    #[error("The override for “{0}” cannot be used. {1}")]
    Amount(String, AmountError),
}

/// A cell that may be overridden. Its key is public, like an address.
#[derive(Debug, Clone, PartialEq)]
pub struct Setting {
    pub key: String,
    pub label: String,
    pub published: f64,
    pub limits: Limits,
    row: usize,
    column: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct RuleTable {
    pub title: String,
    /// The game version that it was read from.
    pub version: String,
    pub confidence: String,
    pub sources: String,
    pub settings: Vec<Setting>,
    name: &'static str,
    text: &'static str,
}

impl RuleTable {
    /// As published, with the headings first.
    pub fn cells(&self) -> Vec<Vec<String>> {
        Table::parse(self.text).cells()
    }
}

#[derive(Debug)]
pub struct Rulebook {
    tables: Vec<RuleTable>,
    suffixes: &'static Suffixes,
}

impl Rulebook {
    /// `texts` has each table by name. A row of `overridable` stands for one cell, or with no `row` for a
    /// whole column; `{0}` and `{1}` in its key and label are that row's first cells.
    pub(crate) fn new(
        texts: &[(&'static str, &'static str)],
        sources: &Table,
        overridable: &Table,
        suffixes: &'static Suffixes,
    ) -> Self {
        let table = |&(name, text): &(&'static str, &'static str)| {
            let source = sources.row(name);
            let entries = overridable.rows().filter(|row| row.text("table") == name);
            RuleTable {
                title: source.get("title"),
                version: source.get("game_version"),
                confidence: source.get("confidence"),
                sources: source.get("sources"),
                settings: entries.flat_map(|row| settings(row, &Table::parse(text))).collect(),
                name,
                text,
            }
        };
        Self { tables: texts.iter().map(table).collect(), suffixes }
    }

    pub fn tables(&self) -> &[RuleTable] {
        &self.tables
    }

    pub fn suffixes(&self) -> &'static Suffixes {
        self.suffixes
    }

    fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.tables.iter().flat_map(|table| &table.settings)
    }

    fn setting(&self, key: &str) -> Result<&Setting, OverrideError> {
        self.settings()
            .find(|setting| setting.key == key)
            .ok_or(OverrideError::Unknown(excerpt(key)))
    }

    /// Each that is overridden, with its value.
    pub fn overridden(&self, overrides: &Overrides) -> Vec<(&Setting, f64)> {
        self.settings().filter_map(|setting| Some((setting, overrides.get(setting)?))).collect()
    }

    /// For a [`Part`](crate::Part).
    pub(crate) fn rows(&self, overrides: &Overrides) -> Vec<(String, String)> {
        let row = |(setting, value): (&Setting, f64)| {
            (setting.label.clone(), self.suffixes().exact(value))
        };
        self.overridden(overrides).into_iter().map(row).collect()
    }

    /// Reads a list of `key:value`.
    pub fn read(&self, text: &str) -> Result<Overrides, OverrideError> {
        let mut overrides = Overrides::default();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let (key, value) = item.split_once(':').unwrap_or((item, ""));
            let setting = self.setting(&slug(key))?;
            let value = self.suffixes.read(value, setting.limits);
            overrides.set(setting, Some(value.map_err(|error| setting.error(error))?));
        }
        Ok(overrides)
    }

    pub(crate) fn check(&self, overrides: &Overrides) -> Result<(), OverrideError> {
        overrides.0.iter().try_for_each(|(key, value)| {
            let setting = self.setting(key)?;
            setting.limits.check(*value).map(drop).map_err(|error| setting.error(error))
        })
    }

    pub(crate) fn apply(&self, overrides: &Overrides, name: &str, table: &mut Table) {
        for setting in
            self.tables.iter().filter(|table| table.name == name).flat_map(|table| &table.settings)
        {
            if let Some(value) = overrides.get(setting) {
                table.set(setting.row, &setting.column, &value.to_string());
            }
        }
    }
}

impl Setting {
    fn error(&self, error: AmountError) -> OverrideError {
        OverrideError::Amount(self.label.clone(), error)
    }
}

fn settings(entry: &Row, table: &Table) -> Vec<Setting> {
    let (min, max, column) = (entry.get("min"), entry.get("max"), entry.text("column"));
    let limits = match entry.text("kind") {
        "whole" => Limits::whole("The value", min, max),
        "percent" => Limits::decimal("The value", min, max).in_percent(),
        _ => Limits::decimal("The value", min, max),
    };
    let setting = |(index, row): (usize, &Row)| {
        ["", row.cell(0)].contains(&entry.text("row")).then_some(())?;
        let filled =
            |part| entry.text(part).replace("{0}", row.cell(0)).replace("{1}", row.cell(1));
        let mut label = filled("label").replace("-plus", "+");
        label[..1].make_ascii_uppercase();
        let (key, published) = (slug(&filled("key")), row.optional(column)?);
        Some(Setting { key, label, published, limits, row: index, column: column.to_owned() })
    };
    table.rows().enumerate().filter_map(setting).collect()
}
