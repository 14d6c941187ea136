//! A refusal that does not outlive its cause.

use leptos::prelude::*;

use super::{Message, live};
use crate::Store;

/// Why the player's last action was refused. It goes with whatever they do next: an edit, an undo or a new
/// question.
#[derive(Clone, Copy)]
pub struct LastError {
    step_count: Signal<u64>,
    /// With the count of steps when it arose.
    error: RwSignal<Option<(Message, u64)>>,
}

impl Default for LastError {
    fn default() -> Self {
        Self { step_count: Store::current().step_count.into(), error: RwSignal::default() }
    }
}

impl LastError {
    pub fn get(self) -> Option<Message> {
        let (error, count) = self.error.get()?;
        (count == self.step_count.get()).then_some(error)
    }

    pub fn set(self, error: impl Into<Message>) {
        self.error.try_set(Some((error.into(), self.step_count.get_untracked())));
    }

    pub fn clear(self) {
        self.error.try_set(None);
    }

    pub fn report(self, outcome: Result<(), impl Into<Message>>) {
        outcome.map_or_else(|error| self.set(error), |()| self.clear());
    }

    /// A line to stand beside the control.
    pub fn view(self) -> AnyView {
        live(move || {
            self.get().map(|error| view! { <p class="fault" role="alert">{error.to_string()}</p> })
        })
    }
}
