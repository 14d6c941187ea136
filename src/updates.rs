//! The app's own build: whether it works offline, and newer ones. `web/offline.js` does the work.

use leptos::{ev, prelude::*};
use towerwright_kit::{live, titled};

/// Fires `towerwright:WHAT` at the scripts in `web`.
pub fn tell_scripts(what: &str) {
    let _ =
        web_sys::Event::new(&format!("towerwright:{what}")).map(|e| window().dispatch_event(&e));
}

/// One of the states that the scripts keep on the root element.
fn reported(name: &'static str) -> Memo<String> {
    let changed = Trigger::new();
    let event = ev::Custom::<ev::Event>::new("towerwright:standing");
    let listener = window_event_listener(event, move |_| changed.notify());
    on_cleanup(move || listener.remove());
    Memo::new(move |_| {
        changed.track();
        let root = document().document_element();
        root.and_then(|root| root.get_attribute(&format!("data-{name}"))).unwrap_or_default()
    })
}

/// It floats, so that nothing moves under a finger when it comes.
pub fn offer() -> AnyView {
    let (state, is_put_off) = (reported("offline"), RwSignal::new(false));
    view! {
        <div role="status">
            <Show when=move || *state.read() == "update" && !is_put_off.get()>
                <div class="toast update">
                    <p>"A new version is ready. Your data stays as it is."</p>
                    <button class="primary" on:click=|_| tell_scripts("update")>"Update now"</button>
                    <button on:click=move |_| is_put_off.set(true)>"Later"</button>
                </div>
            </Show>
        </div>
    }
    .into_any()
}

pub fn panel() -> AnyView {
    let (state, install) = (reported("offline"), reported("install"));
    let build = document().query_selector("meta[name=build]").ok().flatten();
    let text = move || match &**state.read() {
        "latest" => "This is the latest version, and it works offline.",
        "ready" => "Every page works offline.",
        "unreachable" => {
            "Every page works offline. There is no connection to look for a new version."
        }
        "saving" => "Downloading, to work offline…",
        "update" => "A new version is ready.",
        "failed" => {
            "The app could not be saved for offline use. Check your connection and free space."
        }
        _ => "This browser cannot keep the app for offline use here. That takes an https address.",
    };
    let action = move || match &**state.read() {
        "update" => Some(("Update", "update")),
        "" | "saving" => None,
        _ => Some(("Check for updates", "check")),
    };
    let button = move |(label, what): (&'static str, &'static str)| {
        view! { <button on:click=move |_| tell_scripts(what)>{label}</button> }
    };
    titled(
        "The app",
        "",
        view! {
            <p role="status">{live(text)}</p>
            <div class="row">
                {live(move || (!install.read().is_empty()).then(|| button(("Install", "install"))))}
                {live(move || action().map(button))}
                <button data-rescue="repair">"Repair"</button>
            </div>
            <p class="muted build">
                "Repair clears the app's caches and fetches it afresh. Your data stays. Build "
                <code>{build.and_then(|meta| meta.get_attribute("content"))}</code> "."
            </p>
        },
    )
}
