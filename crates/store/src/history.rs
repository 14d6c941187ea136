//! Undo and redo, for any change to any saved text. They live in this tab's memory.

use crate::{Saves, StoreError, texts::Change};

const DEPTH: usize = 50;

/// The texts that an edit touches, and the open profile, on one side of the edit.
#[derive(Clone)]
struct Snapshot {
    texts: Vec<Change>,
    profile_id: String,
}

#[derive(Clone)]
struct Edit {
    label: String,
    /// The field that was typed in, whose next keystroke continues this edit.
    field: Option<String>,
    from: Snapshot,
    to: Snapshot,
}

impl Edit {
    fn reversed(self) -> Self {
        Self { label: self.label, field: None, from: self.to, to: self.from }
    }
}

/// Both lists hold edits that have been made. To undo is to make the reverse edit, and to redo is to undo that.
#[derive(Default)]
pub(crate) struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

impl Saves {
    /// Changes texts as one undoable edit, and perhaps opens another profile.
    pub(crate) fn commit(
        &mut self,
        label: &str,
        field: Option<&str>,
        changes: Vec<Change>,
        then_open: Option<String>,
    ) {
        let old_texts = changes.iter().map(|(key, _)| (key.clone(), self.texts.get(key)));
        let mut edit = Edit {
            label: label.to_owned(),
            field: field.map(String::from),
            from: Snapshot { texts: old_texts.collect(), profile_id: self.profile_id.clone() },
            to: Snapshot {
                texts: changes,
                profile_id: then_open.unwrap_or(self.profile_id.clone()),
            },
        };
        let continues =
            |last: &Edit| field.is_some() && last.field == edit.field && self.is_current(last);
        let is_continued = self.history.done.last().is_some_and(continues);
        self.apply(&edit.to);
        match self.history.done.pop_if(|_| is_continued) {
            Some(earlier) => edit.from.texts = earlier.from.texts,
            None => self.change_settings(|settings| {
                settings.edits_since_backup = settings.edits_since_backup.saturating_add(1);
            }),
        }
        let History { done, undone } = &mut self.history;
        undone.clear();
        done.drain(..done.len().saturating_sub(DEPTH - 1));
        if edit.from.texts != edit.to.texts {
            done.push(edit);
        }
    }

    /// If not, another tab has edited since, and reversing the edit would discard its work.
    fn is_current(&self, edit: &Edit) -> bool {
        edit.to.texts.iter().all(|(key, text)| self.texts.get(key) == *text)
    }

    fn apply(&mut self, snapshot: &Snapshot) {
        self.put(snapshot.texts.clone());
        let ids = self.profile_ids();
        let id = ids.iter().find(|id| **id == snapshot.profile_id).unwrap_or(&ids[0]);
        if *id != self.profile_id {
            self.open_profile(id);
        }
    }

    fn last_current(&self, edits: &[Edit]) -> Option<String> {
        edits.iter().rfind(|edit| self.is_current(edit)).map(|edit| edit.label.clone())
    }

    /// The label of the edit that [`Self::undo`] would take back.
    pub fn undoable(&self) -> Option<String> {
        self.last_current(&self.history.done)
    }

    pub fn redoable(&self) -> Option<String> {
        self.last_current(&self.history.undone)
    }

    /// Takes back the last edit, and returns its label.
    pub fn undo(&mut self) -> Result<String, StoreError> {
        self.reverse_last(|history| [&mut history.done, &mut history.undone])
    }

    pub fn redo(&mut self) -> Result<String, StoreError> {
        self.reverse_last(|history| [&mut history.undone, &mut history.done])
    }

    /// Reverses the last edit of the first list, and adds that to the second.
    fn reverse_last(
        &mut self,
        lists: fn(&mut History) -> [&mut Vec<Edit>; 2],
    ) -> Result<String, StoreError> {
        self.refresh();
        // Edits that another tab has overtaken are passed over, and those to other keys still stand.
        let reverse = loop {
            let edit = lists(&mut self.history)[0].pop().ok_or(StoreError::Overtaken)?;
            if self.is_current(&edit) {
                break edit.reversed();
            }
        };
        self.apply(&reverse.to);
        let label = reverse.label.clone();
        lists(&mut self.history)[1].push(reverse);
        Ok(label)
    }
}
