//! What outlives a visit. `docs/saves.md` describes the formats.

mod profile;
mod record;
mod settings;
pub mod storage;

pub use profile::Profile;
pub use record::{Format, Record, Standing};
pub use settings::Settings;
