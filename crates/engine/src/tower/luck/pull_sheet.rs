//! A sheet with a ten-pull in each row: a date, commons, rares and the epics' names, among any other columns.

use std::collections::BTreeMap;

use super::{
    PullLog,
    pull_log::{WrittenPull, count},
};
use crate::{
    cells::{Cells, Row, header},
    dates::{DateOrder, WrittenDate},
    text::{excerpt, slug},
    tower::{TowerError, sheet::modules_named},
};

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Date,
    Commons,
    Rares,
    /// Their count, or their names.
    Epics,
}

/// A heading with one of these words is over a sum or a rate.
const SUMMARY_WORDS: [&str; 7] = ["total", "totals", "rate", "average", "avg", "pity", "since"];

fn heading(cell: &str) -> Option<Heading> {
    let words = slug(&excerpt(cell));
    let has = |among: &[&str]| words.split('-').any(|word| among.contains(&word));
    Some(match () {
        () if cell.contains('%') || has(&SUMMARY_WORDS) || words.split('-').count() > 3 => {
            return None;
        }
        () if has(&["date", "day", "timestamp"]) => Heading::Date,
        () if has(&["common", "commons", "commoncount"]) => Heading::Commons,
        () if has(&["rare", "rares", "rarecount"]) => Heading::Rares,
        () if has(&[
            "epic",
            "epics",
            "epicmodules",
            "name",
            "names",
            "module",
            "modules",
            "mod",
            "mods",
        ]) =>
        {
            Heading::Epics
        }
        () => return None,
    })
}

fn is_date(cell: &str) -> bool {
    [DateOrder::MonthFirst, DateOrder::DayFirst]
        .into_iter()
        .any(|order| WrittenDate::read(cell, order).is_some())
}

fn is_count(cell: &str) -> bool {
    !cell.is_empty() && count(cell).is_ok()
}

/// Where the date, the commons and the rares are.
struct Columns {
    fixed: [usize; 3],
    /// The header's position, if there is one.
    top: Option<usize>,
}

impl Columns {
    fn find(head: &[Row]) -> Option<Self> {
        let place = |row: &Row, wanted| {
            row.filled().find(|(_, cell)| heading(cell) == Some(wanted)).map(|(at, _)| at)
        };
        let dated = |row: &Row| row.filled().find(|(_, cell)| is_date(cell)).map(|(at, _)| at);
        if let Some((top, (commons, rares))) =
            header(head, |row| place(row, Heading::Commons).zip(place(row, Heading::Rares)))
        {
            let date = place(&head[top], Heading::Date)
                .or_else(|| head[top + 1..].iter().find_map(dated))?;
            return Some(Self { fixed: [date, commons, rares], top: Some(top) });
        }
        let is_pull = |row: &Row, date: usize| {
            is_count(row.cell(date + 1)) && count(row.cell(date + 2)).is_ok()
        };
        let date = head.iter().find_map(|row| dated(row).filter(|date| is_pull(row, *date)))?;
        Some(Self { fixed: [date, date + 1, date + 2], top: None })
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Option<PullLog>, TowerError> {
    let cells = Cells::new(bytes, &|cell| {
        is_count(cell)
            || !cell.contains(['\t', ';', ',', '|']) && (heading(cell).is_some() || is_date(cell))
    });
    let Some(columns) = Columns::find(&cells.head()) else { return Ok(None) };
    let rows = Some(cells)
        .filter(|_| bytes.len() <= PullLog::MAX_BYTES)
        .and_then(|cells| cells.all(PullLog::MAX_BYTES));
    let rows = rows.ok_or(TowerError::PullLogTooLarge(PullLog::MAX_BYTES >> 20))?;
    let mut pulls: Vec<(&Row, WrittenPull)> = Vec::new();
    for row in &rows {
        let [date, commons, rares] = columns.fixed.map(|at| row.cell(at));
        let has_counts =
            [commons, rares].iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        let is_meant =
            has_counts || !commons.is_empty() && date.starts_with(|c: char| c.is_ascii_digit());
        // A day's pulls often share one date, in the first of their rows. A row of sums has none either.
        let date = match pulls.last() {
            Some((_, above)) if date.is_empty() && count(commons).and(count(rares)).is_ok() => {
                above.date
            }
            _ => date,
        };
        if is_meant && !date.is_empty() && !row.is_total() {
            pulls.push((
                row,
                WrittenPull { line: row.line, date, commons, rares, names: Vec::new() },
            ));
        }
    }
    let places = name_columns(&pulls, &columns, columns.top.map(|top| &rows[top]));
    let named = pulls.into_iter().map(|(row, pull)| WrittenPull {
        names: places.iter().flat_map(|at| names(row.cell(*at))).collect(),
        ..pull
    });
    Ok(Some(PullLog::new(&Vec::from_iter(named))))
}

fn names(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';', '&', '\n'])
        .map(str::trim)
        .filter(|name| name.contains(char::is_alphabetic))
}

/// Notes, banners and totals stand beside every row. Names of epics stand only beside the pulls that had one.
fn name_columns(pulls: &[(&Row, WrittenPull)], columns: &Columns, top: Option<&Row>) -> Vec<usize> {
    let mut evidence = BTreeMap::<usize, (u32, u32)>::new();
    for (row, pull) in pulls {
        for (at, cell) in row.filled().filter(|(at, _)| !columns.fixed.contains(at)) {
            let Some(name) = names(cell).next() else { continue };
            let (fitting, stray) = evidence.entry(at).or_default();
            match pull.epics() {
                Ok(0) => *stray += 1,
                _ => *fitting += u32::from(!modules_named(name).is_empty()),
            }
        }
    }
    let holds_names =
        |(at, (fitting, stray)): &(usize, (u32, u32))| match top.map_or("", |top| top.cell(*at)) {
            "" => fitting >= stray,
            title => heading(title) == Some(Heading::Epics) && fitting >= stray,
        };
    evidence.into_iter().filter(holds_names).map(|(at, _)| at).collect()
}
