//! What belongs to this browser rather than to an account.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use towerwright_engine::Named;

use super::{Format, Record};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// `public/theme.js` reads this too.
    pub theme: Theme,
    /// By path, the query that each page was last left with.
    pub last_queries: BTreeMap<String, String>,
}

impl Format for Settings {
    const KEY: &'static str = "settings";
    const VERSION: u32 = 1;
    const WHAT: &'static str = "settings";
}

impl Record<Settings> {
    pub fn change(self, change: impl Fn(&mut Settings)) {
        let changed = self.update(&mut |settings| {
            change(settings);
            Ok(())
        });
        changed.expect("no settings are refused");
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

impl Named for Theme {
    const WHAT: &'static str = "theme";

    fn all() -> &'static [Self] {
        &[Self::System, Self::Dark, Self::Light]
    }

    fn name(self) -> &'static str {
        ["Follow the system", "Dark", "Light"][self as usize]
    }

    fn slug(self) -> &'static str {
        ["system", "dark", "light"][self as usize]
    }
}
