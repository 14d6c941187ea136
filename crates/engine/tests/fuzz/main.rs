//! Damaged input for every parser: a few fixed seeds as a test, and fresh ones under `./dev fuzz`.

mod harness;
mod mutate;

mod addresses;
mod amounts;
mod blueprints;
mod boards;
mod csv;
mod exports;
mod links;
mod reports;
mod saves;

// The app's parsers that need no browser, under the paths by which they know each other.
#[path = "../../../../src/shell/address.rs"]
mod address;
#[path = "../../../../src/shell/link.rs"]
mod link;
#[expect(dead_code, reason = "only the app shows what a save holds")]
#[path = "../../../../src/store"]
mod store {
    #[path = "backup/file.rs"]
    pub mod backup;
    pub mod format;
    pub mod settings;

    pub use format::*;

    pub type Text = std::sync::Arc<str>;
}
#[path = "../../../../src/tower/save.rs"]
mod tower_save;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/", $name))
    };
}
use fixture;
