//! The games, and the pages that belong to none.

use super::{
    data::{DataPage, backup_offer},
    home::HomePage,
};
use crate::{
    page_table,
    shell::{Readers, Sitemap},
    tower, tpt2, utd,
};

pub static SITEMAP: Sitemap =
    Sitemap { games: &[&tower::GAME, &tpt2::GAME, &utd::GAME], app: &MENU[0] };

/// The last one says what an unknown file is not.
pub const READERS: Readers = Readers(&[backup_offer, tpt2::offer, utd::offer, tower::offer]);

page_table! {
    "App" {
        HOME = HomePage, "", "Home", "What Towerwright does.";
        DATA = DataPage, "data", "Your data", "Imports, backups, profiles and settings.";
    }
}
