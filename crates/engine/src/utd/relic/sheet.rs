//! The relic inventory to and from a spreadsheet.

use super::{
    Relic, RelicError, RelicRowError, RelicSheetError, Set, Stat,
    spelling::{count_in, means_none, named, number_in, slot_named, stat_in, stat_named},
};
use crate::{
    Named,
    cells::{self, Cells, Row},
    named::not_among,
    text::{excerpt, slug},
    to_csv,
    utd::{Account, Rules, suffixes},
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Column {
    Slot,
    Set,
    Main,
    Level,
    Stars,
    /// Holds this sub-stat's percentage.
    Sub(Stat),
    /// Holds a sub-stat's name, and its percentage unless a `Value` does. With its heading's number.
    AnySub(Option<char>),
    /// The percentage for the `AnySub` with the same number. With no number, for the one to its left.
    Value(Option<char>),
    /// Tells which relic a changed row is. An import equips nothing.
    WornBy,
}

/// A sheet's relics.
#[derive(Debug, Clone, PartialEq)]
pub struct RelicSheet {
    pub relics: Vec<Relic>,
    pub skipped: Vec<RelicRowError>,
    /// For each relic, its unit's name or nothing.
    pub(super) wearers: Vec<String>,
    /// The headings of the first few.
    unread_columns: Vec<String>,
}

const NEEDED: [(Column, &str); 3] =
    [(Column::Slot, "Slot"), (Column::Set, "Set"), (Column::Main, "Main stat")];
const MOST_WARNINGS: usize = 20;
const MOST_NAMED_COLUMNS: usize = 10;

fn column_named(text: &str) -> Option<Column> {
    let name = slug(text);
    let number = name.chars().find(char::is_ascii_digit);
    let name = name.trim_start_matches("relic-").trim_end_matches("-name");
    Some(match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-') {
        "slot" | "piece" | "type" => Column::Slot,
        "set" => Column::Set,
        "main" | "main-stat" | "mainstat" | "primary" | "primary-stat" => Column::Main,
        "value" | "sub-value" => Column::Value(number),
        _ if name.starts_with("sub") && name.ends_with("-value") => Column::Value(number),
        "level" | "lv" | "lvl" => Column::Level,
        "stars" | "star" => Column::Stars,
        "sub" | "sub-stat" | "substat" => Column::AnySub(number),
        "worn-by" => Column::WornBy,
        _ => Column::Sub(stat_named(text).filter(|stat| Stat::SUBS.contains(stat))?),
    })
}

fn header(row: &Row) -> Option<Vec<(usize, Column)>> {
    let mut columns: Vec<(usize, Column)> = Vec::new();
    for (index, column) in row.headings(column_named) {
        // A sub-stat may stand under either of two like headings. Of the rest, the first counts.
        let counts = match column {
            Column::Sub(_) | Column::AnySub(_) => true,
            Column::Value(None) => {
                matches!(columns.last(), Some((left, Column::AnySub(_))) if left + 1 == index)
            }
            _ => columns.iter().all(|(_, earlier)| *earlier != column),
        };
        columns.extend(counts.then_some((index, column)));
    }
    missing_headings(&columns).is_empty().then_some(columns)
}

fn missing_headings(columns: &[(usize, Column)]) -> Vec<&'static str> {
    let missing =
        NEEDED.into_iter().filter(|needed| columns.iter().all(|(_, column)| *column != needed.0));
    missing.map(|needed| needed.1).collect()
}

/// For rows that name a relic set and lack exactly one needed heading, that heading.
fn missing_heading(rows: &[Row]) -> Option<&'static str> {
    let mut missing = rows.iter().map(|row| missing_headings(&row.headings(column_named)));
    let missing = missing.find(|headings| headings.len() == 1)?;
    rows.iter().flat_map(Row::filled).find_map(|(_, cell)| named::<Set>(cell)).map(|_| missing[0])
}

fn unread(header: &Row, columns: &[(usize, Column)]) -> Vec<String> {
    let unread = header.filled().filter(|(index, _)| columns.iter().all(|(read, _)| read != index));
    unread.map(|(_, heading)| excerpt(heading)).collect()
}

fn cell_under<'a>(row: &'a Row, columns: &[(usize, Column)], wanted: Column) -> &'a str {
    columns.iter().find(|(_, column)| *column == wanted).map_or("", |(index, _)| row.cell(*index))
}

fn relic_in(row: &Row, columns: &[(usize, Column)], rules: &Rules) -> Result<Relic, RelicError> {
    let cell = |wanted| cell_under(row, columns, wanted);
    let needed = |column, missing: RelicError| {
        Some(cell(column)).filter(|text| !text.is_empty()).ok_or(missing)
    };
    let slot = slot_named(needed(Column::Slot, RelicError::MissingSlot)?)?;
    let set = needed(Column::Set, RelicError::MissingSet)?;
    let set = named(set).ok_or_else(|| not_among::<Set>(set, "The Relics page lists the sets."))?;
    let mut relic = Relic::new(slot, set, stat_in(needed(Column::Main, RelicError::MissingMain)?)?);
    relic.level = count_in(cell(Column::Level), Relic::LEVEL)?;
    if cell(Column::Stars).contains(['★', '⭐', '*']) || !means_none(cell(Column::Stars)) {
        relic.stars = count_in(cell(Column::Stars), Relic::STARS)?;
    }
    for (index, column) in columns {
        let text = row.cell(*index);
        let (stat, percent) = match column {
            _ if means_none(text) => continue,
            Column::Sub(stat) => (*stat, text),
            Column::AnySub(number) => {
                let is_its_value = |&&(other_index, other): &&(usize, Column)| match other {
                    Column::Value(None) => other_index == index + 1,
                    _ => other == Column::Value(*number),
                };
                let value = columns.iter().find(is_its_value).map(|(index, _)| row.cell(*index));
                (stat_in(text)?, value.unwrap_or(number_in(text)))
            }
            _ => continue,
        };
        if relic.sub(stat).is_some() {
            return Err(RelicError::RepeatedSubStat(stat));
        }
        // The game writes an SPA cut with a minus.
        let percent =
            if stat == Stat::Spa { percent.trim_start_matches(['-', '−']) } else { percent };
        relic.set_sub(stat, Some(suffixes().read(percent, Relic::SUB)?))?;
    }
    rules.check_relic(&relic).map(|()| relic)
}

impl RelicSheet {
    pub(in crate::utd) fn of(relics: Vec<Relic>) -> Self {
        let wearers = vec![String::new(); relics.len()];
        Self { relics, skipped: Vec::new(), wearers, unread_columns: Vec::new() }
    }

    /// `None` if this is no sheet of relics, which has headings for slot, set and main stat.
    pub fn read(bytes: &[u8], rules: &Rules) -> Result<Option<Self>, RelicSheetError> {
        let cells = Cells::new(bytes, &|cell| column_named(cell).is_some());
        let head = cells.head();
        let Some((start, mut columns)) = cells::header(&head, header) else {
            return missing_heading(&head)
                .map_or(Ok(None), |heading| Err(RelicSheetError::MissingHeading(heading)));
        };
        let rows = cells.all(start + 1 + Account::MOST_RELICS);
        let rows = rows.ok_or(RelicSheetError::TooManyRows)?;
        let mut sheet = Self::of(Vec::new());
        let mut unread_columns = unread(&rows[start], &columns);
        for row in &rows[start + 1..] {
            // A second table below the first may order its columns otherwise.
            if let Some(next_columns) = header(row) {
                let mut more = unread(row, &next_columns);
                more.retain(|heading| !unread_columns.contains(heading));
                unread_columns.extend(more);
                unread_columns.truncate(MOST_NAMED_COLUMNS + 1);
                columns = next_columns;
                continue;
            }
            match relic_in(row, &columns, rules) {
                Ok(relic) => {
                    sheet.relics.push(relic);
                    sheet.wearers.push(cell_under(row, &columns, Column::WornBy).to_owned());
                }
                Err(cause) => sheet.skipped.push(RelicRowError { line: row.line, cause }),
            }
        }
        if sheet.relics.is_empty() {
            let first = sheet.skipped.into_iter().next();
            return Err(first.map_or(RelicSheetError::OnlyHeadings, RelicSheetError::NoReadableRow));
        }
        if unread_columns.len() > MOST_NAMED_COLUMNS {
            unread_columns.truncate(MOST_NAMED_COLUMNS);
            unread_columns.push("and more".to_owned());
        }
        Ok(Some(Self { unread_columns, ..sheet }))
    }

    /// What was left out, and why.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings: Vec<String> =
            self.skipped.iter().take(MOST_WARNINGS).map(ToString::to_string).collect();
        if let Some(more @ 1..) = self.skipped.len().checked_sub(MOST_WARNINGS) {
            warnings.push(format!("So are {more} more lines."));
        }
        if !self.unread_columns.is_empty() {
            warnings
                .push(format!("These columns are not read: {}.", self.unread_columns.join(", ")));
        }
        warnings
    }
}

impl Account {
    pub fn relics_csv(&self) -> String {
        let subs = Stat::SUBS.map(|stat| format!("{stat} %"));
        let headings = ["Slot", "Set", "Main stat", "Level", "Stars"].map(String::from).into_iter();
        let headings = headings.chain(subs).chain(["Worn by".to_owned()]).collect();
        let rows = self.relics().iter().map(|owned| {
            let relic @ Relic { slot, set, main, level, stars, .. } = &owned.relic;
            let facts = [slot.name(), set.name(), main.name()].map(String::from);
            let subs = Stat::SUBS
                .map(|stat| relic.sub(stat).map(|percent| percent.to_string()).unwrap_or_default());
            let wearer = owned.worn_by.clone().unwrap_or_default();
            [&facts[..], &[level.to_string(), stars.to_string()], &subs, &[wearer]].concat()
        });
        to_csv([headings].into_iter().chain(rows))
    }
}
