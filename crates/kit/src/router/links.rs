//! Addresses with facts in them. Each opens a draft, and keeps its facts until that is edited or closed.

use leptos::prelude::*;
use towerwright_store::{Address, Draft, Saves, link::LinkError};

use super::{Router, entry_state, write_location};
use crate::Message;

impl Router {
    /// The address less its facts.
    pub fn question(self) -> Address {
        let address = self.address();
        untrack(|| self.store.read(|saves| self.question_in(saves, &address)))
    }

    fn question_in(self, saves: &Saves, address: &Address) -> Address {
        let facts = self.sitemap.facts_at(&address.path).filter(|_| address.has_params());
        facts.map_or_else(|| address.clone(), |facts| facts.question(saves, address))
    }

    /// Gives the address to show.
    pub(super) fn open_link(self, address: Address) -> Address {
        let (question, is_return) = self.store.read_untracked(|saves| {
            let is_open = entry_state().as_string().as_deref() == saves.draft().map(Draft::id);
            (self.question_in(saves, &address), is_open && saves.is_draft_edited())
        });
        let facts = self.sitemap.facts_at(&address.path).filter(|_| question != address);
        self.link.set(address.is_too_long.then_some(Err(LinkError::TooLong)));
        match facts {
            None => address,
            // Back has led to the link that the open draft came from. The edits made since must hold.
            Some(_) if is_return => {
                write_location(&question, &entry_state());
                question
            }
            Some(facts) => {
                let link = self.store.write(|saves| facts.open(saves, &address));
                let address = link.as_ref().map_or(address, |link| {
                    write_location(&link.address, &link.draft_id.as_str().into());
                    link.address.clone()
                });
                self.link.set(Some(link));
                address
            }
        }
    }

    /// Once the draft is no longer as the link made it, a reload must not bring the link's facts back.
    pub(super) fn drop_outdated_links(self) {
        let is_outdated = Memo::new(move |_| {
            let Some(Ok(link)) = self.link.get() else { return false };
            self.store.read(|saves| {
                saves.is_draft_edited() || saves.draft().map(Draft::id) != Some(&link.draft_id)
            })
        });
        Effect::new(move || {
            if is_outdated.get() {
                let question = untrack(|| self.question());
                self.link.set(None);
                write_location(&question, &entry_state());
                self.show(question);
            }
        });
    }

    /// A new question may move a fact: the shards in the address become those of the type now shown.
    pub(super) fn with_current_facts(self, mut address: Address) -> Address {
        let (Some(Ok(link)), Some(facts)) =
            (self.link.get_untracked(), self.sitemap.facts_at(&address.path))
        else {
            return address;
        };
        for fact in self.store.read_untracked(|saves| facts.write(saves, &address)) {
            if address.get(&fact.name).is_some()
                && link.errors.iter().all(|(name, _)| *name != fact.name)
            {
                address.set(&fact.name, Some(fact.text));
            }
        }
        address
    }

    /// A question, with the facts that a link to it must hold.
    pub(crate) fn with_shared_facts(self, mut question: Address) -> Address {
        let facts = self.sitemap.facts_at(&question.path);
        let facts =
            facts.map(|facts| self.store.read_untracked(|saves| facts.write(saves, &question)));
        for fact in facts.into_iter().flatten().filter(|fact| fact.is_shared) {
            question.set(&fact.name, Some(fact.text));
        }
        question
    }

    /// Opens a copy of the profile as a draft, unless a draft is open.
    pub fn try_changes(self) {
        if self.store.origin.get_untracked().is_none() {
            let address = untrack(|| self.question()).to_string();
            self.store.write(|saves| saves.try_changes(&address));
        }
    }

    /// Why the address cannot be opened at all.
    pub fn link_error(self) -> Option<LinkError> {
        self.link.get()?.err()
    }

    /// The first of the address's facts that cannot be read, and why.
    pub(crate) fn invalid_fact(self) -> Option<(String, Message)> {
        self.link.get()?.ok()?.errors.into_iter().find(|(name, _)| self.param(name).is_some())
    }

    /// Takes in the queries that an older version left unsaved, at the start and after a restore.
    pub(super) fn recover_unsaved_queries(self) {
        let recover = move || self.store.write(|saves| self.recover_in(saves));
        recover();
        let unsaved = Memo::new(move |_| self.store.settings().read().unsaved_queries.clone());
        Effect::watch(move || unsaved.get(), move |_, _, _| recover(), false);
    }

    fn recover_in(self, saves: &mut Saves) {
        for (profile_id, queries) in saves.settings().unsaved_queries.clone() {
            let mut left = queries.clone();
            // One stays for another time if its account cannot be read, or if it could not be stored.
            left.retain(|path, query| {
                let address = Address::parse(&format!("{path}{query}"));
                let facts = self
                    .sitemap
                    .facts_at(path)
                    .filter(|_| saves.profile_ids().contains(&profile_id));
                facts.is_some_and(|facts| {
                    facts.recover(saves, &profile_id, &address).is_err() || saves.has_unsaved_work()
                })
            });
            saves.change_settings(|settings| match left.is_empty() {
                true => drop(settings.unsaved_queries.remove(&profile_id)),
                false => drop(settings.unsaved_queries.insert(profile_id, left)),
            });
        }
    }
}
