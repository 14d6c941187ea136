//! The strings that the game imports and exports.

mod current;
mod legacy;
mod paste;

use super::{Blueprint, Fault};
use crate::text::decode;
use paste::{Run, Spaces};

pub use current::write;

const MOST_MEGABYTES: usize = 1;
const MOST_UNPACKED_MEGABYTES: usize = 4;
const MOST_BLUEPRINTS: usize = 200;

/// What a paste holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// At least one. Each passes [`Blueprint::check`].
    pub blueprints: Vec<Blueprint>,
    /// Whether any came in the old, uncompressed format.
    pub is_legacy: bool,
    /// Whether a string in the old format, which has no end mark, stops partway through a known id.
    pub seems_cut_off: bool,
    /// How many scripts were bundled with them, and left out.
    pub scripts: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("There is nothing to read. Export a blueprint in the game, and paste its string.")]
    Empty,
    #[error("This text is over {MOST_MEGABYTES} MB, which is too long for a blueprint string.")]
    TooLong,
    #[error(
        "This string unpacks to over {MOST_UNPACKED_MEGABYTES} MB, which is too much for blueprints."
    )]
    UnpacksTooLarge,
    #[error("This holds over {MOST_BLUEPRINTS} blueprints or strings. Paste fewer at a time.")]
    TooMany,
    #[error(
        "This is not a blueprint string: it holds “{0}”, and those have only letters, digits, +, / and =."
    )]
    NotBase64(char),
    #[error("This string is cut off: its end is missing. Copy all of it, and paste it again.")]
    CutOff,
    #[error("This string is damaged: part of it is missing or changed. Copy it again.")]
    Damaged,
    #[error("This is an AI script in the game’s old format, not a blueprint.")]
    OldScript,
    #[error("This export holds {0} AI script{s} and no blueprint.", s = if *.0 == 1 { "" } else { "s" })]
    OnlyScripts(usize),
    #[error("This export holds no blueprint.")]
    NoBlueprint,
    #[error(
        "This is not a blueprint string, or part of it is missing. Paste the whole string, with no other words."
    )]
    Unrecognised,
    #[error(transparent)]
    Blueprint(#[from] Fault),
}

/// Reads one or more strings in either format, from pasted text or a file's bytes.
pub fn read(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read_bytes(text.as_ref())
}

/// Whether a text is meant as a blueprint string, sound or not. It looks at the start only.
pub fn looks_like(text: impl AsRef<[u8]>) -> bool {
    let bytes = text.as_ref();
    paste::is_mostly_base64(&decode(&bytes[..bytes.len().min(4096)]))
}

fn read_bytes(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MOST_MEGABYTES << 20 {
        return Err(ReadError::TooLong);
    }
    let text = paste::unwrapped(&decode(bytes));
    let attempt = |spaces| read_runs(&paste::runs(&text, spaces)?);
    // A wrong guess shifts every later bit, so at most one of the two readings is sound.
    match attempt(Spaces::AreGaps) {
        Err(first @ (ReadError::Damaged | ReadError::Unrecognised | ReadError::CutOff))
            if text.contains(' ') && !text.contains('+') =>
        {
            let is_vague =
                |error: &_| matches!(error, ReadError::Damaged | ReadError::Unrecognised);
            attempt(Spaces::WerePluses)
                .map_err(|second| if is_vague(&second) { first } else { second })
        }
        outcome => outcome,
    }
}

fn read_runs(runs: &[Run]) -> Result<Reading, ReadError> {
    let (mut reading, mut strings) = (Reading::default(), 0);
    let mut room = MOST_UNPACKED_MEGABYTES << 20;
    for run in runs {
        let mut start = 0;
        while start < run.len() {
            let bytes = run.bytes_from(start);
            let used = match current::read(bytes, &mut room, &mut reading) {
                Err(vague @ (ReadError::Unrecognised | ReadError::CutOff)) => {
                    legacy::read(bytes, run.gaps_from(start), &mut reading)?.ok_or(vague)?
                }
                outcome => outcome?,
            };
            start += (used * 4).div_ceil(3);
            strings += 1;
            if strings > MOST_BLUEPRINTS {
                return Err(ReadError::TooMany);
            }
            // One digit is less than a byte, so only a cut leaves it.
            if start + 1 == run.len() {
                return Err(ReadError::CutOff);
            }
        }
    }
    match reading.scripts {
        _ if !reading.blueprints.is_empty() => Ok(reading),
        _ if strings == 0 => Err(ReadError::Empty),
        0 => Err(ReadError::NoBlueprint),
        scripts => Err(ReadError::OnlyScripts(scripts)),
    }
}

impl Reading {
    /// In both formats a blueprint is a line: its name and ids, joined by semicolons.
    fn push(&mut self, line: &str) -> Result<(), ReadError> {
        let (name, ids) = line.split_once(';').unwrap_or((line, ""));
        let ids = ids.split(';').filter(|id| !id.is_empty());
        let count = ids.clone().count();
        if count > Blueprint::MOST_IDS {
            return Err(Fault::TooManyIds(count).into());
        }
        if self.blueprints.len() == MOST_BLUEPRINTS {
            return Err(ReadError::TooMany);
        }
        let blueprint = Blueprint { name: name.to_owned(), ids: ids.map(String::from).collect() };
        blueprint.check()?;
        self.blueprints.push(blueprint);
        Ok(())
    }
}
