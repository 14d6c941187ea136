//! The saves as signals, kept in the browser's localStorage.

mod local_storage;
mod profile;

use std::sync::Arc;

use js_sys::{Date, Object, Reflect};
use leptos::{ev, prelude::*};
use local_storage::BrowserStorage;
use towerwright_reactive::lasting;
use towerwright_store::{Saves, Settings};

pub use profile::{EditError, Profile};

type Listener = Box<dyn Fn(&Saves)>;

#[derive(Clone, Copy)]
pub struct Store {
    saves: StoredValue<Saves, LocalStorage>,
    revision: RwSignal<u64>,
    /// Called at once after any change, which an effect would not be.
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
    settings: RwSignal<Arc<Settings>>,
}

impl Store {
    /// Reads storage, and follows what other tabs do to it.
    pub fn open() -> Self {
        let saves = Saves::open(BrowserStorage, Date::now);
        let store = Self {
            revision: lasting(saves.revision()),
            settings: lasting(saves.settings().clone()),
            saves: StoredValue::new_local(saves),
            listeners: StoredValue::new_local(vec![Box::new(leave_for_rescue)]),
        };
        store.mirror(store.settings, Saves::settings);
        window_event_listener(ev::storage, move |event| match event.key() {
            Some(key) => {
                local_storage::without_prefix(&key)
                    .inspect(|key| store.write(|saves| saves.refresh_key(key)));
            }
            None => store.write(Saves::refresh),
        });
        // A tab that was frozen in the background hears no storage events.
        window_event_listener(ev::focus, move |_| store.write(Saves::refresh));
        window_event_listener(ev::pageshow, move |_| store.write(Saves::refresh));
        store
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// The reader runs again after any change to the saves.
    pub fn read<R>(self, read: impl FnOnce(&Saves) -> R) -> R {
        self.revision.track();
        read(&self.saves.read_value())
    }

    /// `write` may read the settings' and accounts' signals, but must not call the store.
    pub fn write<R>(self, write: impl FnOnce(&mut Saves) -> R) -> R {
        let outcome = write(&mut self.saves.write_value());
        let saves = self.saves.read_value();
        if saves.revision() != self.revision.get_untracked() {
            self.listeners.read_value().iter().for_each(|listener| listener(&saves));
            self.revision.set(saves.revision());
        }
        outcome
    }

    pub fn profile_id(self) -> String {
        self.read(|saves| saves.profile_id().to_owned())
    }

    pub fn settings(self) -> Signal<Arc<Settings>> {
        self.settings.into()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.write(|saves| saves.change_settings(change));
    }

    /// Keeps a signal equal to one value of the saves, so that its readers are spared the others' changes.
    fn mirror<T: Send + Sync + 'static>(
        self,
        signal: RwSignal<Arc<T>>,
        value: fn(&Saves) -> &Arc<T>,
    ) {
        self.listeners.write_value().push(Box::new(move |saves| {
            if !Arc::ptr_eq(&signal.get_untracked(), value(saves)) {
                signal.set(value(saves).clone());
            }
        }));
    }
}

/// After a panic nothing in here can be reached, so `web/rescue.js` gets what storage lacks.
fn leave_for_rescue(saves: &Saves) {
    let unsaved = Object::new();
    for (key, text) in saves.unsaved() {
        let _ = Reflect::set(&unsaved, &key.into(), &text.into());
    }
    let _ = Reflect::set(&window(), &"towerwrightUnsaved".into(), &unsaved);
}
