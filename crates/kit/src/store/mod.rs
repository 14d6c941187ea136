//! The saves as signals, kept in the browser's localStorage.

mod local_storage;

use std::sync::Arc;

use js_sys::{Date, Object, Reflect};
use leptos::{ev, prelude::*};
use local_storage::BrowserStorage;
use towerwright_reactive::lasting;
use towerwright_store::{Draft, Origin, Saves, Settings};

type Listener = Box<dyn Fn(&Saves)>;

#[derive(Clone, Copy)]
pub struct Store {
    saves: StoredValue<Saves, LocalStorage>,
    revision: RwSignal<u64>,
    /// Called at once after any change, which an effect would not be.
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
    settings: RwSignal<Arc<Settings>>,
    /// Of the open draft.
    pub(crate) origin: RwSignal<Option<Origin>>,
    /// See [`Saves::step_count`].
    pub(crate) step_count: RwSignal<u64>,
    /// How often the player has undone or redone a step.
    pub(crate) reversals: RwSignal<u64>,
}

impl Store {
    /// Reads storage, and follows what other tabs do to it.
    pub fn open() -> Self {
        let saves = Saves::open(BrowserStorage, Date::now);
        let store = Self {
            revision: lasting(saves.revision()),
            settings: lasting(saves.settings().clone()),
            origin: lasting(None),
            step_count: lasting(saves.step_count()),
            reversals: lasting(0),
            saves: StoredValue::new_local(saves),
            listeners: StoredValue::new_local(vec![Box::new(leave_for_rescue)]),
        };
        store.follow(store.settings, |saves| saves.settings().clone(), Arc::ptr_eq);
        store.follow(store.origin, |saves| saves.draft().map(Draft::origin), Option::eq);
        store.follow(store.step_count, Saves::step_count, u64::eq);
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
        let turn = ev::Custom::<ev::Event>::new("towerwright:turn");
        window_event_listener(turn, move |_| store.write(Saves::refresh));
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

    pub fn read_untracked<R>(self, read: impl FnOnce(&Saves) -> R) -> R {
        read(&self.saves.read_value())
    }

    /// `write` may read the settings' and accounts' signals, but must not call the store. All that one event
    /// handler writes is one step to undo.
    pub fn write<R>(self, write: impl FnOnce(&mut Saves) -> R) -> R {
        self.begin_gesture();
        let outcome = untrack(|| write(&mut self.saves.write_value()));
        self.tell_readers();
        outcome
    }

    fn begin_gesture(self) {
        if self.saves.write_value().begin_gesture() {
            queue_microtask(move || self.saves.write_value().end_gesture());
        }
    }

    fn tell_readers(self) {
        let saves = self.saves.read_value();
        if saves.revision() != self.revision.get_untracked() {
            self.listeners.read_value().iter().for_each(|listener| listener(&saves));
            self.revision.set(saves.revision());
        }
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

    /// A signal of one record's value.
    pub(crate) fn mirror<T: Send + Sync + 'static>(
        self,
        value: fn(&Saves) -> &Arc<T>,
    ) -> Signal<Arc<T>> {
        let signal = lasting(self.read_untracked(|saves| value(saves).clone()));
        self.follow(signal, move |saves| value(saves).clone(), Arc::ptr_eq);
        signal.into()
    }

    /// Keeps a signal equal to one value of the saves, so that its readers are spared the others' changes.
    fn follow<T: Send + Sync + 'static>(
        self,
        signal: RwSignal<T>,
        value: impl Fn(&Saves) -> T + 'static,
        is_same: fn(&T, &T) -> bool,
    ) {
        self.listeners.write_value().push(Box::new(move |saves| {
            let new = value(saves);
            if !signal.with_untracked(|old| is_same(old, &new)) {
                signal.set(new);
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
