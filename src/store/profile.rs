//! One game's account: a record whose edits can be undone.

use leptos::prelude::*;

use super::{Format, Record};

const UNDO_DEPTH: usize = 50;

struct Edit<T> {
    label: String,
    /// The field that was typed in, whose next keystroke continues this edit.
    field: Option<String>,
    before: T,
}

#[derive(Clone)]
pub struct Profile<T: Format> {
    pub record: Record<T>,
    edits: RwSignal<Vec<Edit<T>>>,
    /// What this tab's last edit left. Anything else means that another tab has edited since, and
    /// going back would discard its work.
    left: RwSignal<Option<T>>,
}

impl<T: Format> Copy for Profile<T> {}

impl<T: Format> Profile<T> {
    pub fn open() -> Self {
        Self { record: Record::open(), edits: RwSignal::new(Vec::new()), left: RwSignal::new(None) }
    }

    pub fn value(self) -> Signal<T> {
        self.record.value()
    }

    /// Makes one undoable edit, or none if `change` refuses. Keystrokes in one `field` make a single edit,
    /// each applied to what stood before the first: typing 12 must not act on the 1 that it passes through.
    pub fn edit(
        self,
        label: &str,
        field: Option<&str>,
        change: &mut dyn FnMut(&mut T) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut edits = self.edits.write();
        let continues = |edit: &Edit<T>| field.is_some() && edit.field.as_deref() == field;
        let before = self.record.update(&mut |value| {
            if self.left.read_untracked().as_ref() != Some(value) {
                edits.clear();
            }
            if let Some(edit) = edits.last().filter(|edit| continues(edit)) {
                value.clone_from(&edit.before);
            }
            change(value)
        })?;
        let Some(before) = before else { return Ok(()) };
        let after = self.value().get_untracked();
        let before = edits.pop_if(|edit| continues(edit)).map_or(before, |edit| edit.before);
        if before != after {
            edits.push(Edit { label: label.to_owned(), field: field.map(String::from), before });
        }
        if edits.len() > UNDO_DEPTH {
            edits.remove(0);
        }
        self.left.set(Some(after));
        Ok(())
    }

    /// The label of the edit that [`Self::undo`] would take back.
    pub fn undoable(self) -> Option<String> {
        let ours = self.left.read().as_ref() == Some(&*self.value().read());
        self.edits.read().last().filter(|_| ours).map(|edit| edit.label.clone())
    }

    /// Takes back the last edit, and returns its label.
    pub fn undo(self) -> Result<String, String> {
        let Edit { label, before, .. } =
            self.edits.write().pop().ok_or("There is nothing to undo.")?;
        self.record.update(&mut |value| {
            if self.left.read_untracked().as_ref() != Some(value) {
                return Err("Another tab has made changes since, so this cannot be undone.".into());
            }
            value.clone_from(&before);
            Ok(())
        })?;
        self.left.set(Some(before));
        Ok(label)
    }
}
