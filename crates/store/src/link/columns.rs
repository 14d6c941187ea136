//! Lists of like objects as columns, which deflate far better than rows.

use serde_json::{Map, Value};

/// The one key of an object that stands for a list.
const COLUMNS: &str = "|";
/// Stands for a column that counts up from 1, as ids do.
const COUNTING: &str = "1..";

pub(super) fn from_rows(value: &mut Value) {
    match value {
        Value::Object(object) => object.values_mut().for_each(from_rows),
        Value::Array(rows) => match columns_of(rows) {
            Some(columns) => *value = Map::from_iter([(COLUMNS.to_owned(), columns.into())]).into(),
            None => rows.iter_mut().for_each(from_rows),
        },
        _ => {}
    }
}

fn columns_of(rows: &[Value]) -> Option<Map<String, Value>> {
    let first = rows.first()?.as_object().filter(|first| first.len() > 1 && rows.len() > 1)?;
    let is_alike = |row: &Value| row.as_object().is_some_and(|row| row.keys().eq(first.keys()));
    let column = |(at, key): (usize, &String)| {
        let cells = Vec::from_iter(rows.iter().map(|row| row[key].clone()));
        // The first stays whole, so that one always tells the length.
        let counts = at > 0 && cells.iter().zip(1u64..).all(|(cell, number)| *cell == number);
        (key.clone(), if counts { COUNTING.into() } else { cells.into() })
    };
    rows.iter().all(is_alike).then(|| first.keys().enumerate().map(column).collect())
}

/// `None` if the keys, repeated in every row, would take more than `room` bytes. Columns that do not line up
/// are left as they are, for the strict reading to refuse.
pub(super) fn to_rows(value: &mut Value, room: &mut usize) -> Option<()> {
    if let Some(columns) = value.get(COLUMNS).and_then(Value::as_object) {
        let count = columns.values().next().and_then(Value::as_array).map_or(0, Vec::len);
        let row_bytes: usize = columns.keys().map(|key| key.len() + 4).sum();
        *room = room.checked_sub(row_bytes.checked_mul(count)?)?;
        let row = |at: usize| {
            let cell = |(key, column): (&String, &Value)| {
                let cell =
                    if column == COUNTING { (at + 1).into() } else { column.get(at)?.clone() };
                Some((key.clone(), cell))
            };
            columns.iter().map(cell).collect::<Option<_>>().map(Value::Object)
        };
        (0..count).map(row).collect::<Option<Value>>().into_iter().for_each(|rows| *value = rows);
        return Some(());
    }
    match value {
        Value::Object(object) => object.values_mut().try_for_each(|inner| to_rows(inner, room)),
        Value::Array(list) => list.iter_mut().try_for_each(|inner| to_rows(inner, room)),
        _ => Some(()),
    }
}
