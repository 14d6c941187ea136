//! Everything in one file, and back.

mod file;
mod plan;
mod restore;

use std::collections::BTreeMap;

pub use file::{BackupError, BackupFile};
use jiff::Timestamp;
pub use plan::Restore;
pub(crate) use restore::RESTORED;

use crate::{
    Saves, Settings, Text, decode,
    format::version,
    games::GAMES,
    profiles::{self, FIRST_ID, MOST_PROFILES},
    saves::SETTINGS,
    settings::Queries,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Backup {
    /// In milliseconds since 1970, if the file says.
    pub made: Option<f64>,
    /// In the order of their keys.
    records: Vec<(String, Text)>,
    profile_ids: Vec<String>,
    /// `None` if it has none that can be read.
    settings: Option<Settings>,
}

impl Backup {
    /// `None` for text that is no backup. One game's save alone counts as a backup of a new profile.
    pub fn read(text: &str) -> Result<Option<Self>, BackupError> {
        let Some(BackupFile { made, records }) = BackupFile::read(text)? else {
            return Ok(Self::of_one_save(text));
        };
        let made = made.and_then(|made| made.parse::<Timestamp>().ok());
        let backup = Self::new(made.map(|made| made.as_millisecond() as f64), records);
        match backup.profile_count() {
            ..=MOST_PROFILES => Ok(Some(backup)),
            _ => Err(BackupError::TooManyProfiles),
        }
    }

    fn new(made: Option<f64>, records: Vec<(String, Text)>) -> Self {
        let profile_ids = profiles::ids_in(&records);
        let mut backup = Self { made, records, profile_ids, settings: None };
        backup.settings = backup.text(SETTINGS).and_then(|text| decode(text).ok());
        // The first profile has no key until something is saved in it.
        if backup.profile_ids.is_empty()
            && !backup.queries(FIRST_ID, |settings| &settings.unsaved_queries).is_empty()
        {
            backup.profile_ids.push(FIRST_ID.to_owned());
        }
        backup
    }

    fn of_one_save(text: &str) -> Option<Self> {
        version(text).ok()?;
        let game = GAMES.into_iter().find(|game| (game.summary)(text).is_ok())?;
        // The same for the same text, so that restoring it twice changes nothing.
        let hash =
            text.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let id = format!("r{hash:x}");
        let (name_key, name) = profiles::set_name(&id, "Recovered");
        let account = (profiles::key(&id, game.id), file::compact(text).into());
        Some(Self::new(None, vec![(name_key, name?), account]))
    }

    fn with_prefix(&self, prefix: &str) -> &[(String, Text)] {
        let rest = &self.records[self.records.partition_point(|(key, _)| **key < *prefix)..];
        &rest[..rest.partition_point(|(key, _)| key.starts_with(prefix))]
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.with_prefix(key).first().filter(|(first, _)| first == key).map(|(_, text)| &**text)
    }

    pub fn profile_count(&self) -> usize {
        self.profile_ids.len()
    }

    /// One profile's, by path.
    fn queries(&self, id: &str, kind: fn(&Settings) -> &Queries) -> BTreeMap<String, String> {
        self.settings
            .as_ref()
            .and_then(|settings| kind(settings).get(id))
            .cloned()
            .unwrap_or_default()
    }
}

impl Saves {
    /// The file's text. It counts as made.
    pub fn back_up(&mut self) -> String {
        self.refresh();
        let now = (self.texts.clock)();
        self.change_settings(|settings| {
            settings.last_backup = Some(now);
            (settings.edits_since_backup, settings.edits_when_reminded) = (0, 0);
        });
        let made = Timestamp::from_millisecond(now as i64).ok().map(|time| format!("{time:.3}"));
        BackupFile { made, records: self.texts.with_prefix("") }.write()
    }
}
