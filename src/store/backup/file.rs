//! A backup as text. It needs no browser, so that the engine's fuzz tests can include it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{error::Category, value::RawValue};

use crate::store::{Text, format::version};

/// `web` writes the same file where the app cannot run.
const FORMAT: &str = "towerwright-backup";
const VERSION: u32 = 1;
const MOST_RECORDS: usize = 1_000;

pub struct File {
    pub made: Option<String>,
    pub records: Vec<(String, Text)>,
}

impl File {
    /// `None` for text that is no backup.
    pub fn read(text: &str) -> Result<Option<Self>, String> {
        if !text.contains(&format!("\"{FORMAT}\"")) {
            return Ok(None);
        }
        #[derive(Deserialize)]
        struct Raw<'a> {
            made: Option<String>,
            #[serde(borrow)]
            records: BTreeMap<String, &'a RawValue>,
        }
        let unreadable = |fault: serde_json::Error| match fault.classify() {
            Category::Eof => {
                "This backup is cut off before its end. Choose the whole file.".to_owned()
            }
            _ => format!(
                "This backup is damaged at line {}, column {}.",
                fault.line(),
                fault.column()
            ),
        };
        if version(text).is_ok_and(|version| version > VERSION as usize) {
            return Err(
                "This backup is from a newer version of Towerwright. Update the app first.".into(),
            );
        }
        let Raw { made, records } = serde_json::from_str(text).map_err(unreadable)?;
        if records.len() > MOST_RECORDS {
            return Err(format!("A backup may hold at most {MOST_RECORDS} records."));
        }
        let text =
            |raw: &RawValue| serde_json::from_str(raw.get()).unwrap_or_else(|_| compact(raw.get()));
        let records = records.into_iter().map(|(key, raw)| (key, Text::from(text(raw)))).collect();
        Ok(Some(Self { made, records }))
    }
}

/// `made` is a time in ISO 8601.
pub fn write(made: &str, records: &[(String, Text)]) -> String {
    let quoted = |text: &str| serde_json::to_string(text).expect("text is JSON");
    let record = |(key, text): &(String, Text)| {
        let is_plain = serde_json::from_str::<&RawValue>(text).is_ok()
            && text.starts_with('{')
            && compact(text) == **text;
        format!("{}: {}", quoted(key), if is_plain { text.to_string() } else { quoted(text) })
    };
    let records: Vec<String> = records.iter().map(record).collect();
    format!(
        "{{\"format\": \"{FORMAT}\", \"version\": {VERSION}, \"made\": \"{made}\", \"records\": {{\n{}\n}}}}\n",
        records.join(",\n"),
    )
}

/// JSON without the white space that an editor may have added, which could fill the storage.
pub fn compact(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let is_kept = |c: &char| {
        in_string ^= *c == '"' && !escaped;
        escaped = in_string && *c == '\\' && !escaped;
        in_string || !c.is_whitespace()
    };
    json.chars().filter(is_kept).collect()
}
