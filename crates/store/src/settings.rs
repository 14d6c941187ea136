//! What belongs to this browser rather than to an account.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use towerwright_engine::{Named, Versions};

use crate::{
    Format, Text, encode,
    format::{add_fields, decode_or_new},
};

/// By profile id and then by path.
pub(crate) type Queries = BTreeMap<String, BTreeMap<String, String>>;

/// Stored, so each name is spelt out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// `web/theme.js` reads this too.
    #[serde(rename = "theme")]
    pub theme: Theme,
    /// The question that each page was last left with.
    #[serde(rename = "last_queries")]
    pub last_queries: Queries,
    /// The last queries of versions up to 4, which could hold facts. They go once those are taken in.
    #[serde(rename = "unsaved_queries")]
    pub unsaved_queries: Queries,
    /// By profile id, hashes of a backup's profile that had unsaved queries, and of what it became here.
    /// Taking those in makes the two differ, and a second restore must still add nothing.
    #[serde(rename = "restored")]
    pub(crate) restored: BTreeMap<String, [u32; 2]>,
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

impl Settings {
    /// Their settings with the changes that led from `base` to mine.
    pub(crate) fn merged([base, mine, theirs]: [&Option<Text>; 3]) -> Option<Text> {
        let read = |text| decode_or_new::<Self>(text).ok();
        let (base, mine, mut merged) = (read(base)?, read(mine)?, read(theirs)?);
        let edit = Versions::of_edit(&base, &mine);
        edit.of(|settings| &settings.theme).value(&mut merged.theme);
        merge_queries(edit.of(|settings| &settings.last_queries), &mut merged.last_queries);
        merge_queries(edit.of(|settings| &settings.unsaved_queries), &mut merged.unsaved_queries);
        edit.of(|settings| &settings.restored).value(&mut merged.restored);
        edit.of(|settings| &settings.profile).value(&mut merged.profile);
        edit.of(|settings| &settings.last_backup).value(&mut merged.last_backup);
        merged.edits_since_backup = (merged.edits_since_backup)
            .saturating_add(mine.edits_since_backup)
            .saturating_sub(base.edits_since_backup);
        edit.of(|settings| &settings.edits_when_reminded).value(&mut merged.edits_when_reminded);
        edit.of(|settings| &settings.kept_seen).value(&mut merged.kept_seen);
        edit.of(|settings| &settings.page).value(&mut merged.page);
        Some(encode(&merged).into())
    }
}

fn merge_queries(edit: Versions<Queries>, theirs: &mut Queries) {
    let none = BTreeMap::new();
    for id in edit.base.keys().chain(edit.now.keys()) {
        let of_profile = edit.of(|queries| queries.get(id).unwrap_or(&none));
        of_profile.entries(theirs.entry(id.clone()).or_default());
    }
    theirs.retain(|_, queries| !queries.is_empty());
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
    add_fields(Some(data), json!({"unsaved_queries": queries, "restored": {}}));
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
