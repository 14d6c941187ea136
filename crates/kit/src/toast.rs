//! Short word of what an action did, or why it was refused.

use std::time::Duration;

use leptos::prelude::*;
use towerwright_store::Saves;

use crate::{Message, live, store::Store};

const SUCCESS_SHOWS_FOR: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Default)]
pub struct Toasts {
    latest: RwSignal<Option<Result<String, Message>>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Toasts {
    pub fn current() -> Self {
        expect_context()
    }

    pub fn done(self, text: &str) {
        self.clear();
        self.timer.set_value(set_timeout_with_handle(move || self.clear(), SUCCESS_SHOWS_FOR).ok());
        self.latest.set(Some(Ok(text.to_owned())));
    }

    /// It stays until it is dismissed.
    pub fn error(self, error: impl Into<Message>) {
        self.clear();
        self.latest.set(Some(Err(error.into())));
    }

    pub fn report(self, outcome: Result<(), impl Into<Message>>, success: &str) {
        outcome.map_or_else(|error| self.error(error), |()| self.done(success));
    }

    pub fn clear(self) {
        if let Some(timer) = self.timer.write_value().take() {
            timer.clear();
        }
        self.latest.set(None);
    }

    pub fn view(self) -> impl IntoView {
        let store = Store::current();
        let undo = move |_| match store.write(Saves::undo) {
            Ok(label) => self.done(&format!("Undone: {label}")),
            Err(error) => self.error(error),
        };
        // The header's Undo may be far above by now.
        let success = move || {
            let text = self.latest.get()?.ok()?;
            let is_an_edit = store.read(Saves::undoable).as_ref() == Some(&text);
            let button = is_an_edit.then(
                || view! { <button class="small undoing" on:click=undo>"Undo this"</button> },
            );
            Some(view! { <div class="toast"><p>{text}</p> {button}</div> })
        };
        let error = move || {
            self.latest.get()?.err().map(|text| {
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
