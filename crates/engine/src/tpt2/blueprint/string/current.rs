//! The current format: a JSON object in raw DEFLATE.

use base64::{Engine, engine::general_purpose::STANDARD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{
        TINFLStatus,
        core::{DecompressorOxide, decompress, inflate_flags},
    },
};

use super::{Blueprint, Paste, PasteError};
use crate::json::{Object, Value};

/// One string for them all. A semicolon in a name, which [`Blueprint::check`] refuses, becomes a comma.
pub fn write(blueprints: &[Blueprint]) -> String {
    let line = |Blueprint { name, ids }: &Blueprint| {
        ids.iter().fold(name.replace(';', ","), |line, id| line + ";" + id)
    };
    let lines: Vec<String> = blueprints.iter().map(line).collect();
    let lines = serde_json::to_string(&lines).expect("text is valid JSON");
    STANDARD.encode(compress_to_vec(format!("{{\"blueprints\":{lines}}}").as_bytes(), 9))
}

/// Reads the export that `bytes` start with, takes its unpacked size from `room`, and returns its
/// packed size.
pub(super) fn read(bytes: &[u8], room: &mut usize, into: &mut Paste) -> Result<usize, PasteError> {
    let (status, used, unpacked) = inflate(bytes, *room);
    let json = crate::text::decode(&unpacked);
    let opening = json.trim_start().strip_prefix('{').map(str::trim_start);
    let is_export = opening.is_some_and(|rest| rest.is_empty() || rest.starts_with(['"', '}']));
    // A DEFLATE stream opens with a Huffman table and yields nothing until that ends. Other text
    // rarely passes for more than a few bytes of such a table.
    let is_in_table = unpacked.is_empty() && bytes.len() >= 16 && bytes[0] & 0b110 == 0b100;
    match status {
        TINFLStatus::HasMoreOutput => return Err(PasteError::UnpacksTooLarge),
        TINFLStatus::FailedCannotMakeProgress if is_export || is_in_table => {
            let is_garbled =
                unpacked.contains(&0) || json.trim_end_matches('\u{FFFD}').contains('\u{FFFD}');
            return Err(if is_garbled { PasteError::Damaged } else { PasteError::CutOff });
        }
        _ if !is_export => return Err(PasteError::Unrecognised),
        TINFLStatus::Done => *room = room.saturating_sub(unpacked.len()),
        _ => return Err(PasteError::Damaged),
    }
    let export = serde_json::from_str(&json).map_err(|_| PasteError::Damaged)?;
    let export = Object(&export);
    into.scripts += export.get("scripts").and_then(Value::list).map_or(0, |scripts| scripts.len());
    if let Some(lines) = export.get("blueprints") {
        for line in lines.list().ok_or(PasteError::Damaged)? {
            into.push(line.text().ok_or(PasteError::Damaged)?)?;
        }
    }
    Ok(used)
}

/// The crate's simpler calls do not say where a stream ends, which is where the next string starts.
fn inflate(bytes: &[u8], most: usize) -> (TINFLStatus, usize, Vec<u8>) {
    let flags = inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut state = Box::<DecompressorOxide>::default();
    let (mut out, mut used, mut written) = (Vec::new(), 0, 0);
    loop {
        out.resize((out.len() * 2).max(4096).min(most), 0);
        let (status, read, wrote) =
            decompress(&mut state, &bytes[used..], &mut out, written, flags);
        (used, written) = (used + read, written + wrote);
        if status != TINFLStatus::HasMoreOutput || out.len() == most {
            out.truncate(written);
            return (status, used, out);
        }
    }
}
