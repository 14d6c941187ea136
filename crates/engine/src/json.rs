//! JSON as games write it and as it arrives after a trip through a chat or a notes app.

use jsonc_parser::{
    CollectOptions, ParseOptions, ParseStringErrorKind, errors::ParseErrorKind, parse_to_ast,
};

/// Where a text stops being JSON.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stop {
    At {
        line: usize,
        column: usize,
    },
    /// The text ends before its document does.
    End,
}

/// Allows comments, trailing commas, Unity's bare `NaN`, and the curly quotes of notes apps.
pub(crate) fn parse(text: &str) -> Result<serde_json::Value, Stop> {
    // The attempt that got further is the one that names the real trouble.
    parse_jsonc(text)
        .or_else(|first| parse_jsonc(&straightened(text)).map_err(|second| second.max(first)))
}

fn parse_jsonc(text: &str) -> Result<serde_json::Value, Stop> {
    // A missing comma may mean a missing piece, and a single quote may start a spreadsheet's cell.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        ..ParseOptions::default()
    };
    // A cut can fall inside a number, a word or an escape.
    let is_in_token = |byte: u8| byte.is_ascii_alphanumeric() || b"+-.\\".contains(&byte);
    match parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => parsed.value.map(Into::into).ok_or(Stop::End),
        Err(error) => Err(match error.kind() {
            ParseErrorKind::UnterminatedArray
            | ParseErrorKind::UnterminatedObject
            | ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => Stop::End,
            _ if text.bytes().skip(error.range().start).all(is_in_token) => Stop::End,
            _ => Stop::At { line: error.line_display(), column: error.column_display() },
        }),
    }
}

/// The parser knows neither curly quotes nor `#` comments, so they are rewritten for it.
fn straightened(text: &str) -> String {
    let lines = text.lines().map(|line| if line.trim_start().starts_with('#') { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace(['“', '”'], "\"")
}

/// Drops the code fence, padding and end-of-file marks that may surround a document.
pub(crate) fn unwrapped(text: &str) -> &str {
    let padding = |c: char| c.is_whitespace() || matches!(c, '\u{1A}' | '\u{FEFF}' | '`');
    let text = text.trim_matches(padding);
    text.strip_prefix("json").map_or(text, str::trim_start)
}

/// A JSON file's text, without what a chat or an editor may have done to it.
pub fn json_text(bytes: &[u8]) -> String {
    let decoded = crate::text::decode(bytes);
    match unwrapped(&decoded) {
        text if serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => text.to_owned(),
        text => parse(text).map_or_else(|_| straightened(text), |document| document.to_string()),
    }
}

/// Keys match whatever their case.
pub(crate) struct Object<'a>(pub(crate) &'a serde_json::Map<String, serde_json::Value>);

impl<'a> Object<'a> {
    /// `None` if the key is missing or `null`.
    pub(crate) fn get(&self, key: &str) -> Option<Value<'a>> {
        let (_, value) = self.0.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key))?;
        (!value.is_null()).then_some(Value(value))
    }

    /// The value of the highest `key_vN`, else of `key`.
    pub(crate) fn newest(&self, key: &str) -> Option<Value<'a>> {
        let versions = self.0.iter().filter_map(|(name, value)| {
            let (stem, version) = name.rsplit_once('_')?;
            let version: u32 = version.strip_prefix(['v', 'V'])?.parse().ok()?;
            (stem.eq_ignore_ascii_case(key) && !value.is_null()).then_some((version, Value(value)))
        });
        versions.max_by_key(|(version, _)| *version).map(|(_, value)| value).or(self.get(key))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a serde_json::Value);

impl<'a> Value<'a> {
    /// As JSON, for a message.
    pub(crate) fn quoted(self) -> String {
        crate::text::excerpt(&self.0.to_string())
    }

    pub(crate) fn is_null(self) -> bool {
        self.0.is_null()
    }

    pub(crate) fn text(self) -> Option<&'a str> {
        self.0.as_str()
    }

    /// Writers often quote 64-bit numbers, so quotes are allowed.
    pub(crate) fn number(self) -> Option<f64> {
        let number = self.0.as_f64().or_else(|| self.text()?.trim().parse().ok());
        number.filter(|number| number.is_finite())
    }

    pub(crate) fn whole(self) -> Option<u64> {
        self.number().filter(|n| *n >= 0.0 && n.fract() == 0.0).map(|n| n as u64)
    }

    pub(crate) fn is_true(self) -> bool {
        let is_spelt = self.text().is_some_and(|text| text.eq_ignore_ascii_case("true"));
        self.0.as_bool() == Some(true) || is_spelt || self.whole() == Some(1)
    }

    pub(crate) fn list(self) -> Option<Vec<Self>> {
        Some(self.0.as_array()?.iter().map(Self).collect())
    }

    pub(crate) fn object(self) -> Option<Object<'a>> {
        self.0.as_object().map(Object)
    }
}
