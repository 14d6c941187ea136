//! Saves that are kept exactly as they were.

use leptos::prelude::*;
use towerwright_kit::{Importer, Store, date_at, live, titled};
use towerwright_store::{KeptCopy, Saves};

use crate::storage_notices::{describe, download_kept};

pub fn panel(importer: Importer) -> AnyView {
    let store = Store::current();
    let all = Memo::new(move |_| store.read(Saves::kept_copies));
    let row = move |kept: KeptCopy| {
        let title = format!("Save of {}", store.read(|saves| describe(saves, &kept)));
        let contents = kept.summary();
        let detail = match &contents {
            Some(Ok(summary)) => format!("{}: {summary}.", date_at(kept.time)),
            Some(Err(error)) => format!("{}: {error}.", date_at(kept.time)),
            None => date_at(kept.time),
        };
        let kept = StoredValue::new(kept);
        let delete = move |_| store.write(|saves| saves.delete_kept_copy(&kept.get_value()));
        let recover = matches!(contents, Some(Ok(_))).then(|| {
            let read = move |_| importer.read(kept.get_value().text.as_bytes(), None);
            view! { <button class="small" on:click=read>"Recover"</button> }
        });
        view! {
            <li>
                <span class="grow">{title} <span class="muted block">{detail}</span></span>
                <span class="actions">
                    {recover}
                    <button class="small" on:click=move |_| download_kept(&kept.get_value())>"Download"</button>
                    <button class="small" on:click=delete>"Delete"</button>
                </span>
            </li>
        }
    };
    let removed = Memo::new(move |_| store.read(Saves::removed_copies));
    let trace = move |kept: KeptCopy| {
        let what = store.read(|saves| describe(saves, &kept));
        view! { <p class="muted">{format!("Removed to make room: the save of {what}, of {}.", date_at(kept.time))}</p> }
    };
    live(move || {
        (!all.read().is_empty() || !removed.read().is_empty()).then(|| {
            titled("Kept copies", "", view! {
                    <p class="muted">
                        "These are exactly as they were, and are in every backup. Old ones are removed when "
                        "there are many, or when your data needs the room, so download any that you need."
                    </p>
                    <ul class="rows">{all.get().into_iter().map(row).collect_view()}</ul>
                    {removed.get().into_iter().map(trace).collect_view()}
                })
        })
    })
}
