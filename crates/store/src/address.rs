//! The text after `#`: a path, and parameters in readable form.

use std::fmt;

use percent_encoding::{
    AsciiSet, CONTROLS, percent_decode_str, percent_encode_byte, utf8_percent_encode,
};

use crate::link::{ACCOUNT, LONGEST_ADDRESS};

/// Commas, colons and pluses stay as they are, and a plus is never a space. Chats end a link at a bracket
/// or a quotation mark, and take the other marks for formatting.
const ESCAPED: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'#')
    .add(b'%')
    .add(b'&')
    .add(b'<')
    .add(b'=')
    .add(b'>')
    .add(b'`')
    .add(b'(')
    .add(b')')
    .add(b'[')
    .add(b']')
    .add(b'{')
    .add(b'}')
    .add(b'*')
    .add(b'|')
    .add(b'~')
    .add(b'^')
    .add(b'\\')
    .add(b'\'');

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Address {
    /// Without slashes at either end.
    pub path: String,
    /// If so, its parameters were not read.
    pub is_too_long: bool,
    params: Vec<(String, String)>,
}

impl Address {
    pub fn parse(hash: &str) -> Self {
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let is_too_long = hash.len() > LONGEST_ADDRESS;
        let query = if is_too_long { "" } else { query };
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let params = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (decoded(name), decoded(value))
        });
        Self { path: path.trim_matches('/').to_owned(), is_too_long, params: params.collect() }
    }

    /// If a name is repeated, the last counts.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: Option<String>) {
        let at = self.params.iter().position(|(known, _)| known == name);
        self.params.retain(|(known, _)| known != name);
        if let Some(value) = value {
            self.params.insert(at.unwrap_or(self.params.len()), (name.to_owned(), value));
        }
    }

    pub fn has_params(&self) -> bool {
        !self.params.is_empty()
    }

    pub fn ignores_profile(&self) -> bool {
        self.get("profile") == Some("none") || self.get(ACCOUNT).is_some()
    }

    /// With its `?`, or empty.
    pub fn query(&self) -> String {
        let encoded = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
        let pair = |(at, (name, value)): (usize, &(String, String))| {
            format!("{}{}={}", if at == 0 { '?' } else { '&' }, encoded(name), encoded(value))
        };
        let mut query: String = self.params.iter().enumerate().map(pair).collect();
        // A chat would take the last of these for the end of a sentence.
        if let Some(mark) = query.chars().last().filter(|last| ".,:;!?_".contains(*last)) {
            query.replace_range(query.len() - 1.., percent_encode_byte(mark as u8));
        }
        query
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}{}", self.path, self.query())
    }
}
