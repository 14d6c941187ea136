//! Everything in one file, and back.

mod file;
mod restore;

pub use file::{BackupError, BackupFile};
use jiff::Timestamp;
pub use restore::Restore;

use crate::{Saves, Text, format::version, games::GAMES, profiles};

#[derive(Debug, Clone, PartialEq)]
pub struct Backup {
    /// In milliseconds since 1970, if the file says.
    pub made: Option<f64>,
    records: Vec<(String, Text)>,
}

impl Backup {
    /// `None` for text that is no backup. One game's save alone counts as a backup of a new profile.
    pub fn read(text: &str) -> Result<Option<Self>, BackupError> {
        let Some(BackupFile { made, records }) = BackupFile::read(text)? else {
            return Ok(Self::of_one_save(text));
        };
        let made = made.and_then(|made| made.parse::<Timestamp>().ok());
        Ok(Some(Self { made: made.map(|made| made.as_millisecond() as f64), records }))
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
        Some(Self { made: None, records: vec![(name_key, name?), account] })
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.records.iter().find(|(other, _)| other == key).map(|(_, text)| &**text)
    }

    fn profile_ids(&self) -> Vec<&str> {
        let mut ids: Vec<_> =
            self.records.iter().filter_map(|(key, _)| Some(profiles::split(key)?.0)).collect();
        ids.dedup();
        ids
    }

    pub fn profile_count(&self) -> usize {
        self.profile_ids().len()
    }

    /// A profile's texts by game.
    fn accounts(&self, id: &str) -> Vec<(&str, &Text)> {
        let records =
            self.records.iter().filter(|(key, _)| key.starts_with(&profiles::key(id, "")));
        records.filter_map(|(key, text)| Some((profiles::game_of(key)?, text))).collect()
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
