//! What restoring a backup would change.

use towerwright_engine::amount::counted;

use super::Backup;
use crate::{
    DecodeError, KeptCopy, KeptReason, Saves, Text,
    draft::{self, DraftTexts},
    games::GameFormat,
    kept::{KEPT, by_worth},
    profiles::{self, NAME},
    text::hash,
    texts::Change,
};

#[derive(Default)]
pub struct Restore {
    /// For each thing that would change: what it is, and what it holds now and after.
    pub changes: Vec<[String; 3]>,
    pub warnings: Vec<String>,
    /// Whether the backup and this browser hold different data for one profile.
    pub has_clash: bool,
    pub(super) texts: Vec<Change>,
    /// The backup's own kept copies.
    pub(super) copies: Vec<KeptCopy>,
    /// The profiles that change.
    pub(super) arrivals: Vec<Arrival>,
}

pub(super) struct Arrival {
    pub(super) backup_id: String,
    pub(super) id: String,
    /// Of the profile in the backup, if it has unsaved queries.
    pub(super) hash: Option<u32>,
}

impl Restore {
    fn list(&mut self, what: &str, before: &str, after: &str) {
        self.changes.push([what, before, after].map(String::from));
    }
}

/// One profile of a backup.
struct Incoming<'a> {
    id: &'a str,
    name: String,
    /// Those that can be read, by game, with what they hold.
    accounts: Vec<(&'a str, &'a Text, String)>,
    drafts: &'a [(String, Text)],
    unsaved_pages: usize,
    hash: u32,
}

/// The title of an account's game, and what the account holds.
fn describe(game: &str, text: &str) -> (String, Result<String, DecodeError>) {
    match GameFormat::at(&profiles::key("", game)) {
        Some(format) => (format.title.to_owned(), (format.summary)(text)),
        None => (game.to_owned(), Ok("saved, for a game that this version lacks".to_owned())),
    }
}

impl Saves {
    /// Profiles that the backup lacks stay. With `keep_both`, so do those that it would replace.
    pub fn plan_restore(&self, backup: &Backup, keep_both: bool) -> Restore {
        let (mut restore, mut names) = (Restore::default(), self.profile_names());
        let ids = self.profile_ids();
        for backup_id in &backup.profile_ids {
            let incoming = self.read_profile(&mut restore, backup, backup_id);
            let is_restored = |id: &String| self.is_as_restored(id, incoming.hash);
            let holds_all = |id: &String| self.holds_all(id, &incoming);
            let is_new = !ids.contains(backup_id) || self.is_blank(backup_id, &incoming.name);
            if is_restored(backup_id) {
                continue;
            }
            let clashes = !is_new && !holds_all(backup_id);
            restore.has_clash |= clashes;
            let (id, takes_name) = match clashes && keep_both {
                false => (backup_id.clone(), is_new || clashes),
                true if ids.iter().any(is_restored) => continue,
                true => match ids
                    .iter()
                    .filter(|id| holds_all(id))
                    .min_by_key(|id| self.missing_drafts(id, &incoming).len())
                {
                    Some(id) => (id.clone(), false),
                    None => (self.fresh_id(), true),
                },
            };
            let old_name = ids.contains(&id).then(|| self.profile_name(&id));
            if let Some(name) = old_name.as_ref().filter(|_| clashes && !keep_both) {
                restore.warnings.push(format!(
                    "This replaces what your profile {name} holds now. That goes to Kept copies."
                ));
            }
            let (listed, mut name) = (restore.changes.len(), self.profile_name(&id));
            if takes_name {
                names.retain(|name| Some(name) != old_name.as_ref());
                name = profiles::free_name(&incoming.name, &names);
                names.push(name.clone());
                let is_renamed = old_name.as_ref() != Some(&name);
                if is_renamed {
                    restore.list("Profile", old_name.as_deref().unwrap_or("none"), &name);
                }
                // The first profile has no key until it is used, and a name may be all that it has.
                let is_named = backup.text(&profiles::key(backup_id, NAME)).is_some();
                if is_renamed || is_named && self.profile_texts(&id).is_empty() {
                    restore.texts.push(profiles::set_name(&id, &name));
                }
            }
            self.plan_contents(&mut restore, &incoming, &id, &name);
            if restore.changes.len() > listed {
                let hash = (incoming.unsaved_pages > 0).then_some(incoming.hash);
                restore.arrivals.push(Arrival { backup_id: backup_id.clone(), id, hash });
            }
        }
        self.plan_copies(&mut restore, backup);
        restore
    }

    /// An account that cannot be read replaces nothing, and is set aside.
    fn read_profile<'a>(
        &self,
        restore: &mut Restore,
        backup: &'a Backup,
        id: &'a str,
    ) -> Incoming<'a> {
        let name = profiles::read_name(id, backup.text(&profiles::key(id, NAME)));
        let (records, drafts) =
            (backup.with_prefix(&profiles::key(id, "")), backup.with_prefix(&draft::prefix(id)));
        let mut accounts = Vec::new();
        for (key, text) in records {
            let Some(game) = profiles::game_of(key) else { continue };
            match describe(game, text) {
                (_, Ok(summary)) => accounts.push((game, text, summary)),
                (title, Err(error)) => {
                    restore
                        .warnings
                        .push(format!("{name}: {title} is only set aside, because {error}."));
                    if self.kept_copies().iter().all(|copy| copy.text != *text) {
                        let copy_key = self.texts.kept_key(KeptReason::SetAside, key);
                        restore.texts.push((copy_key, Some(text.clone())));
                    }
                }
            }
        }
        let unsaved = backup.queries(id, |settings| &settings.unsaved_queries);
        let texts =
            records.iter().chain(drafts).map(|(key, text)| GameFormat::canonical(key, text));
        let texts = Vec::from_iter(texts);
        let mut contents = Vec::from_iter(texts.iter().map(String::as_str));
        unsaved.iter().for_each(|(path, query)| contents.extend([&**path, query]));
        let hash = hash(&contents) as u32;
        Incoming { id, name, accounts, drafts, unsaved_pages: unsaved.len(), hash }
    }

    /// Whether a profile has nothing to lose, not even a name of its own.
    fn is_blank(&self, id: &str, new_name: &str) -> bool {
        let is_spare = |(key, _): &(String, Text)| {
            profiles::game_of(key).is_none() && self.profile_name(id) == new_name
        };
        self.profile_texts(id).iter().all(is_spare) && self.draft_prefixes(id).is_empty()
    }

    /// Whether a profile here is the backup's. If that has no accounts, its drafts must show it.
    fn holds_all(&self, id: &str, incoming: &Incoming) -> bool {
        let Incoming { accounts, unsaved_pages, .. } = incoming;
        match accounts.is_empty() {
            true => *unsaved_pages == 0 && self.missing_drafts(id, incoming).is_empty(),
            false => {
                accounts.iter().all(|(game, text, _)| self.holds(&profiles::key(id, game), text))
            }
        }
    }

    fn holds(&self, key: &str, text: &Text) -> bool {
        let canonical = |text: &str| GameFormat::canonical(key, text);
        self.texts.get(key).is_some_and(|held| held == *text || canonical(&held) == canonical(text))
    }

    /// Each with its id.
    fn missing_drafts(&self, id: &str, incoming: &Incoming) -> Vec<(String, DraftTexts)> {
        let held = draft::by_id(&self.texts.with_prefix(&draft::prefix(id)));
        let mut drafts = draft::by_id(incoming.drafts);
        drafts.retain(|(_, texts)| held.iter().all(|(_, other)| other != texts));
        drafts
    }

    fn plan_contents(&self, restore: &mut Restore, incoming: &Incoming, id: &str, name: &str) {
        for (game, text, after) in &incoming.accounts {
            let key = profiles::key(id, game);
            if self.holds(&key, text) {
                continue;
            }
            let old = self.texts.get(&key);
            let (title, before) = describe(game, old.as_deref().unwrap_or_default());
            let before = match old {
                Some(_) => before.unwrap_or_else(|_| "unreadable".to_owned()),
                None => "empty".to_owned(),
            };
            let remark = if before == *after { ", with other differences" } else { "" };
            restore.list(&format!("{name}: {title}"), &before, &format!("{after}{remark}"));
            restore.texts.extend(self.texts.replacement(key, (*text).clone()));
        }
        let drafts = self.missing_drafts(id, incoming);
        if !drafts.is_empty() {
            let count = counted(drafts.len() as u64, "draft", "drafts");
            restore.list(&format!("{name}: drafts"), "not here", &count);
        }
        for (draft_id, texts) in drafts {
            let mut prefix = draft::start_of_keys(id, &draft_id);
            // Another draft may have that id: one that has changed since, or one of another profile's.
            if id != incoming.id || !self.texts.with_prefix(&prefix).is_empty() {
                prefix = draft::start_of_keys(id, &format!("{draft_id}_{}", self.fresh_id()));
            }
            restore.texts.extend(
                texts.into_iter().map(|(part, text)| (format!("{prefix}{part}"), Some(text))),
            );
        }
        if incoming.unsaved_pages > 0 {
            let count = counted(incoming.unsaved_pages as u64, "page", "pages");
            restore.list(&format!("{name}: what was typed but not saved"), "not here", &count);
        }
    }

    /// The backup's copies displace none that are here.
    fn plan_copies(&self, restore: &mut Restore, backup: &Backup) {
        let read = |(key, text): &(String, Text)| KeptCopy::read(key.clone(), text.clone());
        let (mut all, mut left_out) = (self.kept_copies(), 0u64);
        let added = restore.texts.iter().filter(|(key, _)| key.starts_with(KEPT));
        all.extend(
            added.filter_map(|(key, text)| Some(KeptCopy::read(key.clone(), text.clone()?))),
        );
        let held = all.len();
        for mut copy in by_worth(backup.with_prefix(KEPT).iter().map(read).collect()) {
            if all[..held].iter().any(|other| other.text == copy.text) {
                continue;
            }
            if !copy.fits_beside(&all) {
                left_out += 1;
                continue;
            }
            for Arrival { backup_id, id, .. } in &restore.arrivals {
                copy = copy.moved(backup_id, id);
            }
            if self.texts.get(&copy.key).is_none() {
                restore.list("A kept copy", "none", "restored");
                all.push(copy);
            }
        }
        restore.copies = all.split_off(held);
        if left_out > 0 {
            let count = counted(left_out, "older kept copy", "older kept copies");
            restore.warnings.push(format!(
                "{count} will stay in the file only, as the app keeps just so many."
            ));
        }
    }
}
