//! The question that each page was last left with.

use crate::Saves;

/// A longer query is not remembered, so that addresses cannot fill the storage.
const LONGEST_REMEMBERED: usize = 8_000;

impl Saves {
    /// With its `?`, or empty. A draft has questions of its own, as they may name what only it holds.
    pub fn last_query(&self, path: &str) -> &str {
        let of_profile = || self.settings().last_queries.get(&self.profile_id)?.get(path);
        let is_profile_shown =
            self.draft.as_ref().is_none_or(|draft| draft.origin().is_of_profile());
        let in_draft = self.draft.as_ref().and_then(|_| self.draft_queries.get(path));
        in_draft.or_else(|| of_profile().filter(|_| is_profile_shown)).map_or("", String::as_str)
    }

    pub fn remember_query(&mut self, path: &str, query: &str) {
        if self.draft.is_some() {
            self.draft_queries.insert(path.to_owned(), query.to_owned());
            self.texts.revision += 1;
        } else {
            self.remember_query_of(&self.profile_id.clone(), path, query);
        }
    }

    pub fn remember_query_of(&mut self, profile_id: &str, path: &str, query: &str) {
        self.change_settings(|settings| {
            let queries = settings.last_queries.entry(profile_id.to_owned()).or_default();
            if query.is_empty() || query.len() > LONGEST_REMEMBERED {
                queries.remove(path);
            } else {
                queries.insert(path.to_owned(), query.to_owned());
            }
            settings.last_queries.retain(|_, queries| !queries.is_empty());
        });
    }
}
