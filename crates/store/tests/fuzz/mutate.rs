//! Damage that follows an input's tokens, or its JSON, so that much of it gets past the first refusal.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Dice;
use serde_json::Value;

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

pub struct Mutator {
    samples: Vec<Vec<u8>>,
    kinds: Vec<Vec<String>>,
    numbers: Vec<&'static str>,
    scraps: Vec<char>,
}

fn pick<'a, T>(dice: &mut Dice, among: &'a [T]) -> &'a T {
    among.choose(dice).expect("something to choose from")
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

/// The JSON pointer of everything inside.
fn pointers(value: &Value, own: &str, all: &mut Vec<String>) {
    let mut visit = |step: &str, inner| {
        let pointer = format!("{own}/{}", step.replace('~', "~0").replace('/', "~1"));
        pointers(inner, &pointer, all);
    };
    match value {
        Value::Array(list) => (0..).zip(list).for_each(|(at, inner)| visit(&at.to_string(), inner)),
        Value::Object(fields) => fields.iter().for_each(|(key, inner)| visit(key, inner)),
        _ => {}
    }
    all.push(own.to_owned());
}

impl Mutator {
    pub fn new(samples: &[&str], kinds: &[Vec<String>]) -> Self {
        Self {
            samples: samples.iter().map(|sample| sample.as_bytes().to_vec()).collect(),
            kinds: kinds.to_vec(),
            numbers: NUMBERS.split(' ').collect(),
            scraps: SCRAPS.chars().collect(),
        }
    }

    pub fn start(&self, seed: u64) -> (Dice, Vec<u8>) {
        let mut dice = Dice::seed_from_u64(seed);
        let sample = pick(&mut dice, &self.samples).clone();
        (dice, sample)
    }

    pub fn damage(&self, dice: &mut Dice, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..*pick(dice, &[1, 1, 1, 2, 4]) {
            let is_json = bytes.starts_with(b"{") && dice.random_bool(0.8);
            bytes = match is_json.then(|| serde_json::from_slice(&bytes)) {
                Some(Ok(json)) => self.damage_json(dice, json),
                _ => self.damage_text(dice, &bytes),
            };
            bytes.truncate(LONGEST);
        }
        bytes
    }

    /// Repeats a few tokens, a line or an item of JSON, until the whole is just within one of the parsers' limits.
    pub fn flood(&self, dice: &mut Dice, bytes: &[u8]) -> Vec<u8> {
        let size = *pick(dice, &[19_000, 490_000, 1_000_000, 2_000_000, 4_000_000]);
        if let Ok(mut json) = serde_json::from_slice::<Value>(bytes)
            && dice.random_bool(0.7)
        {
            let mut lists = Vec::new();
            pointers(&json, "", &mut lists);
            lists.retain(|at| json.pointer(&format!("{at}/0")).is_some());
            if let Some(Value::Array(list)) = lists.choose(dice).and_then(|at| json.pointer_mut(at))
            {
                let item = pick(dice, list).clone();
                list.resize(size / (item.to_string().len() + 1), item);
                return json.to_string().into_bytes();
            }
        }
        let pieces = match dice.random_bool(0.3) {
            true => bytes.split_inclusive(|byte| *byte == b'\n').collect(),
            false => tokens(bytes),
        };
        let at = dice.random_range(0..=pieces.len());
        let (before, after) = pieces.split_at(at);
        let mut span = after[..after.len().min(dice.random_range(1..7))].concat();
        if span.is_empty() || dice.random_bool(0.3) {
            span = self.damage_text(dice, &span);
        }
        [before.concat(), span.repeat(size / span.len().max(1)), after.concat()].concat()
    }

    fn number(&self, dice: &mut Dice) -> String {
        match dice.random_range(0..4) {
            0 => dice.random_range(0..30).to_string(),
            1 => {
                let digits = 10u64.pow(dice.random_range(1..17));
                let number = dice.random_range(0..digits) as f64;
                (number / 10f64.powi(dice.random_range(0..6))).to_string()
            }
            _ => (*pick(dice, &self.numbers)).to_owned(),
        }
    }

    fn damage_text(&self, dice: &mut Dice, bytes: &[u8]) -> Vec<u8> {
        let own = tokens(bytes);
        let any = dice.random_range(0..=own.len());
        let mut find = |is_wanted: &dyn Fn(&[u8]) -> bool| {
            let found: Vec<usize> = (0..own.len()).filter(|at| is_wanted(own[*at])).collect();
            found.choose(dice).copied().unwrap_or(any)
        };
        let number = find(&|token| token[0].is_ascii_digit());
        let word = find(&|token| token[0].is_ascii_alphabetic());
        let mark = find(&|token| !token[0].is_ascii_alphanumeric());
        // From one mark to the next like it: a line, a cell or a list's item.
        let item = own.iter().skip(mark + 1).position(|token| *token == own[mark]);
        let item = item.map_or(own.len() - mark, |length| length + 1);
        let text = |at: usize, count: usize| own[at..own.len().min(at + count)].concat();
        let other = tokens(pick(dice, &self.samples).as_slice());
        let borrowed = &other[dice.random_range(0..=other.len())..];
        let (at, count, new): (usize, usize, Vec<u8>) = match dice.random_range(0..40) {
            0..8 => (number, 1, self.number(dice).into()),
            8..10 => (number, 1, (*pick(dice, &SPELLINGS)).into()),
            10..17 if !self.kinds.is_empty() => {
                let old = String::from_utf8_lossy(&text(word, 1)).to_ascii_lowercase();
                let kind = self.kinds.iter().find(|kind| kind.contains(&old));
                let kind = kind.unwrap_or(pick(dice, &self.kinds));
                (word, 1, pick(dice, kind).as_str().into())
            }
            10..20 => (any, 1, borrowed.first().copied().unwrap_or_default().to_vec()),
            20..25 => (any, dice.random_range(0..2), pick(dice, &self.scraps).to_string().into()),
            25..27 => (any, dice.random_range(1..4), Vec::new()),
            27..29 => (mark, item, Vec::new()),
            29..32 => (mark, 0, text(mark, item).repeat(*pick(dice, &[1, 1, 1, 2, 12, 250]))),
            32 => (any, 0, text(any, 1).repeat(*pick(dice, &[1, 30, 3000]))),
            33..35 => (any, 0, borrowed[..borrowed.len().min(dice.random_range(1..40))].concat()),
            35 => (word, 1, text(word, 1).to_ascii_uppercase()),
            36 => return bytes[..dice.random_range(0..=bytes.len())].to_vec(),
            37 if dice.random_bool(0.3) => {
                let text = format!("\u{FEFF}{}", String::from_utf8_lossy(bytes));
                return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            }
            _ => {
                let (mut bytes, at) = (bytes.to_vec(), dice.random_range(0..=bytes.len()));
                bytes.splice(at..bytes.len().min(at + 1), [dice.random()]);
                return bytes;
            }
        };
        [text(0, at), new, text(own.len().min(at + count), own.len())].concat()
    }

    fn damage_json(&self, dice: &mut Dice, mut json: Value) -> Vec<u8> {
        let mut all = Vec::new();
        pointers(&json, "", &mut all);
        let other = json.pointer(pick::<String>(dice, &all)).expect("its own pointer").clone();
        let target = json.pointer_mut(pick::<String>(dice, &all)).expect("its own pointer");
        let damaged = |dice: &mut Dice, text: &str| {
            String::from_utf8_lossy(&self.damage_text(dice, text.as_bytes())).into_owned()
        };
        match (dice.random_range(0..10), target) {
            (0, target) => *target = other,
            (1, target) => {
                *target = pick(dice, &["null", "[]", "{}", "\"\"", "true"]).parse().unwrap()
            }
            (_, Value::Bool(is)) => *is = !*is,
            (_, Value::String(text)) => *text = damaged(dice, text),
            (choice, Value::Array(list)) if !list.is_empty() => {
                let at = dice.random_range(0..list.len());
                match choice {
                    ..5 => drop(list.remove(at)),
                    5 => list.swap(0, at),
                    _ => list.extend(vec![list[at].clone(); *pick(dice, &[1, 1, 2, 9, 70])]),
                }
            }
            (choice, Value::Object(fields)) if !fields.is_empty() => {
                let key = pick(dice, &fields.keys().cloned().collect::<Vec<_>>()).clone();
                let value = fields.remove(&key).filter(|_| choice > 4);
                fields.extend(value.map(|value| (damaged(dice, &key), value)));
            }
            (_, target) => *target = self.number(dice).parse().expect("a number in JSON"),
        }
        json.to_string().into_bytes()
    }
}
