//! Taking in what the player had typed but not saved when there was a Save button.

use super::{About, Draft, Origin, Start, start_of_keys};
use crate::{
    Game, Saves, StoreError, backup::RESTORED, encode, profiles, record::keep_if_outdated,
    text::hash, texts::Change,
};

impl Saves {
    /// Takes in what was left unsaved on a page: `filled` becomes the profile's account, and if `typed`
    /// differs from that, it waits as a draft. Without room, nothing is changed.
    pub fn take_in_unsaved<T: Game>(
        &mut self,
        profile_id: &str,
        address: &str,
        filled: &T,
        typed: &T,
    ) -> Result<(), StoreError> {
        let mut changes = Vec::new();
        if *filled != *self.account_of::<T>(profile_id)? {
            let key = profiles::key(profile_id, T::ID);
            keep_if_outdated::<T>(&mut self.texts, &key);
            changes.push((key, Some(encode(filled).into())));
        }
        let start = (typed != filled).then(|| Start::of(filled, typed));
        self.store_unsaved(profile_id, address, changes, start)
    }

    fn store_unsaved(
        &mut self,
        profile_id: &str,
        address: &str,
        mut changes: Vec<Change>,
        start: Option<Start>,
    ) -> Result<(), StoreError> {
        if let Some(Start { opened, .. }) = &start {
            // The same for the same work, so that two tabs that start together make one draft of it.
            let prefix = start_of_keys(profile_id, &format!("a{:x}", hash(&[address, opened])));
            if self.texts.with_prefix(&prefix).is_empty() {
                let about = About { origin: Origin::Unsaved, address: address.to_owned() };
                changes.extend(Draft { prefix, about, start }.texts());
            }
        }
        let before = self.profile_hash(profile_id);
        self.follow_up(RESTORED, changes)?;
        self.still_as_restored(profile_id, before);
        Ok(())
    }
}
