//! A table with a row for each run, as trackers and players' own sheets keep them.

use std::borrow::Cow;

use super::{
    MAX_RUNS, RunFile,
    fields::{Fields, seconds},
    labels::{self, Field, Label},
};
use crate::{
    Named,
    amount::Limits,
    cells::{Cells, Row, header},
    dates::DateOrder,
    tower::{TowerError, suffixes},
};

const NEEDED: [Field; 4] = [Field::Tier, Field::Wave, Field::RealTime, Field::Coins];
/// For titles, totals and repeated headers.
const SPARE_ROWS: usize = 100;

struct Column {
    index: usize,
    label: &'static Label,
    /// What its bare numbers count, as in `Coins (T)` and `Hours`.
    unit: String,
}

pub(super) fn read(bytes: &[u8]) -> Result<Option<RunFile>, TowerError> {
    let cells = Cells::new(bytes, &|cell| column(0, cell).is_some());
    let Some((top, mut columns)) = header(&cells.head(), columns_of) else { return Ok(None) };
    let lacks = |field: &Field| match field {
        Field::RealTime => find(&columns, *field).or(find(&columns, Field::Clock)).is_none(),
        _ => find(&columns, *field).is_none(),
    };
    if let Some(field) = NEEDED.into_iter().find(lacks) {
        return Err(TowerError::NoRunColumn(field.name()));
    }
    let rows = cells.all(MAX_RUNS + SPARE_ROWS).ok_or(TowerError::TooManyRuns)?;
    let mut file = RunFile { is_table: true, ..RunFile::default() };
    let dates = find(&columns, Field::Date).map(|date| date.index);
    let order = DateOrder::of(
        dates.into_iter().flat_map(|index| rows.iter().map(move |row| row.cell(index))),
    );
    if order.is_none() {
        file.warnings.push(
            "Its dates could have the day or the month first, and are read month first.".into(),
        );
    }
    if find(&columns, Field::RerollShards).is_none() {
        file.warnings.push(
            "It has no column of reroll shards, so those are modelled from each run's waves."
                .into(),
        );
    }
    for row in &rows[top + 1..] {
        let is_filled =
            |field| find(&columns, field).is_some_and(|column| !row.cell(column.index).is_empty());
        let has_wave = find(&columns, Field::Wave)
            .is_some_and(|wave| row.cell(wave.index).contains(char::is_numeric));
        // A second table below the first may order its columns otherwise.
        if !has_wave && let Some(next) = columns_of(row) {
            columns = next;
        } else if NEEDED.into_iter().filter(|field| is_filled(*field)).count() > 1
            && !row.is_total()
        {
            fields(row, &columns).add_to(&mut file, order.unwrap_or_default());
        }
    }
    Ok(Some(file))
}

fn find(columns: &[Column], field: Field) -> Option<&Column> {
    columns.iter().find(|column| column.label.field == field)
}

/// The best heading for each value comes first. `None` unless the row heads most of what a run needs.
fn columns_of(row: &Row) -> Option<Vec<Column>> {
    let mut columns = Vec::from_iter(row.filled().filter_map(|(index, cell)| column(index, cell)));
    columns.sort_by_key(|column| (column.label.field, column.label.rank));
    columns.dedup_by_key(|column| column.label.field);
    let found = NEEDED.into_iter().filter(|field| find(&columns, *field).is_some()).count();
    (found >= NEEDED.len() - 1).then_some(columns)
}

fn column(index: usize, heading: &str) -> Option<Column> {
    if let Some(label) = labels::in_table(heading) {
        return Some(Column { index, label, unit: label.unit.clone() });
    }
    let (name, unit) = heading.trim_end_matches([')', ']']).split_once(['(', '['])?;
    let (label, one) = (labels::in_table(name)?, format!("1{}", unit.trim()));
    let is_unit = unit.contains(':')
        || match label.field {
            Field::RealTime | Field::GameTime => seconds(&one).is_some(),
            _ => suffixes().read(&one, Limits::decimal("", 0.0, f64::MAX)).is_ok(),
        };
    is_unit.then(|| Column { index, label, unit: unit.trim().to_owned() })
}

fn fields<'a>(row: &'a Row, columns: &[Column]) -> Fields<'a> {
    let mut fields = Fields::new(row.line);
    for Column { index, label, unit } in columns {
        let cell = row.cell(*index);
        let is_bare = cell.ends_with(|c: char| c.is_ascii_digit()) && !cell.contains(':');
        let value = if is_bare && !unit.is_empty() {
            Cow::Owned(format!("{cell}{unit}"))
        } else {
            cell.into()
        };
        fields.offer(label.field, value);
    }
    fields
}
