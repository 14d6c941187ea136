//! Proptest strategies for damage that follows an input's tokens, or its JSON. Random bytes would
//! seldom get past a parser's first check.

use std::sync::Arc;

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};

/// The ends of our limits and of the integer types, and what lies just past them.
const NUMBERS: &str = "0 1 2 3 5 7 8 9 10 11 15 16 20 31 60 99 100 101 150 160 255 256 300 999 1000 5000 \
    5001 20000 65535 65536 100000 1000000 1000000000 2147483647 2147483648 4294967295 4294967296 \
    9007199254740993 18446744073709551615 18446744073709551616 -1 -0 -0.0 0.5 0.001 1.016 99.999 1e-6 \
    1e-300 5e-324 1e12 1e15 1e18 1e100 1e114 1e300 1e308";
const SPELLINGS: [&str; 20] = [
    "", "1,016", "1 016", "2,5", "1.234,5", "1.5K", "2q", "2Q", "40%", "+3", "−3", ".5", "5.",
    "007", "１２", "٣", "1e999", "1e-999", "nan", "Infinity",
];
const SCRAPS: &str =
    " \t\n\r,;:|/\\\"'`=+-_.*%&#?@<>()[]{}0eéİß★“”\0\u{1A}\u{A0}\u{200B}\u{2028}\u{FEFF}😀";
const LONGEST: usize = 200_000;

/// A series of inputs. Each step damages the last input that was accepted, starting from the sample.
#[derive(Debug)]
pub struct Case {
    pub sample: Vec<u8>,
    pub steps: Vec<Vec<Damage>>,
}

/// The JSON edit is used if there is one and the input is JSON, and otherwise the text edit.
#[derive(Debug, Clone)]
pub struct Damage {
    text: TextEdit,
    json: Option<JsonEdit>,
    /// Picks the token or JSON value to edit.
    place: Index,
    /// Makes any further choice.
    choice: Index,
}

#[derive(Debug, Clone)]
enum TextEdit {
    Number(String),
    /// Swaps a word for another of its group.
    Word(Arc<[Vec<String>]>),
    /// Replaces so many tokens.
    Splice(usize, Vec<u8>),
    /// Leaves so many copies of a line, a cell or a list's item.
    Items(usize),
    RepeatToken(usize),
    UpperCase,
    Byte(u8),
    Truncate,
    Utf16,
    /// Repeats a few tokens, or lines, up to this size. `insert` goes into each copy.
    Flood {
        size: usize,
        by_lines: bool,
        insert: String,
    },
}

#[derive(Debug, Clone)]
enum JsonEdit {
    /// Replaces a value with another from the same document.
    Copy,
    Replace(Value),
    /// Keeps the value's type. A list gets `copies` of one item, and an object loses a key if that is 0.
    Alter {
        number: String,
        copies: usize,
    },
    /// Repeats a list's item up to this size.
    Flood(usize),
}

fn samples(samples: &[&str]) -> impl Strategy<Value = Vec<u8>> + use<> {
    select(samples.iter().map(|sample| sample.as_bytes().to_vec()).collect::<Vec<_>>())
}

fn number() -> impl Strategy<Value = String> {
    prop_oneof![
        1 => "[12]?[0-9]",
        1 => "[1-9][0-9]{0,12}(\\.[0-9]{1,5})?",
        2 => select(NUMBERS.split(' ').map(String::from).collect::<Vec<_>>()),
    ]
}

fn scrap() -> impl Strategy<Value = String> {
    select(SCRAPS.chars().map(String::from).collect::<Vec<_>>())
}

fn damage(
    text: impl Strategy<Value = TextEdit>,
    json: impl Strategy<Value = JsonEdit>,
) -> impl Strategy<Value = Damage> {
    (text, option::weighted(0.8, json), any::<[Index; 2]>())
        .prop_map(|(text, json, [place, choice])| Damage { text, json, place, choice })
}

pub fn damaged(texts: &[&str], kinds: &[Vec<String>]) -> BoxedStrategy<Case> {
    use TextEdit::*;
    let all_tokens: Arc<[Vec<u8>]> =
        texts.iter().flat_map(|text| tokens(text.as_bytes())).map(Vec::from).collect();
    let borrowed = |most: usize| {
        let all = all_tokens.clone();
        (any::<Index>(), 1..=most).prop_map(move |(start, count)| {
            all[start.index(all.len())..].iter().take(count).flatten().copied().collect()
        })
    };
    let token = || borrowed(1).prop_map(|token| Splice(1, token));
    let word = if kinds.is_empty() { token().boxed() } else { Just(Word(kinds.into())).boxed() };
    let text = prop_oneof![
        8 => number().prop_map(Number),
        2 => select(SPELLINGS.map(String::from).to_vec()).prop_map(Number),
        7 => word,
        3 => token(),
        2 => borrowed(40).prop_map(|tokens| Splice(0, tokens)),
        5 => (0..2_usize, scrap()).prop_map(|(count, scrap)| Splice(count, scrap.into())),
        2 => (1..4_usize).prop_map(|count| Splice(count, Vec::new())),
        5 => select(&[0, 0, 0, 0, 2, 2, 2, 3, 13, 250][..]).prop_map(Items),
        2 => any::<u8>().prop_map(Byte),
        3 => select(vec![UpperCase, UpperCase, UpperCase, Truncate, Truncate, Truncate, Utf16,
            RepeatToken(2), RepeatToken(30), RepeatToken(3000)]),
    ];
    let json = prop_oneof![
        1 => Just(JsonEdit::Copy),
        1 => select(vec![json!(null), json!([]), json!({}), json!(""), json!(true)])
            .prop_map(JsonEdit::Replace),
        8 => (number(), select(&[0, 0, 0, 1, 2, 2, 3, 10, 70][..]))
            .prop_map(|(number, copies)| JsonEdit::Alter { number, copies }),
    ];
    let damage = damage(text, json).boxed();
    let step = prop_oneof![3 => vec(damage.clone(), 1), 2 => vec(damage, 1..=4)];
    // A failing case shrinks to fewer steps, so the least is one.
    (samples(texts), vec(step, 1..16)).prop_map(|(sample, steps)| Case { sample, steps }).boxed()
}

/// One input that is just within one of the parsers' size limits, to find work that outgrows its input.
pub fn huge(texts: &[&str]) -> BoxedStrategy<Case> {
    let size = || select(&[19_000, 490_000, 1_000_000, 2_000_000, 4_000_000][..]);
    let text = (size(), prop::bool::weighted(0.3), option::weighted(0.3, scrap())).prop_map(
        |(size, by_lines, insert)| TextEdit::Flood {
            size,
            by_lines,
            insert: insert.unwrap_or_default(),
        },
    );
    (samples(texts), damage(text, size().prop_map(JsonEdit::Flood)))
        .prop_map(|(sample, damage)| Case { sample, steps: vec![vec![damage]] })
        .no_shrink()
        .boxed()
}

/// Numbers, words with any hyphens or dots inside, and single other bytes.
fn tokens(mut rest: &[u8]) -> Vec<&[u8]> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.first() {
        let continues = |byte: &&u8| match first {
            b'0'..=b'9' => byte.is_ascii_digit() || **byte == b'.',
            _ if first.is_ascii_alphabetic() => {
                byte.is_ascii_alphanumeric() || b"-.".contains(byte)
            }
            _ => false,
        };
        tokens.extend(rest.split_off(..=rest[1..].iter().take_while(continues).count()));
    }
    tokens
}

/// The JSON pointers of a value and of everything inside it.
fn pointers(value: &Value, path: String) -> Vec<String> {
    let inside = |step: &str, inner| {
        pointers(inner, format!("{path}/{}", step.replace('~', "~0").replace('/', "~1")))
    };
    let mut all: Vec<String> = match value {
        Value::Array(list) => {
            (0..).zip(list).flat_map(|(index, item)| inside(&index.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| inside(key, item)).collect(),
        _ => Vec::new(),
    };
    all.push(path);
    all
}

impl Damage {
    pub fn apply(&self, bytes: &[u8]) -> Vec<u8> {
        let edit = self.json.as_ref().filter(|_| bytes.starts_with(b"{"));
        let mut bytes = edit
            .and_then(|edit| self.edit_json(edit, serde_json::from_slice(bytes).ok()?))
            .unwrap_or_else(|| self.edit_text(bytes, self.place));
        if !matches!(self.text, TextEdit::Flood { .. }) {
            bytes.truncate(LONGEST);
        }
        bytes
    }

    fn edit_text(&self, bytes: &[u8], place: Index) -> Vec<u8> {
        let tokens = match self.text {
            TextEdit::Flood { by_lines: true, .. } => {
                bytes.split_inclusive(|byte| *byte == b'\n').collect()
            }
            _ => tokens(bytes),
        };
        let anywhere = place.index(tokens.len() + 1);
        let find = |starts_with: fn(&u8) -> bool| {
            let found: Vec<_> = (0..tokens.len()).filter(|i| starts_with(&tokens[*i][0])).collect();
            if found.is_empty() { anywhere } else { *place.get(&found) }
        };
        let span = |start: usize, count: usize| -> Vec<u8> {
            tokens.iter().skip(start).take(count).copied().flatten().copied().collect()
        };
        let (start, count, new) = match &self.text {
            TextEdit::Number(number) => (find(u8::is_ascii_digit), 1, number.clone().into()),
            TextEdit::Word(kinds) => {
                let word = find(u8::is_ascii_alphabetic);
                let old = String::from_utf8_lossy(&span(word, 1)).to_ascii_lowercase();
                let kind = kinds.iter().find(|kind| kind.contains(&old));
                (word, 1, self.choice.get(kind.unwrap_or(place.get(kinds))).clone().into())
            }
            TextEdit::Splice(count, new) => (anywhere, *count, new.clone()),
            TextEdit::Items(copies) => {
                // An item runs from one punctuation mark to the next like it.
                let mark = find(|byte| !byte.is_ascii_alphanumeric());
                let rest = tokens.iter().skip(mark + 1);
                let length = 1 + rest.take_while(|token| **token != tokens[mark]).count();
                (mark, length, span(mark, length).repeat(*copies))
            }
            TextEdit::RepeatToken(copies) => (anywhere, 1, span(anywhere, 1).repeat(*copies)),
            TextEdit::UpperCase => {
                let word = find(u8::is_ascii_alphabetic);
                (word, 1, span(word, 1).to_ascii_uppercase())
            }
            TextEdit::Byte(byte) => {
                let (before, after) = bytes.split_at(place.index(bytes.len() + 1));
                return [before, &[*byte], after.get(1..).unwrap_or_default()].concat();
            }
            TextEdit::Truncate => return bytes[..place.index(bytes.len() + 1)].to_vec(),
            TextEdit::Utf16 => {
                let text = format!("\u{FEFF}{}", String::from_utf8_lossy(bytes));
                return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            }
            TextEdit::Flood { size, insert, .. } => {
                let copy =
                    [span(anywhere, 1 + self.choice.index(6)), insert.clone().into()].concat();
                (anywhere, 0, copy.repeat(size / copy.len().max(1)))
            }
        };
        [span(0, start), new, span(start + count, usize::MAX)].concat()
    }

    /// `None` if there is nothing to make this edit to.
    fn edit_json(&self, edit: &JsonEdit, mut json: Value) -> Option<Vec<u8>> {
        let mut all = pointers(&json, String::new());
        if matches!(edit, JsonEdit::Flood(_)) {
            all.retain(|path| json.pointer(&format!("{path}/0")).is_some());
            all.first()?;
        }
        let other = json.pointer(self.choice.get::<String>(&all))?.clone();
        let target = json.pointer_mut(self.place.get::<String>(&all))?;
        let edited = |text: &str| {
            String::from_utf8_lossy(&self.edit_text(text.as_bytes(), self.choice)).into_owned()
        };
        match (edit, target) {
            (JsonEdit::Copy, target) => *target = other,
            (JsonEdit::Replace(value), target) => *target = value.clone(),
            (JsonEdit::Flood(size), target) => {
                let list = target.as_array_mut()?;
                let item = self.choice.get(list).clone();
                list.resize(size / (item.to_string().len() + 1), item);
            }
            (_, Value::Bool(value)) => *value = !*value,
            (_, Value::String(text)) => *text = edited(text),
            (JsonEdit::Alter { copies, .. }, Value::Array(list)) if !list.is_empty() => {
                let item = list.remove(self.choice.index(list.len()));
                list.extend(std::iter::repeat_n(item, *copies));
            }
            (JsonEdit::Alter { copies, .. }, Value::Object(fields)) if !fields.is_empty() => {
                let key = fields.keys().nth(self.choice.index(fields.len()))?.clone();
                let value = fields.remove(&key).filter(|_| *copies > 0);
                fields.extend(value.map(|value| (edited(&key), value)));
            }
            (JsonEdit::Alter { number, .. }, target) => *target = number.parse().ok()?,
        }
        Some(json.to_string().into_bytes())
    }
}
