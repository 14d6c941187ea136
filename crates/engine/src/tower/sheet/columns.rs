//! Which column of a list holds what: by its heading, or else by its cells.

use super::{SheetError, words};
use crate::{
    cells::Row,
    named::nearest,
    tower::{Module, Rarity},
};

/// Alike enough to take a cell for a misspelling.
const VERY_NEAR: f64 = 0.88;
/// How many columns, and cells of each, a guess looks at.
const GUESSED: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Column {
    Name,
    Type,
    Rarity,
    Stars,
    Count,
    Equipped,
    Protected,
    Level,
    Effect,
    /// Of the sub-effect to its left.
    EffectRarity,
}

/// As [`words::key`] spells them.
const HEADINGS: [(Column, &str); 10] = [
    (Column::Name, "module modules name modulename mod mods modname item"),
    (Column::Type, "type moduletype category kind"),
    (Column::Rarity, "rarity modulerarity currentrarity tier grade quality rank"),
    (Column::Stars, "stars star"),
    (Column::Count, "count qty copies amount number num owned have held howmany"),
    (Column::Equipped, "equipped equip slot worn"),
    (Column::Protected, "protected protect keep locked favorite favourite"),
    (Column::Level, "level lvl lv modulelevel"),
    (Column::Effect, "subeffect subeffects effect effects substat substats sub subs stat stats"),
    (Column::EffectRarity, "subeffectrarity effectrarity substatrarity subrarity statrarity"),
];

pub(super) fn heading(text: &str) -> Option<Column> {
    // Neither a number nor a remark in brackets changes what a heading means.
    let mut typed = words::key(text.split(['(', '[']).next().unwrap_or_default());
    typed.retain(|c| !c.is_ascii_digit());
    let found = HEADINGS.iter().find(|(_, keys)| keys.split(' ').any(|key| key == typed));
    found.map(|(column, _)| *column)
}

/// Whether a cell is a word of an inventory, which shows that its row was split in the right places.
pub(super) fn is_known(text: &str) -> bool {
    let is_whole = !text.contains(['\t', ';', ',', '|']);
    // Sub-effects may share a cell, with a separator of their own.
    is_whole
        && (heading(text).is_some() || content(text).is_some_and(|kind| kind != Column::Effect))
}

/// The column that such a cell belongs in.
fn content(text: &str) -> Option<Column> {
    let is_roll = || match words::split_roll(text) {
        (name, Some(_), _) => !words::effects(&name).is_empty(),
        _ => false,
    };
    Some(match text {
        _ if text.len() > words::LONGEST => return None,
        _ if !words::modules(text).is_empty() => Column::Name,
        _ if words::is_rarity(text) => Column::Rarity,
        _ if words::module_type(text).is_some() => Column::Type,
        _ if words::slot(text).is_some() => Column::Equipped,
        _ if words::read_count(text).is_ok() => Column::Count,
        _ if words::is_among(text, "protected") => Column::Protected,
        _ if is_roll() => Column::Effect,
        _ => return None,
    })
}

pub(super) struct Columns {
    known: Vec<(usize, Column)>,
    /// Counts the headings that are not known too.
    pub(super) width: usize,
}

impl Columns {
    /// `None` unless the row heads names and rarities.
    pub(super) fn headed(row: &Row) -> Option<Self> {
        let width = row.filled().last()?.0 + 1;
        let mut columns = Self { known: Vec::new(), width };
        for (index, column) in row.headings(heading) {
            let follows_effect =
                columns.known.last() == Some(&(index.wrapping_sub(1), Column::Effect));
            let is_repeat = columns.position(column).is_some();
            match column {
                Column::Rarity if is_repeat && follows_effect => {
                    columns.known.push((index, Column::EffectRarity));
                }
                Column::Name | Column::Effect | Column::EffectRarity => {
                    columns.known.push((index, column))
                }
                _ if is_repeat => {}
                _ => columns.known.push((index, column)),
            }
        }
        // Sub-effects follow their headings' numbers, wherever their columns have been moved.
        columns.known.sort_by_key(|&(index, column)| {
            let number = row.cell(index).trim_matches(|c: char| !c.is_ascii_digit());
            number.parse::<u8>().ok().filter(|_| column == Column::Effect)
        });
        columns.position(Column::Name).and(columns.position(Column::Rarity)).map(|_| columns)
    }

    /// A column headed `Module` or `Slot` may hold module types. Its cells decide.
    pub(super) fn settle(&mut self, rows: &[Row]) {
        let has_two_names = self.all(Column::Name).count() > 1;
        for (index, column) in &mut self.known {
            let is_open = *column == Column::Equipped || *column == Column::Name && has_two_names;
            if is_open && commonest(rows, *index, &content) == Some(Column::Type) {
                *column = Column::Type;
            }
        }
    }

    /// Guesses the columns of rows that have no header. Also returns the first row below any titles.
    pub(super) fn guessed(rows: &[Row]) -> Result<Option<(usize, Self)>, SheetError> {
        let loosely = |text: &str| {
            let name = || nearest::<Module>(text, VERY_NEAR).map(|_| Column::Name);
            let rarity = || nearest::<Rarity>(text, VERY_NEAR).map(|_| Column::Rarity);
            let count = || text.parse::<f64>().ok().map(|_| Column::Count);
            content(text).or_else(count).or_else(name).or_else(rarity)
        };
        let kinds = |row: &Row| -> Vec<Column> {
            row.filled().take(GUESSED).filter_map(|(_, cell)| loosely(cell)).collect()
        };
        let is_entry = |row: &Row| {
            let kinds = kinds(row);
            kinds.contains(&Column::Name) && kinds.contains(&Column::Rarity)
        };
        let Some(first) = rows.iter().take(GUESSED).position(is_entry) else { return Ok(None) };
        let kind = |index| Some((index, commonest(&rows[first..], index, &loosely)?));
        let mut columns = Self { known: (0..GUESSED).filter_map(kind).collect(), width: GUESSED };
        let (Some(name), Some(rarity)) =
            (columns.position(Column::Name), columns.position(Column::Rarity))
        else {
            return Ok(None);
        };
        let exported = super::write::header();
        let exported =
            Self::headed(&Row { line: 0, cells: exported }).expect("our own header is one");
        if columns.known.starts_with(&exported.known[..4]) && columns.fit(&exported) {
            columns = exported;
        } else if columns.all(Column::Count).count() > 1 {
            return Err(SheetError::NeedsHeader);
        }
        // A bad row above the first good one is no title.
        let is_meant = |row: &Row| {
            loosely(row.cell(name)) == Some(Column::Name) && row.filled().count() > 1
                || words::rarity(row.cell(rarity)).is_some()
        };
        Ok(Some((rows[..first].iter().position(is_meant).unwrap_or(first), columns)))
    }

    /// Whether the cells could have come from under another header. A level looks like a count.
    fn fit(&self, other: &Self) -> bool {
        let as_level = |column| if column == Column::Count { Column::Level } else { column };
        self.known.iter().all(|&(index, column)| {
            other.known.contains(&(index, column))
                || other.known.contains(&(index, as_level(column)))
        })
    }

    pub(super) fn all(&self, column: Column) -> impl Iterator<Item = usize> {
        self.known.iter().filter(move |(_, known)| *known == column).map(|(index, _)| *index)
    }

    pub(super) fn position(&self, column: Column) -> Option<usize> {
        self.all(column).next()
    }

    pub(super) fn kind_at(&self, position: usize) -> Option<Column> {
        self.known.iter().find(|(index, _)| *index == position).map(|(_, column)| *column)
    }

    /// Empty if there is no such column.
    pub(super) fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        self.position(column).map_or("", |index| row.cell(index))
    }
}

fn commonest(rows: &[Row], index: usize, kind: &dyn Fn(&str) -> Option<Column>) -> Option<Column> {
    let cells = rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
    let kinds: Vec<Column> = cells.take(GUESSED).filter_map(kind).collect();
    kinds
        .iter()
        .rev()
        .copied()
        .max_by_key(|kind| kinds.iter().filter(|other| *other == kind).count())
}
