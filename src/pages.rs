//! The games, and the pages that belong to none.

use towerwright_kit::{Readers, Sitemap, page_table};

use crate::{
    data::{DataPage, backup_offer},
    home::HomePage,
};

pub static SITEMAP: Sitemap = Sitemap {
    games: &[&towerwright_tower_ui::GAME, &towerwright_tpt2_ui::GAME, &towerwright_utd_ui::GAME],
    app: &MENU[0],
};

/// The last one says what an unknown file seems to be.
pub const READERS: Readers = Readers(&[
    backup_offer,
    towerwright_tpt2_ui::offer,
    towerwright_utd_ui::offer,
    towerwright_tower_ui::offer,
]);

page_table! {
    "App" {
        HOME = HomePage, "", "Home", "What Towerwright does.";
        DATA = DataPage, "data", "Your data", "Imports, backups, profiles and settings.";
    }
}
