//! One input of a page: a fact or a question, read and changed in the same way.

use leptos::prelude::*;
use towerwright_engine::amount::{Limits, Suffixes};

use super::Value;
use crate::{Message, Toasts};

/// A new value, and how it came about.
pub(super) struct Change<T> {
    pub(super) value: T,
    /// What undo calls it.
    pub(super) label: String,
    /// The field that it was typed in.
    pub(super) field: Option<String>,
}

/// `L` is [`Limits`] for an amount.
#[derive(Clone)]
pub struct Input<T: Value, L: Value = ()> {
    /// For a question, the usual value if the address has none or a bad one.
    pub value: Memo<T>,
    /// As an address writes it.
    pub text: Signal<String>,
    pub label: Signal<String>,
    pub limits: Signal<L>,
    pub(super) name: Signal<String>,
    /// `None` for a fact.
    pub(super) is_in_address: Option<Signal<bool>>,
    pub(super) suffixes: &'static Suffixes,
    pub(super) read: Callback<String, Result<T, Message>>,
    pub(super) change: Callback<Change<T>, Result<(), Message>>,
    pub(super) toasts: Toasts,
}

/// `Amount<Option<f64>>` may be left empty.
pub type Amount<T = f64> = Input<T, Limits>;

impl<T: Value, L: Value> Copy for Input<T, L> {}

impl<T: Value, L: Value> Input<T, L> {
    pub fn get(self) -> T {
        self.value.get()
    }

    /// Whether the address has this question. It never has a fact.
    pub fn is_given(self) -> bool {
        self.is_in_address.is_some_and(|is| is.get())
    }

    /// The name for a field's `data-fact`.
    pub fn fact_name(self) -> Option<String> {
        self.is_in_address.is_none().then(|| self.name.get_untracked())
    }

    fn make(self, value: T, field: Option<String>) -> Result<(), Message> {
        let label = format!("Changed {}", self.label.read_untracked());
        self.change.run(Change { value, label, field })
    }

    /// One step to undo. A refusal shows in a toast.
    pub fn set(self, value: T) {
        if let Err(error) = self.try_set(value) {
            self.toasts.error(error);
        }
    }

    /// The same, but leaves a refusal for the caller to show.
    pub fn try_set(self, value: T) -> Result<(), Message> {
        self.make(value, None)
    }

    /// For a keystroke: all those in one `field` of this input make one step.
    pub fn type_in(self, field: &str, value: T) -> Result<(), Message> {
        let mark = if self.is_in_address.is_some() { "?" } else { "" };
        self.make(value, Some(format!("{mark}{} {field}", self.name.read_untracked())))
    }

    /// Changes nothing if that is the value already.
    pub fn change_to(self, value: T) {
        if value != *self.value.read_untracked() {
            self.set(value);
        }
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set(value);
    }

    /// A change with a name, such as "Removed a goal". A toast says that it is done, and offers to undo it.
    pub fn act(self, label: &str, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.toasts
            .report(self.change.run(Change { value, label: label.to_owned(), field: None }), label);
    }
}
