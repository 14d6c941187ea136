//! What a text becomes when another tab has stored its own before this one could.

use super::Entry;
use crate::{Settings, Text, draft::DRAFT, games::GameFormat, profiles, saves::SETTINGS};

/// The text to go on with, and one that has no place in it and must be kept as a copy.
pub(super) fn resolve(
    key: &str,
    entry: &Entry,
    theirs: &Option<Text>,
) -> (Option<Text>, Option<Text>) {
    let Entry { text: mine, stored: base, refusal, .. } = entry;
    if entry.is_saved() {
        return (theirs.clone(), None);
    }
    if key == SETTINGS {
        return (Settings::merged([base, mine, theirs]).or_else(|| theirs.clone()), None);
    }
    let Some(account_key) = profiles::account_key(key) else { return (mine.clone(), None) };
    let is_draft = key.starts_with(DRAFT);
    match mine {
        None if is_draft => (None, theirs.clone()),
        None => (theirs.clone(), None),
        Some(_) => {
            // A refused text may be much older than theirs. A draft does not start from a new account.
            let can_merge = refusal.is_none() && theirs.is_some() && (base.is_some() || !is_draft);
            let game = GameFormat::at(&account_key).filter(|_| can_merge);
            match game.and_then(|game| (game.rebased)([base, mine, theirs])) {
                Some(merged) => (Some(merged), None),
                None => (theirs.clone(), mine.clone().filter(|_| mine != theirs)),
            }
        }
    }
}
