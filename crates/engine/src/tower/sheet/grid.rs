//! Counts in a grid, with rarities along one side and names along the other.

use super::{Details, Entry, Identity, Sheet, columns, words};
use crate::cells::{Row, header, is_total};

/// Room for every name several times over. A longer table is something else.
const MOST_ROWS: usize = 300;

pub(super) fn read(rows: &[Row]) -> Option<Sheet> {
    if rows.len() > MOST_ROWS {
        return None;
    }
    let is_name = |text: &str| !words::modules(text).is_empty();
    let is_rarity = |text: &str| words::rarity(text).is_some();
    counts(rows, &is_rarity, &is_name, false).or_else(|| counts(rows, &is_name, &is_rarity, true))
}

fn counts(
    rows: &[Row],
    is_across: &dyn Fn(&str) -> bool,
    is_down: &dyn Fn(&str) -> bool,
    names_across: bool,
) -> Option<Sheet> {
    let (index, first) = header(rows, |row| {
        let mut across = row.filled().filter(|(_, cell)| is_across(cell));
        let ((first, _), _) = (across.next()?, across.next()?);
        row.filled().all(|(_, cell)| !is_down(cell)).then_some(first)
    })?;
    let (top, body) = (&rows[index], &rows[index + 1..]);
    let side = (0..first).find(|side| body.iter().take(20).any(|row| is_down(row.cell(*side))))?;
    // Totals, types and notes may stand beside the counts. Any other heading is a misspelling.
    let is_counts = |(index, heading): &(usize, &str)| {
        let has_count = || body.iter().any(|row| words::read_count(row.cell(*index)).is_ok());
        let is_other = is_total(heading) || columns::heading(heading).is_some();
        *index > side && (is_across(heading) || !is_other && has_count())
    };
    let headings: Vec<(usize, &str)> = top.filled().filter(is_counts).collect();
    let mut sheet = Sheet::default();
    for row in body.iter().filter(|row| row.cells != top.cells && !is_total(row.cell(side))) {
        if sheet.has_too_many_bad_rows() {
            break;
        }
        let module_type = row.filled().find_map(|(_, cell)| words::module_type(cell));
        for &(index, heading) in &headings {
            let (label, count) = (row.cell(side), row.cell(index));
            let (name, rarity) = if names_across { (heading, label) } else { (label, heading) };
            if count.is_empty() || words::is_none(count) {
                continue;
            }
            match (Identity::read(name, rarity, module_type), words::read_count(count)) {
                (Ok(identity), Ok(count)) => {
                    sheet.entries.push(Entry {
                        identity,
                        count: Some(count),
                        details: Details::default(),
                    });
                }
                // A grid has cells for rarities that a module never has.
                (Err(_), Ok(0)) => {}
                (Err(error), _) | (_, Err(error)) => {
                    sheet.reject(row.line, name, error);
                    if !is_down(label) && !names_across {
                        break;
                    }
                }
            }
        }
    }
    Some(sheet)
}
