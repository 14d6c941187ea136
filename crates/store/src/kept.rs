//! Texts that are kept exactly as they were, under `kept:REASON:TIME:KEY`.

use crate::{DecodeError, Saves, StorageError, Text, games::GameFormat, profiles, texts::Texts};

pub(crate) const KEPT: &str = "kept:";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeptReason {
    /// It could not be read.
    SetAside,
    BeforeMigration,
    /// It could not be stored, and then another tab stored its own.
    Overtaken,
    /// Its key has the profile's name in place of the id.
    Deleted,
    /// By an import, a restore or a draft.
    Replaced,
}

impl KeptReason {
    const ALL: [Self; 5] =
        [Self::SetAside, Self::BeforeMigration, Self::Overtaken, Self::Deleted, Self::Replaced];

    fn slug(self) -> &'static str {
        match self {
            Self::SetAside => "set-aside",
            Self::BeforeMigration => "before-migration",
            Self::Overtaken => "overtaken",
            Self::Deleted => "deleted",
            Self::Replaced => "replaced",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct KeptCopy {
    key: String,
    original_key: String,
    pub reason: KeptReason,
    /// In milliseconds since 1970.
    pub time: f64,
    pub text: Text,
}

impl KeptCopy {
    fn read(key: String, text: Text) -> Self {
        let mut parts = key[KEPT.len()..].splitn(3, ':');
        let mut next = || parts.next().unwrap_or_default();
        let (slug, time, original_key) = (next(), next().parse().unwrap_or(0.0), next().to_owned());
        let reason = KeptReason::ALL.into_iter().find(|reason| reason.slug() == slug);
        Self { key, original_key, reason: reason.unwrap_or(KeptReason::SetAside), time, text }
    }

    /// What it holds, if it is an account.
    pub fn summary(&self) -> Option<Result<String, DecodeError>> {
        GameFormat::at(&self.original_key).map(|game| (game.summary)(&self.text))
    }
}

impl Texts {
    pub(crate) fn kept_key(&self, reason: KeptReason, key: &str) -> String {
        format!("{KEPT}{}:{}:{key}", reason.slug(), (self.clock)())
    }

    fn kept_copies(&self) -> Vec<KeptCopy> {
        self.with_prefix(KEPT).into_iter().map(|(key, text)| KeptCopy::read(key, text)).collect()
    }

    /// Succeeds only once the copy is in storage. Another tab may have made it already.
    pub(crate) fn keep(
        &mut self,
        reason: KeptReason,
        key: &str,
        text: &Text,
    ) -> Result<(), StorageError> {
        let is_same = |copy: &KeptCopy| {
            copy.original_key == key && copy.text == *text && self.is_saved(&copy.key)
        };
        if self.kept_copies().iter().any(is_same) {
            return Ok(());
        }
        self.try_add(self.kept_key(reason, key), text.clone())
    }
}

impl Saves {
    pub fn kept_copies(&self) -> Vec<KeptCopy> {
        self.texts.kept_copies()
    }

    pub fn delete_kept_copy(&mut self, copy: &KeptCopy) {
        self.commit("Deleted a kept copy", None, vec![(copy.key.clone(), None)], None);
    }

    /// What a kept copy was, as in `The Tower in Main`.
    pub fn origin(&self, copy: &KeptCopy) -> String {
        let key = &copy.original_key;
        let Some((id, part)) = profiles::split(key) else { return format!("the {key}") };
        let name =
            if copy.reason == KeptReason::Deleted { id.to_owned() } else { self.profile_name(id) };
        format!("{} in {name}", GameFormat::at(key).map_or(part, |game| game.title))
    }
}
