//! Why a record cannot be read, or a change cannot be made.

use towerwright_engine::{tower, tpt2, utd};

use crate::profiles::{LONGEST_NAME, MOST_PROFILES};

/// An account breaks a rule of its game.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Tower(#[from] tower::TowerError),
    #[error(transparent)]
    Tpt2(#[from] tpt2::Tpt2Error),
    #[error(transparent)]
    Utd(#[from] utd::AccountError),
}

/// Its text is a clause, to follow "because".
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum DecodeError {
    #[error("it is from a newer version of Towerwright")]
    Newer,
    #[error("it is damaged (cut off before its end)")]
    CutOff,
    #[error("it is damaged (there is no format version 0)")]
    VersionZero,
    /// With what the JSON parser says.
    #[error("it is damaged ({})", .0.trim_end_matches('.'))]
    Malformed(String),
    #[error("it is damaged ({})", .0.to_string().trim_end_matches('.'))]
    Invalid(Box<GameError>),
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::CutOff;
        }
        // It may quote a value of any length.
        Self::Malformed(error.to_string().chars().take(200).collect())
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum StoreError {
    #[error("That was not changed, because the save cannot be read: {0}.")]
    Unreadable(DecodeError),
    #[error(transparent)]
    Invalid(#[from] GameError),
    #[error(
        "There is no room to keep a copy of the old save, so it stays as it is. Make a backup, and then \
         delete a kept copy, or a profile and its copy, under Your data."
    )]
    NoRoomForOldSave,
    #[error(
        "There is no room for that in this browser's storage. Make a backup, and then delete a profile \
         under Your data."
    )]
    NoRoom,
    #[error("There can be at most {MOST_PROFILES} profiles.")]
    TooManyProfiles,
    #[error("Another tab has made changes since, and this would discard them.")]
    Overtaken,
    #[error("A profile's name has from 1 to {LONGEST_NAME} characters.")]
    NameLength,
    #[error("There is a profile called {0} already.")]
    NameTaken(String),
}
