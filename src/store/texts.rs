//! Every saved text, as this tab has it: the same as in storage, or newer where storage has failed.

use std::{collections::BTreeMap, sync::Arc};

use js_sys::{Object, Reflect};
use leptos::{ev, prelude::*};

use super::{
    Why, lasting,
    profiles::PROFILE,
    storage::{self, Fault},
};

pub type Text = Arc<str>;

#[derive(Clone, Default)]
struct Entry {
    text: Option<Text>,
    /// As this tab last read or wrote it.
    stored: Option<Text>,
}

#[derive(Clone, Copy)]
pub struct Store {
    entries: RwSignal<BTreeMap<String, Entry>>,
    fault: RwSignal<Option<Fault>>,
    /// Called at once after any change, which an effect would not be.
    listeners: StoredValue<Vec<Arc<dyn Fn() + Send + Sync>>>,
}

impl Store {
    /// Reads storage, and follows what other tabs do to it.
    pub fn open() -> Self {
        let store = Self {
            entries: lasting(BTreeMap::new()),
            fault: lasting(None),
            listeners: StoredValue::default(),
        };
        store.refresh();
        window_event_listener(ev::storage, move |event| match event.key() {
            Some(key) => store.refresh_keys(&Vec::from_iter(storage::ours(&key))),
            None => store.refresh(),
        });
        // A tab that was frozen in the background hears no storage events.
        window_event_listener(ev::focus, move |_| store.refresh());
        window_event_listener(ev::pageshow, move |_| store.refresh());
        store
    }

    pub fn listen(self, listener: impl Fn() + Send + Sync + 'static) {
        let listener = Arc::new(listener);
        // Listed first, as it may change the store and must hear of that.
        self.listeners.write_value().push(listener.clone());
        untrack(&*listener);
    }

    pub fn notify(self) {
        untrack(|| self.listeners.get_value().iter().for_each(|listener| listener()));
    }

    pub fn text(self, key: &str) -> Option<Text> {
        self.entries.read().get(key)?.text.clone()
    }

    /// Those whose keys begin with `start`, in the order of their keys.
    pub fn texts(self, start: &str) -> Vec<(String, Text)> {
        let entries = self.entries.read();
        let ours = entries.iter().filter(|(key, _)| key.starts_with(start));
        ours.filter_map(|(key, entry)| Some((key.clone(), entry.text.clone()?))).collect()
    }

    /// Why texts are not reaching storage.
    pub fn fault(self) -> Option<Fault> {
        self.fault.get()
    }

    pub fn is_saved(self, key: &str) -> bool {
        self.entries.read().get(key).is_none_or(|entry| entry.text == entry.stored)
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(self) {
        match storage::keys() {
            Ok(mut keys) => {
                let entries = self.entries.read_untracked();
                keys.retain(|key| !entries.contains_key(key));
                keys.extend(entries.keys().cloned());
                drop(entries);
                self.refresh_keys(&keys);
            }
            Err(fault) => self.fault.set(Some(fault)),
        }
    }

    pub fn refresh_keys(self, keys: &[String]) {
        let mut changed = false;
        for key in keys {
            let Ok(stored) = storage::get(key) else { continue };
            let old = self.entries.read_untracked().get(key).cloned().unwrap_or_default();
            if stored.as_deref() == old.stored.as_deref() {
                continue;
            }
            let (mut entries, stored) = (self.entries.write(), stored.map(Text::from));
            // Edits that this tab could not save must not vanish under another tab's.
            if old.text != old.stored && old.text.is_some() && key.starts_with(PROFILE) {
                entries.insert(Why::Overtaken.key_for(key), Entry { text: old.text, stored: None });
            }
            entries.insert(key.clone(), Entry { text: stored.clone(), stored });
            changed = true;
        }
        if changed {
            self.put(Vec::new());
        }
    }

    /// Sets or removes texts, and stores all that is not stored yet.
    pub fn put(self, texts: Vec<(String, Option<Text>)>) {
        let mut fault = None;
        {
            let mut entries = self.entries.write();
            texts.into_iter().for_each(|(key, text)| entries.entry(key).or_default().text = text);
            // Removals first, as they make room.
            for removing in [true, false] {
                for (key, entry) in entries.iter_mut().filter(|(_, e)| e.text != e.stored) {
                    let outcome = match &entry.text {
                        None => storage::remove(key),
                        Some(_) if removing => continue,
                        Some(text) => storage::set(key, text),
                    };
                    match outcome {
                        Ok(()) => entry.stored.clone_from(&entry.text),
                        Err(why) => fault = Some(why),
                    }
                }
            }
            entries.retain(|_, entry| entry.text.is_some() || entry.stored.is_some());
            leave_for_rescue(&entries);
        }
        if self.fault.get_untracked() != fault {
            self.fault.set(fault);
        }
        self.notify();
    }

    /// Stores a text under a new key if there is room, and otherwise changes nothing.
    pub fn try_add(self, key: String, text: Text) -> Result<(), Fault> {
        storage::set(&key, &text)?;
        self.entries.write().insert(key, Entry { text: Some(text.clone()), stored: Some(text) });
        Ok(())
    }
}

/// After a panic nothing in here can be reached, so `web/rescue.js` gets what storage lacks.
fn leave_for_rescue(entries: &BTreeMap<String, Entry>) {
    let unsaved = Object::new();
    for (key, entry) in entries.iter().filter(|(_, entry)| entry.text != entry.stored) {
        let _ = entry.text.as_deref().map(|text| Reflect::set(&unsaved, &key.into(), &text.into()));
    }
    let _ = Reflect::set(&window(), &"towerwrightUnsaved".into(), &unsaved);
}
