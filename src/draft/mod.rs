//! The bar of the open draft, and the offer of one that is waiting.

mod keep;

use leptos::prelude::*;
use towerwright_kit::{Router, Store, Toasts, live};
use towerwright_store::{Address, Draft, Origin, Saves};

use crate::pages::SITEMAP;

fn discard(store: Store, toasts: Toasts, draft: &Draft) {
    store.write(|saves| saves.discard_draft(draft));
    toasts.done("Discarded the draft");
}

/// Stands on every page while a draft is open.
pub fn bar() -> AnyView {
    let (store, router, toasts) = (Store::current(), Router::current(), Toasts::current());
    let open = Memo::new(move |_| store.read(|saves| saves.draft().cloned()));
    live(move || {
        let draft = open.get()?;
        let what = match draft.origin() {
            Origin::Trial => "You are trying changes.",
            Origin::Link => "You are trying a link's changes.",
            Origin::Shared => "This is a shared link.",
            Origin::Sample => "This is a made-up sample.",
            Origin::Unsaved => "These changes were never saved.",
        };
        // A sample is of one game, and the others are still the player's own.
        let game = SITEMAP
            .page_at(&Address::parse(draft.address()).path)
            .and_then(|page| SITEMAP.game_of(page));
        let elsewhere = game.filter(|game| {
            draft.origin() == Origin::Sample
                && router
                    .page
                    .get()
                    .and_then(|page| SITEMAP.game_of(page))
                    .is_some_and(|open| open != *game)
        });
        let what = elsewhere
            .map_or(what.to_owned(), |game| format!("A sample of {} is open.", game.nickname));
        let is_keeping = RwSignal::new(false);
        Some(view! {
            <div class="draft-bar" role="region" aria-label="Draft">
                <p><b>{what}</b> " " <span>"Your profile is untouched."</span></p>
                <button class="small primary" on:click=move |_| is_keeping.set(true)>"Keep"</button>
                <button class="small" on:click=move |_| discard(store, toasts, &draft)>"Discard"</button>
            </div>
            <Show when=move || is_keeping.get()>{keep::dialog(is_keeping)}</Show>
        })
    })
}

/// The newest draft that was edited and then left.
pub fn offer() -> AnyView {
    let (store, router, toasts) = (Store::current(), Router::current(), Toasts::current());
    let waiting = Memo::new(move |_| store.read(Saves::waiting_drafts));
    live(move || {
        let (draft, others) =
            waiting.read().split_last().map(|(last, rest)| (last.clone(), rest.len()))?;
        let page = SITEMAP.page_at(&Address::parse(draft.address()).path);
        let place = page.map(|page| format!(" on {}", page.title)).unwrap_or_default();
        let what = match draft.origin() {
            Origin::Unsaved => {
                format!("You left changes unsaved{place}, and they differ from your profile.")
            }
            Origin::Trial => format!("You were trying changes{place}."),
            Origin::Link | Origin::Shared => format!("You made changes to a link{place}."),
            Origin::Sample => "You made changes to the sample.".to_owned(),
        };
        let more = (others > 0).then(|| format!(" This is 1 of {} drafts.", others + 1));
        let draft = StoredValue::new(draft);
        let open = move |_| {
            store.write(|saves| saves.switch_to(Some(draft.get_value())));
            router.go_to(draft.read_value().address());
        };
        Some(view! {
            <div class="notice done" role="region" aria-label="Waiting draft">
                <p>{what} {more}</p>
                <button on:click=open>"Open the draft"</button>
                <button on:click=move |_| discard(store, toasts, &draft.get_value())>"Discard it"</button>
            </div>
        })
    })
}
