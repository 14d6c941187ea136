//! What belongs to this browser rather than to an account.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use towerwright_engine::Named;

use crate::{Format, format::add_fields};

/// Stored, so each name is spelt out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// `web/theme.js` reads this too.
    #[serde(rename = "theme")]
    pub theme: Theme,
    /// By profile id and then by path, the question that each page was last left with.
    #[serde(rename = "last_queries")]
    pub last_queries: BTreeMap<String, BTreeMap<String, String>>,
    /// The last queries of versions up to 4, which could hold facts. They go once those are taken in.
    #[serde(rename = "unsaved_queries")]
    pub unsaved_queries: BTreeMap<String, BTreeMap<String, String>>,
    /// The id of the profile that a new tab opens.
    #[serde(rename = "profile")]
    pub profile: String,
    /// In milliseconds since 1970.
    #[serde(rename = "last_backup")]
    pub last_backup: Option<f64>,
    #[serde(rename = "edits_since_backup")]
    pub edits_since_backup: u32,
    /// `edits_since_backup` when the reminder was last put off.
    #[serde(rename = "edits_when_reminded")]
    pub edits_when_reminded: u32,
    /// The time of the latest kept copy whose notice the player has dismissed.
    #[serde(rename = "kept_seen")]
    pub kept_seen: f64,
    /// The path of the game's page that was open last.
    #[serde(rename = "page")]
    pub page: String,
}

impl Format for Settings {
    const MIGRATIONS: &[fn(&mut Value)] = &[
        to_version_2,
        |data| add_fields(Some(data), json!({"game": ""})),
        to_version_4,
        to_version_5,
    ];
}

fn to_version_2(data: &mut Value) {
    let fields = json!({"profile": "", "last_backup": null, "edits_since_backup": 0,
        "edits_when_reminded": 0, "kept_seen": 0});
    add_fields(Some(data), fields);
    if let Some(queries) = data.get_mut("last_queries") {
        *queries = json!({ "default": queries.take() });
    }
}

/// The last page takes the place of the last game.
fn to_version_4(data: &mut Value) {
    let game = data.as_object_mut().and_then(|fields| fields.remove("game"));
    let is_tpt2 = game.is_some_and(|game| game == "tpt2");
    add_fields(Some(data), json!({"page": if is_tpt2 { "tpt2/modules" } else { "" }}));
}

fn to_version_5(data: &mut Value) {
    let queries = data.get("last_queries").cloned();
    add_fields(Some(data), json!({"unsaved_queries": queries}));
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    #[serde(rename = "system")]
    System,
    #[serde(rename = "dark")]
    Dark,
    #[serde(rename = "light")]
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
