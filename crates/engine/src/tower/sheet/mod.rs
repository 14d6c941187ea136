//! The inventory as a spreadsheet, out and in. `docs/reference/formats.md` describes the layouts.

mod columns;
mod community;
mod entry;
mod error;
mod found;
mod grid;
mod import;
mod list;
mod master;
mod pairing;
mod words;
mod write;

use entry::{Details, Entry, Identity};
pub use error::{RowError, SheetError};
pub(super) use words::{modules as modules_named, yes_or_no};

use super::{LineError, Module, ModuleType, Rarity, Slot, limits};
use crate::{
    amount::counted,
    cells::{Cells, Row},
    named::{NEAR, nearest},
};

const MOST_ROWS: usize = 2 * limits::MODULES;
/// Readers stop past this many, as finding the nearest names is slow.
const MOST_BAD_ROWS: usize = 500;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Layout {
    /// Any list or grid of modules.
    #[default]
    List,
    /// Our own file, down to its closing row.
    Whole,
    /// The community sheet's tab, which has the best copies only.
    Community,
    /// The master sheet's tab, which has those and the presets.
    Master,
    /// A tracker's best rarity for each epic.
    Tracker,
    /// How many of each epic were ever drawn.
    Found,
}

impl Layout {
    fn has_best_copies_only(self) -> bool {
        matches!(self, Self::Community | Self::Master | Self::Tracker)
    }
}

/// What a spreadsheet, or cells pasted from one, says about an inventory.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sheet {
    layout: Layout,
    entries: Vec<Entry>,
    /// What an empty cell stands for, in each column that the sheet has.
    blanks: Details,
    slot_levels: Vec<(ModuleType, Slot, u16)>,
    assists_unlocked: Vec<(ModuleType, bool)>,
    /// The rarity that an assist's unique effect works at.
    unique_rarities: Vec<(ModuleType, Rarity)>,
    presets: Vec<(String, Vec<(Module, Slot)>)>,
    /// The epics that the community tab names with no rarity.
    unowned: Vec<Module>,
    /// The modules that a bad row names, or nearly names.
    in_bad_rows: Vec<Module>,
    /// Whether a bad row could be about any module.
    has_nameless_bad_row: bool,
    warnings: Vec<String>,
    /// One for each row or cell that was left out.
    pub errors: Vec<LineError<RowError>>,
}

impl Sheet {
    /// Room for the fullest inventory in UTF-16.
    pub const MAX_BYTES: usize = 5 * 1024 * 1024;

    /// `None` if this is no inventory sheet.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, SheetError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(SheetError::TooLarge);
        }
        let cells = Cells::new(bytes, &columns::is_known);
        let head = cells.head();
        // The first rows decide whether it is a sheet, so a long file of another kind is not called too long.
        if head.iter().any(|row| is_json(row) || is_ten_pull(row))
            || Self::from_rows(&head)?.is_none()
        {
            return Ok(None);
        }
        match Self::from_rows(&cells.all(MOST_ROWS).ok_or(SheetError::TooManyRows)?)? {
            Some(sheet) if sheet.modules() > limits::MODULES => Err(SheetError::TooManyModules),
            Some(sheet) if sheet.has_too_many_bad_rows() => {
                Err(SheetError::TooManyBadRows(Box::new(sheet.errors[0].clone())))
            }
            sheet => Ok(sheet),
        }
    }

    fn from_rows(rows: &[Row]) -> Result<Option<Self>, SheetError> {
        let headed = [master::read, community::read, list::read, grid::read, found::read]
            .into_iter()
            .find_map(|read| read(rows));
        if headed.is_some() { Ok(headed) } else { list::read_bare(rows) }
    }

    /// From names, each with a rarity.
    pub(super) fn of_best_copies<'a>(best: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut sheet = Self { layout: Layout::Tracker, ..Self::default() };
        for (name, rarity) in best.take(MOST_BAD_ROWS).filter(|(_, rarity)| !words::is_none(rarity))
        {
            match Identity::read(name, rarity, None) {
                Ok(identity) => {
                    sheet.entries.push(Entry { identity, count: None, details: Details::default() })
                }
                Err(error) => sheet.warnings.push(format!("Left out. {error}")),
            }
        }
        sheet
    }

    /// Whether the player can choose to have it replace the modules that it leaves out.
    pub fn can_replace(&self) -> bool {
        self.layout != Layout::Found
    }

    /// Whether the player may well hold modules that it leaves out. Only a whole file from
    /// [`Account::inventory_csv`](super::Account::inventory_csv), with no bad row, is not partial.
    pub fn is_partial(&self) -> bool {
        self.layout != Layout::Whole || !self.errors.is_empty()
    }

    pub fn summary(&self) -> String {
        let modules = counted(self.modules() as u64, "module", "modules");
        let read = match self.layout {
            Layout::List => format!("This sheet lists {modules}"),
            Layout::Whole => format!("This inventory holds {modules}"),
            Layout::Master => format!(
                "This master sheet lists {modules} and {}, but no fodder",
                counted(self.presets.len() as u64, "preset", "presets")
            ),
            Layout::Tracker => format!("It has the best rarity of {modules}"),
            Layout::Found => format!(
                "This sheet counts {} found",
                counted(self.modules() as u64, "epic copy", "epic copies")
            ),
            Layout::Community => format!(
                "This community sheet lists {modules} and {}, but no fodder",
                counted(self.slot_levels.len() as u64, "slot level", "slot levels")
            ),
        };
        match self.errors.len() as u64 {
            0 => format!("{read}."),
            bad => format!("{read}; {} could not be read.", counted(bad, "entry", "entries")),
        }
    }

    fn modules(&self) -> usize {
        self.entries.iter().fold(0, |sum, entry| sum.saturating_add(entry.copies()))
    }

    fn has_too_many_bad_rows(&self) -> bool {
        self.errors.len() > MOST_BAD_ROWS
    }

    fn skip(&mut self, line: usize, error: RowError) {
        self.errors.push(LineError { line, error });
    }

    fn skip_cell(&mut self, line: usize, identity: Identity, error: RowError) {
        let module = identity.known().map(|(module, _)| module);
        self.skip(line, RowError::InCell { module, error: Box::new(error) });
    }

    /// Leaves out a row about the module called `name`, and notes which modules it may have meant, so that their copies stay.
    fn reject(&mut self, line: usize, name: &str, error: RowError) {
        self.skip(line, error);
        let mut meant = words::modules(name);
        if meant.is_empty() {
            self.has_nameless_bad_row = true;
            meant.extend(nearest::<Module>(name, NEAR));
        }
        meant.retain(|module| !self.in_bad_rows.contains(module));
        self.in_bad_rows.extend(meant);
    }
}

fn is_json(row: &Row) -> bool {
    let mut start = row.filled().next().map_or("", |(_, cell)| cell).chars();
    match start.next() {
        Some('[') => !start.next().is_some_and(char::is_alphabetic),
        Some('{') => true,
        // A key, whose opening quote the reader took.
        _ => row.filled().any(|(_, cell)| cell.contains("\":") || cell.contains(": \"")),
    }
}

/// A date, commons and rares. Module names follow, and the word Epic may.
fn is_ten_pull(row: &Row) -> bool {
    let date = row.cell(0);
    let is_count = |column| row.cell(column).parse().is_ok_and(|count: u8| count <= 10);
    date.starts_with(|c: char| c.is_ascii_digit())
        && date.matches(['/', '-', '.']).count() >= 2
        && is_count(1)
        && (is_count(2) || row.cell(2).is_empty())
}
