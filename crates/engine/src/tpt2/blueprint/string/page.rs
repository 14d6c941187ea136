//! Picking the strings out of a whole page or chat post.

use super::{
    MAX_BLUEPRINTS, Paste, PasteError,
    paste::{self, LONG_WORD, Spaces, is_digit, is_wrapping},
    read_chunks,
};

/// Long words with only wrapping between them: one string over several lines, or several strings.
#[derive(Default)]
struct Stretch<'a> {
    words: Vec<&'a str>,
    /// The short word after them, which may be a wrapped string's last line.
    tail: Option<&'a str>,
}

fn stretches(text: &str) -> Vec<Stretch<'_>> {
    let mut all = Vec::new();
    for piece in text.split(|c| !is_digit(c) && !is_wrapping(c)) {
        let mut stretch = Stretch::default();
        for word in piece.split(is_wrapping).filter(|word| !word.is_empty()) {
            if word.len() >= LONG_WORD {
                stretch.words.push(word);
            } else if !stretch.words.is_empty() {
                all.push(Stretch { tail: Some(word), ..std::mem::take(&mut stretch) });
            }
        }
        all.extend(Some(stretch).filter(|stretch| !stretch.words.is_empty()));
    }
    all
}

/// All the blueprints in the text, which may be none. Only a limit is an error.
pub(super) fn scan(text: &str, room: &mut usize) -> Result<Paste, PasteError> {
    let (text, mut found) = (paste::unescaped(text.to_owned()), Paste::default());
    let mut read = |words: &[&str]| match paste::chunks(&words.join("\n"), Spaces::AreGaps)
        .and_then(|chunks| read_chunks(&chunks, room))
    {
        Err(limit @ (PasteError::UnpacksTooLarge | PasteError::TooMany)) => Err(limit),
        outcome => Ok(outcome),
    };
    let is_whole =
        |outcome: &Result<Paste, _>| outcome.as_ref().is_ok_and(|pasted| !pasted.seems_cut_off);
    for Stretch { words, tail } in stretches(&text) {
        let mut outcomes = vec![read(&words)?];
        if !is_whole(&outcomes[0])
            && let Some(tail) = tail
        {
            outcomes = Some(read(&[&words[..], &[tail]].concat())?)
                .filter(is_whole)
                .map_or(outcomes, |whole| vec![whole]);
        }
        // A damaged string, or a long word beside one, must not cost its neighbours.
        if outcomes[0].is_err() && words.len() > 1 {
            let singly: Vec<_> = words.chunks(1).map(&mut read).collect::<Result<_, _>>()?;
            outcomes = if singly.iter().any(is_whole) { singly } else { outcomes };
        }
        outcomes.into_iter().for_each(|outcome| found.take_in(outcome));
        if found.blueprints.len() > MAX_BLUEPRINTS {
            return Err(PasteError::TooMany);
        }
    }
    Ok(found)
}

impl Paste {
    fn take_in(&mut self, outcome: Result<Self, PasteError>) {
        match outcome {
            Ok(other) => {
                self.blueprints.extend(other.blueprints);
                self.is_legacy |= other.is_legacy;
                self.seems_cut_off |= other.seems_cut_off;
                self.scripts += other.scripts;
            }
            Err(PasteError::OnlyScripts(scripts)) => self.scripts += scripts,
            Err(PasteError::Damaged | PasteError::Blueprint(_)) => self.damaged += 1,
            // Any long word can pass for the start of a string.
            Err(_) => {}
        }
    }
}
