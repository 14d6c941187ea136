//! Search from anywhere.

mod results;

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

#[derive(Clone, Copy, Default)]
pub struct Search {
    dialog: NodeRef<html::Dialog>,
    typed: RwSignal<String>,
    is_open: RwSignal<bool>,
}

/// Whether a key went to a control that takes text.
pub fn is_typing(event: &ev::KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|at| at.matches("textarea, input:not([type=checkbox])") == Ok(true))
}

impl Search {
    pub fn current() -> Self {
        expect_context()
    }

    fn open(self) {
        self.typed.set(String::new());
        self.is_open.set(true);
        drop(self.dialog.get_untracked().map(|dialog| dialog.show_modal()));
    }

    fn close(self) {
        self.dialog.get_untracked().into_iter().for_each(|dialog| dialog.close());
    }

    pub fn button(self) -> AnyView {
        view! {
            <button class="find" aria-label="Search everything" aria-keyshortcuts="/ Control+K" on:click=move |_| self.open()>
                <svg viewBox="0 0 20 20" aria-hidden="true"><path d="m13 13 5 5M15 8.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0" /></svg>
                <span>"Search"</span>
                <kbd>"/"</kbd>
            </button>
        }
        .into_any()
    }

    /// The arrows walk the field and its results, and Enter in the field opens the first.
    fn steer(self, event: &ev::KeyboardEvent) -> Option<()> {
        let found = self.dialog.get_untracked()?.query_selector_all("input, a").ok()?;
        let stop = |at: u32| found.get(at)?.dyn_into::<HtmlElement>().ok();
        let at = (0..found.length())
            .find(|at| stop(*at).map(Element::from) == document().active_element())?;
        match &*event.key() {
            "ArrowDown" => stop(at + 1)?.focus().ok()?,
            "ArrowUp" => stop(at.checked_sub(1)?)?.focus().ok()?,
            "Enter" if at == 0 => stop(1)?.click(),
            _ => return None,
        }
        event.prevent_default();
        Some(())
    }

    pub fn view(self) -> AnyView {
        window_event_listener(ev::keydown, move |event| {
            let has_modifier = event.ctrl_key() || event.meta_key();
            let key = event.key();
            if (key == "k" && has_modifier) || (key == "/" && !has_modifier && !is_typing(&event)) {
                event.prevent_default();
                self.open();
            }
        });
        // The dialog's content covers it, so a click on the dialog itself is on its backdrop.
        let on_click = move |event: ev::MouseEvent| {
            if event_target::<Element>(&event).matches("dialog, a, a *, button") == Ok(true) {
                self.close();
            }
        };
        view! {
            <dialog class="finder" node_ref=self.dialog aria-label="Search everything" on:click=on_click on:keydown=move |event| _ = self.steer(&event) on:close=move |_: ev::Event| self.is_open.set(false)>
                <div class="adder">
                    <input type="text" aria-label="Search pages, modules and effects" placeholder="Page, module or effect…" autocomplete="off" autocapitalize="off" enterkeyhint="go"
                        prop:value=self.typed on:input=move |event| self.typed.set(event_target_value(&event)) />
                    <button>"Close"</button>
                </div>
                <div class="hits">
                    <Show when=move || self.is_open.get()>{results::view(self.typed)}</Show>
                </div>
            </dialog>
        }
        .into_any()
    }
}
