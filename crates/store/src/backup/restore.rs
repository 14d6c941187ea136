//! Restoring a backup, all or nothing.

use super::{Backup, Restore, plan::Arrival};
use crate::{
    Saves, Settings, StoreError, draft,
    profiles::{self, MOST_PROFILES, PROFILE},
    text::hash,
};

/// The label of the step.
pub(crate) const RESTORED: &str = "Restored a backup";

impl Saves {
    /// Restores every profile, or nothing. The backup's kept copies come only as far as there is room, and
    /// it returns how many found none.
    pub fn restore(&mut self, backup: &Backup, keep_both: bool) -> Result<usize, StoreError> {
        self.refresh();
        let Restore { mut texts, copies, arrivals, .. } = self.plan_restore(backup, keep_both);
        let ids = self.profile_ids();
        let new_profiles = arrivals.iter().filter(|arrival| !ids.contains(&arrival.id)).count();
        if ids.len() + new_profiles > MOST_PROFILES {
            return Err(StoreError::TooManyProfiles);
        }
        let was_empty = self.texts.with_prefix(PROFILE).is_empty();
        let mut all = texts.clone();
        all.extend(copies.iter().map(|copy| (copy.key.clone(), None)));
        let begun = self.begin_step(None, &all);
        // The settings hold unsaved work, so they are part of what must fit.
        texts.extend(self.settings_change(|settings| take_settings(settings, backup, &arrivals)));
        self.texts.try_put(texts).or(Err(StoreError::NoRoom))?;
        let copies = copies.into_iter().map(|copy| self.texts.add_if_room(copy.key, copy.text));
        let left_out = copies.filter(|is_added| !is_added).count();
        let last_open = backup.settings.as_ref().map(|settings| &settings.profile);
        let then_open = arrivals.iter().find(|arrival| Some(&arrival.backup_id) == last_open);
        let then_open = then_open.or(arrivals.first()).map(|arrival| arrival.id.clone());
        self.end_step(begun, RESTORED, None, then_open);
        let mut restored = self.settings().restored.clone();
        for Arrival { id, hash, .. } in arrivals {
            restored.extend(hash.map(|hash| (id.clone(), [hash, self.profile_hash(&id)])));
        }
        self.change_settings(|settings| {
            settings.restored = restored;
            if was_empty && backup.made.is_some() {
                (settings.last_backup, settings.edits_since_backup) = (backup.made, 0);
            }
        });
        Ok(left_out)
    }

    /// Of a profile's name, accounts and drafts.
    pub(crate) fn profile_hash(&self, id: &str) -> u32 {
        let texts = [profiles::key(id, ""), draft::prefix(id)]
            .map(|prefix| self.texts.with_prefix(&prefix));
        hash(&Vec::from_iter(texts.iter().flatten().map(|(_, text)| &**text))) as u32
    }

    /// Whether a profile came from a backup's with that hash, and the player has not changed it since.
    pub(super) fn is_as_restored(&self, id: &str, backup_hash: u32) -> bool {
        let hashes = self.settings().restored.get(id);
        hashes.is_some_and(|[from, here]| *from == backup_hash && *here == self.profile_hash(id))
    }

    /// After taking in unsaved queries, which is no change of the player's. The profile's hash was `before`.
    pub(crate) fn still_as_restored(&mut self, id: &str, before: u32) {
        let now = self.profile_hash(id);
        self.change_settings(|settings| {
            if let Some([_, here]) =
                settings.restored.get_mut(id).filter(|[_, here]| *here == before)
            {
                *here = now;
            }
        });
    }
}

fn take_settings(settings: &mut Settings, backup: &Backup, arrivals: &[Arrival]) {
    for Arrival { backup_id, id, .. } in arrivals {
        // The questions from before may name what is no longer there.
        settings
            .last_queries
            .insert(id.clone(), backup.queries(backup_id, |settings| &settings.last_queries));
        let unsaved = backup.queries(backup_id, |settings| &settings.unsaved_queries);
        settings.unsaved_queries.entry(id.clone()).or_default().extend(unsaved);
    }
    for queries in [&mut settings.last_queries, &mut settings.unsaved_queries] {
        queries.retain(|_, queries| !queries.is_empty());
    }
    settings.theme = backup.settings.as_ref().map_or(settings.theme, |backed_up| backed_up.theme);
}
