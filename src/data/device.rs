//! How safe this browser keeps the data.

use leptos::{prelude::*, task::spawn_local};
use towerwright_kit::{live, titled};

use crate::storage_notices::{is_ios_browser, persistence};

pub fn panel() -> AnyView {
    // Whether it is lasting, and whether the player has just asked.
    let state = RwSignal::new((None::<bool>, false));
    let find_out = move |ask: bool| {
        spawn_local(async move { _ = state.try_set((persistence(ask).await, ask)) })
    };
    find_out(false);
    let text = move || match state.get() {
        (Some(true), _) => "This browser keeps your data until you clear it.",
        (Some(false), true) => {
            "The browser said no. It often agrees once the app is installed. Until then, keep a backup."
        }
        _ => "This browser may delete your data when it runs short of room.",
    };
    titled(
        "This device",
        "",
        view! {
            <p role="status">{live(text)}</p>
            <Show when=move || state.get().0 == Some(false)>
                <div class="row">
                    <button on:click=move |_| find_out(true)>"Ask it to keep my data"</button>
                </div>
            </Show>
            <details class="explanation" open=is_ios_browser()>
                <summary>"On an iPhone or iPad"</summary>
                <p>
                    "Safari deletes a site's data after a week of use without a visit. The installed app "
                    "is spared, but starts empty, so export, install and import:"
                </p>
                <ol>
                    <li>"Export: tap Back up now, and save the file."</li>
                    <li>"Install: in Safari's share menu, tap Add to Home Screen."</li>
                    <li>"Import: open the installed app, and choose that file under Your data."</li>
                </ol>
            </details>
        },
    )
}
