//! Named profiles. One exists as long as any key has its id, so there is no index to damage.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    Format, KeptReason, Saves, StoreError, Text, decode,
    draft::{self, DRAFT},
    encode,
    games::GameFormat,
    texts::Change,
};

pub(crate) const PROFILE: &str = "profile:";
pub(crate) const NAME: &str = "name";
pub(crate) const LONGEST_NAME: usize = 40;
/// A backup with more is refused, so the app makes no more.
pub(crate) const MOST_PROFILES: usize = 1_000;
pub(crate) const FIRST_ID: &str = "default";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Name(String);

impl Format for Name {}

/// `part` is a game's id, or [`NAME`].
pub(crate) fn key(id: &str, part: &str) -> String {
    format!("{PROFILE}{id}:{part}")
}

/// The reverse of [`key`].
pub(crate) fn split(key: &str) -> Option<(&str, &str)> {
    key.strip_prefix(PROFILE)?.split_once(':')
}

/// The game's id in a key, if it is an account's.
pub(crate) fn game_of(key: &str) -> Option<&str> {
    split(key).map(|(_, part)| part).filter(|part| *part != NAME)
}

/// The key itself if it is a profile's account, and the profile's if it is a draft's.
pub(crate) fn account_key(any_key: &str) -> Option<String> {
    let of_profile = game_of(any_key).map(|_| any_key.to_owned());
    of_profile.or_else(|| draft::account_at(any_key).map(|(id, game)| key(id, game)))
}

/// Of the profiles that these texts, or drafts among them, belong to. They are in order.
pub(crate) fn ids_in(texts: &[(String, Text)]) -> Vec<String> {
    let mut ids = BTreeSet::new();
    for (key, _) in texts {
        let rest = key.strip_prefix(PROFILE).or(key.strip_prefix(DRAFT));
        ids.extend(rest.and_then(|rest| Some(rest.split_once(':')?.0.to_owned())));
    }
    ids.into_iter().collect()
}

pub(crate) fn set_name(id: &str, name: &str) -> Change {
    (key(id, NAME), Some(encode(&Name(name.to_owned())).into()))
}

pub(crate) fn read_name(id: &str, text: Option<&str>) -> String {
    let name = text.and_then(|text| decode::<Name>(text).ok());
    let name = name.map(|Name(name)| name.trim().chars().take(LONGEST_NAME).collect::<String>());
    let unnamed = || if id == FIRST_ID { "Main" } else { "Unnamed" }.to_owned();
    name.filter(|name| !name.is_empty()).unwrap_or_else(unnamed)
}

/// `wanted`, with a number if that is taken.
pub(crate) fn free_name(wanted: &str, taken: &[String]) -> String {
    let stem: String = wanted.chars().take(LONGEST_NAME - 4).collect();
    let mut lowered = BTreeSet::new();
    lowered.extend(taken.iter().map(|name| name.to_ascii_lowercase()));
    let mut names = [wanted.to_owned()].into_iter().chain((2..).map(|n| format!("{stem} {n}")));
    names
        .find(|name| !lowered.contains(&name.to_ascii_lowercase()))
        .expect("numbers do not run out")
}

/// What a profile's texts hold of each game.
pub fn summary(texts: &[(String, Text)]) -> String {
    let summary = |(key, text): &(String, Text)| {
        let game = GameFormat::at(key)?;
        let summary =
            (game.summary)(text).unwrap_or_else(|error| format!("unreadable, as {error}"));
        Some(format!("{}: {summary}.", game.title))
    };
    let summaries: Vec<_> = texts.iter().filter_map(summary).collect();
    if summaries.is_empty() { "Empty.".to_owned() } else { summaries.join(" ") }
}

impl Saves {
    /// Of the open profile.
    pub fn profile_id(&self) -> &str {
        &self.profile_id
    }

    /// Never empty.
    pub fn profile_ids(&self) -> Vec<String> {
        let ids = ids_in(&[PROFILE, DRAFT].map(|prefix| self.texts.with_prefix(prefix)).concat());
        if ids.is_empty() { vec![FIRST_ID.to_owned()] } else { ids }
    }

    pub fn profile_name(&self, id: &str) -> String {
        read_name(id, self.texts.get(&key(id, NAME)).as_deref())
    }

    /// The open profile's name, if there are others to tell it from.
    pub fn name_among_several(&self) -> Option<String> {
        (self.profile_ids().len() > 1).then(|| self.profile_name(&self.profile_id))
    }

    pub(crate) fn profile_names(&self) -> Vec<String> {
        self.profile_ids().iter().map(|id| self.profile_name(id)).collect()
    }

    /// By key.
    pub fn profile_texts(&self, id: &str) -> Vec<(String, Text)> {
        self.texts.with_prefix(&key(id, ""))
    }

    pub fn open_profile(&mut self, id: &str) {
        id.clone_into(&mut self.profile_id);
        self.switch_to(None);
        self.change_settings(|settings| id.clone_into(&mut settings.profile));
    }

    /// Whether another tab has deleted the open profile. This one stays in it, so that no edit meant for
    /// it lands in another.
    pub fn is_profile_gone(&self) -> bool {
        !self.profile_ids().contains(&self.profile_id)
    }

    /// Ids sort in the order of their making, and are all but sure to differ between devices.
    pub(crate) fn fresh_id(&self) -> String {
        let random = getrandom::u32().expect("the system gives random numbers") as u16;
        format!("p{:x}{random:04x}", (self.texts.clock)() as u64)
    }

    /// Opens a new profile with some accounts' texts, by game, in one step with other changes, and returns its
    /// name. It is refused without room, as a copy that is not stored would tempt the player to delete the
    /// one that is.
    pub(crate) fn add_profile(
        &mut self,
        name: &str,
        accounts: Vec<(String, Text)>,
        mut changes: Vec<Change>,
    ) -> Result<String, StoreError> {
        let names = self.profile_names();
        if names.len() >= MOST_PROFILES {
            return Err(StoreError::TooManyProfiles);
        }
        let (id, name) = (self.fresh_id(), free_name(name, &names));
        // The first profile has no key until it is used, and would vanish beside another.
        if self.texts.with_prefix(PROFILE).is_empty() && self.profile_ids() == [FIRST_ID] {
            changes.push(set_name(FIRST_ID, &self.profile_name(FIRST_ID)));
        }
        changes.push(set_name(&id, &name));
        changes.extend(accounts.into_iter().map(|(game, text)| (key(&id, &game), Some(text))));
        let begun = self.begin_step(None, &changes);
        self.texts.try_put(changes).or(Err(StoreError::NoRoom))?;
        self.end_step(begun, &format!("Added the profile {name}"), None, Some(id));
        Ok(name)
    }

    pub fn duplicate_profile(&mut self, id: &str) -> Result<String, StoreError> {
        self.refresh();
        let account = |(key, text): (String, Text)| Some((game_of(&key)?.to_owned(), text));
        let accounts = self.profile_texts(id).into_iter().filter_map(account).collect();
        self.add_profile(&self.profile_name(id), accounts, Vec::new())
    }

    /// For a new profile, or for the one with this id.
    fn check_name(&mut self, name: &str, id: Option<&str>) -> Result<(), StoreError> {
        self.refresh();
        let others = self.profile_ids().into_iter().filter(|other| Some(other.as_str()) != id);
        let others: Vec<String> = others.map(|id| self.profile_name(&id)).collect();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(StoreError::NameLength);
        }
        if others.iter().any(|other| other.eq_ignore_ascii_case(name)) {
            return Err(StoreError::NameTaken(name.to_owned()));
        }
        Ok(())
    }

    /// Opens an empty profile, and returns its name.
    pub fn create_profile(&mut self, name: &str) -> Result<String, StoreError> {
        self.check_name(name.trim(), None)?;
        self.add_profile(name.trim(), Vec::new(), Vec::new())
    }

    pub fn rename_profile(&mut self, id: &str, name: &str) -> Result<(), StoreError> {
        let name = name.trim();
        self.check_name(name, Some(id))?;
        self.commit(&format!("Renamed a profile to {name}"), None, vec![set_name(id, name)], None);
        Ok(())
    }

    /// Its accounts and those of its drafts become kept copies, which outlast undo.
    pub fn delete_profile(&mut self, id: &str) {
        self.refresh();
        let (name, mut changes) = (self.profile_name(id), Vec::new());
        let mut remove = |owner: &str, texts: Vec<(String, Text)>| {
            for (old_key, text) in texts {
                if let Some(game) = account_key(&old_key).as_deref().and_then(game_of) {
                    let named_key = key(&owner.replace(':', " "), game);
                    changes
                        .push((self.texts.kept_key(KeptReason::Deleted, &named_key), Some(text)));
                }
                changes.push((old_key, None));
            }
        };
        remove(&name, self.profile_texts(id));
        for (at, prefix) in self.draft_prefixes(id).iter().enumerate() {
            remove(&format!("{name} (draft {})", at + 1), self.texts.with_prefix(prefix));
        }
        let other = self.profile_ids().into_iter().find(|other| other != id);
        let then_open = (self.profile_id == id).then(|| other.unwrap_or(FIRST_ID.to_owned()));
        self.commit(&format!("Deleted the profile {name}"), None, changes, then_open);
        self.change_settings(|settings| {
            settings.last_queries.remove(id);
            settings.restored.remove(id);
        });
    }
}
