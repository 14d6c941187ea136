//! A backup as text.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Text, format::version, profiles::MOST_PROFILES};

/// `web/rescue.js` writes the same file where the app cannot run.
const FORMAT: &str = "towerwright-backup";
const VERSION: usize = 1;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BackupError {
    #[error("This backup is cut off before its end. Choose the whole file.")]
    CutOff,
    #[error("This backup is damaged at line {line}, column {column}.")]
    Damaged { line: usize, column: usize },
    #[error("This backup is from a newer version of Towerwright. Update the app first.")]
    Newer,
    #[error("A backup may hold at most {MOST_PROFILES} profiles.")]
    TooManyProfiles,
}

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        match error.is_eof() {
            true => Self::CutOff,
            false => Self::Damaged { line: error.line(), column: error.column() },
        }
    }
}

pub struct BackupFile {
    /// A time in ISO 8601.
    pub made: Option<String>,
    /// Once read, in the order of their keys.
    pub records: Vec<(String, Text)>,
}

impl BackupFile {
    /// `None` for text that is no backup.
    pub fn read(text: &str) -> Result<Option<Self>, BackupError> {
        #[derive(Deserialize)]
        struct Raw<'a> {
            #[serde(rename = "made")]
            made: Option<String>,
            #[serde(rename = "records", borrow)]
            records: BTreeMap<String, &'a RawValue>,
        }
        if !text.contains(&format!("\"{FORMAT}\"")) {
            return Ok(None);
        }
        if version(text).is_ok_and(|version| version > VERSION) {
            return Err(BackupError::Newer);
        }
        let Raw { made, records } = serde_json::from_str(text)?;
        let text = |raw: &RawValue| {
            serde_json::from_str::<String>(raw.get()).unwrap_or_else(|_| compact(raw.get()))
        };
        let records = records.into_iter().map(|(key, raw)| (key, Text::from(text(raw)))).collect();
        Ok(Some(Self { made, records }))
    }

    /// A record is written as JSON where that reads back to the same text, and otherwise as a string.
    pub fn write(&self) -> String {
        let quoted = |text: &str| serde_json::to_string(text).expect("text is JSON");
        let record = |(key, text): &(String, Text)| {
            let is_plain = serde_json::from_str::<&RawValue>(text).is_ok()
                && text.starts_with('{')
                && compact(text) == **text;
            format!("{}: {}", quoted(key), if is_plain { text.to_string() } else { quoted(text) })
        };
        let records: Vec<String> = self.records.iter().map(record).collect();
        format!(
            "{{\"format\": \"{FORMAT}\", \"version\": {VERSION}, \"made\": {}, \"records\": {{\n{}\n}}}}\n",
            serde_json::json!(self.made),
            records.join(",\n"),
        )
    }
}

/// JSON without the white space that an editor may have added, which could fill the storage.
pub(super) fn compact(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let is_kept = |c: &char| {
        in_string ^= *c == '"' && !escaped;
        escaped = in_string && *c == '\\' && !escaped;
        in_string || !c.is_whitespace()
    };
    json.chars().filter(is_kept).collect()
}
