//! The rows of an experiment's table: each field's key, limits, start and source.

use super::{LabError, Slug, advice::Topic, slug::slugs};
use crate::{
    Confidence,
    amount::Limits,
    table::{Row, Table},
};

slugs! {
    pub enum Role {
        /// A slider or a choice that the game itself has.
        Control = "control",
        /// A level that is bought.
        Upgrade = "upgrade",
        /// The times that a prestige option was chosen.
        Prestige = "prestige",
        /// What play changes, and the player may type in.
        Progress = "progress",
        /// The furthest that the player has ever got. Nothing but an edit to it takes that back.
        Record = "record",
        /// A rate, a price or a disputed rule.
        Constant = "constant",
        /// The input of a solver or an [`Analysis`](super::Analysis).
        Form = "form",
        /// What only play changes.
        Hidden = "hidden",
    }
}

#[derive(Debug)]
pub enum Kind {
    Number(Limits),
    /// Left empty, it reads as infinity: no limit.
    Optional(Limits),
    /// Slugs and names.
    Choice(Vec<(&'static str, &'static str)>),
    Text,
}

#[derive(Debug)]
pub struct Field {
    /// Its name in saves and addresses.
    pub key: &'static str,
    pub label: &'static str,
    pub role: Role,
    pub kind: Kind,
    /// Whether nobody has published it, so that its start is made up.
    pub is_example: bool,
    /// `None` unless it is a published constant.
    pub confidence: Option<Confidence>,
    /// The first advice that must wait for the player to enter it.
    pub(super) needed_for: Option<Topic>,
    /// How many values it holds. A board has one for each cell.
    pub(super) count: usize,
    /// As an address writes it.
    pub start: &'static str,
}

/// Each table is loaded once, so a field is equal only to itself.
impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The rows that every table starts with.
const COMMON: &str = "key,label,role,kind,start,min,max,count,confidence,needed_for
seconds,Time played,hidden,decimal,0,0,1e308,,,
seed,Seed,hidden,whole,1,0,1e15,,,
rolls,Rolls made,hidden,whole,0,0,1e15,,,
";

const LONGEST_TEXT: usize = 20_000;

pub(super) fn read_table(csv: &'static str) -> Vec<Field> {
    let read = |csv| Vec::from_iter(Table::parse(csv).rows().map(|row| Field::from_row(row, csv)));
    [COMMON, csv].into_iter().flat_map(read).collect()
}

impl Field {
    fn from_row(row: &Row, csv: &'static str) -> Self {
        // Borrowed from the built-in text, because `Limits` needs a name that lives for ever.
        let text = |column: &str| {
            let mut copies = csv.matches(row.text(column));
            copies.next().expect("no cell holds a quotation mark")
        };
        let (label, is_example) = (text("label"), text("confidence") == "example");
        let limits =
            |new: fn(&'static str, f64, f64) -> Limits| new(label, row.get("min"), row.get("max"));
        let choice = |choice: &'static str| choice.split_once('=').expect("slug=Name");
        Self {
            key: text("key"),
            label,
            role: Role::from_slug(text("role")).expect("a role"),
            kind: match text("kind") {
                "whole" => Kind::Number(limits(Limits::whole)),
                "decimal" => Kind::Number(limits(Limits::decimal)),
                "percent" => Kind::Number(limits(Limits::decimal).in_percent()),
                "optional" => Kind::Optional(limits(Limits::whole)),
                "text" => Kind::Text,
                choices => Kind::Choice(choices.split('|').map(choice).collect()),
            },
            is_example,
            confidence: if is_example { None } else { row.optional("confidence") },
            needed_for: row.optional("needed_for"),
            count: row.optional("count").unwrap_or(1),
            start: text("start"),
        }
    }

    pub(super) fn limits(&self) -> Option<Limits> {
        match self.kind {
            Kind::Number(limits) | Kind::Optional(limits) => Some(limits),
            _ => None,
        }
    }

    /// The highest number that it takes.
    pub(super) fn max(&self) -> f64 {
        self.limits().map_or(f64::INFINITY, |limits| limits.max())
    }

    /// Like the game's own numbers, ours stop at their limits.
    pub(super) fn clamp(&self, number: f64) -> f64 {
        debug_assert!(!number.is_nan(), "{} is not a number", self.key);
        let Kind::Number(limits) = self.kind else { return number };
        let number = if limits.is_whole() { number.floor() } else { number };
        // Adding 0 turns -0 into 0.
        number.max(limits.min()).min(limits.max()) + 0.0
    }

    pub(super) fn check_length(&self, text: &str) -> Result<(), LabError> {
        match text.len() > LONGEST_TEXT {
            true => Err(LabError::TooLong { label: self.label, most: LONGEST_TEXT }),
            false => Ok(()),
        }
    }
}
