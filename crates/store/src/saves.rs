//! All of a player's data in this browser, as one tab has it.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use crate::{
    Draft, Game, Record, Settings, Storage, StorageError, StoreError, Text, encode,
    games::GAMES,
    history::History,
    profiles,
    record::{AnyRecord, Typing},
    texts::{Change, Texts},
};

pub(crate) const SETTINGS: &str = "settings";

pub struct Saves {
    pub(crate) texts: Texts,
    pub(crate) history: History,
    /// This tab's own, so that no other tab can turn its edits to another profile.
    pub(crate) profile_id: String,
    pub(crate) draft: Option<Draft>,
    /// By path, the question that each page was last left with in the open draft.
    pub(crate) draft_queries: BTreeMap<String, String>,
    settings: Record<Settings>,
    /// The open draft's or else the open profile's, by game.
    accounts: BTreeMap<&'static str, Box<dyn AnyRecord>>,
}

impl Saves {
    /// `clock` gives milliseconds since 1970.
    pub fn open(storage: impl Storage + 'static, clock: fn() -> f64) -> Self {
        let mut texts = Texts::new(Box::new(storage), clock);
        let mut settings = Record::<Settings>::default();
        texts.refresh();
        settings.follow(&mut texts, SETTINGS.to_owned(), None);
        let profile_id = settings.value().profile.clone();
        let accounts = GAMES.iter().map(|game| (game.id, (game.new_record)())).collect();
        let mut saves = Self {
            texts,
            history: History::default(),
            profile_id,
            draft: None,
            draft_queries: BTreeMap::new(),
            settings,
            accounts,
        };
        if saves.is_profile_gone() {
            saves.profile_id = saves.profile_ids().swap_remove(0);
        }
        saves.follow_texts();
        saves
    }

    /// Goes up with every change, so that a view knows when to read again.
    pub fn revision(&self) -> u64 {
        self.texts.revision
    }

    /// Why changes are not reaching storage.
    pub fn storage_error(&self) -> Option<StorageError> {
        self.texts.error()
    }

    /// The texts that storage lacks, by key.
    pub fn unsaved(&self) -> impl Iterator<Item = (&str, &str)> {
        self.texts.unsaved()
    }

    /// Whether closing the tab would lose anything that the player entered. What only waits for this tab's
    /// turn is stored as it closes.
    pub fn has_unsaved_work(&self) -> bool {
        self.texts.refused().any(|(key, _)| key != SETTINGS)
    }

    /// Takes in what other tabs have stored, and stores what this one has not yet.
    pub fn refresh(&mut self) {
        self.texts.refresh();
        self.follow_texts();
    }

    pub fn refresh_key(&mut self, key: &str) {
        self.texts.refresh_key(key);
        self.follow_texts();
    }

    pub fn refresh_account<T: Game>(&mut self) {
        let key = self.account::<T>().key().to_owned();
        self.refresh_key(&key);
        // Another tab may have begun this game's part of the open draft, or discarded the draft.
        let key = self.account::<T>().key();
        if self.draft.is_some()
            && (key.starts_with(profiles::PROFILE) || self.texts.get(key).is_none())
        {
            self.refresh();
        }
    }

    pub(crate) fn put(&mut self, changes: Vec<Change>) {
        self.texts.put(changes);
        self.follow_texts();
    }

    pub(crate) fn follow_texts(&mut self) {
        self.settings.follow(&mut self.texts, SETTINGS.to_owned(), None);
        for game in GAMES {
            let (key, stand_in) = self.source_of(game.id);
            let record = self.accounts.get_mut(game.id).expect("every game has a record");
            record.follow(&mut self.texts, key, stand_in);
        }
    }

    pub fn settings(&self) -> &Arc<Settings> {
        self.settings.value()
    }

    /// A change that is not the player's to undo. It is dropped if the settings cannot be read.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.refresh_key(SETTINGS);
        let Ok(mut settings) = self.settings.start_edit(Typing::No) else { return };
        change(&mut settings);
        if let Ok(Some(text)) = self.settings.finish_edit(&mut self.texts, settings) {
            self.put(vec![(SETTINGS.to_owned(), Some(text))]);
        }
    }

    /// The same as a change for the caller to store, along with others.
    pub(crate) fn settings_change(&self, change: impl FnOnce(&mut Settings)) -> Option<Change> {
        let mut settings = Settings::clone(self.settings());
        change(&mut settings);
        self.settings
            .error()
            .is_none()
            .then(|| (SETTINGS.to_owned(), Some(encode(&settings).into())))
    }

    /// A game's account in the open draft, or else in the open profile.
    pub fn account<T: Game>(&self) -> &Record<T> {
        let record: &dyn Any = &*self.accounts[T::ID];
        record.downcast_ref().expect("each game has an id of its own")
    }

    fn account_mut<T: Game>(&mut self) -> (&mut Record<T>, &mut Texts) {
        let record: &mut dyn Any =
            &mut **self.accounts.get_mut(T::ID).expect("GAMES lists every game");
        (record.downcast_mut().expect("each game has an id of its own"), &mut self.texts)
    }

    /// Makes one undoable edit, or none if `change` fails. Keystrokes in one `field` make a single edit.
    pub fn edit<T: Game, E: From<StoreError>>(
        &mut self,
        label: &str,
        field: Option<&str>,
        change: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<(), E> {
        // The edit builds on the latest stored text, so that another tab's edits are not lost.
        self.refresh_account::<T>();
        let typing = self.typing_in(field, self.account::<T>().key());
        if let Some(text) = self.edited(typing, change)? {
            self.commit(label, field, self.changes_for(T::ID, text), None);
        }
        Ok(())
    }

    /// An edit that may replace or empty the account, so the profile's is kept as a copy.
    pub fn replace<T: Game, E: From<StoreError>>(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<(), E> {
        self.refresh();
        if let Some(text) = self.edited(Typing::No, change)? {
            let changes = match self.draft {
                Some(_) => self.changes_for(T::ID, text),
                None => self.texts.replacement(profiles::key(&self.profile_id, T::ID), text),
            };
            self.commit(label, None, changes, None);
        }
        Ok(())
    }

    /// Changes the open account. If it differs, this gives its new text, which the caller must store.
    fn edited<T: Game, E: From<StoreError>>(
        &mut self,
        typing: Typing,
        change: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<Option<Text>, E> {
        let (record, texts) = self.account_mut::<T>();
        let mut account = record.start_edit(typing)?;
        change(&mut account)?;
        Ok(record.finish_edit(texts, account)?)
    }

    /// Moves an unreadable account to a kept copy, so that saving can start afresh.
    pub fn set_aside<T: Game>(&mut self) -> Result<(), StoreError> {
        let (record, texts) = self.account_mut::<T>();
        record.set_aside(texts, None)
    }
}
