//! All of a player's data in this browser, as one tab has it.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use crate::{
    Draft, Game, Record, Settings, Storage, StorageError, StoreError,
    games::GAMES,
    history::History,
    profiles,
    record::AnyRecord,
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
        self.texts.error
    }

    /// The texts that storage lacks, by key.
    pub fn unsaved(&self) -> impl Iterator<Item = (&str, &str)> {
        self.texts.unsaved()
    }

    /// Whether closing the tab would lose anything that the player entered.
    pub fn has_unsaved_work(&self) -> bool {
        self.unsaved().any(|(key, _)| key != SETTINGS)
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self) {
        self.texts.refresh();
        self.follow_texts();
    }

    pub fn refresh_key(&mut self, key: &str) {
        self.texts.refresh_keys(&[key.to_owned()]);
        self.follow_texts();
    }

    pub fn refresh_account<T: Game>(&mut self) {
        let key = self.account::<T>().key().to_owned();
        self.refresh_key(&key);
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
        let Ok(mut settings) = self.settings.start_edit(false) else { return };
        change(&mut settings);
        if let Ok(Some(text)) = self.settings.finish_edit(&mut self.texts, settings) {
            self.put(vec![(SETTINGS.to_owned(), Some(text))]);
        }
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
        let is_typing_on = self.is_typing_in(field);
        let (record, texts) = self.account_mut::<T>();
        let mut account = record.start_edit(is_typing_on)?;
        change(&mut account)?;
        if let Some(text) = record.finish_edit(texts, account)? {
            self.commit(label, field, self.changes_for(T::ID, text), None);
        }
        Ok(())
    }

    /// An edit that may replace or empty the account, so the profile's is kept as a copy first.
    pub fn replace<T: Game, E: From<StoreError>>(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<(), E> {
        self.refresh();
        let mut account = self.account_mut::<T>().0.start_edit(false)?;
        change(&mut account)?;
        account.check().map_err(StoreError::from)?;
        if self.draft.is_none() && account != **self.account::<T>().value() {
            self.keep_copy_of(&profiles::key(&self.profile_id, T::ID))?;
        }
        self.edit(label, None, |old| {
            *old = account;
            Ok(())
        })
    }

    /// Moves an unreadable account to a kept copy, so that saving can start afresh.
    pub fn set_aside<T: Game>(&mut self) -> Result<(), StoreError> {
        let (record, texts) = self.account_mut::<T>();
        record.set_aside(texts, None)
    }
}
