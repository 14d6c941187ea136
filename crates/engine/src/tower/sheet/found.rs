//! A sheet of how many copies of each epic were ever found. It gives no rarities.

use super::{Details, Entry, Identity, Layout, Sheet, columns, words};
use crate::{
    amount::counted,
    cells::{Row, header, is_total},
    text::{excerpt, slug},
    tower::{Account, Rarity, TowerError},
};

/// Room for every name several times over. A longer table is something else.
const MOST_ROWS: usize = 300;

fn is_count_heading(cell: &str) -> bool {
    let words = slug(&excerpt(cell));
    let has = |among: &str| words.split('-').any(|word| among.split(' ').any(|key| key == word));
    let counts = has("found pulled pulls drawn obtained copies")
        || columns::heading(cell) == Some(columns::Column::Count);
    counts && !cell.contains('%') && !has("date last first since needed missing rate")
}

pub(super) fn read(rows: &[Row]) -> Option<Sheet> {
    let headings = |row: &Row| {
        Some(row.headings(|cell| is_count_heading(cell).then_some(())))
            .filter(|all| !all.is_empty())
    };
    let (top, headings) = header(rows, headings).filter(|_| rows.len() <= MOST_ROWS)?;
    let body = &rows[top + 1..];
    // With rarities it is an inventory whose headings we do not know.
    if body.iter().flat_map(Row::filled).any(|(_, cell)| {
        words::rarity(cell).is_some_and(|rarity| rarity > Rarity::Epic && cell.len() > 1)
    }) {
        return None;
    }
    let has_names =
        |column: &usize| body.iter().any(|row| !words::modules(row.cell(*column)).is_empty());
    // The types may stand side by side, each with its own pair of columns.
    let mut pairs = Vec::from_iter(headings.iter().filter_map(|(count, ())| {
        Some(((0..*count).rev().chain(count + 1..rows[top].cells.len()).find(has_names)?, *count))
    }));
    pairs.dedup_by_key(|(names, _)| *names);
    let mut sheet = Sheet { layout: Layout::Found, ..Sheet::default() };
    for (row, &(names, counts)) in
        body.iter().flat_map(|row| pairs.iter().map(move |pair| (row, pair)))
    {
        let (name, count) = (row.cell(names), row.cell(counts));
        let is_heading =
            is_total(name) || words::module_type(name).is_some() || is_count_heading(count);
        if name.is_empty() || count.is_empty() || words::is_none(count) || is_heading {
            continue;
        }
        let epic =
            words::read_module(name, None, Some(Rarity::Epic)).and_then(|module| {
                match module.is_natural_epic() {
                    true => Ok(module),
                    false => Err(TowerError::NotAnEpic(module).into()),
                }
            });
        match epic.and_then(|epic| Ok((epic, words::read_count(count)?))) {
            Ok((epic, count)) => sheet.entries.push(Entry {
                identity: Identity::Known(epic, Rarity::Epic),
                count: Some(count),
                details: Details::default(),
            }),
            Err(error) => sheet.reject(row.line, name, error),
        }
    }
    (!pairs.is_empty()).then_some(sheet)
}

impl Sheet {
    /// Copies that are held, or merged into one that is, are among those found. Gives warnings.
    pub(super) fn add_found(&self, account: &mut Account) -> Result<Vec<String>, TowerError> {
        let (rules, mut added) = (account.live_rules(), 0);
        for (entry, (epic, rarity)) in
            self.entries.iter().filter_map(|entry| Some((entry, entry.identity.known()?)))
        {
            for _ in account.standing(&rules, epic).copies as usize..entry.copies() {
                account.add(epic, rarity)?;
                added += 1u64;
            }
        }
        let warning = format!(
            "It gives no rarities, so the {} that your inventory lacks will be Epic. Correct any that you have merged or shattered.",
            counted(added, "copy", "copies")
        );
        Ok(Vec::from_iter((added > 0).then_some(warning)))
    }
}
