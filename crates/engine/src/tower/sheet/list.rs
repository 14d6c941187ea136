//! A row for each kind of copy: our own file, and what players type.

use super::{
    Details, Entry, Identity, Layout, RowError, Sheet, SheetError,
    columns::{Column, Columns},
    words,
    write::CLOSING_ROW,
};
use crate::{
    Named,
    cells::{Row, header, is_total},
    text::{excerpt, listed},
    tower::{Module, Slot, TowerError},
};

pub(super) fn read(rows: &[Row]) -> Option<Sheet> {
    let (index, mut columns) = header(rows, Columns::headed)?;
    columns.settle(&rows[index + 1..]);
    let mut sheet = entries(&rows[index + 1..], &columns);
    // `Name` and `Tier` head other tables too.
    let is_sure = words::key(columns.cell(&rows[index], Column::Rarity)).contains("rarity");
    if !is_sure && sheet.entries.is_empty() && sheet.in_bad_rows.is_empty() {
        return None;
    }
    let is_closing =
        |row: &Row| words::key(columns.cell(row, Column::Name)) == words::key(CLOSING_ROW);
    if rows.iter().any(is_closing) {
        sheet.layout = Layout::Whole;
    }
    let unread = rows[index].filled().filter(|(index, _)| columns.kind_at(*index).is_none());
    let unread: Vec<String> = unread.map(|(_, name)| format!("“{}”", excerpt(name))).collect();
    if !unread.is_empty() {
        sheet.warnings.push(format!("Nothing is read from under {}.", listed(&unread)));
    }
    Some(sheet)
}

/// Reads rows that have no header.
pub(super) fn read_bare(rows: &[Row]) -> Result<Option<Sheet>, SheetError> {
    let Some((first, columns)) = Columns::guessed(rows)? else { return Ok(None) };
    let mut sheet = entries(&rows[first..], &columns);
    let unread =
        rows[first..].iter().filter(|row| !is_not_an_entry(row, &columns)).find_map(|row| {
            let (_, cell) = row.filled().find(|(index, _)| columns.kind_at(*index).is_none())?;
            Some(format!(
                "Line {}: with no heading, the column of “{}” is not read.",
                row.line,
                excerpt(cell)
            ))
        });
    sheet.warnings.extend(unread);
    Ok(Some(sheet))
}

fn entries(rows: &[Row], columns: &Columns) -> Sheet {
    let has = |column| columns.position(column).is_some();
    let blanks = Details {
        effects: has(Column::Effect).then(Vec::new),
        equipped: has(Column::Equipped).then_some(None),
        protected: has(Column::Protected).then_some(false),
        level: has(Column::Level).then_some(1),
        ..Details::default()
    };
    let mut sheet = Sheet { blanks, ..Sheet::default() };
    let mut equipped = Vec::new();
    for row in rows.iter().filter(|row| !is_not_an_entry(row, columns)) {
        if sheet.has_too_many_bad_rows() {
            break;
        }
        let entry = entry(row, columns).map(|entry| with_details(&mut sheet, entry, row, columns));
        match entry.and_then(|entry| take_slot(entry, row.line, &mut equipped)) {
            Ok(entries) => sheet.entries.extend(entries),
            Err(error) => sheet.reject(row.line, columns.cell(row, Column::Name), error),
        }
    }
    sheet
}

/// A heading, a remark, a total, or a module that the player lacks.
fn is_not_an_entry(row: &Row, columns: &Columns) -> bool {
    let cell = |column| columns.cell(row, column);
    let (name, rarity, count) = (cell(Column::Name), cell(Column::Rarity), cell(Column::Count));
    let first = row.filled().next().map_or("", |(_, cell)| cell);
    if !words::modules(name).is_empty() || words::id(name).is_some() {
        let is_zero = words::is_none(count) || words::read_count(count) == Ok(0);
        return words::is_none(rarity) && count.is_empty()
            || is_zero && (rarity.is_empty() || words::is_none(rarity));
    }
    // A row with another separator is one cell too, but names a module.
    let names_module = || {
        let mut parts =
            first.split(['\t', ';', ',', '|', ':']).take(4).chain(first.split(' ').take(1));
        let spelt = first.to_ascii_lowercase();
        parts.any(|part| !words::modules(part).is_empty())
            || Module::all()
                .iter()
                .any(|module| spelt.contains(&module.name().to_ascii_lowercase()))
    };
    let is_prose = row.filled().all(|(index, _)| {
        !matches!(columns.kind_at(index), Some(Column::Rarity | Column::Count))
            || row.filled().count() == 1
    });
    first.starts_with('#') && words::rarity(rarity).is_none()
        || is_total(first)
        || is_total(name)
        || is_prose && !names_module()
        || Columns::headed(row).is_some()
}

fn entry(row: &Row, columns: &Columns) -> Result<Entry, RowError> {
    let cell = |column| columns.cell(row, column);
    let said = |column| Some(cell(column)).filter(|cell| !cell.is_empty() && !words::is_none(cell));
    let rarity = match said(Column::Stars).filter(|stars| *stars != "0") {
        Some(stars) => format!("{} {stars}", cell(Column::Rarity)),
        None => cell(Column::Rarity).to_owned(),
    };
    let identity =
        Identity::read(cell(Column::Name), &rarity, words::module_type(cell(Column::Type)))?;
    Ok(Entry { identity, count: count(row, columns)?, details: Details::default() })
}

fn count(row: &Row, columns: &Columns) -> Result<Option<usize>, RowError> {
    let Some(index) = columns.position(Column::Count) else { return Ok(None) };
    let (count, next) = (row.cell(index), row.cell(index + 1));
    if count.is_empty() {
        return Ok(None);
    }
    // An unquoted `1,200` has become two cells, the second past the last column.
    let is_last = index + 1 == columns.width;
    if is_last && next.len() == 3 && next.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(RowError::SplitCount(excerpt(count), next.to_owned()));
    }
    words::read_count(count).map(Some)
}

/// A bad cell among these costs only itself.
fn with_details(sheet: &mut Sheet, mut entry: Entry, row: &Row, columns: &Columns) -> Entry {
    let said = |column| {
        Some(columns.cell(row, column)).filter(|cell| !cell.is_empty() && !words::is_none(cell))
    };
    let yes_or_no = |text: &str, error: fn(String) -> RowError| {
        words::yes_or_no(text).ok_or_else(|| error(excerpt(text)))
    };
    let slot = |text| match words::slot(text) {
        Some(slot) => Ok(Some(slot)),
        None => yes_or_no(text, RowError::NotASlot).map(|yes| yes.then_some(Slot::Primary)),
    };
    let details = &mut entry.details;
    let outcomes = [
        said(Column::Equipped).map(|text| slot(text).map(|slot| details.equipped = Some(slot))),
        said(Column::Protected).map(|text| {
            yes_or_no(text, RowError::NotYesOrNo).map(|yes| details.protected = Some(yes))
        }),
        said(Column::Level)
            .map(|text| words::read_level(text).map(|level| details.level = Some(level))),
    ];
    for error in outcomes.into_iter().flatten().filter_map(Result::err) {
        details.has_bad_cell = true;
        sheet.skip_cell(row.line, entry.identity, error);
    }
    for index in columns.all(Column::Effect) {
        let has_rarity = columns.kind_at(index + 1) == Some(Column::EffectRarity);
        let beside = if has_rarity { row.cell(index + 1) } else { "" };
        for text in row.cell(index).split([';', ',', '|', '\n']).map(str::trim) {
            if !text.is_empty()
                && !words::is_none(text)
                && let Err(error) = entry.details.add_effect(entry.identity, text, beside)
            {
                sheet.skip_cell(row.line, entry.identity, error);
            }
        }
    }
    entry
}

/// Notes the slot that a row fills. Of several copies, one is equipped and the rest are not.
fn take_slot(
    mut entry: Entry,
    line: usize,
    equipped: &mut Vec<(Module, Slot, usize)>,
) -> Result<Vec<Entry>, RowError> {
    let (Some((module, _)), Some(Some(slot)), 1..) =
        (entry.identity.known(), entry.details.equipped, entry.copies())
    else {
        return Ok(vec![entry]);
    };
    let module_type = module.module_type();
    for &(other, taken, line) in equipped.iter() {
        if (other.module_type(), taken) == (module_type, slot) {
            return Err(RowError::SlotFilled { line, module_type, slot });
        } else if other == module {
            return Err(TowerError::SameNameEquipped(module, taken).into());
        }
    }
    equipped.push((module, slot, line));
    let spare = (entry.copies() > 1).then(|| Entry {
        identity: entry.identity,
        count: Some(entry.copies() - 1),
        details: Details { equipped: None, ..entry.details.clone() },
    });
    entry.count = entry.count.map(|_| 1);
    Ok([entry].into_iter().chain(spare).collect())
}
