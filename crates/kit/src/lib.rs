//! What every page is made of: its inputs, its answer's views, and its ties to the address and the saves.
//! It knows no game's pages, and nothing of the shell.

mod account;
mod address_history;
mod editor;
mod importer;
mod inputs;
mod page;
mod router;
mod rules_page;
mod search;
mod share;
mod store;
mod toast;
mod widgets;

pub use account::OpenAccount;
pub use address_history::AddressHistory;
pub use editor::{Editor, StaleParams};
pub use importer::{ImportOption, ImportPreview, Importer, PendingImport, Readers};
pub use inputs::{Amount, Codec, Inputs, Param, named_select};
pub use page::{GameUi, MenuGroup, Page, Sitemap, YOUR_DATA_HREF};
pub use router::Router;
pub use rules_page::{GameRules, overrides_flag};
pub use search::{Finder, Hit};
pub use store::{Profile, Store};
pub use toast::Toasts;
pub use widgets::*;
