//! A sheet that opens over the page.

use leptos::{ev, html, prelude::*};
use web_sys::Element;

use super::{live, while_alive};
use crate::Toasts;

/// A modal dialog, at the foot of a phone's screen. Its content is built each time that it opens.
#[component]
pub fn Sheet(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] is_open: Signal<bool>,
    on_close: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, toasts) = (NodeRef::<html::Dialog>::new(), Toasts::current());
    let is_open = Memo::new(move |_| is_open.get());
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let close = move || {
        if is_open.get_untracked() {
            on_close.run(());
        }
    };
    // Its content covers it, so a click on the dialog itself is on its backdrop.
    let on_click = move |event: ev::MouseEvent| {
        if dialog.get_untracked().is_some_and(|own| **own == event_target::<Element>(&event)) {
            close();
        }
    };
    // The event comes late, by when the sheet may have opened again.
    let on_closed = move |_: ev::Event| {
        if dialog.get_untracked().is_some_and(|own| !own.open()) {
            close();
        }
    };
    view! {
        <dialog
            class="sheet"
            node_ref=dialog
            aria-label=move || is_open.get().then(|| title.get())
            on:click=while_alive(on_click)
            on:close=while_alive(on_closed)
        >
            <Show when=move || is_open.get()>
                <div class="sheet-content">
                    <div class="sheet-title">
                        <h2>{live(move || title.get())}</h2>
                        <button class="small" aria-label="Close" on:click=move |_| close()>"×"</button>
                    </div>
                    {untrack(|| children())}
                    // The page's own are behind the backdrop.
                    <div class="toasts">{toasts.view()}</div>
                </div>
            </Show>
        </dialog>
    }
}
