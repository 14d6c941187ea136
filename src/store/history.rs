//! Undo and redo, for any change to any saved text. They live in this tab's memory.

use leptos::prelude::*;

use super::{Saves, Text};

const DEPTH: usize = 50;
const BEFORE: usize = 0;
const AFTER: usize = 1;

#[derive(Clone)]
struct Edit {
    label: String,
    /// The field that was typed in, whose next keystroke continues this edit.
    field: Option<String>,
    /// By key, the text before and after.
    texts: Vec<(String, [Option<Text>; 2])>,
    /// The profile that was open before and after.
    profiles: [String; 2],
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

impl Saves {
    /// Changes texts as one undoable edit, and perhaps opens another profile.
    pub(super) fn commit(
        self,
        label: &str,
        field: Option<&str>,
        texts: Vec<(String, Option<Text>)>,
        then_open: Option<String>,
    ) {
        untrack(|| {
            let both = |(key, text): (String, _)| (key.clone(), [self.store.text(&key), text]);
            let open = self.profile.get();
            let mut edit = Edit {
                label: label.to_owned(),
                field: field.map(String::from),
                texts: texts.into_iter().map(both).collect(),
                profiles: [open.clone(), then_open.unwrap_or(open)],
            };
            let continues = |last: &mut Edit| {
                field.is_some() && last.field == edit.field && self.stands_at(last, AFTER)
            };
            let earlier = self.history.write().done.pop_if(continues);
            self.go_to(&edit, AFTER);
            match earlier {
                Some(earlier) => edit.texts[0].1[BEFORE].clone_from(&earlier.texts[0].1[BEFORE]),
                None => self.settings.change(|settings| {
                    settings.edits_since_backup = settings.edits_since_backup.saturating_add(1);
                }),
            }
            let History { done, undone } = &mut *self.history.write();
            undone.clear();
            done.drain(..done.len().saturating_sub(DEPTH - 1));
            done.extend(
                edit.texts.iter().any(|(_, [before, after])| before != after).then_some(edit),
            );
        });
    }

    /// If not, another tab has edited since, and going back or forth would discard its work.
    fn stands_at(self, edit: &Edit, side: usize) -> bool {
        edit.texts.iter().all(|(key, texts)| self.store.text(key) == texts[side])
    }

    fn go_to(self, edit: &Edit, side: usize) {
        let was_open = self.profile.get_untracked();
        self.store.put(
            edit.texts.iter().map(|(key, texts)| (key.clone(), texts[side].clone())).collect(),
        );
        let ids = self.profile_ids();
        let id = ids.iter().find(|id| **id == edit.profiles[side]).unwrap_or(&ids[0]);
        if *id != was_open {
            self.open_profile(id);
        }
    }

    /// The label of the edit that [`Self::undo`] would take back.
    pub fn undoable(self) -> Option<String> {
        let history = self.history.read();
        history.done.iter().rfind(|edit| self.stands_at(edit, AFTER)).map(|edit| edit.label.clone())
    }

    pub fn redoable(self) -> Option<String> {
        let history = self.history.read();
        history.undone.iter().rfind(|edit| self.stands_at(edit, BEFORE)).map(|e| e.label.clone())
    }

    /// Takes back the last edit, and returns its label.
    pub fn undo(self) -> Result<String, String> {
        self.step(AFTER, BEFORE, |history| [&mut history.done, &mut history.undone])
    }

    pub fn redo(self) -> Result<String, String> {
        self.step(BEFORE, AFTER, |history| [&mut history.undone, &mut history.done])
    }

    fn step(
        self,
        from: usize,
        to: usize,
        lists: fn(&mut History) -> [&mut Vec<Edit>; 2],
    ) -> Result<String, String> {
        self.store.refresh();
        // Edits that another tab has overtaken are passed over, and those to other keys still stand.
        let mut edit = loop {
            let overtaken = "Another tab has made changes since, and this would discard them.";
            let edit = lists(&mut self.history.write())[0].pop().ok_or(overtaken)?;
            if untrack(|| self.stands_at(&edit, from)) {
                break edit;
            }
        };
        untrack(|| self.go_to(&edit, to));
        let label = edit.label.clone();
        edit.field = None;
        lists(&mut self.history.write())[1].push(edit);
        Ok(label)
    }
}
