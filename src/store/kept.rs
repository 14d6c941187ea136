//! Texts that are kept exactly as they were, under `kept:WHY:TIME:KEY`.

use super::{Fault, Store, Text};

pub(super) const KEPT: &str = "kept:";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Why {
    /// It could not be read.
    SetAside,
    BeforeMigration,
    /// It could not be stored, and then another tab stored its own.
    Overtaken,
    /// Its key has the profile's name in place of the id.
    Deleted,
}

impl Why {
    const SLUGS: [(Self, &str); 4] = [
        (Self::SetAside, "set-aside"),
        (Self::BeforeMigration, "before-migration"),
        (Self::Overtaken, "overtaken"),
        (Self::Deleted, "deleted"),
    ];

    pub(super) fn key_for(self, key: &str) -> String {
        format!("{KEPT}{}:{}:{key}", Self::SLUGS[self as usize].1, js_sys::Date::now())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Kept {
    pub key: String,
    pub why: Why,
    /// In milliseconds since 1970.
    pub time: f64,
    /// The key that it was under.
    pub from: String,
    pub text: Text,
}

impl Kept {
    fn read(key: String, text: Text) -> Self {
        let mut parts = key[KEPT.len()..].splitn(3, ':');
        let mut next = || parts.next().unwrap_or_default();
        let (slug, time, from) = (next(), next().parse().unwrap_or(0.0), next().to_owned());
        let why =
            Why::SLUGS.iter().find(|(_, own)| *own == slug).map_or(Why::SetAside, |own| own.0);
        Self { key, why, time, from, text }
    }
}

impl Store {
    pub fn kept(self) -> Vec<Kept> {
        self.texts(KEPT).into_iter().map(|(key, text)| Kept::read(key, text)).collect()
    }

    /// Succeeds only once the copy is in storage. Another tab may have made it already.
    pub fn keep(self, why: Why, key: &str, text: &Text) -> Result<(), Fault> {
        let is_copy =
            |kept: &Kept| kept.from == key && kept.text == *text && self.is_saved(&kept.key);
        match self.kept().iter().any(is_copy) {
            true => Ok(()),
            false => self.try_add(why.key_for(key), text.clone()),
        }
    }
}
