//! Your data: imports, settings, and saves that were set aside.

use leptos::prelude::*;

use crate::{
    store::{Profile, Record, Settings, storage},
    tower,
    widgets::{NamedSelect, download, live},
};

#[component]
pub fn DataPage() -> impl IntoView {
    let settings = expect_context::<Record<Settings>>();
    let theme = Signal::derive(move || settings.value().read().theme);
    view! {
        <div class="split">
            <div>
                <tower::Importer />
            </div>
            <div>
                <section>
                    <h2>"Settings"</h2>
                    <tower::EditionSetting />
                    <NamedSelect
                        label="Theme"
                        value=theme
                        on_pick=move |theme| settings.change(|settings| settings.theme = theme)
                    />
                </section>
                <SetAside />
            </div>
        </div>
    }
}

#[component]
fn SetAside() -> impl IntoView {
    let settings = expect_context::<Record<Settings>>();
    let profile = expect_context::<Profile<towerwright_engine::tower::Account>>();
    let entry = |key: String| {
        let name = key[storage::SET_ASIDE.len()..].to_owned();
        let text = move || storage::get(&key).ok().flatten().unwrap_or_default();
        view! {
            <li>
                <span class="grow">{name}</span>
                <button on:click=move |_| download(
                    "towerwright-set-aside.json",
                    &text(),
                )>"Download"</button>
            </li>
        }
    };
    live(move || {
        // Setting a save aside changes its record's standing.
        let _ = (settings.standing(), profile.record.standing());
        let keys = storage::keys(storage::SET_ASIDE);
        (!keys.is_empty()).then(|| {
            view! {
                <section>
                    <h2>"Saves set aside"</h2>
                    <p class="muted">
                        "These could not be read, and are kept exactly as they were."
                    </p>
                    <ul class="rows">{keys.into_iter().map(entry).collect_view()}</ul>
                </section>
            }
        })
    })
}
