//! The keys of stored drafts: `draft:PROFILE:ID:PART`.

use crate::Text;

pub(crate) const DRAFT: &str = "draft:";
pub(super) const ABOUT: &str = "about";

/// One draft's texts, by part.
pub(crate) type DraftTexts = Vec<(String, Text)>;

/// The start of the keys of all a profile's drafts.
pub(crate) fn prefix(profile_id: &str) -> String {
    format!("{DRAFT}{profile_id}:")
}

pub(crate) fn start_of_keys(profile_id: &str, draft_id: &str) -> String {
    format!("{DRAFT}{profile_id}:{draft_id}:")
}

/// The profile's id, the draft's, and the part.
fn split(key: &str) -> Option<[&str; 3]> {
    let mut parts = key.strip_prefix(DRAFT)?.splitn(3, ':');
    Some([parts.next()?, parts.next()?, parts.next()?])
}

/// The ids of the profile and the game, if a key holds a draft's account as it is now.
pub(crate) fn account_at(key: &str) -> Option<(&str, &str)> {
    let [profile_id, _, part] = split(key)?;
    (part != ABOUT && !part.contains(':')).then_some((profile_id, part))
}

/// Sorts one profile's texts, which are in the order of their keys, into drafts.
pub(crate) fn by_id(texts: &[(String, Text)]) -> Vec<(String, DraftTexts)> {
    let mut drafts: Vec<(String, DraftTexts)> = Vec::new();
    for (key, text) in texts {
        let Some([_, id, part]) = split(key) else { continue };
        let part = (part.to_owned(), text.clone());
        match drafts.last_mut() {
            Some((last, parts)) if last == id => parts.push(part),
            _ => drafts.push((id.to_owned(), vec![part])),
        }
    }
    drafts
}
