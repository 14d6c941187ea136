//! Telling the player when their edits are not being saved, and what to do about it.

use leptos::prelude::*;

use super::Toasts;
use crate::{
    store::{Format, Record, Standing, storage::Fault},
    widgets::{download, live},
};

pub fn saving_notice<T: Format>(record: Record<T>) -> impl IntoView {
    let toasts = Toasts::current();
    let standing = Memo::new(move |_| record.standing());
    let what = T::WHAT;
    let set_aside = move |_| {
        let full =
            "There is no room to set it aside. Download it, and free some of this site's storage.";
        toasts.report(
            record.set_aside().map_err(|_| full.to_owned()),
            "Set aside. Find it under Your data.",
        );
    };
    live(move || {
        let standing = standing.get();
        let message = match &standing {
            Standing::Saved => return None,
            Standing::Unsaved(Fault::Blocked) => format!(
                "This browser blocks storage, so changes to your {what} will be gone when you \
                 close the tab."
            ),
            Standing::Unsaved(Fault::Full) => format!(
                "This browser's storage is full, so the latest changes to your {what} are not saved."
            ),
            Standing::Unreadable(why) => format!(
                "Your saved {what} could not be read ({why}). The save is left untouched, and changes \
                 made now are not saved."
            ),
            Standing::Newer => format!(
                "A newer version of Towerwright saved your {what}. The save is left untouched, and \
                 changes made now are not saved. Reload to get that version."
            ),
        };
        let in_storage = !matches!(standing, Standing::Unsaved(_));
        let text = move || if in_storage { record.stored_text() } else { record.current_text() };
        let unreadable = matches!(standing, Standing::Unreadable(_));
        Some(view! {
            <div class="notice">
                <p role="alert">{message}</p>
                <button on:click=move |_| download(
                    "towerwright-save.json",
                    &text(),
                )>"Download the save"</button>
                {unreadable
                    .then(|| {
                        view! {
                            <button on:click=set_aside>"Set it aside and start afresh"</button>
                        }
                    })}
            </div>
        })
    })
}
