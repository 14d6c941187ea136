//! Making, naming, copying and deleting profiles.

use leptos::prelude::*;
use towerwright_kit::{Store, TextForm, Toasts, live, titled};
use towerwright_store::{Saves, summary};

pub fn panel() -> AnyView {
    let (store, toasts) = (Store::current(), Toasts::current());
    let ids = Memo::new(move |_| store.read(Saves::profile_ids));
    let create = Callback::new(move |name: String| {
        let name = store.write(|saves| saves.create_profile(&name))?;
        toasts.done(&format!("Opened the new profile {name}."));
        Ok(())
    });
    let row = move |at| row(Memo::new(move |_| ids.read().get(at).cloned().unwrap_or_default()));
    titled(
        "Profiles",
        "Each is a separate set of accounts: a second device's, a friend's, or one to try things on.",
        view! {
            <ul class="rows"><For each=move || 0..ids.read().len() key=|at| *at children=row /></ul>
            <TextForm label="Name of a new profile" action="Create" on_submit=create />
        },
    )
}

fn row(id: Memo<String>) -> AnyView {
    let (store, toasts) = (Store::current(), Toasts::current());
    let name = Memo::new(move |_| store.read(|saves| saves.profile_name(&id.read())));
    // Reading a large account is slow, and this spares doing it when only the settings have changed.
    let texts = Memo::new(move |_| store.read(|saves| saves.profile_texts(&id.read())));
    let is_open = Memo::new(move |_| store.profile_id() == id.get());
    // By id, as this row shows another profile once an earlier one is deleted.
    let renaming = RwSignal::new(None::<String>);
    let rename = Callback::new(move |name: String| {
        let id = id.get_untracked();
        store.write(|saves| saves.rename_profile(&id, &name))?;
        renaming.set(None);
        Ok(())
    });
    let button = move |text: &'static str, action: Callback<String>| {
        view! {
            <button
                class="small"
                aria-label=move || format!("{text} {}", name.get())
                on:click=move |_| action.run(id.get_untracked())
            >
                {text}
            </button>
        }
    };
    let open = Callback::new(move |id: String| store.write(|saves| saves.open_profile(&id)));
    let duplicate = Callback::new(move |id: String| {
        let copied = store.write(|saves| saves.duplicate_profile(&id));
        let done = format!("Opened the copy, {}.", copied.as_deref().unwrap_or_default());
        toasts.report(copied.map(drop), &done);
    });
    let delete = Callback::new(move |id: String| {
        let done = format!("Deleted {}. What it held is under Kept copies.", name.get_untracked());
        store.write(|saves| saves.delete_profile(&id));
        toasts.done(&done);
    });
    view! {
        <li class="profile">
            <span class="grow">
                <b>{live(move || name.get())}</b>
                <Show when=move || is_open.get()>" " <span class="tag good">"open"</span></Show>
                <span class="muted block">{live(move || summary(&texts.read()))}</span>
            </span>
            <span class="actions">
                <Show when=move || !is_open.get()>{button("Open", open)}</Show>
                {button("Rename", Callback::new(move |id| renaming.update(|current| *current = Some(id).filter(|id| current.as_ref() != Some(id)))))}
                {button("Duplicate", duplicate)}
                {button("Delete", delete)}
            </span>
            <Show when=move || renaming.get() == Some(id.get())>
                <TextForm label="New name" action="Save the name" start=name.get_untracked() on_submit=rename />
            </Show>
        </li>
    }
    .into_any()
}
