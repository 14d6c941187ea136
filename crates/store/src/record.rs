//! One versioned value, kept in step with its text.

use std::{any::Any, sync::Arc};

use crate::{DecodeError, Format, StoreError, Text, decode, encode, format::version, texts::Texts};

#[derive(Default)]
pub struct Record<T> {
    key: String,
    /// What the value was read from or written as.
    text: Option<Text>,
    value: Arc<T>,
    /// While there is one, the text is left alone and changes are refused.
    error: Option<DecodeError>,
    /// The value before the first keystroke in the field that is being typed in.
    before_typing: Option<Arc<T>>,
}

/// Whether an edit is a keystroke in a field.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Typing {
    No,
    Begun,
    Continued,
}

/// A record of any type.
pub(crate) trait AnyRecord: Any {
    /// Reads the text under `key`, or else `stand_in`, unless that is the text already read.
    fn follow(&mut self, texts: &mut Texts, key: String, stand_in: Option<Text>);
}

impl<T: Format> AnyRecord for Record<T> {
    fn follow(&mut self, texts: &mut Texts, key: String, stand_in: Option<Text>) {
        let (text, is_same_key) = (texts.get(&key).or(stand_in), key == self.key);
        if text == self.text && (is_same_key || text.is_some() && self.error.is_none()) {
            self.key = key;
            return;
        }
        let last_good_text = self.text.take().filter(|_| is_same_key && self.error.is_none());
        let (value, error) = match text.as_deref().map(decode::<T>) {
            None => (Arc::default(), None),
            Some(Ok(value)) => (Arc::new(value), None),
            // What this tab had is the best that it can show.
            Some(Err(error)) if is_same_key => (self.value.clone(), Some(error)),
            Some(Err(error)) => (Arc::default(), Some(error)),
        };
        *self = Self { key, text, value, error, before_typing: None };
        match self.error {
            None => keep_if_outdated::<T>(texts, &self.key),
            // It stays where the newer version will look for it.
            Some(DecodeError::Newer) => {}
            // Without room for the copy, the text stays as it is and changes are refused.
            Some(_) => drop(self.set_aside(texts, last_good_text)),
        }
    }
}

impl<T: Format> Record<T> {
    /// It is another `Arc` after each change.
    pub fn value(&self) -> &Arc<T> {
        &self.value
    }

    pub fn error(&self) -> Option<&DecodeError> {
        self.error.as_ref()
    }

    /// The text, whether or not it could be read.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// Moves an unreadable text to a key of its own, so that saving can go on from `replacement`.
    pub(crate) fn set_aside(
        &mut self,
        texts: &mut Texts,
        replacement: Option<Text>,
    ) -> Result<(), StoreError> {
        if let (Some(text), Some(_)) = (&self.text, &self.error) {
            texts.set_aside(&self.key, text).or(Err(StoreError::NoRoomForOldSave))?;
            texts.put(vec![(self.key.clone(), replacement)]);
            self.follow(texts, self.key.clone(), None);
        }
        Ok(())
    }

    /// The value for an edit to change. Each keystroke in one field starts from what stood before the
    /// first: typing 12 must not act on the 1 that it passes through.
    pub(crate) fn start_edit(&mut self, typing: Typing) -> Result<T, StoreError> {
        if let Some(error) = &self.error {
            return Err(StoreError::Unreadable(error.clone()));
        }
        let start = self.before_typing.take().filter(|_| typing == Typing::Continued);
        let start = start.unwrap_or_else(|| self.value.clone());
        self.before_typing = (typing != Typing::No).then(|| start.clone());
        Ok(T::clone(&start))
    }

    /// Takes the edited value. If that differs, it gives the new text, which the caller must store.
    pub(crate) fn finish_edit(
        &mut self,
        texts: &mut Texts,
        value: T,
    ) -> Result<Option<Text>, StoreError> {
        value.check()?;
        if value == *self.value {
            return Ok(None);
        }
        keep_if_outdated::<T>(texts, &self.key);
        self.text = Some(encode(&value).into());
        self.value = Arc::new(value);
        Ok(self.text.clone())
    }
}

/// Keeps a copy of a stored text that an older version wrote.
pub(crate) fn keep_if_outdated<T: Format>(texts: &mut Texts, key: &str) {
    let Some(text) = texts.get(key).filter(|_| texts.is_saved(key)) else { return };
    // This version's own texts are known by their start, which spares reading a long one twice.
    let is_current = text.starts_with(&format!("{{\"version\":{},", T::VERSION));
    if !is_current && version(&text) != Ok(T::VERSION) {
        texts.keep_before_migration(key, &text);
    }
}
