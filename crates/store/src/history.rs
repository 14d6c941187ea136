//! The one undo: for any change to a saved text, and to the open page's question. It lives in this tab's memory.

use std::collections::BTreeMap;

use crate::{
    Draft, Saves, StoreError, Text, games::GameFormat, kept::KEPT, record::Typing, texts::Change,
};

const DEPTH: usize = 50;

/// Parameters of the address, each with its value or `None` if it is left out.
pub type Params = BTreeMap<String, Option<String>>;

/// What a step touches, and what is open, on one side of the step.
#[derive(Clone)]
struct Snapshot {
    texts: BTreeMap<String, Option<Text>>,
    params: Params,
    profile_id: String,
    draft: Option<Draft>,
}

impl Snapshot {
    /// `other` wins where both have a text or a parameter.
    fn overlaid(mut self, other: Self) -> Self {
        self.texts.extend(other.texts);
        self.params.extend(other.params);
        Self { texts: self.texts, params: self.params, ..other }
    }
}

/// One change, or all that one tap or one run of keystrokes makes.
#[derive(Clone)]
pub struct Step {
    label: String,
    from: Snapshot,
    to: Snapshot,
}

impl Step {
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The id and title of the one game whose account it changes.
    pub fn game(&self) -> Option<(&'static str, &'static str)> {
        let changed =
            self.to.texts.iter().filter(|(key, text)| self.from.texts.get(*key) != Some(text));
        let mut games = changed.filter_map(|(key, _)| GameFormat::at(key));
        games.next().filter(|_| games.next().is_none()).map(|game| (game.id, game.title))
    }

    /// Whether it changes the address alone.
    pub fn is_question(&self) -> bool {
        self.from.texts == self.to.texts && self.from.draft == self.to.draft
    }

    /// What it leaves in the address. The caller of undo and redo puts these there.
    pub fn params(&self) -> &Params {
        &self.to.params
    }

    fn is_empty(&self) -> bool {
        self.is_question() && self.from.params == self.to.params
    }

    fn reversed(self) -> Self {
        Self { label: self.label, from: self.to, to: self.from }
    }

    fn then(self, later: Self) -> Self {
        let label =
            if self.is_question() && !later.is_question() { later.label } else { self.label };
        Self { label, from: later.from.overlaid(self.from), to: self.to.overlaid(later.to) }
    }
}

/// Both lists hold steps that have been made. To undo is to make the reverse step, and to redo is to undo that.
#[derive(Default)]
pub(crate) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The field whose next keystroke continues the last step.
    field: Option<String>,
    /// While a gesture is under way, whether it has made a step that its other changes join.
    gesture_has_step: Option<bool>,
    count: u64,
}

/// A step that has begun.
pub(crate) struct Begun {
    from: Snapshot,
    is_continued: bool,
}

impl Saves {
    fn snapshot(&self, keys: Vec<String>) -> Snapshot {
        let with_text = |key: String| (key.clone(), self.texts.get(&key));
        Snapshot {
            texts: keys.into_iter().map(with_text).collect(),
            params: Params::new(),
            profile_id: self.profile_id.clone(),
            draft: self.draft.clone(),
        }
    }

    /// Changes texts as one step, and perhaps opens a profile.
    pub(crate) fn commit(
        &mut self,
        label: &str,
        field: Option<&str>,
        changes: Vec<Change>,
        then_open: Option<String>,
    ) {
        let begun = self.begin_step(field, &changes);
        self.texts.put(changes);
        self.end_step(begun, label, field, then_open);
    }

    /// For a caller that stores the changes itself, and then ends the step.
    pub(crate) fn begin_step(&self, field: Option<&str>, changes: &[Change]) -> Begun {
        let keys = changes.iter().map(|(key, _)| key.clone()).collect();
        Begun { from: self.snapshot(keys), is_continued: self.is_continued(field) }
    }

    pub(crate) fn end_step(
        &mut self,
        Begun { from, is_continued }: Begun,
        label: &str,
        field: Option<&str>,
        then_open: Option<String>,
    ) {
        let mut to = self.snapshot(from.texts.keys().cloned().collect());
        if let Some(id) = then_open {
            (to.profile_id, to.draft) = (id, None);
        }
        self.open_as_in(&to);
        if !is_continued && to.draft.is_none() && to.texts != from.texts {
            self.change_settings(|settings| {
                settings.edits_since_backup = settings.edits_since_backup.saturating_add(1);
            });
        }
        self.record(Step { label: label.to_owned(), from, to }, field, is_continued);
    }

    /// Stores changes that are not the player's own, or none if there is no room. They join the last step if
    /// that has the label `cause`, so that it can still be undone.
    pub(crate) fn follow_up(
        &mut self,
        cause: &str,
        changes: Vec<Change>,
    ) -> Result<(), StoreError> {
        let last = self.history.done.last();
        let joins = last.is_some_and(|last| last.label == cause && self.is_current(last));
        let Begun { from, .. } = self.begin_step(None, &changes);
        self.texts.try_put(changes).or(Err(StoreError::NoRoom))?;
        self.follow_texts();
        if let Some(last) = self.history.done.pop_if(|_| joins) {
            let to = self.snapshot(from.texts.keys().cloned().collect());
            self.history.done.push(last.then(Step { label: cause.to_owned(), from, to }));
        }
        Ok(())
    }

    /// Makes a step of a change to the address, which the caller makes.
    pub fn change_question(&mut self, label: &str, field: Option<&str>, from: Params, to: Params) {
        let [from, to] = [from, to].map(|params| Snapshot { params, ..self.snapshot(Vec::new()) });
        let is_continued = self.is_continued(field);
        self.record(Step { label: label.to_owned(), from, to }, field, is_continued);
    }

    fn is_continued(&self, field: Option<&str>) -> bool {
        let History { done, gesture_has_step, .. } = &self.history;
        (*gesture_has_step == Some(true) || self.is_typing_in(field))
            && done.last().is_some_and(|last| self.is_current(last))
    }

    /// What an edit from `field` is to the record under `key`.
    pub(crate) fn typing_in(&self, field: Option<&str>, key: &str) -> Typing {
        let has_edited = |last: &Step| last.to.texts.contains_key(key);
        match field {
            None => Typing::No,
            _ if self.is_typing_in(field) && self.history.done.last().is_some_and(has_edited) => {
                Typing::Continued
            }
            _ => Typing::Begun,
        }
    }

    fn is_typing_in(&self, field: Option<&str>) -> bool {
        field.is_some() && field == self.history.field.as_deref()
    }

    fn record(&mut self, step: Step, field: Option<&str>, is_continued: bool) {
        let history = &mut self.history;
        let step = match history.done.pop_if(|_| is_continued) {
            Some(earlier) => earlier.then(step),
            None => step,
        };
        let is_step = !step.is_empty();
        if !is_step || field.is_some() || !is_continued {
            history.field = field.filter(|_| is_step).map(String::from);
        }
        history.gesture_has_step = history.gesture_has_step.map(|_| is_step);
        if is_step {
            history.undone.clear();
            history.done.drain(..history.done.len().saturating_sub(DEPTH - 1));
            history.done.push(step);
        }
        self.count_step();
    }

    /// All changes until [`Self::end_gesture`] make one step. It says whether this call began the gesture.
    pub fn begin_gesture(&mut self) -> bool {
        let is_new = self.history.gesture_has_step.is_none();
        self.history.gesture_has_step.get_or_insert(false);
        is_new
    }

    pub fn end_gesture(&mut self) {
        self.history.gesture_has_step = None;
    }

    /// The next keystroke begins a new step.
    pub fn end_typing(&mut self) {
        self.history.field = None;
    }

    /// Forgets the changes to the address, so that undo never acts on another page's question.
    pub fn leave_page(&mut self) {
        for steps in [&mut self.history.done, &mut self.history.undone] {
            for step in steps.iter_mut() {
                (step.from.params, step.to.params) = Default::default();
            }
            steps.retain(|step| !step.is_empty());
        }
        self.interrupt();
    }

    /// Nothing that follows joins the last step.
    pub(crate) fn interrupt(&mut self) {
        self.end_typing();
        self.history.gesture_has_step = self.history.gesture_has_step.map(|_| false);
        self.count_step();
    }

    fn count_step(&mut self) {
        self.history.count += 1;
        self.texts.revision += 1;
    }

    /// Goes up with all that the player does in this tab, so that a message can tell when it is out of date.
    pub fn step_count(&self) -> u64 {
        self.history.count
    }

    /// If not, reversing the step would discard another tab's work, or reach out of the open draft or into another.
    fn is_current(&self, step: &Step) -> bool {
        // Kept copies come and go by themselves.
        let mut texts = step.to.texts.iter().filter(|(key, _)| !key.starts_with(KEPT));
        step.to.draft == self.draft && texts.all(|(key, text)| self.texts.get(key) == *text)
    }

    fn open_as_in(&mut self, snapshot: &Snapshot) {
        let ids = self.profile_ids();
        let is_there = ids.contains(&snapshot.profile_id) || snapshot.draft.is_some();
        let id = if is_there { &snapshot.profile_id } else { &ids[0] };
        if *id != self.profile_id {
            self.open_profile(id);
        }
        self.draft.clone_from(&snapshot.draft);
        self.follow_texts();
    }

    /// The step that [`Self::undo`] would take back.
    pub fn undoable(&self) -> Option<&Step> {
        self.history.done.iter().rfind(|step| self.is_current(step))
    }

    pub fn redoable(&self) -> Option<&Step> {
        self.history.undone.iter().rfind(|step| self.is_current(step))
    }

    /// Takes back the last step, and returns its reverse.
    pub fn undo(&mut self) -> Result<Step, StoreError> {
        self.reverse_last(|history| [&mut history.done, &mut history.undone])
    }

    pub fn redo(&mut self) -> Result<Step, StoreError> {
        self.reverse_last(|history| [&mut history.undone, &mut history.done])
    }

    /// Reverses the last current step of the first list, and adds that to the second.
    fn reverse_last(
        &mut self,
        lists: fn(&mut History) -> [&mut Vec<Step>; 2],
    ) -> Result<Step, StoreError> {
        self.refresh();
        let mut steps = std::mem::take(lists(&mut self.history)[0]);
        let step = steps.iter().rposition(|step| self.is_current(step)).map(|at| steps.remove(at));
        *lists(&mut self.history)[0] = steps;
        let reverse = step.ok_or(StoreError::Overtaken)?.reversed();
        self.texts.put(reverse.to.texts.clone().into_iter().collect());
        self.open_as_in(&reverse.to);
        lists(&mut self.history)[1].push(reverse.clone());
        self.interrupt();
        Ok(reverse)
    }
}
