//! The strings that the game imports and exports.

mod current;
mod legacy;
mod paste;

use super::{Blueprint, BlueprintError, PasteError};
use crate::text::decode;
use paste::{Chunk, Spaces};

pub use current::write;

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
}

/// Reads one or more strings in either format, from pasted text or a file's bytes.
pub fn read(text: impl AsRef<[u8]>) -> Result<Paste, PasteError> {
    let bytes = text.as_ref();
    if bytes.len() > MAX_MEGABYTES << 20 {
        return Err(PasteError::TooLong);
    }
    let text = paste::unwrapped(&decode(bytes));
    let attempt = |spaces| read_chunks(&paste::chunks(&text, spaces)?);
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

/// Whether a text is meant as a blueprint string, sound or not. It looks at the start only.
pub fn looks_like(text: impl AsRef<[u8]>) -> bool {
    let bytes = text.as_ref();
    paste::is_mostly_base64(&decode(&bytes[..bytes.len().min(4096)]))
}

fn read_chunks(chunks: &[Chunk]) -> Result<Paste, PasteError> {
    let (mut pasted, mut strings) = (Paste::default(), 0);
    let mut room = MAX_UNPACKED_MEGABYTES << 20;
    for chunk in chunks {
        let mut start = 0;
        while start < chunk.len() {
            let bytes = chunk.bytes_from(start);
            let used = match current::read(bytes, &mut room, &mut pasted) {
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
