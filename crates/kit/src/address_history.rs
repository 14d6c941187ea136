//! Undo and redo for what lives in the address. They last until the page is left or the account is
//! edited, so they are always newer than the account's own steps.

use std::time::Duration;

use leptos::prelude::*;
use towerwright_store::Address;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget};

use crate::{Page, Router, store::Store};

const DEPTH: usize = 100;

#[derive(Clone, Copy)]
pub struct AddressHistory {
    router: Router,
    /// Steps belong to one page, between two edits of the account.
    stretch: Memo<(Option<&'static Page>, u32)>,
    /// Those to undo and those to redo, each with the address to go back to.
    lists: RwSignal<[Vec<(&'static str, Address)>; 2]>,
    /// Whether a gesture is under way that has no step yet.
    is_watching: StoredValue<bool>,
    /// The field that the last step was typed in, whose next keystroke continues it.
    field: StoredValue<Option<EventTarget>, LocalStorage>,
}

impl AddressHistory {
    pub fn new(store: Store, router: Router) -> Self {
        let stretch =
            Memo::new(move |_| (router.page.get(), store.settings().read().edits_since_backup));
        let (lists, is_watching, field) =
            (RwSignal::default(), StoredValue::default(), StoredValue::new_local(None));
        let steps = Self { router, stretch, lists, is_watching, field };
        Effect::new(move || {
            stretch.get();
            lists.set(Default::default());
            field.set_value(None);
        });
        // Captured, so that it sees the address before any control changes it.
        let watch = Closure::<dyn Fn(Event)>::new(move |event| untrack(|| steps.watch(event)))
            .into_js_value();
        for gesture in ["click", "input", "change"] {
            _ = window().add_event_listener_with_callback_and_bool(
                gesture,
                watch.unchecked_ref(),
                true,
            );
        }
        steps
    }

    /// Makes a step of whatever a gesture does to the address.
    fn watch(self, event: Event) {
        let target: Element = event_target(&event);
        if self.is_watching.get_value() || matches!(target.closest(".undoing"), Ok(Some(_))) {
            return;
        }
        let field = event.target().filter(|_| {
            event.type_() == "input" && target.matches("select, [type=checkbox]") == Ok(false)
        });
        let (before, stretch) = (self.router.address(), self.stretch.get());
        self.is_watching.set_value(true);
        let end = move || {
            let is_new = self.is_watching.get_value()
                && stretch == self.stretch.get()
                && before != self.router.address();
            if is_new && (field.is_none() || field != self.field.get_value()) {
                self.push("Changed an input", before);
                self.field.set_value(field);
            }
            self.is_watching.set_value(false);
        };
        set_timeout(move || untrack(end), Duration::ZERO);
    }

    fn push(self, label: &'static str, before: Address) {
        let [done, undone] = &mut *self.lists.write();
        done.drain(..done.len().saturating_sub(DEPTH - 1));
        done.push((label, before));
        undone.clear();
    }

    /// Before a change that has a name, or that no click or keystroke makes.
    pub fn record(self, label: &'static str) {
        self.push(label, untrack(|| self.router.address()));
        self.is_watching.set_value(false);
        self.field.set_value(None);
    }

    /// The label of the step that [`Self::take`] would take.
    pub fn next(self, forward: bool) -> Option<String> {
        self.lists.read()[usize::from(forward)].last().map(|(label, _)| (*label).to_owned())
    }

    pub fn take(self, forward: bool) -> Option<String> {
        let (label, address) = self.lists.write()[usize::from(forward)].pop()?;
        self.lists.write()[usize::from(!forward)].push((label, untrack(|| self.router.address())));
        self.field.set_value(None);
        self.router.rewrite(address);
        Some(label.to_owned())
    }
}
