//! The community master sheet's modules tab: the four types side by side.
//!
//! Down each type's column come its assist slot, its presets, and then its modules. A module is its name, the
//! labels Rarity and Level, their values, and its sub-effects.

use super::{
    Entry, Identity, Layout, RowError, Sheet,
    community::{effects, is_placeholder, without_spare},
    words::{self, is_among},
};
use crate::{
    Named,
    cells::Row,
    text::excerpt,
    tower::{Module, ModuleType, Preset, Slot, UniqueEffect},
};

/// The tab has a few hundred. A longer table is something else.
const MOST_ROWS: usize = 1_000;

/// The rows that have something in one column.
struct Block<'a> {
    column: usize,
    rows: Vec<&'a Row>,
}

pub(super) fn read(rows: &[Row]) -> Option<Sheet> {
    let places = rows.iter().take(MOST_ROWS).flat_map(|row| {
        let is_slot = |cell| is_among(cell, "primaryslot");
        row.filled()
            .filter(move |(at, cell)| is_slot(cell) || is_module_header(row, *at))
            .map(move |(at, cell)| (at, is_slot(cell)))
    });
    let mut places = Vec::from_iter(places);
    places.iter().find(|(_, is_slot)| *is_slot)?;
    places.sort();
    places.dedup_by_key(|(column, _)| *column);
    let block = |(column, _): &(usize, bool)| Block {
        column: *column,
        rows: rows.iter().take(MOST_ROWS).filter(|row| !row.cell(*column).is_empty()).collect(),
    };
    let blocks = Vec::from_iter(places.iter().map(block));
    let mut sheet = Sheet { layout: Layout::Master, ..Sheet::default() };
    let levels = Vec::from_iter(blocks.iter().flat_map(|block| block.modules(&mut sheet)));
    for (at, block) in blocks.iter().enumerate() {
        let by_place =
            ModuleType::all().get(at).filter(|_| blocks.len() == ModuleType::all().len());
        if let Some(module_type) = block.module_type().or(by_place.copied()) {
            block.slots(&mut sheet, module_type);
        }
    }
    sheet.presets.retain(|(_, modules)| !modules.is_empty());
    equip(&mut sheet, &levels);
    Some(sheet)
}

fn is_module_header(row: &Row, column: usize) -> bool {
    is_among(row.cell(column), "rarity") && is_among(row.cell(column + 1), "level")
}

impl Block<'_> {
    /// Of the first module that it names.
    fn module_type(&self) -> Option<ModuleType> {
        let cells =
            self.rows.iter().flat_map(|row| [self.column, self.column + 1].map(|at| row.cell(at)));
        cells
            .filter_map(|cell| words::read_module(cell, None, None).ok())
            .map(Module::module_type)
            .next()
    }

    /// Gives the level of each entry that it adds.
    fn modules(&self, sheet: &mut Sheet) -> Vec<Option<u16>> {
        let Self { column, ref rows } = *self;
        let headers =
            Vec::from_iter((1..rows.len()).filter(|at| is_module_header(rows[*at], column)));
        let ends = headers.iter().skip(1).map(|next| next - 1).chain([rows.len()]);
        let mut levels = Vec::new();
        for (&at, end) in headers.iter().zip(ends) {
            let (top, Some((values, below))) =
                (rows[at - 1], rows.get(at + 1..end).and_then(<[_]>::split_first))
            else {
                continue;
            };
            let (title, rarity) = (top.cell(column), values.cell(column));
            if words::is_none(rarity) || !words::effects(rarity).is_empty() {
                continue;
            }
            if is_placeholder(title) {
                let warning = format!("“{}” names no module, and is left out.", excerpt(title));
                sheet
                    .warnings
                    .extend(Some(warning).filter(|warning| !sheet.warnings.contains(warning)));
                continue;
            }
            match Identity::read(without_spare(title), rarity, None) {
                Ok(identity) => {
                    let details = effects(sheet, identity, below.iter().copied(), column);
                    sheet.entries.push(Entry { identity, count: None, details });
                    levels.push(level(sheet, values, column + 1));
                }
                Err(error) => sheet.reject(top.line, title, error),
            }
        }
        levels
    }

    fn slots(&self, sheet: &mut Sheet, module_type: ModuleType) {
        let mut preset = None;
        for (at, row) in self.rows.iter().enumerate() {
            let (label, value) = (words::key(row.cell(self.column)), row.cell(self.column + 1));
            match (label.as_str(), preset) {
                ("primaryslot", _) => {
                    let name =
                        at.checked_sub(1).map_or("", |above| self.rows[above].cell(self.column));
                    let index = preset_called(sheet, name);
                    fill(sheet, index, row, value, (module_type, Slot::Primary));
                    preset = Some(index);
                }
                ("assistslot", Some(index)) => {
                    fill(sheet, index, row, value, (module_type, Slot::Assist))
                }
                ("assistslot", None) => {
                    let is_unlocked = words::yes_or_no(value);
                    sheet
                        .assists_unlocked
                        .extend(is_unlocked.map(|is_unlocked| (module_type, is_unlocked)));
                    let level =
                        level(sheet, row, self.column + 2).filter(|_| is_unlocked == Some(true));
                    sheet.slot_levels.extend(level.map(|level| (module_type, Slot::Assist, level)));
                }
                ("raritycap", _) => {
                    let cap =
                        words::rarity(value).filter(|cap| UniqueEffect::RARITIES.contains(cap));
                    sheet.unique_rarities.extend(cap.map(|cap| (module_type, cap)));
                }
                _ => {}
            }
        }
    }
}

fn level(sheet: &mut Sheet, row: &Row, column: usize) -> Option<u16> {
    let text = Some(row.cell(column)).filter(|text| !text.is_empty() && !words::is_none(text))?;
    words::read_level(text).map_err(|error| sheet.skip(row.line, error)).ok()
}

/// Each type's column has its own part of every preset.
fn preset_called(sheet: &mut Sheet, name: &str) -> usize {
    let known = sheet.presets.iter().position(|(other, _)| Preset::key(other) == Preset::key(name));
    known.unwrap_or_else(|| {
        sheet.presets.push((name.to_owned(), Vec::new()));
        sheet.presets.len() - 1
    })
}

fn fill(
    sheet: &mut Sheet,
    preset: usize,
    row: &Row,
    name: &str,
    (module_type, slot): (ModuleType, Slot),
) {
    if name.is_empty() || words::is_none(name) || is_placeholder(name) {
        return;
    }
    let modules = &mut sheet.presets[preset].1;
    let clashes = |module: Module| {
        modules.iter().any(|&(other, place)| {
            other == module || (other.module_type(), place) == (module.module_type(), slot)
        })
    };
    match words::read_module(without_spare(name), Some(module_type), None) {
        Ok(module) if clashes(module) => sheet.skip(row.line, RowError::SecondInPreset(module)),
        Ok(module) => modules.push((module, slot)),
        Err(error) => sheet.skip(row.line, error),
    }
}

/// The first preset is what the player farms in, so it is taken as equipped. `levels` has one for each entry.
fn equip(sheet: &mut Sheet, levels: &[Option<u16>]) {
    for (module, slot) in
        sheet.presets.first().map(|(_, modules)| modules.clone()).unwrap_or_default()
    {
        let is_it =
            |entry: &Entry| entry.identity.known().is_some_and(|(other, _)| other == module);
        let is_locked =
            slot == Slot::Assist && sheet.assists_unlocked.contains(&(module.module_type(), false));
        let Some(at) = sheet.entries.iter().position(is_it).filter(|_| !is_locked) else {
            continue;
        };
        sheet.entries[at].details.equipped = Some(Some(slot));
        if slot == Slot::Primary {
            sheet.entries[at].details.level = levels[at];
            sheet.slot_levels.extend(levels[at].map(|level| (module.module_type(), slot, level)));
        }
    }
}
