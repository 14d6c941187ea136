//! Battle reports as they are pasted. Rows are found by label, as every version adds some.

use jiff::{Span, SpanTotal, Unit};

use super::{Finds, Run, combat::CombatRows};
use crate::{
    Named,
    amount::{AmountError, Limits},
    text::{decode, excerpt},
    tower::{ModuleType, PerType, TowerError, suffixes},
};

/// In lower case, since capitals changed between versions.
const LABELS: [&str; 19] = [
    "battle report",
    "battle date",
    "game time",
    "real time",
    "tier",
    "wave",
    "coins earned",
    "reroll shards earned",
    "reroll shards fetched",
    "cannon shards",
    "armor shards",
    "generator shards",
    "core shards",
    "common modules",
    "rare modules",
    "gems",
    "fetch gems",
    "boss",
    "currencies",
];
/// A report opens with the first three labels, in order. One of them after a later row starts the next report.
const OPENERS: usize = 3;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("it has no {0} row. It may be cut off, or not in English.")]
    MissingRow(&'static str),
    #[error("Real Time “{0}” is not like 10h 41m 1s.")]
    NotATime(String),
}

/// A report that was left out, and why.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("Report {number}, from line {line}: {error}")]
pub struct BadReport {
    pub number: usize,
    pub line: usize,
    pub error: ReportError,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct BattleReports {
    pub runs: Vec<Run>,
    pub errors: Vec<BadReport>,
}

struct Rows<'a> {
    first_line: usize,
    values: [Option<&'a str>; LABELS.len()],
    combat: CombatRows<'a>,
}

impl BattleReports {
    pub const MAX_BYTES: usize = 4 * 1024 * 1024;

    pub fn read(bytes: &[u8]) -> Result<Self, TowerError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(TowerError::ReportsTooLarge(Self::MAX_BYTES >> 20));
        }
        // Chats and notes apps put no-break spaces inside labels too.
        let text = decode(bytes).replace("\r\n", "\n").replace(['\u{A0}', '\u{202F}'], " ");
        let mut all: Vec<Rows> = Vec::new();
        for (line, number) in text.split(['\n', '\r']).zip(1..) {
            all.last_mut().into_iter().for_each(|rows| rows.combat.read(line));
            let Some((label, value)) = row(line, &LABELS) else { continue };
            let is_over = |rows: &Rows| match label {
                ..OPENERS => rows.values[label..].iter().any(Option::is_some),
                // A second Real Time starts one too, for a report that has lost its first rows.
                OPENERS => rows.values[label].is_some(),
                _ => false,
            };
            if all.last().is_none_or(is_over) {
                all.push(Rows {
                    first_line: number,
                    values: Default::default(),
                    combat: CombatRows::default(),
                });
            }
            // Labels repeat in later sections; the first counts.
            all.last_mut().map(|rows| rows.values[label].get_or_insert(value));
        }
        let mut reports = Self::default();
        for (rows, number) in all.iter().zip(1..) {
            match rows.run() {
                Ok(run) => reports.runs.push(run),
                Err(error) => {
                    reports.errors.push(BadReport { number, line: rows.first_line, error })
                }
            }
        }
        Ok(reports)
    }
}

/// A known label's position, and its value. Tabs may have become spaces, or a spreadsheet's separators.
pub(super) fn row<'a>(line: &'a str, labels: &[&str]) -> Option<(usize, &'a str)> {
    let padding = |c: char| c.is_whitespace() || "\"`*>|;,:\u{FEFF}".contains(c);
    let line = line.trim_matches(padding);
    labels.iter().enumerate().find_map(|(index, label)| {
        let rest =
            line.get(label.len()..).filter(|_| line[..label.len()].eq_ignore_ascii_case(label))?;
        let value = rest.trim_start_matches(padding);
        // After one space, a word is more of some other label: `Wave Skip`.
        let is_one_space = rest.len() - value.len() == 1 && rest.starts_with(' ');
        let continues = is_one_space
            && *label != "battle date"
            && value.starts_with(|c: char| !c.is_ascii_digit());
        (rest.is_empty() || value.len() < rest.len() && !continues).then_some((index, value))
    })
}

impl Rows<'_> {
    fn text(&self, label: &str) -> Option<&str> {
        self.values[LABELS.iter().position(|known| known.eq_ignore_ascii_case(label))?]
    }

    fn required(&self, label: &'static str) -> Result<&str, ReportError> {
        self.text(label).ok_or(ReportError::MissingRow(label))
    }

    fn optional(&self, label: &'static str) -> Result<Option<f64>, ReportError> {
        self.text(label).map(|text| number(text, Run::amount(label))).transpose()
    }

    fn run(&self) -> Result<Run, ReportError> {
        let (time, tier) = (self.required("Real Time")?, self.required("Tier")?);
        let seconds = seconds(time).ok_or_else(|| ReportError::NotATime(excerpt(time)))?;
        let is_v28 =
            self.text("Currencies").is_some() || self.text("Reroll Shards Fetched").is_some();
        let (gems, fetched) = (self.optional("Gems")?, self.optional("Fetch Gems")?);
        Ok(Run {
            date: self.text("Battle Date").map(excerpt),
            tier: number(tier.trim_end_matches('+'), Run::TIER)? as u32,
            is_tournament: tier.ends_with('+'),
            wave: number(self.required("Wave")?, Run::WAVE)? as u32,
            seconds: Run::SECONDS.check(seconds)? as u32,
            coins: number(self.required("Coins Earned")?, Run::COINS)?,
            reroll_shards: number(
                self.required("Reroll Shards Earned")?,
                Run::amount("Reroll Shards Earned"),
            )?,
            bosses: self.optional("Boss")?,
            finds: self.finds(is_v28)?,
            // `Gems` is the total in the v28 layout, and the Guardian's alone before it.
            fetched_gems: if is_v28 { fetched } else { gems },
            other_gems: gems
                .filter(|_| is_v28)
                .map(|gems| (gems - fetched.unwrap_or(0.0)).max(0.0)),
            combat: self
                .combat
                .combat(self.text("Game Time").and_then(self::seconds), self.optional("Boss")?),
        })
    }

    fn finds(&self, is_everything: bool) -> Result<Option<Finds>, ReportError> {
        let (Some(commons), Some(rares)) =
            (self.optional("Common Modules")?, self.optional("Rare Modules")?)
        else {
            return Ok(None);
        };
        let mut shards = PerType::default();
        let labels = ["Cannon Shards", "Armor Shards", "Generator Shards", "Core Shards"];
        for (module_type, label) in ModuleType::all().iter().zip(labels) {
            shards[*module_type] = number(self.required(label)?, Run::amount(label))?;
        }
        Ok(Some(Finds { shards, commons, rares, is_everything }))
    }
}

pub(super) fn number(text: &str, limits: Limits) -> Result<f64, ReportError> {
    Ok(suffixes().read(text.trim_start_matches(['$', 'x']), limits)?)
}

/// `2d 9h 35m 20s` with any leading parts left out, or `9:35:20`.
pub(in crate::tower) fn seconds(text: &str) -> Option<f64> {
    let span: Span =
        text.to_ascii_lowercase().parse().ok().filter(|span: &Span| !span.is_negative())?;
    Some(span.total(SpanTotal::from(Unit::Second).days_are_24_hours()).ok()?.floor())
}
