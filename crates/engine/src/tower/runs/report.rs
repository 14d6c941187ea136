//! Battle reports as they are pasted. Rows are found by label, as every version adds some.

use super::{
    MAX_RUNS, RunFile,
    fields::Fields,
    labels::{self, Field},
    length::seconds,
};
use crate::{Named, dates::DateOrder, text::decode, tower::TowerError};

/// Text with fewer known rows than this is something else that mentions a tier or a wave.
const LEAST_ROWS: usize = 3;

pub(super) fn read(bytes: &[u8]) -> Result<Option<RunFile>, TowerError> {
    // Chats and notes apps put no-break spaces inside labels too.
    let text = decode(bytes).replace("\r\n", "\n").replace(['\u{A0}', '\u{202F}'], " ");
    let (mut reports, mut heading, mut unknown_times) = (Vec::<Fields>::new(), "", 0);
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        let (label, value) = split(line);
        if label.is_empty() {
            continue;
        }
        let field = labels::in_report(heading, label);
        if value.is_empty() {
            heading = label;
        }
        let Some(field) = field.filter(|field| !value.is_empty() || is_heading(*field)) else {
            unknown_times += usize::from(
                value.ends_with('s') && value.contains("m ") && seconds(value).is_some(),
            );
            continue;
        };
        if reports.last().is_none_or(|report| starts_another(report, field)) {
            if reports.len() == MAX_RUNS {
                return Err(TowerError::TooManyRuns);
            }
            reports.push(Fields::new(number));
        }
        reports.last_mut().expect("there is one by now").offer(field, value.into());
    }
    if unknown_times > 0 && reports.iter().all(|report| !report.has(Field::RealTime)) {
        return Err(TowerError::ReportLanguage(labels::languages()));
    }
    if reports.iter().all(|report| report.count() < LEAST_ROWS) {
        return Ok(None);
    }
    let mut file = RunFile::default();
    reports.into_iter().for_each(|report| report.add_to(&mut file, DateOrder::default()));
    Ok(Some(file))
}

fn is_heading(field: Field) -> bool {
    matches!(field, Field::BattleReport | Field::Currencies)
}

/// An opening row after a later one does, and so does a second Real Time, for a report that has lost its top.
fn starts_another(report: &Fields, field: Field) -> bool {
    match field {
        Field::RealTime => report.has(field),
        _ => {
            field < Field::RealTime
                && Field::all()[field as usize..].iter().any(|later| report.has(*later))
        }
    }
}

/// A row's label and value. The tab between them may have become spaces, or a spreadsheet's separator.
fn split(line: &str) -> (&str, &str) {
    let is_padding = |c: char| c.is_whitespace() || "\"`*>|;,:\u{FEFF}".contains(c);
    let line = line.trim_matches(is_padding);
    let gaps = [
        line.find(|c: char| c != ' ' && is_padding(c)),
        line.find("  "),
        line.find(|c: char| c.is_ascii_digit() || c == '$'),
    ];
    let mut end = gaps.into_iter().flatten().min().unwrap_or(line.len());
    // After one space, a date's month looks like more of its label.
    if let Some((label, _)) = line[..end].trim_end().rsplit_once(' ')
        && labels::in_report("", label) == Some(Field::Date)
    {
        end = label.len();
    }
    // A sign belongs to its number.
    let label = line[..end].trim_end_matches('-');
    (label.trim_end(), line[label.len()..].trim_start_matches(is_padding))
}
