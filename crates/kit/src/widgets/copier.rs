//! Copying text, and showing it for a browser that will not.

use js_sys::Reflect;
use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

use super::live;

/// Holds the text, and what to tell the player about it.
#[derive(Clone, Copy)]
pub struct Copier(RwSignal<(String, String)>);

impl Copier {
    /// What was copied is put away when `inputs` changes, so that it never stands beside another answer.
    pub fn new(inputs: Memo<()>) -> Self {
        let offered = RwSignal::default();
        Effect::new(move || {
            inputs.get();
            offered.set(Default::default());
        });
        Self(offered)
    }

    pub fn offer(self, text: String, what: &'static str, note: &'static str) {
        let copying = copy(&text);
        spawn_local(async move {
            let status = match copying.await {
                true => format!("{what} copied. {note}"),
                false => format!("This browser would not copy it, so copy it from here. {note}"),
            };
            self.0.try_set((text, status));
        });
    }

    pub fn refuse(self, error: &str) {
        self.0.set((String::new(), error.to_owned()));
    }

    pub fn status(self) -> AnyView {
        view! { <span class="grow muted" role="status">{live(move || self.0.get().1)}</span> }
            .into_any()
    }

    pub fn field(self, label: &'static str) -> AnyView {
        let (field, text) = (NodeRef::<html::Textarea>::new(), move || self.0.get().0);
        view! {
            <Show when=move || !text().is_empty()>
                <textarea
                    node_ref=field
                    aria-label=label
                    readonly
                    rows="2"
                    prop:value=text
                    on:focus=move |_| field.get_untracked().iter().for_each(|field| field.select())
                />
            </Show>
        }
        .into_any()
    }
}

/// Starts at once, as Safari copies only during the tap itself.
fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let navigator = window().navigator();
    // A site that is not served over HTTPS has no clipboard.
    let has_clipboard = Reflect::has(&navigator, &"clipboard".into()).unwrap_or(false);
    let writing = has_clipboard.then(|| JsFuture::from(navigator.clipboard().write_text(text)));
    async move {
        let Some(writing) = writing else { return false };
        writing.await.is_ok()
    }
}
