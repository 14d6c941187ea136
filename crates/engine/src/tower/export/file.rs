//! Telling an export from the other things that players offer.

use serde_json::{Map, Value};

use crate::{
    amount::grouped,
    json::{self, Stop},
    text,
    tower::limits,
};

const MAX_EXPORT_BYTES: usize = 20 * 1024 * 1024;

const HOW: &str = "In the game's Settings, tap your player ID five times, then open Toggles, External \
                   Tools Export, Manual Export, and bring tool_export.json here.";

/// Why a file was not read. Its text tells the player what to do.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(
        "This is over the 20 MB limit, and an export is about 0.6 MB, so it is some other file. {HOW}"
    )]
    TooLarge,
    #[error("This is empty. {HOW}")]
    Empty,
    #[error(
        "This is playerInfo.dat, the game's private save. Towerwright does not read it: it is \
         encrypted, and getting round that breaks the game's terms. {HOW}"
    )]
    PrivateSave,
    #[error(
        "This is a PDF, which is what printing or some share menus make of the export. Copy \
         tool_export.json itself, or open it as text and paste that here."
    )]
    Pdf,
    #[error(
        "This is a compressed archive. Unpack it and choose the tool_export.json inside. If it is an \
         Excel or OpenDocument sheet, save it as CSV, or copy its cells and paste them here."
    )]
    Archive,
    #[error("This is not a text file. {HOW}")]
    Binary,
    #[error(
        "This JSON is cut off before its end, as happens when a long text is pasted. Choose the \
         whole tool_export.json file, or export it again."
    )]
    CutOff,
    #[error(
        "This JSON is damaged at line {line}, column {column}. Export it from the game again, and \
         choose the file without editing it."
    )]
    Damaged { line: usize, column: usize },
    #[error(
        "This is not the game's export: it has no ModuleInventory or ModuleEquipped list. {HOW}"
    )]
    NotAnExport,
    #[error(
        "{0} is not a list in this file, so its modules cannot be read. Export it from the game again."
    )]
    NotAList(&'static str),
    #[error(
        "This export lists more than {} modules, the most that Towerwright holds. Export it from the game again.",
        grouped(limits::MODULES)
    )]
    TooManyModules,
}

pub(super) fn parse(
    bytes: &[u8],
    file_name: Option<&str>,
) -> Result<Map<String, Value>, ExportError> {
    if bytes.len() > MAX_EXPORT_BYTES {
        return Err(ExportError::TooLarge);
    }
    let decoded = text::decode(bytes);
    let text = json::unwrapped(&decoded);
    // An encrypted save may start with a brace by chance, so if parsing fails the file's name decides.
    let named_save = file_name.is_some_and(|name| {
        let name = name.to_ascii_lowercase();
        name.starts_with("playerinfo") || name.ends_with(".dat")
    });
    Err(match json::parse(text) {
        Ok(Value::Object(object)) => return Ok(object),
        _ if named_save => ExportError::PrivateSave,
        Err(stop) if text.starts_with(['{', '/', '#']) => match stop {
            Stop::End => ExportError::CutOff,
            Stop::At { line, column } => ExportError::Damaged { line, column },
        },
        _ => what_else(bytes, text),
    })
}

fn what_else(bytes: &[u8], text: &str) -> ExportError {
    let start: String = text.chars().take(1024).collect();
    match bytes {
        _ if start.contains("%PDF") => ExportError::Pdf,
        // The save is gzip before it is encrypted.
        [0x1F, 0x8B, ..] => ExportError::PrivateSave,
        [b'P', b'K', 3, 4, ..] => ExportError::Archive,
        _ if text.is_empty() => ExportError::Empty,
        _ if start.contains('\u{FFFD}') => ExportError::Binary,
        // The end of an export, without its start.
        _ if text.ends_with('}') && text.contains("\"InfoIndex\"") => ExportError::CutOff,
        _ => ExportError::NotAnExport,
    }
}
