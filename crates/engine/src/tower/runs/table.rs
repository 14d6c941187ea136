//! A table with a row for each run, as trackers and players' own sheets keep them.

use std::borrow::Cow;

use super::{
    MAX_RUNS, RunFile,
    fields::Fields,
    labels::{self, Field, Label},
    length::seconds,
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
    if let Some(field) = NEEDED.into_iter().find(|field| find(&columns, *field).is_none()) {
        return Err(TowerError::NoRunColumn(field.name()));
    }
    let rows = cells.all(MAX_RUNS + SPARE_ROWS).ok_or(TowerError::TooManyRuns)?;
    let mut file = RunFile { is_table: true, ..RunFile::default() };
    let rows = &rows[top + 1..];
    let under = |field| {
        find(&columns, field)
            .map_or(Vec::new(), |column| rows.iter().map(|row| row.cell(column.index)).collect())
    };
    if find(&columns, Field::RealTime).is_some_and(|column| column.label.field == Field::Clock)
        && !under(Field::Clock).concat().contains(['h', 'H'])
    {
        return Err(TowerError::NoRunColumn(Field::RealTime.name()));
    }
    let has_unit = find(&columns, Field::CoinUnit).is_some()
        || find(&columns, Field::Coins).is_some_and(|coins| !coins.unit.is_empty());
    let is_few = |cell: &&str| {
        cell.is_empty() || cell.replace(',', ".").parse().is_ok_and(|coins: f64| coins < 1000.0)
    };
    if !has_unit && !rows.is_empty() && under(Field::Coins).iter().all(is_few) {
        return Err(TowerError::NoCoinUnit);
    }
    let has_decimal_commas = under(Field::Coins).into_iter().any(is_decimal_comma);
    // Runs follow each other closely, so two dates are enough to tell by.
    let order = DateOrder::of(under(Field::Date).into_iter(), 2);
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
    for row in rows {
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
            fields(row, &columns, has_decimal_commas).add_to(&mut file, order.unwrap_or_default());
        }
    }
    Ok(Some(file))
}

/// A run's length may stand under several other headings.
fn find(columns: &[Column], field: Field) -> Option<&Column> {
    let lengths = [Field::RealTime, Field::Hours, Field::Minutes, Field::Seconds, Field::Clock];
    let among = if field == Field::RealTime { &lengths[..] } else { &[field] };
    among.iter().find_map(|field| columns.iter().find(|column| column.label.field == *field))
}

/// Whether its comma cannot be one between thousands.
fn is_decimal_comma(cell: &str) -> bool {
    cell.split_once(',').is_some_and(|(whole, rest)| {
        whole == "0" || rest.bytes().take_while(u8::is_ascii_digit).count() != 3
    })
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

fn fields<'a>(row: &'a Row, columns: &[Column], has_decimal_commas: bool) -> Fields<'a> {
    let mut fields = Fields::new(row.line);
    for Column { index, label, unit } in columns {
        let cell = row.cell(*index);
        let is_bare = cell.ends_with(|c: char| c.is_ascii_digit()) && !cell.contains(':');
        let value = if is_bare && !unit.is_empty() {
            Cow::Owned(format!("{cell}{unit}"))
        } else {
            cell.into()
        };
        let is_amount = matches!(label.field, Field::Coins | Field::RerollShards);
        let is_decimal = has_decimal_commas && is_amount && !value.contains('.');
        fields.offer(
            label.field,
            if is_decimal && !value.ends_with(char::is_numeric) {
                value.replace(',', ".").into()
            } else {
                value
            },
        );
    }
    fields
}
