//! The numbers, choices and texts that make up an experiment, as its table declares them.

use std::ops::Range;

use crate::{
    Confidence, UnknownName,
    amount::Limits,
    named::named_enum,
    table::{Row, Table},
    text::slug,
    tpt2::suffixes,
};

use super::LabError;

named_enum! {
    /// Where a field is shown.
    Role is "role" {
        /// A slider or a choice of the game's own.
        Control = "control" "Controls",
        /// A level that is bought.
        Upgrade = "upgrade" "Upgrades",
        /// The times that a prestige option was chosen.
        Prestige = "prestige" "Prestige levels",
        /// What play changes, and the player may type in.
        Progress = "progress" "Progress",
        /// A rate, a price or a disputed rule.
        Constant = "constant" "Rates and prices",
        /// The input of a [`Panel`](super::Panel).
        Form = "form" "Inputs",
        Hidden = "hidden" "Hidden",
    }
}

named_enum! {
    /// What an unknown constant is needed for. Advice on each needs those before it too.
    Use is "use" {
        Time = "time" "the time to a goal",
        Purchase = "purchase" "the best purchase",
        Prestige = "prestige" "the better prestige",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Number(Limits),
    /// Left empty, it reads as infinity: no limit.
    Optional(Limits),
    /// Slugs and names. It reads as the chosen one's position.
    Choice(Vec<(String, String)>),
    Text,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    /// Public, as the name of a parameter.
    pub key: String,
    pub label: String,
    pub role: Role,
    pub kind: Kind,
    /// Whether nobody has published it, so that its start is made up.
    pub is_example: bool,
    /// Of a published one.
    pub confidence: Option<Confidence>,
    pub(super) needed_for: Option<Use>,
    /// Its numbers in a state. A board has several.
    pub(super) slots: Range<usize>,
    pub(super) start: String,
}

/// What every experiment has.
const COMMON: &str = "key,label,role,kind,start,min,max,count,confidence,needed_for
seconds,Time played,hidden,decimal,0,0,1e308,,,
seed,Seed,hidden,whole,1,0,1e15,,,
rolls,Rolls made,hidden,whole,0,0,1e15,,,
";

const LONGEST_TEXT: usize = 20_000;

pub(super) fn fields(table: &str) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for row in [COMMON, table].map(Table::parse).iter().flat_map(Table::rows) {
        let first = fields.last().map_or(0, |field| field.slots.end);
        fields.push(Field::of(row, first));
    }
    fields
}

impl Field {
    fn of(row: &Row, first_slot: usize) -> Self {
        // Limits name their amount for good, and each table is loaded once.
        let name: &'static str = row.get::<String>("label").leak();
        let limits =
            |of: fn(&'static str, f64, f64) -> Limits| of(name, row.get("min"), row.get("max"));
        let kind = match row.text("kind") {
            "whole" => Kind::Number(limits(Limits::whole)),
            "decimal" => Kind::Number(limits(Limits::decimal)),
            "percent" => Kind::Number(limits(Limits::decimal).in_percent()),
            "optional" => Kind::Optional(limits(Limits::whole)),
            "text" => Kind::Text,
            choices => {
                let pair = |choice: &str| {
                    choice.split_once('=').map(|(slug, name)| (slug.into(), name.into()))
                };
                Kind::Choice(
                    choices.split('|').map(|choice| pair(choice).expect("slug=Name")).collect(),
                )
            }
        };
        let is_example = row.text("confidence") == "example";
        Self {
            key: row.get("key"),
            label: name.to_owned(),
            role: row.get("role"),
            is_example,
            confidence: if is_example { None } else { row.optional("confidence") },
            needed_for: row.optional("needed_for"),
            slots: first_slot..first_slot + row.optional("count").unwrap_or(1),
            start: row.get("start"),
            kind,
        }
    }

    pub(super) fn limits(&self) -> Option<Limits> {
        match self.kind {
            Kind::Number(limits) | Kind::Optional(limits) => Some(limits),
            _ => None,
        }
    }

    /// Its numbers from text. Those of a board have `_` between them, and one stands for all.
    pub(super) fn read(&self, text: &str) -> Result<Vec<f64>, LabError> {
        if text.len() > LONGEST_TEXT {
            return Err(
                format!("{} is over the limit of {LONGEST_TEXT} characters.", self.label).into()
            );
        }
        let one = |text: &str| -> Result<f64, LabError> {
            match &self.kind {
                Kind::Optional(_) if text.trim().is_empty() => Ok(f64::INFINITY),
                Kind::Number(limits) | Kind::Optional(limits) => {
                    Ok(suffixes().read(text, *limits)?)
                }
                Kind::Text => Ok(0.0),
                Kind::Choice(choices) => {
                    let at = choices.iter().position(|(own, _)| slug(own) == slug(text));
                    let slugs: Vec<&str> = choices.iter().map(|(slug, _)| slug.as_str()).collect();
                    let advice = || format!("{} is one of {}.", self.label, slugs.join(", "));
                    Ok(at.ok_or_else(|| UnknownName::new("choice", text, advice()))? as f64)
                }
            }
        };
        match self.slots.len() {
            count if count == 1 || !text.contains('_') => Ok(vec![one(text)?; count]),
            count if text.split('_').count() == count => text.split('_').map(one).collect(),
            count => {
                Err(format!("{} takes {count} values, with _ between them.", self.label).into())
            }
        }
    }

    /// What [`Self::read`] reads back exactly.
    pub(super) fn write(&self, numbers: &[f64]) -> String {
        let one = |number: &f64| match (&self.kind, number.to_string()) {
            (Kind::Choice(choices), _) => choices[*number as usize].0.clone(),
            _ if number.is_infinite() => String::new(),
            (_, plain) if plain.len() > 20 => format!("{number:.16e}"),
            // Three decimals would be ambiguous with thousands.
            (_, plain) if plain.split_once('.').is_some_and(|(_, d)| d.len() == 3) => plain + "0",
            (_, plain) => plain,
        };
        let is_even = numbers.iter().all(|number| *number == numbers[0]);
        numbers
            .iter()
            .take(if is_even { 1 } else { usize::MAX })
            .map(one)
            .collect::<Vec<_>>()
            .join("_")
    }
}
