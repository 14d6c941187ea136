//! The old format: one blueprint's line, uncompressed and with no end mark.

use super::{Paste, PasteError};
use crate::{
    Named,
    tpt2::{Module, blueprint::MAX_ID_BYTES},
};

/// Reads the line that `bytes` start with and returns its size, or `None` if they start with no line.
/// `gaps` are where the paste had white space, and so where another string may start.
pub(super) fn read(
    bytes: &[u8],
    mut gaps: impl Iterator<Item = usize>,
    into: &mut Paste,
) -> Result<Option<usize>, PasteError> {
    if is_script(bytes) {
        return Err(PasteError::OldScript);
    }
    let end = gaps.find(|gap| ends_at(bytes, *gap)).unwrap_or(bytes.len());
    let Ok(line) = str::from_utf8(&bytes[..end]) else { return Ok(None) };
    let line = line.trim_start_matches('\u{FEFF}').trim_end();
    let Some((_, ids)) = line.split_once(';') else { return Ok(None) };
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b";._-".contains(&byte);
    let has_id = ids.contains('.') || ids.split(';').any(|id| Module::by_id(id).is_some());
    if !has_id || !ids.bytes().all(is_plain) {
        return Ok(None);
    }
    into.push(line)?;
    let last = ids.rsplit(';').next().unwrap_or_default();
    into.is_legacy = true;
    into.seems_cut_off |= Module::by_id(last).is_none()
        && Module::all().iter().any(|module| module.slug().starts_with(last));
    Ok(Some(end))
}

/// Whether a gap ends a string, rather than wraps a line: a known id stops there, and reading on
/// would make it unknown.
fn ends_at(bytes: &[u8], gap: usize) -> bool {
    let is_separator = |byte: &u8| *byte == b';';
    let is_known = |id: &[u8]| str::from_utf8(id).ok().and_then(Module::by_id).is_some();
    let before = bytes[..gap].iter().rev().take(MAX_ID_BYTES).position(is_separator);
    let known = before.map(|length| gap - length).filter(|start| is_known(&bytes[*start..gap]));
    known.is_some_and(|start| {
        let mut onwards = bytes[start..].split(is_separator);
        let joined = onwards.next().unwrap_or_default();
        // With no separator to come, the rest is more likely a new id's tail than a string.
        let has_more =
            onwards.next().is_some() || joined.len() > MAX_ID_BYTES || !joined.is_ascii();
        !is_known(joined) && has_more
    })
}

/// An old script starts with its name's length in a byte, its name, and a small count in four bytes.
fn is_script(bytes: &[u8]) -> bool {
    let parts =
        bytes.split_first().and_then(|(length, rest)| rest.split_at_checked((*length).into()));
    matches!(parts, Some((name @ [_, ..], [_, 0, 0, 0, ..])) if str::from_utf8(name).is_ok())
}
