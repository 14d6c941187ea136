//! The community sheet's inventory tab: a block for each type, with a pair of columns for each epic.
//!
//! Its layout shifts between versions, so rows are found by what they hold, not by their distance.

use super::{
    Details, Entry, Identity, Layout, RowError, Sheet,
    words::{self, is_rarity},
};
use crate::{
    cells::Row,
    text::{excerpt, slug},
    tower::{ModuleType, Slot, limits},
};

const LEVELS: [(&str, Slot); 2] = [("highestlevel", Slot::Primary), ("assistlevel", Slot::Assist)];

pub(super) fn read(rows: &[Row]) -> Option<Sheet> {
    let start = |index: usize| Some((index, block_type(&rows[index..])?));
    let starts: Vec<(usize, ModuleType)> = (0..rows.len()).filter_map(start).collect();
    let ends = starts.iter().skip(1).map(|(index, _)| *index).chain([rows.len()]);
    let mut sheet = Sheet { layout: Layout::Community, ..Sheet::default() };
    let mut seen = Vec::new();
    for (&(start, module_type), end) in starts.iter().zip(ends) {
        if seen.contains(&module_type) {
            sheet.skip(rows[start].line, RowError::SecondBlock(module_type));
        } else {
            seen.push(module_type);
            block(&mut sheet, module_type, &rows[start..end]);
        }
    }
    (!starts.is_empty()).then_some(sheet)
}

/// `Spare Om Chip` is a second Om Chip.
pub(super) fn without_spare(name: &str) -> &str {
    let is_spare = name.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("spare "));
    if is_spare { name[6..].trim() } else { name }
}

/// The type of the block that starts with the first of these rows, if one does.
fn block_type(rows: &[Row]) -> Option<ModuleType> {
    let (top, below) = rows.split_first()?;
    let has_level = below.first()?.filled().any(|(_, cell)| words::is_among(cell, LEVELS[0].0));
    let labelled = label(top);
    if !has_level && labelled.is_none() || top.filled().any(|(_, cell)| is_rarity(cell)) {
        return None;
    }
    let names = top.headings(|name| words::modules(without_spare(name)).first().copied());
    let has_rarity = |index: usize| below.iter().take(3).any(|row| is_rarity(row.cell(index)));
    let (_, first) = names.iter().find(|(index, _)| has_level || has_rarity(*index))?;
    labelled.or(Some(first.module_type()))
}

/// The type in a row's first cell, unless that is a module such as Dimension Core.
fn label(row: &Row) -> Option<ModuleType> {
    let (_, first) = row.filled().next().filter(|(_, first)| words::modules(first).is_empty())?;
    slug(&excerpt(first)).split('-').find_map(words::module_type)
}

fn block(sheet: &mut Sheet, module_type: ModuleType, rows: &[Row]) {
    for (label, slot) in LEVELS {
        let beneath = rows.windows(2).find_map(|pair| {
            let (index, _) = pair[0].filled().find(|(_, cell)| words::is_among(cell, label))?;
            Some((pair[1].line, pair[1].cell(index)))
        });
        let Some((line, level)) = beneath else { continue };
        match words::read_level(level) {
            Ok(level) => sheet.slot_levels.push((module_type, slot, level)),
            Err(_) if level.is_empty() || words::is_none(level) => {}
            Err(_) if LEVELS.iter().any(|(label, _)| words::is_among(level, label)) => {}
            Err(error) => sheet.skip(line, error),
        }
    }
    let top = &rows[0];
    let names: Vec<(usize, &str)> = top.filled().skip(label(top).is_some().into()).collect();
    let has_rarities = |row: &Row| names.iter().any(|(index, _)| is_rarity(row.cell(*index)));
    let usual = || rows.iter().position(|row| row.line == top.line + 2);
    let Some(index) = rows.iter().take(4).position(has_rarities).or_else(usual) else { return };
    // A row of labels, and then the sub-effects.
    let (rarities, below) =
        (&rows[index], &rows[index + 1..rows.len().min(index + 2 + limits::SUB_EFFECTS)]);
    for (index, title) in names {
        let (name, rarity) = (without_spare(title), rarities.cell(index));
        let module = words::read_module(name, Some(module_type), None);
        if rarity.is_empty() || words::is_none(rarity) {
            sheet.unowned.extend(module.ok().filter(|_| name == title));
        } else if is_placeholder(title) {
            let (line, title) = (top.line, excerpt(title));
            sheet
                .warnings
                .push(format!("Line {line}: “{title}” names no module, and is left out."));
        } else {
            match Identity::read(name, rarity, Some(module_type)) {
                Ok(identity) => {
                    let details = effects(sheet, identity, below, index);
                    sheet.entries.push(Entry { identity, count: None, details });
                }
                // A heading of the sheet's own, over some figure.
                Err(_) if module.is_err() && !is_rarity(rarity) => {}
                Err(error) => {
                    let line = if module.is_err() { top.line } else { rarities.line };
                    sheet.reject(line, name, error);
                }
            }
        }
    }
}

/// `Any Other`, `Any Other 2`, `Spare 1`.
pub(super) fn is_placeholder(title: &str) -> bool {
    matches!(
        words::key(title).trim_end_matches(|c: char| c.is_ascii_digit()),
        "anyother" | "spare" | "placeholder"
    )
}

/// The sub-effects down a column, each with its rarity to its right.
pub(super) fn effects<'a>(
    sheet: &mut Sheet,
    identity: Identity,
    rows: impl IntoIterator<Item = &'a Row>,
    index: usize,
) -> Details {
    let mut details = Details::default();
    for row in rows {
        let (name, rarity) = (row.cell(index), row.cell(index + 1));
        let is_meant = is_rarity(rarity) || !words::effects(name).is_empty();
        if is_meant
            && !name.is_empty()
            && !words::is_none(name)
            && let Err(error) = details.add_effect(identity, name, rarity)
        {
            sheet.skip_cell(row.line, identity, error);
        }
    }
    details
}
