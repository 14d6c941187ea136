//! What every page is made of: its inputs, its answer's views, and its ties to the address and the saves.
//! It knows no game's pages, and nothing of the shell.

mod account;
mod answer;
mod facts;
mod import_sheet;
mod importer;
mod inputs;
mod page;
mod profile;
mod router;
mod rules_page;
mod search;
mod share;
mod store;
mod toast;
mod widgets;

pub use account::OpenAccount;
pub use answer::{
    Answer, Caveats, ErrorAlert, Explanation, Figure, Mentions, error_alert, example_lead, figure,
    figure_grid, maybe_figure, mention, mention_doubt, sentence,
};
pub use facts::{AmountFact, AnyFacts, Fact, FactGroup, Facts, Link, Outcome, Written};
pub use import_sheet::ImportSheet;
pub use importer::{ImportOption, ImportPreview, Importer, PendingImport, Readers, changes_table};
pub use inputs::{Amount, Codec, Input, Inputs, Number, PageParts, named_select};
pub use page::{GameUi, MenuGroup, Page, SUN_ICON, Sitemap, YOUR_DATA_HREF};
pub use profile::Profile;
pub use router::Router;
pub use rules_page::{GameRules, overrides_fact, overrides_flag};
pub use search::{Finder, Hit};
pub use share::{Emblem, Picture, share_card};
pub use store::Store;
pub use toast::Toasts;
pub use widgets::*;
