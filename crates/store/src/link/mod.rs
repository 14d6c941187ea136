//! Accounts packed into links: versioned JSON, in zlib (whose checksum catches a typo), in URL-safe base64.

mod columns;
mod zlib;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use crate::{DecodeError, Game, decode, encode};

/// The parameter that holds a packed account.
pub const ACCOUNT: &str = "account";
pub const LONGEST_ADDRESS: usize = 500_000;
const MOST_UNPACKED_BYTES: usize = 4_000_000;
/// Begins an account that is in columns and deflated with the dictionary. No plain zlib begins so.
const COMPACT: &str = "z";

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error(
        "This link is over the limit of 500,000 characters. Ask for a backup file in its place."
    )]
    TooLong,
    #[error(
        "This link unpacks to over the limit of 4 MB, which is more than any account. It was not opened."
    )]
    TooLarge,
    #[error(
        "This link is cut off or damaged, as happens when a chat shortens a long one. Ask for the whole link."
    )]
    CutOff,
    #[error("This link is from a newer version of Towerwright. Update the app first.")]
    Newer,
    #[error("This link's account cannot be read, because {0}.")]
    Damaged(DecodeError),
    #[error("There is no Towerwright link in that. One has #/ in it.")]
    NoLink,
}

/// What [`pack`] takes: an account's record, or nothing for a new account.
pub fn record<T: Game>(account: &T) -> String {
    if *account == T::default() { String::new() } else { encode(account) }
}

pub fn pack(record: &str) -> String {
    if record.is_empty() {
        return String::new();
    }
    let text = serde_json::from_str(record).map_or(record.to_owned(), |mut value: Value| {
        columns::from_rows(&mut value);
        value.to_string()
    });
    format!("{COMPACT}{}", URL_SAFE_NO_PAD.encode(zlib::deflate(text.as_bytes())))
}

/// The account whose [`record`] was packed.
pub fn unpack<T: Game>(packed: &str) -> Result<T, LinkError> {
    // A sentence may run on from a link. The deflated data knows its own end, so the rest is harmless.
    let is_packed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    let packed = packed.split(|c| !is_packed(c)).next().unwrap_or_default();
    if packed.is_empty() {
        return Ok(T::default());
    }
    let compact = packed.strip_prefix(COMPACT);
    let packed = compact.unwrap_or(packed);
    let whole = format!("{packed}{}", "A".repeat(packed.len().wrapping_neg() % 4));
    let deflated = URL_SAFE_NO_PAD.decode(whole).or(Err(LinkError::CutOff))?;
    let bytes = match compact {
        Some(_) => zlib::inflate(&deflated, MOST_UNPACKED_BYTES),
        None => decompress_to_vec_zlib_with_limit(&deflated, MOST_UNPACKED_BYTES),
    };
    let bytes = bytes.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::CutOff,
    })?;
    let mut record = String::from_utf8_lossy(&bytes).into_owned();
    if let Some(mut value) = compact.and_then(|_| serde_json::from_str(&record).ok()) {
        let mut room = MOST_UNPACKED_BYTES;
        columns::to_rows(&mut value, &mut room).ok_or(LinkError::TooLarge)?;
        record = value.to_string();
    }
    decode(&record).map_err(|error| match error {
        DecodeError::Newer => LinkError::Newer,
        damage => LinkError::Damaged(damage),
    })
}

/// The address in a pasted message, from its `#/` on.
pub fn address_in(message: &str) -> Result<String, LinkError> {
    let start = message.find("#/").ok_or(LinkError::NoLink)?;
    let is_end = |c: char| "<>`\"()[]|*~".contains(c);
    let mut words = message[start..].split(is_end).next().unwrap_or_default().split_whitespace();
    let mut address = words.next().unwrap_or_default().to_owned();
    // A link with an account is long enough to have been wrapped, and what follows that does no harm.
    if message.contains(&format!("{ACCOUNT}=")) {
        address.extend(words);
    } else {
        address.truncate(address.trim_end_matches('_').len());
    }
    if address.len() > LONGEST_ADDRESS {
        return Err(LinkError::TooLong);
    }
    Ok(address.trim_end_matches(['.', ',', '!', '?']).to_owned())
}
