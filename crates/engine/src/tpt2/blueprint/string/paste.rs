//! Finding the base64 in what a chat, an editor or an address has made of it.

use std::cell::OnceCell;

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};

use super::{MAX_BLUEPRINTS, PasteError};

/// Longer than the words of ordinary prose.
pub(super) const LONG_WORD: usize = 16;

/// Base64 digits up to the next padding: one string, or several that had none.
#[derive(Default)]
pub(super) struct Chunk {
    digits: Vec<u8>,
    /// How many digits come before each gap.
    gaps: Vec<usize>,
    /// The bytes decoded from each of the first four digits. Base64 realigns every four digits, so
    /// these serve any later start.
    bytes: [OnceCell<Vec<u8>>; 4],
}

impl Chunk {
    pub(super) fn len(&self) -> usize {
        self.digits.len()
    }

    pub(super) fn bytes_from(&self, start: usize) -> &[u8] {
        const LENIENT: GeneralPurpose =
            GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
        let digits = &self.digits[start % 4..];
        let whole = digits.len() - usize::from(digits.len() % 4 == 1);
        let decode = || LENIENT.decode(&digits[..whole]).expect("a run holds only digits");
        &self.bytes[start % 4].get_or_init(decode)[start / 4 * 3..]
    }

    /// The gaps as offsets into [`Self::bytes_from`].
    pub(super) fn gaps_from(&self, start: usize) -> impl Iterator<Item = usize> {
        let later = &self.gaps[self.gaps.partition_point(|gap| *gap <= start)..];
        later.iter().map(move |gap| (gap - start) * 3 / 4)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spaces {
    AreGaps,
    /// An address turns `+` into a space.
    WerePluses,
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '+' | '/')
}

/// White space, and marks that take no room.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// What may stand around a string, or between two.
pub(super) fn is_wrapping(c: char) -> bool {
    is_blank(c) || "\"'“”„‘’«»|>*,".contains(c)
}

/// The lines without their wrapping. If some text is in backticks, the rest is chat and is dropped.
pub(super) fn unwrapped(text: &str) -> String {
    let text = text.replace('\r', "\n");
    let parts: Vec<&str> = text.split('`').collect();
    let (mut code, mut is_inside, mut ticks) = (Vec::new(), false, 0);
    for part in &parts[1..] {
        ticks += 1;
        if !part.is_empty() {
            is_inside = !is_inside;
            code.extend(is_inside.then(|| if ticks >= 3 { without_language(part) } else { part }));
            ticks = 0;
        }
    }
    // Only a closing fence was copied.
    if code.iter().all(|part| part.chars().all(is_wrapping)) {
        code = parts;
    }
    let lines =
        code.iter().flat_map(|part| part.lines()).map(|line| line.trim_matches(is_wrapping));
    unescaped(lines.collect::<Vec<_>>().join("\n"))
}

/// Undoes what an address or a web page does to base64.
pub(super) fn unescaped(text: String) -> String {
    let escapes = [
        ("%2B", "+"),
        ("%2F", "/"),
        ("%3D", "="),
        ("%20", " "),
        ("&#43;", "+"),
        ("&#x2B;", "+"),
        ("&#x2F;", "/"),
    ];
    escapes.iter().fold(text, |text, (escape, plain)| {
        text.replace(escape, plain).replace(&escape.to_ascii_lowercase(), plain)
    })
}

fn without_language(block: &str) -> &str {
    match block.split_once('\n') {
        Some((word, rest)) if word.trim().len() <= 12 && rest.contains(is_digit) => rest,
        _ => block,
    }
}

pub(super) fn chunks(text: &str, spaces: Spaces) -> Result<Vec<Chunk>, PasteError> {
    let (mut chunks, mut chunk) = (Vec::new(), Chunk::default());
    for c in text.chars().chain(['=']) {
        match c {
            '=' if chunk.digits.is_empty() => {}
            '=' if chunks.len() == MAX_BLUEPRINTS => return Err(PasteError::TooMany),
            '=' => chunks.push(std::mem::take(&mut chunk)),
            ' ' if spaces == Spaces::WerePluses && chunk.len() > 0 => chunk.digits.push(b'+'),
            _ if is_digit(c) => chunk.digits.push(c as u8),
            _ if !is_wrapping(c) => return Err(PasteError::NotBase64(c)),
            _ if chunk.gaps.last() == Some(&chunk.len()) => {}
            _ => chunk.gaps.push(chunk.len()),
        }
    }
    Ok(chunks)
}

/// Whether most of the text is in words too long for ordinary prose.
pub(super) fn is_mostly_base64(text: &str) -> bool {
    let is_json = |text: &str| text.trim_start_matches(is_blank).starts_with(['{', '[']);
    let code = unwrapped(text);
    let words = code.split(|c| !is_digit(c) && c != '=').map(str::len);
    let in_long_words: usize = words.filter(|length| *length >= LONG_WORD).sum();
    let shown = code.chars().filter(|c| !is_blank(*c)).count();
    // A line of equals signs is not a blueprint string.
    let has_letters = code.bytes().filter(u8::is_ascii_alphabetic).count() * 2 > shown;
    !is_json(text) && !is_json(&code) && has_letters && in_long_words * 2 > shown
}
