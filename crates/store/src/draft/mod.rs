//! A scratch copy of the open profile, which stands in its place until it is kept or discarded.
//!
//! Nothing of a draft is stored until its first edit. From then on it has keys under `draft:PROFILE:ID:`,
//! and outlives the tab. A game that it has not touched is read from the profile.

mod keep;
mod keys;
mod unsaved;

use std::sync::Arc;

pub use keep::Offer;
pub(crate) use keep::{GameDraft, merged, offers};
use keys::ABOUT;
pub(crate) use keys::{DRAFT, DraftTexts, account_at, by_id, prefix, start_of_keys};
use serde::{Deserialize, Serialize};

use crate::{
    Format, Game, Saves, StoreError, Text, encode, format::decode_or_new, profiles, texts::Change,
};

/// Stored, so each name is spelt out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// The player chose to try changes.
    #[default]
    #[serde(rename = "trial")]
    Trial,
    /// An address with facts in it, which stand over the profile's.
    #[serde(rename = "link")]
    Link,
    /// An address that ignores the profile.
    #[serde(rename = "shared")]
    Shared,
    #[serde(rename = "sample")]
    Sample,
    /// What the player had typed but not saved when there was a Save button.
    #[serde(rename = "unsaved")]
    Unsaved,
}

impl Origin {
    /// Whether such a draft starts from the player's own accounts.
    pub fn is_of_profile(self) -> bool {
        !matches!(self, Self::Shared | Self::Sample)
    }
}

/// Stored, so each name is spelt out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct About {
    #[serde(rename = "origin")]
    origin: Origin,
    #[serde(rename = "address")]
    address: String,
}

impl Format for About {}

/// One game's account before and after a draft's origin changed it.
#[derive(Debug, Clone, PartialEq)]
struct Start {
    game: &'static str,
    base: Text,
    opened: Text,
}

impl Start {
    fn of<T: Game>(base: &T, opened: &T) -> Self {
        Self { game: T::ID, base: encode(base).into(), opened: encode(opened).into() }
    }
}

#[derive(Debug, Clone)]
pub struct Draft {
    /// The start of its keys.
    prefix: String,
    about: About,
    /// It stands in for the stored keys until there are some.
    start: Option<Start>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.prefix == other.prefix
    }
}

impl Draft {
    pub fn id(&self) -> &str {
        &self.prefix
    }

    pub fn origin(&self) -> Origin {
        self.about.origin
    }

    /// Of the page that it began on, with no facts in it.
    pub fn address(&self) -> &str {
        &self.about.address
    }

    fn key(&self, part: &str) -> String {
        format!("{}{part}", self.prefix)
    }

    /// For a game's account as it was copied, as the draft opened, and as it is now. The second is left
    /// out where it is the same as the first.
    fn keys(&self, game: &str) -> [String; 3] {
        [":base", ":opened", ""].map(|moment| self.key(&format!("{game}{moment}")))
    }

    fn start_of(&self, game: &str) -> Option<&Start> {
        self.start.as_ref().filter(|start| start.game == game)
    }

    /// All of it, as it opened.
    fn texts(&self) -> Vec<Change> {
        let about = (self.key(ABOUT), Some(encode(&self.about).into()));
        let accounts = self.start.iter().flat_map(|Start { game, base, opened }| {
            let texts = [Some(base), Some(opened).filter(|_| opened != base), Some(opened)];
            self.keys(game).into_iter().zip(texts.map(|text| text.cloned()))
        });
        accounts.chain([about]).collect()
    }
}

impl Saves {
    /// The one that is open.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// Whether the open draft holds work of the player's, and so is stored.
    pub fn is_draft_edited(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| !self.texts.with_prefix(&draft.prefix).is_empty())
    }

    /// The open profile's stored drafts, but for the open one. The newest is last.
    pub fn waiting_drafts(&self) -> Vec<Draft> {
        let read = |prefix: String| {
            let about = decode_or_new(&self.texts.get(&format!("{prefix}{ABOUT}")));
            Draft { prefix, about: about.unwrap_or_default(), start: None }
        };
        let drafts = self.draft_prefixes(&self.profile_id).into_iter().map(read);
        drafts.filter(|draft| Some(draft) != self.draft.as_ref()).collect()
    }

    pub(crate) fn draft_prefixes(&self, profile_id: &str) -> Vec<String> {
        let drafts = by_id(&self.texts.with_prefix(&prefix(profile_id)));
        drafts.iter().map(|(id, _)| start_of_keys(profile_id, id)).collect()
    }

    fn open_new_draft(&mut self, origin: Origin, address: &str, start: Option<Start>) {
        let prefix = start_of_keys(&self.profile_id, &self.fresh_id());
        let about = About { origin, address: address.to_owned() };
        self.switch_to(Some(Draft { prefix, about, start }));
    }

    /// Opens an exact copy of the profile.
    pub fn try_changes(&mut self, address: &str) {
        self.open_new_draft(Origin::Trial, address, None);
    }

    /// Opens a draft in which one game's account is `opened`. That was made from `base`, which is the
    /// profile's account or a new one.
    pub fn open_draft<T: Game>(&mut self, origin: Origin, address: &str, base: &T, opened: &T) {
        self.open_new_draft(origin, address, Some(Start::of(base, opened)));
    }

    /// Opens a waiting draft, or with `None` the profile. An edited draft that was open goes on waiting.
    pub fn switch_to(&mut self, draft: Option<Draft>) {
        self.draft = draft;
        self.draft_queries.clear();
        self.interrupt();
        self.follow_texts();
    }

    /// The open draft, or a waiting one.
    pub fn discard_draft(&mut self, draft: &Draft) {
        let then_open = (self.draft.as_ref() == Some(draft)).then(|| self.profile_id.clone());
        self.refresh();
        self.commit("Discarded the draft", None, self.removal_of(draft), then_open);
    }

    fn removal_of(&self, draft: &Draft) -> Vec<Change> {
        self.texts.with_prefix(&draft.prefix).into_iter().map(|(key, _)| (key, None)).collect()
    }

    /// A profile's account, whatever draft is open.
    pub fn account_of<T: Game>(&self, profile_id: &str) -> Result<Arc<T>, StoreError> {
        let (key, record) = (profiles::key(profile_id, T::ID), self.account::<T>());
        if record.key() == key && record.error().is_none() {
            return Ok(record.value().clone());
        }
        decode_or_new(&self.texts.get(&key)).map(Arc::new).map_err(StoreError::Unreadable)
    }

    /// Where a game's open account is read from, and the text to read if that key has none.
    pub(crate) fn source_of(&self, game: &str) -> (String, Option<Text>) {
        let in_draft = self.draft.as_ref().and_then(|draft| {
            let (key, start) = (draft.key(game), draft.start_of(game));
            (start.is_some() || self.texts.get(&key).is_some())
                .then(|| (key, start.map(|start| start.opened.clone())))
        });
        in_draft.unwrap_or_else(|| (profiles::key(&self.profile_id, game), None))
    }

    /// What to store when a game's open account becomes `text`.
    pub(crate) fn changes_for(&self, game: &str, text: Text) -> Vec<Change> {
        let own_key = profiles::key(&self.profile_id, game);
        let Some(draft) = &self.draft else { return vec![(own_key, Some(text))] };
        let [base, _, now] = draft.keys(game);
        let (is_touched, has_start) =
            (self.texts.get(&now).is_some(), draft.start_of(game).is_some());
        let is_start_missing = !self.is_draft_edited() || has_start && !is_touched;
        let mut changes = if is_start_missing { draft.texts() } else { Vec::new() };
        if !has_start && !is_touched {
            changes.push((base, self.texts.get(&own_key)));
        }
        changes.push((now, Some(text)));
        changes
    }
}
