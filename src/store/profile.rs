//! One game's account: a record whose edits can be undone.

use leptos::prelude::*;

use super::{Format, Record};

const UNDO_DEPTH: usize = 50;

struct Edit<T> {
    label: String,
    before: T,
}

#[derive(Clone)]
pub struct Profile<T: Format> {
    pub record: Record<T>,
    edits: RwSignal<Vec<Edit<T>>>,
    /// What this tab's last edit left. Anything else means that another tab has edited since, and
    /// going back would discard its work.
    left: RwSignal<Option<T>>,
    /// Whether the last edit was typing, which the next keystroke in that field continues.
    typing: StoredValue<bool>,
}

impl<T: Format> Copy for Profile<T> {}

impl<T: Format> Profile<T> {
    pub fn open() -> Self {
        Self {
            record: Record::open(),
            edits: RwSignal::new(Vec::new()),
            left: RwSignal::new(None),
            typing: StoredValue::new(false),
        }
    }

    pub fn value(self) -> Signal<T> {
        self.record.value()
    }

    /// Makes one undoable edit, or none if `change` refuses.
    pub fn edit(
        self,
        label: &str,
        typing: bool,
        change: &mut dyn FnMut(&mut T) -> Result<(), String>,
    ) -> Result<(), String> {
        let Some(before) = self.record.update(change)? else { return Ok(()) };
        let mut edits = self.edits.write();
        if self.left.read_untracked().as_ref() != Some(&before) {
            edits.clear();
        }
        let same_field = edits.last().is_some_and(|last| last.label == label);
        if !(typing && self.typing.get_value() && same_field) {
            edits.push(Edit { label: label.to_owned(), before });
        }
        if edits.len() > UNDO_DEPTH {
            edits.remove(0);
        }
        self.typing.set_value(typing);
        self.left.set(Some(self.value().get_untracked()));
        Ok(())
    }

    /// The label of the edit that [`Self::undo`] would take back.
    pub fn undoable(self) -> Option<String> {
        let ours = self.left.read().as_ref() == Some(&*self.value().read());
        self.edits.read().last().filter(|_| ours).map(|edit| edit.label.clone())
    }

    /// Takes back the last edit, and returns its label.
    pub fn undo(self) -> Result<String, String> {
        let Edit { label, before } = self.edits.write().pop().ok_or("There is nothing to undo.")?;
        self.record.update(&mut |value| {
            if self.left.read_untracked().as_ref() != Some(value) {
                return Err("Another tab has made changes since, so this cannot be undone.".into());
            }
            value.clone_from(&before);
            Ok(())
        })?;
        self.typing.set_value(false);
        self.left.set(Some(before));
        Ok(label)
    }
}
