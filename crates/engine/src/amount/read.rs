use super::{Suffixes, grouped};
use crate::text::excerpt;

/// What a field or an address parameter accepts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limits {
    /// What the amount is called at the start of a message, such as "Pity".
    name: &'static str,
    min: f64,
    max: f64,
    whole: bool,
    percent: bool,
}

impl Limits {
    pub const fn whole(name: &'static str, min: f64, max: f64) -> Self {
        Self { name, min, max, whole: true, percent: false }
    }

    pub const fn decimal(name: &'static str, min: f64, max: f64) -> Self {
        Self { whole: false, ..Self::whole(name, min, max) }
    }

    /// Allows a `%` sign. `40%` and `40` both read as 40.
    pub const fn in_percent(self) -> Self {
        Self { percent: true, ..self }
    }

    pub fn min(&self) -> f64 {
        self.min
    }

    pub fn max(&self) -> f64 {
        self.max
    }

    pub fn is_whole(&self) -> bool {
        self.whole
    }

    pub(crate) fn check_if_known(&self, value: Option<f64>) -> Result<(), AmountError> {
        value.map_or(Ok(()), |value| self.check(value).map(drop))
    }

    pub(crate) fn check(&self, value: f64) -> Result<f64, AmountError> {
        if !(self.min..=self.max).contains(&value) {
            return Err(AmountError::OutOfRange(*self));
        }
        if self.whole && value.fract() != 0.0 {
            return Err(AmountError::NotWhole(self.name));
        }
        // Turns -0 into 0.
        Ok(value + 0.0)
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum AmountError {
    #[error("{0} cannot be empty.")]
    Empty(&'static str),
    #[error("{0}: “{1}” is not a number. Write it like 1500, 1,500 or 1.5K.")]
    NotANumber(&'static str, String),
    #[error("{0}: the game has no suffix “{1}”.")]
    UnknownSuffix(&'static str, String),
    #[error("{name}: “{text}” could mean {one} or {other}. Write one of those.")]
    Ambiguous { name: &'static str, text: String, one: String, other: String },
    #[error("{0} must be a whole number.")]
    NotWhole(&'static str),
    #[error("{} must be from {} to {}.", .0.name, bound(.0.min), bound(.0.max))]
    OutOfRange(Limits),
}

fn bound(value: f64) -> String {
    if value.abs() < 1e12 { grouped(value) } else { format!("{value:e}") }
}

const LONGEST: usize = 200;

impl Suffixes {
    /// Reads an amount, or says why not. Nothing is clamped or guessed.
    pub fn read(&self, text: &str, limits: Limits) -> Result<f64, AmountError> {
        let name = limits.name;
        let text = text.trim();
        let not_a_number = || AmountError::NotANumber(name, excerpt(text));
        if text.is_empty() {
            return Err(AmountError::Empty(name));
        }
        if text.len() > LONGEST {
            return Err(not_a_number());
        }
        let bare = text.strip_suffix('%').filter(|_| limits.percent).unwrap_or(text);
        let (sign, bare) = match bare.strip_prefix(['-', '−']) {
            Some(rest) => ("-", rest),
            None => ("", bare.strip_prefix('+').unwrap_or(bare)),
        };
        let end = bare.find(|c: char| !(c.is_ascii_digit() || is_mark(c))).unwrap_or(bare.len());
        let (digits, scale) = (bare[..end].trim(), bare[end..].trim());
        let plain = match readings(digits) {
            (None, None) => return Err(not_a_number()),
            (Some(plain), None) | (None, Some(plain)) => plain,
            (Some(thousands), Some(decimal)) => match (digits.contains(','), scale.is_empty()) {
                // `1,016`
                (true, true) if limits.whole || limits.max >= 1000.0 => thousands,
                (true, true) => decimal,
                // `1.016K`, and `1.016` where fractions are expected
                (false, false) => decimal,
                (false, true) if !limits.whole => decimal,
                _ => {
                    let decimal = decimal.trim_end_matches('0').trim_end_matches('.');
                    let padding = if scale.is_empty() && decimal == digits { "0" } else { "" };
                    return Err(AmountError::Ambiguous {
                        name,
                        text: text.to_owned(),
                        one: format!("{thousands}{scale}"),
                        other: format!("{decimal}{padding}{scale}"),
                    });
                }
            },
        };
        let exponent = scale.strip_prefix(['e', 'E']).and_then(|power| power.parse::<i32>().ok());
        let power = match exponent.or_else(|| self.power(scale)) {
            Some(power) => power,
            None if scale.is_empty() => 0,
            None if scale.chars().all(char::is_alphabetic) => {
                return Err(AmountError::UnknownSuffix(name, excerpt(scale)));
            }
            None => return Err(not_a_number()),
        };
        // Parsed in one go, 1.1K is exactly 1100; multiplied out, it would not be.
        limits.check(format!("{sign}{plain}e{power}").parse().map_err(|_| not_a_number())?)
    }
}

fn is_mark(c: char) -> bool {
    matches!(c, '.' | ',' | '\'' | '’' | '_') || c.is_whitespace()
}

/// The digits read with every mark as a thousands separator, and with the last as a decimal mark.
fn readings(digits: &str) -> (Option<String>, Option<String>) {
    let decimal = digits.rfind(['.', ',']).and_then(|index| {
        let (whole, mark, fraction) =
            (&digits[..index], &digits[index..=index], &digits[index + 1..]);
        let is_valid = !whole.contains(mark) && fraction.chars().all(|c| c.is_ascii_digit());
        let whole = if whole.is_empty() && !fraction.is_empty() { "0" } else { whole };
        ungrouped(whole).filter(|_| is_valid).map(|whole| format!("{whole}.{fraction}"))
    });
    (ungrouped(digits), decimal)
}

/// Takes out thousands separators, if they are all alike and stand where such separators do.
fn ungrouped(digits: &str) -> Option<String> {
    let Some(mark) = digits.chars().find(|c| is_mark(*c)) else {
        return (!digits.is_empty()).then(|| digits.to_owned());
    };
    let groups: Vec<&str> = digits.split(mark).collect();
    let [first, middle @ .., last] = groups.as_slice() else { return None };
    // India groups by twos above the thousands.
    let all_of = |size: usize| first.len() <= size && middle.iter().all(|g| g.len() == size);
    let is_valid = groups.iter().all(|group| group.chars().all(|c| c.is_ascii_digit()))
        && !first.is_empty()
        && !first.starts_with('0')
        && last.len() == 3
        && (all_of(3) || all_of(2));
    is_valid.then(|| groups.concat())
}
