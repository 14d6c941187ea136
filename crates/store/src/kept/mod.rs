//! Texts that are kept exactly as they were, under `kept:REASON:TIME:KEY`.

mod bounds;

pub(crate) use bounds::by_worth;

use crate::{
    DecodeError, Saves, StorageError, Text,
    games::GameFormat,
    profiles,
    texts::{Change, Texts},
};

pub(crate) const KEPT: &str = "kept:";
/// As long as [`KEPT`], so that a trace always fits in the room of its copy.
const GONE: &str = "gone:";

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

    /// Whether the save that such a copy was made of has a successor.
    pub fn is_routine(self) -> bool {
        matches!(self, Self::BeforeMigration | Self::Replaced)
    }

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
    pub(crate) key: String,
    original_key: String,
    pub reason: KeptReason,
    /// In milliseconds since 1970.
    pub time: f64,
    pub text: Text,
}

impl KeptCopy {
    pub(crate) fn read(key: String, text: Text) -> Self {
        let mut parts = key[KEPT.len()..].splitn(3, ':');
        let mut next = || parts.next().unwrap_or_default();
        let (slug, time, original_key) = (next(), next().parse().unwrap_or(0.0), next().to_owned());
        let reason = KeptReason::ALL.into_iter().find(|reason| reason.slug() == slug);
        Self { key, original_key, reason: reason.unwrap_or(KeptReason::SetAside), time, text }
    }

    /// The same copy, as one of profile `to` if it is of profile `from`.
    pub(crate) fn moved(self, from: &str, to: &str) -> Self {
        let [from, to] = [from, to].map(|id| profiles::key(id, ""));
        match self.reason {
            KeptReason::Deleted => self,
            _ => Self::read(self.key.replacen(&from, &to, 1), self.text),
        }
    }

    /// What it holds, if it is an account.
    pub fn summary(&self) -> Option<Result<String, DecodeError>> {
        GameFormat::at(&self.original_key).map(|game| (game.summary)(&self.text))
    }
}

impl Texts {
    /// One that is not in use. A copy of a draft's account is named as one of the profile's.
    pub(crate) fn kept_key(&self, reason: KeptReason, key: &str) -> String {
        let key = profiles::account_key(key).unwrap_or_else(|| key.to_owned());
        let times = (self.clock)() as u64..;
        let mut keys = times.map(|time| format!("{KEPT}{}:{time}:{key}", reason.slug()));
        keys.find(|key| self.get(key).is_none()).expect("times do not run out")
    }

    fn copies(&self, prefix: &str) -> Vec<KeptCopy> {
        self.with_prefix(prefix).into_iter().map(|(key, text)| KeptCopy::read(key, text)).collect()
    }

    fn copies_of(&self, key: &str, text: &Text) -> Vec<KeptCopy> {
        let key = profiles::account_key(key).unwrap_or_else(|| key.to_owned());
        let mut copies = self.copies(KEPT);
        copies.retain(|copy| copy.original_key == key && copy.text == *text);
        copies
    }

    /// Succeeds only once the copy is in storage. Another tab may have made it already.
    pub(crate) fn set_aside(&mut self, key: &str, text: &Text) -> Result<(), StorageError> {
        if self.copies_of(key, text).iter().any(|copy| self.is_saved(&copy.key)) {
            return Ok(());
        }
        self.try_put(vec![(self.kept_key(KeptReason::SetAside, key), Some(text.clone()))])
    }

    /// The migrated save holds all that this does, so it displaces no other copy and blocks no edit.
    pub(crate) fn keep_before_migration(&mut self, key: &str, text: &Text) {
        let copy = KeptCopy::read(self.kept_key(KeptReason::BeforeMigration, key), text.clone());
        let mut others = self.copies(KEPT);
        others.retain(|other| other.reason != copy.reason);
        if self.copies_of(key, text).is_empty()
            && copy.fits_beside(&others)
            && self.add_if_room(copy.key.clone(), copy.text)
        {
            self.put(self.excess_copies(&[copy.key]));
        }
    }

    /// The changes that replace an account, and keep a copy of it.
    pub(crate) fn replacement(&self, key: String, text: Text) -> Vec<Change> {
        let mut changes = Vec::new();
        if let Some(old) = self.get(&key).filter(|old| *old != text) {
            // An earlier copy of the same text would be among the first to give way.
            let same =
                self.copies_of(&key, &old).into_iter().filter(|copy| copy.reason.is_routine());
            changes.extend(same.map(|copy| (copy.key, None)));
            changes.push((self.kept_key(KeptReason::Replaced, &key), Some(old)));
        }
        changes.push((key, Some(text)));
        changes
    }
}

impl Saves {
    pub fn kept_copies(&self) -> Vec<KeptCopy> {
        self.texts.copies(KEPT)
    }

    /// The copies that have given way to newer ones or to the player's data, each with an empty text.
    pub fn removed_copies(&self) -> Vec<KeptCopy> {
        self.texts.copies(GONE)
    }

    /// Once the player has been told of them.
    pub fn forget_removed_copies(&mut self) {
        self.put(self.removed_copies().into_iter().map(|trace| (trace.key, None)).collect());
    }

    pub fn delete_kept_copy(&mut self, copy: &KeptCopy) {
        self.refresh();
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
