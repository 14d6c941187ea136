//! Short word of what an action did, or why it was refused.

use std::time::Duration;

use leptos::prelude::*;
use towerwright_store::Saves;

use crate::{LastError, Message, Router, Store, live};

const SUCCESS_SHOWS_FOR: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Default)]
pub struct Toasts {
    success: RwSignal<Option<String>>,
    error: LastError,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Toasts {
    pub fn current() -> Self {
        expect_context()
    }

    pub fn done(self, text: &str) {
        self.clear();
        self.timer.set_value(set_timeout_with_handle(move || self.clear(), SUCCESS_SHOWS_FOR).ok());
        self.success.set(Some(text.to_owned()));
    }

    /// It stays until it is dismissed, or the player does something else.
    pub fn error(self, error: impl Into<Message>) {
        self.clear();
        self.error.set(error);
    }

    pub fn report(self, outcome: Result<(), impl Into<Message>>, success: &str) {
        outcome.map_or_else(|error| self.error(error), |()| self.done(success));
    }

    pub fn clear(self) {
        if let Some(timer) = self.timer.write_value().take() {
            timer.clear();
        }
        self.success.set(None);
        self.error.clear();
    }

    pub fn view(self) -> impl IntoView {
        let (store, router) = (Store::current(), Router::current());
        let undo = move |_| match router.reverse(Saves::undo) {
            Ok(label) => self.done(&format!("Undone: {label}")),
            Err(error) => self.error(error),
        };
        // The header's Undo may be far above by now.
        let success = move || {
            let text = self.success.get()?;
            let is_an_edit =
                store.read(|saves| saves.undoable().is_some_and(|step| step.label() == text));
            let button = is_an_edit.then(
                || view! { <button class="small undoing" on:click=undo>"Undo this"</button> },
            );
            Some(view! { <div class="toast"><p>{text}</p> {button}</div> })
        };
        let error = move || {
            self.error.get().map(|text| {
                view! {
                    <div class="toast refused">
                        <p role="alert">{text.to_string()}</p>
                        <button on:click=move |_| self.clear()>"Dismiss"</button>
                    </div>
                }
            })
        };
        view! {
            <div role="status">{live(success)}</div>
            {live(error)}
        }
    }
}
