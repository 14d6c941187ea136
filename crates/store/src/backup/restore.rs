//! What restoring a backup would change, and doing it.

use super::Backup;
use crate::{
    KeptReason, Saves, Settings, Text, decode,
    games::GameFormat,
    kept::KEPT,
    profiles::{self, NAME, PROFILE},
    saves::SETTINGS,
    texts::Change,
};

#[derive(Default)]
pub struct Restore {
    /// For each account that would change: what it is, and what it holds now and after.
    pub changes: Vec<[String; 3]>,
    pub warnings: Vec<String>,
    /// Whether the backup and this browser hold different data for one profile.
    pub has_clash: bool,
    texts: Vec<Change>,
    then_open: Option<String>,
}

impl Saves {
    /// Profiles that the backup lacks stay. With `keep_both`, so do those that it would replace.
    pub fn plan_restore(&self, backup: &Backup, keep_both: bool) -> Restore {
        let (mut restore, mut names) = (Restore::default(), self.profile_names());
        for backup_id in backup.profile_ids() {
            let accounts = backup.accounts(backup_id);
            let clashes = accounts.iter().any(|(game, text)| {
                let key = profiles::key(backup_id, game);
                self.texts.get(&key).is_some() && !self.holds(&key, text)
            });
            restore.has_clash |= clashes;
            let holds_all = |id: &String| {
                accounts.iter().all(|(game, text)| self.holds(&profiles::key(id, game), text))
            };
            if clashes && keep_both && self.profile_ids().iter().any(holds_all) {
                continue;
            } else if clashes && !keep_both {
                let name = self.profile_name(backup_id);
                restore.warnings.push(format!("This replaces what your profile {name} holds now."));
            }
            let id = if clashes && keep_both { self.fresh_id() } else { backup_id.to_owned() };
            let old_name = self.profile_ids().contains(&id).then(|| self.profile_name(&id));
            names.retain(|name| Some(name) != old_name.as_ref());
            let name = profiles::read_name(backup_id, backup.text(&profiles::key(backup_id, NAME)));
            let name = profiles::free_name(&name, &names);
            if old_name.as_ref() != Some(&name) {
                let before = old_name.unwrap_or_else(|| "none".to_owned());
                restore.changes.push(["Profile".to_owned(), before, name.clone()]);
                restore.texts.push(profiles::set_name(&id, &name));
            }
            for (game, text) in accounts {
                self.plan_account(&mut restore, &id, &name, game, text);
            }
            names.push(name);
        }
        let is_new_copy =
            |(key, _): &&(String, Text)| key.starts_with(KEPT) && self.texts.get(key).is_none();
        for (key, text) in backup.records.iter().filter(is_new_copy) {
            restore.changes.push(["A kept copy", "none", "restored"].map(String::from));
            restore.texts.push((key.clone(), Some(text.clone())));
        }
        restore
    }

    /// However its numbers are written, and in whichever version.
    fn holds(&self, key: &str, text: &Text) -> bool {
        self.texts.get(key).is_some_and(|held| {
            held == *text || GameFormat::at(key).is_some_and(|game| (game.are_alike)(&held, text))
        })
    }

    fn plan_account(&self, restore: &mut Restore, id: &str, name: &str, game: &str, text: &Text) {
        let key = profiles::key(id, game);
        if self.holds(&key, text) {
            return;
        }
        let format = GameFormat::at(&key);
        let what = format!("{name}: {}", format.map_or(game, |format| format.title));
        let summary = |text: &str| match format {
            Some(format) => (format.summary)(text),
            None => Ok("saved, for a game that this version lacks".to_owned()),
        };
        let mut set_aside = |text: &Text| {
            if self.kept_copies().iter().all(|copy| copy.text != *text) {
                let copy_key = self.texts.kept_key(KeptReason::SetAside, &key);
                restore.texts.push((copy_key, Some(text.clone())));
            }
        };
        let after = match summary(text) {
            Ok(after) => after,
            Err(error) => {
                set_aside(text);
                restore.warnings.push(format!("{what} is only set aside, because {error}."));
                return;
            }
        };
        let before = self.texts.get(&key).map_or("empty".to_owned(), |old| {
            summary(&old).unwrap_or_else(|_| {
                set_aside(&old);
                "unreadable, and will be set aside".to_owned()
            })
        });
        let after =
            if after == before { format!("{after}, with other differences") } else { after };
        restore.changes.push([what, before, after]);
        restore.texts.push((key, Some(text.clone())));
        restore.then_open.get_or_insert_with(|| id.to_owned());
    }

    pub fn restore(&mut self, backup: &Backup, keep_both: bool) {
        self.refresh();
        let Restore { texts, then_open, .. } = self.plan_restore(backup, keep_both);
        let backed_up = backup.text(SETTINGS).and_then(|text| decode::<Settings>(text).ok());
        let last_open = backed_up.as_ref().map(|settings| settings.profile.clone());
        let ids = texts.iter().filter_map(|(key, _)| Some(profiles::split(key)?.0.to_owned()));
        let restored: Vec<String> = ids.collect();
        let then_open = last_open.filter(|id| restored.contains(id)).or(then_open);
        let was_empty = self.texts.with_prefix(PROFILE).is_empty();
        self.commit("Restored a backup", None, texts, then_open);
        self.change_settings(|settings| {
            // What-ifs from before would hide what has just come in.
            for id in restored {
                let queries =
                    backed_up.as_ref().and_then(|backed_up| backed_up.last_queries.get(&id));
                settings.last_queries.insert(id, queries.cloned().unwrap_or_default());
            }
            settings.theme = backed_up.map_or(settings.theme, |backed_up| backed_up.theme);
            if was_empty && backup.made.is_some() {
                (settings.last_backup, settings.edits_since_backup) = (backup.made, 0);
            }
        });
    }
}
