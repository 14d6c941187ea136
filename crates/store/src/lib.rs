//! What outlives a visit, for every game. `docs/reference/formats.md` describes the formats.
//!
//! [`Saves`] is one tab's view of a [`Storage`]: the settings, the profiles and their accounts, with undo,
//! drafts and backups. It knows no browser, so it is tested natively.

mod address;
mod backup;
mod draft;
mod error;
mod format;
mod games;
mod history;
mod kept;
pub mod link;
mod profiles;
mod queries;
mod record;
mod saves;
mod settings;
mod storage;
mod text;
mod texts;

pub use address::Address;
pub use backup::{Backup, BackupError, BackupFile, Restore};
pub use draft::{Draft, Offer, Origin};
pub use error::{DecodeError, GameError, StoreError};
pub use format::{Format, decode, encode};
pub use games::Game;
pub use history::{Params, Step};
pub use kept::{KeptCopy, KeptReason};
pub use profiles::summary;
pub use record::Record;
pub use saves::Saves;
pub use settings::{Settings, Theme};
pub use storage::{Storage, StorageError};
pub use text::Text;
