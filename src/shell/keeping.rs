//! Keeping the player's data safe: saying when it is not, and getting it backed up.

use js_sys::Reflect;
use leptos::{ev, prelude::*};
use wasm_bindgen_futures::JsFuture;

use super::{Router, Toasts};
use crate::{
    store::{Fault, Kept, Saves, Why},
    widgets::{day_stamp, download, live},
};

/// Edits since the last backup or reminder.
const REAL_WORK: u32 = 20;

pub fn back_up(saves: Saves, toasts: Toasts) {
    download(&format!("towerwright-backup-{}.json", day_stamp()), &saves.back_up());
    toasts.report(Ok(()), "Backed up to your downloads.");
}

pub fn backup_button() -> AnyView {
    let (saves, toasts) = (Saves::current(), Toasts::current());
    view! { <button class="primary" on:click=move |_| back_up(saves, toasts)>"Back up now"</button> }
        .into_any()
}

pub fn download_kept(kept: &Kept) {
    download("towerwright-save.json", &kept.text);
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
    let saves = Saves::current();
    let edits = Memo::new(move |_| saves.settings.value().read().edits_since_backup);
    window_event_listener(ev::beforeunload, move |event| {
        if untrack(|| saves.has_unsaved_work() && edits.get() > 0) {
            event.prevent_default();
        }
    });
    // Firefox asks the player, who should have something to lose by then.
    let has_edited =
        Memo::new(move |had: Option<&bool>| had == Some(&true) || saves.undoable().is_some());
    Effect::new(move || {
        if has_edited.get() {
            leptos::task::spawn_local(async { _ = persistence(true).await });
        }
    });
    [unsaved(saves), gone(saves), set_aside(saves), reminder(saves)].into_any()
}

fn unsaved(saves: Saves) -> AnyView {
    live(move || {
        let message = match saves.fault()? {
            Fault::Blocked => {
                "This browser blocks storage, so what you enter will be gone when you close the tab. \
                 Back it up to a file before you do."
            }
            Fault::Full => {
                "This browser's storage is full, so your latest changes are not saved. Back them up, \
                 and then delete a kept copy, or a profile and its copy, under Your data."
            }
        };
        Some(view! { <div class="notice"><p role="alert">{message}</p> {backup_button()}</div> })
    })
}

fn gone(saves: Saves) -> AnyView {
    let leave = move |_| saves.open_profile(&untrack(|| saves.profile_ids())[0]);
    live(move || {
        saves.is_profile_gone().then(|| {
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

fn set_aside(saves: Saves) -> AnyView {
    let unseen = Memo::new(move |_| {
        let seen = saves.settings.value().read().kept_seen;
        let is_news =
            |kept: &Kept| matches!(kept.why, Why::SetAside | Why::Overtaken) && kept.time > seen;
        saves.kept().into_iter().filter(is_news).min_by(|a, b| a.time.total_cmp(&b.time))
    });
    live(move || {
        let kept = unseen.get()?;
        let game = saves.game_at(&kept.from);
        let what = format!("The save of {}", saves.origin(&kept));
        let flaw = game.and_then(|game| (game.summary)(&kept.text).err());
        let message = match (kept.why, flaw) {
            (Why::Overtaken, _) => {
                "Another tab saved over changes that this one could not save.".into()
            }
            (_, Some(flaw)) => format!("{what} could not be read: {flaw}."),
            (_, None) => format!("{what} could not be read."),
        };
        let time = kept.time;
        Some(view! {
            <div class="notice">
                <p role="alert">{message} " It is set aside untouched, under Your data."</p>
                <button on:click=move |_| download_kept(&kept)>"Download the save"</button>
                <button on:click=move |_| saves.settings.change(|s| s.kept_seen = time)>"Dismiss"</button>
            </div>
        })
    })
}

fn reminder(saves: Saves) -> AnyView {
    let router = Router::current();
    let is_due = Memo::new(move |_| {
        let settings = saves.settings.value().read();
        settings.edits_since_backup >= settings.edits_when_reminded.saturating_add(REAL_WORK)
    });
    // It comes with a page and never under a finger, as it moves everything down.
    let came_due = Memo::new_with_compare(
        move |_| {
            drop(router.route.read());
            is_due.get_untracked()
        },
        |_, _| true,
    );
    let later = move |_| saves.settings.change(|s| s.edits_when_reminded = s.edits_since_backup);
    live(move || {
        let since = match saves.settings.value().read_untracked().last_backup {
            Some(_) => "You have made many changes since your last backup.",
            None => "You have made many changes, and no backup.",
        };
        let risk = match is_ios_browser() {
            true => " Safari deletes a site's data after a week without a visit.",
            false => " Clearing this browser's data would lose them.",
        };
        (came_due.get() && is_due.get() && saves.fault().is_none()).then(|| {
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
