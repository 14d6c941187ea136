//! JSON as games write it and as it arrives after a trip through a chat or a notes app.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// An object whose values stay unparsed until asked for, so that nothing in a key we never read can
/// fail an import. Keys match whatever their case.
pub(crate) struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub(crate) fn parse(text: &'a str) -> serde_json::Result<Self> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        let mut object = Self(BTreeMap::new());
        object.0.extend(fields.into_iter().map(|(key, value)| (key.to_ascii_lowercase(), value)));
        Ok(object)
    }

    /// `None` if the key is missing or `null`.
    pub(crate) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.0.get(&key.to_ascii_lowercase()).copied().map(Value).filter(|value| !value.is_null())
    }

    /// The value of the highest `key_vN`, else of `key`.
    pub(crate) fn newest(&self, key: &str) -> Option<Value<'a>> {
        let prefix = format!("{}_v", key.to_ascii_lowercase());
        let version = |name: &str| name.strip_prefix(&prefix)?.parse::<u32>().ok();
        let versions = self.0.keys().filter_map(|name| Some((version(name)?, self.get(name)?)));
        versions.max_by_key(|(version, _)| *version).map(|(_, value)| value).or(self.get(key))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a RawValue);

impl<'a> Value<'a> {
    pub(crate) fn text(self) -> &'a str {
        self.0.get()
    }

    pub(crate) fn is_null(self) -> bool {
        self.text() == "null"
    }

    /// Writers often quote 64-bit numbers, so quotes are allowed.
    pub(crate) fn number(self) -> Option<f64> {
        self.text().trim_matches('"').trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub(crate) fn whole(self) -> Option<u64> {
        self.number().filter(|n| *n >= 0.0 && n.fract() == 0.0).map(|n| n as u64)
    }

    pub(crate) fn is_true(self) -> bool {
        let text = self.text().trim_matches('"');
        text.eq_ignore_ascii_case("true") || text == "1"
    }

    pub(crate) fn list(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text()).ok()?;
        Some(items.into_iter().map(Self).collect())
    }

    pub(crate) fn object(self) -> Option<Object<'a>> {
        Object::parse(self.text()).ok()
    }
}

/// Drops the code fence, padding and end-of-file marks that may surround a document.
pub(crate) fn unwrapped(text: &str) -> &str {
    let padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1A}' | '\u{FEFF}' | '`');
    let text = text.trim_matches(padding);
    text.strip_prefix("json").map_or(text, str::trim_start)
}

/// Rewrites what strict JSON forbids but has one plain meaning: Unity's bare `NaN` and `Infinity`,
/// comment lines, trailing commas, and the curly quotes and no-break spaces of notes apps. Lines stay where they were.
pub(crate) fn mended(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let (mut in_string, mut escaped, mut curly) = (false, false, false);
    let mut rest = text;
    while let Some(mut c) = rest.chars().next() {
        let mut words = ["NaN", "Infinity", "-Infinity"].into_iter();
        if !in_string && let Some(after) = words.find_map(|word| rest.strip_prefix(word)) {
            out.push_str("null");
            rest = after;
            continue;
        }
        if !in_string && (rest.starts_with("//") || c == '#') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        let is_curly = matches!(c, '“' | '”');
        if in_string {
            if !escaped && (c == '"' || curly && is_curly) {
                (in_string, c) = (false, '"');
            }
            escaped = !escaped && c == '\\';
        } else if c == '"' || is_curly {
            (in_string, curly, c) = (true, is_curly, '"');
        } else if c == '\u{A0}' || c == ',' && rest.trim_start().starts_with([']', '}']) {
            c = ' ';
        }
        out.push(c);
    }
    out
}

/// A JSON file's text, without what a chat or an editor may have done to it.
pub fn json_text(bytes: &[u8]) -> String {
    let decoded = crate::text::decode(bytes);
    match unwrapped(&decoded) {
        text if serde_json::from_str::<&RawValue>(text).is_ok() => text.to_owned(),
        text => mended(text),
    }
}
