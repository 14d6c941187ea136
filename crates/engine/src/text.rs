//! Text as players type and save it.

/// Lower-case words joined by hyphens, as in addresses: `Epic+` gives `epic-plus`.
pub(crate) fn slug(name: &str) -> String {
    let spelt = name.to_ascii_lowercase().replace('+', " plus ");
    let words = spelt.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The start of a player's text, short enough to repeat in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Asterisks mark emphasis in an answer, so those in a player's text become look-alikes.
pub fn escape_emphasis(name: &str) -> String {
    name.replace('*', "∗")
}

/// FNV-1a, which is the same in every release.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String]) -> String {
    joined(items, "and")
}

/// `a`, `a or b`, `a, b or c`.
pub fn either(items: &[String]) -> String {
    joined(items, "or")
}

fn joined(items: &[String], word: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// UTF-8 or UTF-16. Bytes of another encoding become U+FFFD, which leaves the ASCII that we read intact.
/// No format has NULs: they are padding, or the high bytes of UTF-16 that lacks its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}
