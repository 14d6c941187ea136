//! Warnings that the player's data is at risk, and reminders to back it up.

use js_sys::Reflect;
use leptos::{ev, prelude::*};
use towerwright_kit::{Router, Store, Toasts, day_stamp, download, live};
use towerwright_store::{KeptCopy, KeptReason, Saves};
use wasm_bindgen_futures::JsFuture;

/// Edits since the last backup or reminder.
const EDITS_BEFORE_A_REMINDER: u32 = 20;

pub fn back_up(store: Store, toasts: Toasts) {
    download(&format!("towerwright-backup-{}.json", day_stamp()), &store.write(Saves::back_up));
    toasts.done("Backed up to your downloads.");
}

pub fn backup_button() -> AnyView {
    let (store, toasts) = (Store::current(), Toasts::current());
    view! { <button class="primary" on:click=move |_| back_up(store, toasts)>"Back up now"</button> }
        .into_any()
}

pub fn download_kept(kept: &KeptCopy) {
    download("towerwright-save.json", &kept.text);
}

/// As in `The Tower in Main, deleted`.
pub fn describe(saves: &Saves, kept: &KeptCopy) -> String {
    let reason = match kept.reason {
        KeptReason::SetAside => "set aside",
        KeptReason::BeforeMigration => "from before an update",
        KeptReason::Deleted => "deleted",
        KeptReason::Replaced => "from before it was replaced",
        KeptReason::Overtaken => "not saved before another tab was",
    };
    format!("{}, {reason}", saves.origin(kept))
}

/// Whether the browser will keep storage when it runs short of room; `None` if it cannot say.
pub async fn persistence(ask: bool) -> Option<bool> {
    let navigator = window().navigator();
    Reflect::has(&navigator, &"storage".into()).ok().filter(|has| *has)?;
    let answer = if ask { navigator.storage().persist() } else { navigator.storage().persisted() };
    JsFuture::from(answer.ok()?).await.ok()?.as_bool()
}

/// In Safari on an iPhone or iPad, as opposed to the installed app.
pub fn is_ios_browser() -> bool {
    let navigator = window().navigator();
    let get = |name: &str| Reflect::get(&navigator, &name.into()).unwrap_or_default();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Mac.
    let is_ios = agent.contains("iPhone")
        || agent.contains("iPad")
        || agent.contains("Macintosh") && navigator.max_touch_points() > 1;
    is_ios && !get("standalone").is_truthy()
}

/// The notices for every page. It also guards the tab's closing, and asks for lasting storage.
pub fn notices() -> AnyView {
    let store = Store::current();
    let edits = Memo::new(move |_| store.settings().read().edits_since_backup);
    window_event_listener(ev::beforeunload, move |event| {
        let is_at_risk = |saves: &Saves| {
            saves.has_unsaved_work() && (edits.get() > 0 || saves.is_draft_edited())
        };
        if untrack(|| store.read(is_at_risk)) {
            event.prevent_default();
        }
    });
    // Firefox asks the player, who should have something to lose by then.
    let has_edited = Memo::new(move |had: Option<&bool>| {
        had == Some(&true)
            || store.read(|saves| saves.undoable().is_some_and(|step| !step.is_question()))
    });
    Effect::new(move || {
        if has_edited.get() {
            leptos::task::spawn_local(async { _ = persistence(true).await });
        }
    });
    [unsaved(store), gone(store), set_aside(store), removed(store), reminder(store)].into_any()
}

fn unsaved(store: Store) -> AnyView {
    live(move || {
        let message = store.read(Saves::storage_error)?.to_string();
        Some(view! { <div class="notice"><p role="alert">{message}</p> {backup_button()}</div> })
    })
}

fn gone(store: Store) -> AnyView {
    let leave = move |_| store.write(|saves| saves.open_profile(&saves.profile_ids()[0]));
    live(move || {
        store.read(Saves::is_profile_gone).then(|| {
            view! {
                <div class="notice">
                    <p role="alert">
                        "This profile was deleted in another tab, and can be recovered under Your data. "
                        "An edit here starts a new one."
                    </p>
                    <button on:click=leave>"Open another profile"</button>
                </div>
            }
        })
    })
}

fn set_aside(store: Store) -> AnyView {
    let unseen = Memo::new(move |_| {
        let seen = store.settings().read().kept_seen;
        let is_news = |kept: &KeptCopy| {
            matches!(kept.reason, KeptReason::SetAside | KeptReason::Overtaken) && kept.time > seen
        };
        store
            .read(Saves::kept_copies)
            .into_iter()
            .filter(is_news)
            .min_by(|a, b| a.time.total_cmp(&b.time))
    });
    live(move || {
        let kept = unseen.get()?;
        let what = format!("The save of {}", store.read(|saves| saves.origin(&kept)));
        let error = kept.summary().and_then(Result::err);
        let message = match (kept.reason, error) {
            (KeptReason::Overtaken, _) => {
                "Another tab saved over changes that this one could not save.".into()
            }
            (_, Some(error)) => format!("{what} could not be read: {error}."),
            (_, None) => format!("{what} could not be read."),
        };
        let time = kept.time;
        Some(view! {
            <div class="notice">
                <p role="alert">{message} " It is set aside untouched, under Your data."</p>
                <button on:click=move |_| download_kept(&kept)>"Download the save"</button>
                <button on:click=move |_| store.change_settings(|s| s.kept_seen = time)>"Dismiss"</button>
            </div>
        })
    })
}

/// Of a copy that was all that was left of a save. Your data lists the others.
fn removed(store: Store) -> AnyView {
    let message = Memo::new(move |_| {
        store.read(|saves| {
            let removed = saves.removed_copies();
            let last_copies = removed.iter().filter(|kept| !kept.reason.is_routine());
            let names = Vec::from_iter(last_copies.map(|kept| describe(saves, kept)));
            (!names.is_empty())
                .then(|| format!("Removed from Kept copies to make room: {}.", names.join("; ")))
        })
    });
    live(move || {
        let message = message.get()?;
        Some(view! {
            <div class="notice">
                <p role="alert">{message} " An earlier backup may still hold it."</p>
                <button on:click=move |_| store.write(Saves::forget_removed_copies)>"Dismiss"</button>
            </div>
        })
    })
}

fn reminder(store: Store) -> AnyView {
    let router = Router::current();
    let is_due = Memo::new(move |_| {
        let settings = store.settings().read();
        settings.edits_since_backup
            >= settings.edits_when_reminded.saturating_add(EDITS_BEFORE_A_REMINDER)
    });
    // It appears only when a page opens: mid-page it would push a button from under a finger.
    let came_due = Memo::new_with_compare(
        move |_| {
            drop(router.page.read());
            is_due.get_untracked()
        },
        |_, _| true,
    );
    let later = move |_| store.change_settings(|s| s.edits_when_reminded = s.edits_since_backup);
    live(move || {
        let since = match store.settings().read_untracked().last_backup {
            Some(_) => "You have made many changes since your last backup.",
            None => "You have made many changes, and no backup.",
        };
        let risk = match is_ios_browser() {
            true => " Safari deletes a site's data after a week without a visit.",
            false => " Clearing this browser's data would lose them.",
        };
        (came_due.get() && is_due.get() && store.read(Saves::storage_error).is_none()).then(|| {
            view! {
                <div class="notice done" role="status">
                    <p>{since} {risk}</p>
                    {backup_button()}
                    <button on:click=later>"Later"</button>
                </div>
            }
        })
    })
}
