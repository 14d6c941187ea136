//! The strings that the game imports and exports.

mod current;
mod legacy;
mod page;
mod paste;

pub use current::write;
use paste::{Chunk, Spaces};

use super::{Blueprint, BlueprintError, PasteError};
use crate::{json, text::decode};

pub(super) const MAX_MEGABYTES: usize = 1;
pub(super) const MAX_UNPACKED_MEGABYTES: usize = 4;
pub(super) const MAX_BLUEPRINTS: usize = 200;

/// What a paste holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Paste {
    /// At least one. Each passes [`Blueprint::check`].
    pub blueprints: Vec<Blueprint>,
    /// Whether any came in the old, uncompressed format.
    pub is_legacy: bool,
    /// Whether a string in the old format, which has no end mark, stops partway through a known id.
    pub seems_cut_off: bool,
    /// How many scripts were bundled with them, and left out.
    pub scripts: usize,
    /// How many other strings in a page were damaged, and left out.
    pub damaged: usize,
}

/// Reads one or more strings in either format, alone or inside a page, from pasted text or a file's bytes.
pub fn read(text: impl AsRef<[u8]>) -> Result<Paste, PasteError> {
    let bytes = text.as_ref();
    if bytes.len() > MAX_MEGABYTES << 20 {
        return Err(PasteError::TooLong);
    }
    let text = decode(bytes);
    match read_alone(&paste::unwrapped(&text)) {
        // With backticks, only what was in them has been read.
        Ok(pasted) if text.contains('`') => {
            let more =
                scan(&text).ok().filter(|all| all.blueprints.len() > pasted.blueprints.len());
            Ok(more.unwrap_or(pasted))
        }
        Err(
            error @ (PasteError::NotBase64(_)
            | PasteError::Unrecognised
            | PasteError::Damaged
            | PasteError::CutOff
            | PasteError::Empty),
        ) => Some(scan(&text)?).filter(|found| !found.blueprints.is_empty()).ok_or(error),
        outcome => outcome,
    }
}

fn scan(text: &str) -> Result<Paste, PasteError> {
    page::scan(text, &mut (MAX_UNPACKED_MEGABYTES << 20))
}

fn read_alone(text: &str) -> Result<Paste, PasteError> {
    let attempt =
        |spaces| read_chunks(&paste::chunks(text, spaces)?, &mut (MAX_UNPACKED_MEGABYTES << 20));
    // A wrong guess shifts every later bit, so at most one of the two readings is sound.
    match attempt(Spaces::AreGaps) {
        Err(first @ (PasteError::Damaged | PasteError::Unrecognised | PasteError::CutOff))
            if text.contains(' ') && !text.contains('+') =>
        {
            let is_vague =
                |error: &_| matches!(error, PasteError::Damaged | PasteError::Unrecognised);
            attempt(Spaces::WerePluses)
                .map_err(|second| if is_vague(&second) { first } else { second })
        }
        outcome => outcome,
    }
}

/// Whether a text is meant as a blueprint string, sound or not, or is a page with a sound one in it.
pub fn looks_like(text: impl AsRef<[u8]>) -> bool {
    let bytes = text.as_ref();
    let is_page = |text: &str| {
        scan(text).is_ok_and(|found| !found.blueprints.is_empty())
            && json::parse(json::unwrapped(text)).is_err()
    };
    paste::is_mostly_base64(&decode(&bytes[..bytes.len().min(4096)]))
        || bytes.len() <= MAX_MEGABYTES << 20 && is_page(&decode(bytes))
}

/// `room` is how much may still be unpacked.
fn read_chunks(chunks: &[Chunk], room: &mut usize) -> Result<Paste, PasteError> {
    let (mut pasted, mut strings) = (Paste::default(), 0);

    for chunk in chunks {
        let mut start = 0;
        while start < chunk.len() {
            let bytes = chunk.bytes_from(start);
            if bytes.starts_with(br#"{"grid""#) {
                return Err(PasteError::UniversalBoard);
            }
            let used = match current::read(bytes, room, &mut pasted) {
                Err(vague @ (PasteError::Unrecognised | PasteError::CutOff)) => {
                    legacy::read(bytes, chunk.gaps_from(start), &mut pasted)?.ok_or(vague)?
                }
                outcome => outcome?,
            };
            start += (used * 4).div_ceil(3);
            strings += 1;
            if strings > MAX_BLUEPRINTS {
                return Err(PasteError::TooMany);
            }
            // One digit is less than a byte, so only a cut leaves it.
            if start + 1 == chunk.len() {
                return Err(PasteError::CutOff);
            }
        }
    }
    match pasted.scripts {
        _ if !pasted.blueprints.is_empty() => Ok(pasted),
        _ if strings == 0 => Err(PasteError::Empty),
        0 => Err(PasteError::NoBlueprint),
        scripts => Err(PasteError::OnlyScripts(scripts)),
    }
}

impl Paste {
    /// In both formats a blueprint is a line: its name and ids, joined by semicolons.
    fn push(&mut self, line: &str) -> Result<(), PasteError> {
        let (name, ids) = line.split_once(';').unwrap_or((line, ""));
        let ids = ids.split(';').filter(|id| !id.is_empty());
        let count = ids.clone().count();
        if count > Blueprint::MAX_IDS {
            return Err(BlueprintError::TooManyIds(count).into());
        }
        if self.blueprints.len() == MAX_BLUEPRINTS {
            return Err(PasteError::TooMany);
        }
        let blueprint = Blueprint { name: name.to_owned(), ids: ids.map(String::from).collect() };
        blueprint.check()?;
        self.blueprints.push(blueprint);
        Ok(())
    }
}
