//! Telling a player's files apart by what they hold.

use serde_json::Value;

use super::{
    ExportError, GameExport, PullLog, RunFile, Sheet, SheetError, TowerError, TrackerBackup,
};
use crate::{
    cells::Cells,
    json::{self, Object},
    text::{decode, excerpt, listed},
};

/// How many of an unknown file's keys or headings a message repeats.
const NAMED: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub enum TowerFile {
    Export(Box<GameExport>),
    Tracker(TrackerBackup),
    Runs(RunFile),
    Sheet(Sheet),
    Pulls(PullLog),
}

/// Why nothing was read from a file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error(transparent)]
    Tower(#[from] TowerError),
    #[error("This looks like {what}, but nothing in it could be read. {first}")]
    NothingReadable { what: &'static str, first: String },
    #[error(
        "This is a picture, and Towerwright reads only text. For a battle report, use the game's copy button."
    )]
    Picture,
    #[error(
        "This is {0}, which Towerwright does not know. It reads its own backups, The Tower's tool_export.json, battle \
         reports, tables of runs, sheets of modules, pulls or relics, and blueprint strings."
    )]
    Unknown(String),
}

impl TowerFile {
    /// `file_name` only helps to say what a wrong file is.
    pub fn read(bytes: &[u8], file_name: Option<&str>) -> Result<Self, FileError> {
        if matches!(bytes, [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..]) {
            return Err(FileError::Picture);
        }
        match GameExport::read(bytes, file_name) {
            Ok(export) => Ok(Self::Export(Box::new(export))),
            Err(ExportError::NotAnExport) => match json::parse(json::unwrapped(&decode(bytes))) {
                Ok(document @ (Value::Object(_) | Value::Array(_))) => Self::from_json(&document),
                _ => {
                    Self::from_text(bytes)?.ok_or_else(|| FileError::Unknown(describe_text(bytes)))
                }
            },
            // A sheet may open with a title that looks like a comment in JSON, or be in an old encoding.
            Err(error @ (ExportError::Binary | ExportError::Damaged { .. })) => {
                Self::from_text(bytes).ok().flatten().ok_or(error.into())
            }
            Err(error) => Err(error.into()),
        }
    }

    fn from_json(document: &Value) -> Result<Self, FileError> {
        if let Some(backup) =
            document.as_object().and_then(|object| TrackerBackup::read(&Object(object)))
        {
            return Ok(Self::Tracker(backup));
        }
        let keys = document
            .get(0)
            .unwrap_or(document)
            .as_object()
            .into_iter()
            .flat_map(|object| object.keys());
        Err(FileError::Unknown(with_names("JSON", "keys", keys.map(String::as_str))))
    }

    /// The readers that go by headings come before those that guess.
    fn from_text(bytes: &[u8]) -> Result<Option<Self>, FileError> {
        let unreadable = |what, first: Option<String>| FileError::NothingReadable {
            what,
            first: first.unwrap_or_else(|| "It has only its headings.".to_owned()),
        };
        if let Some(file) = RunFile::read(bytes)? {
            return match file.runs.is_empty() {
                true => Err(unreadable(file.noun(), file.errors.first().map(ToString::to_string))),
                false => Ok(Some(Self::Runs(file))),
            };
        }
        let pulls = PullLog::read(bytes)?;
        if pulls.as_ref().is_some_and(|log| log.pulls() > log.errors.len()) {
            return Ok(pulls.map(Self::Pulls));
        }
        match (Sheet::read(bytes)?, pulls) {
            (Some(sheet), _) => Ok(Some(Self::Sheet(sheet))),
            (_, Some(log)) if log.pulls() == 0 => {
                Err(unreadable("a pull log", log.errors.first().map(ToString::to_string)))
            }
            (_, log) => Ok(log.map(Self::Pulls)),
        }
    }
}

fn with_names<'a>(what: &str, kind: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names = Vec::from_iter(names.take(NAMED).map(|name| format!("“{}”", excerpt(name))));
    if names.is_empty() {
        what.to_owned()
    } else {
        format!("{what} with {kind} such as {}", listed(&names))
    }
}

fn describe_text(bytes: &[u8]) -> String {
    if decode(bytes).trim_start().starts_with('<') {
        return "a web page or XML".to_owned();
    }
    let rows = Cells::new(bytes, &|_| true).head();
    let width = |at: usize| rows[at].cells.len();
    match (1..rows.len()).find(|at| width(*at) > 1 && width(*at) == width(at - 1)) {
        Some(at) => with_names("a table", "headings", rows[at - 1].filled().map(|(_, cell)| cell)),
        None => {
            let first = rows.first().map(|row| row.cells.join(" ")).unwrap_or_default();
            format!("text that starts “{}”", excerpt(first.trim()))
        }
    }
}
