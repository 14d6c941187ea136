//! One versioned value under one storage key.

use leptos::{ev, prelude::*};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::storage::{self, Fault};

pub trait Format:
    Default + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    const KEY: &'static str;
    /// Rises with any change of shape, together with a migration and a frozen fixture.
    const VERSION: u32;
    /// What it is called in a message.
    const WHAT: &'static str;

    /// Checks what the types cannot. Nothing that fails is loaded or saved.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Standing {
    Saved,
    /// Edits last until the tab closes.
    Unsaved(Fault),
    /// The stored text is left alone, and edits last until the tab closes.
    Unreadable(String),
    Newer,
}

fn decode<T: Format>(text: &str) -> Result<T, Standing> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let unreadable = |fault: serde_json::Error| Standing::Unreadable(fault.to_string());
    // The version is read alone, since a newer envelope may have another shape.
    let Versioned { version } = serde_json::from_str(text).map_err(unreadable)?;
    if version > T::VERSION {
        return Err(Standing::Newer);
    }
    if version < T::VERSION {
        return Err(Standing::Unreadable(format!("there is no format version {version}")));
    }
    let envelope: Envelope<&RawValue> = serde_json::from_str(text).map_err(unreadable)?;
    let value: T = serde_json::from_str(envelope.data.get()).map_err(unreadable)?;
    value.check().map_err(Standing::Unreadable)?;
    Ok(value)
}

#[derive(Clone)]
pub struct Record<T: Format> {
    value: RwSignal<T>,
    standing: RwSignal<Standing>,
    /// The stored text as this tab last read or wrote it.
    text: StoredValue<Option<String>>,
}

impl<T: Format> Copy for Record<T> {}

impl<T: Format> Record<T> {
    /// Loads the value, and follows what other tabs do to it.
    pub fn open() -> Self {
        let record = Self {
            value: RwSignal::new(T::default()),
            standing: RwSignal::new(Standing::Saved),
            text: StoredValue::new(None),
        };
        record.refresh();
        window_event_listener(ev::storage, move |_| record.refresh());
        record
    }

    pub fn value(self) -> Signal<T> {
        self.value.into()
    }

    pub fn standing(self) -> Standing {
        self.standing.get()
    }

    /// The stored text, whether or not it could be read.
    pub fn stored_text(self) -> String {
        self.text.get_value().unwrap_or_default()
    }

    /// The value as it stands in this tab, as it would be stored.
    pub fn current_text(self) -> String {
        let data = &*self.value.read_untracked();
        serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("plain data")
    }

    fn refresh(self) {
        let text = match storage::get(T::KEY) {
            Ok(text) if text == *self.text.read_value() => return,
            Ok(text) => text,
            Err(fault) => return self.standing.set(Standing::Unsaved(fault)),
        };
        match text.as_deref().map_or_else(|| Ok(T::default()), decode) {
            Ok(value) => {
                self.value.set(value);
                self.standing.set(Standing::Saved);
            }
            Err(standing) => self.standing.set(standing),
        }
        self.text.set_value(text);
    }

    /// Applies a change to the latest stored value, so that another tab's edits are not lost.
    /// Returns the value from before, if anything changed.
    pub fn update(
        self,
        change: &mut dyn FnMut(&mut T) -> Result<(), String>,
    ) -> Result<Option<T>, String> {
        self.refresh();
        let before = self.value.get_untracked();
        let mut after = before.clone();
        change(&mut after)?;
        after.check()?;
        if after == before {
            return Ok(None);
        }
        self.value.set(after);
        if matches!(self.standing.get_untracked(), Standing::Saved | Standing::Unsaved(_)) {
            self.write();
        }
        Ok(Some(before))
    }

    fn write(self) {
        let text = self.current_text();
        match storage::set(T::KEY, &text) {
            Ok(()) => {
                self.text.set_value(Some(text));
                self.standing.set(Standing::Saved);
            }
            Err(fault) => self.standing.set(Standing::Unsaved(fault)),
        }
    }

    /// Moves an unreadable text to a key of its own, and starts saving again.
    pub fn set_aside(self) -> Result<(), Fault> {
        self.refresh();
        if let Standing::Unreadable(_) = self.standing.get_untracked() {
            let now = String::from(js_sys::Date::new_0().to_iso_string());
            storage::set(&format!("{}{now}:{}", storage::SET_ASIDE, T::KEY), &self.stored_text())?;
            storage::remove(T::KEY)?;
            self.text.set_value(None);
            self.write();
        }
        Ok(())
    }
}
