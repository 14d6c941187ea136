//! What keeping a draft would change, and the choice of which changes to take.

use std::collections::BTreeMap;

use leptos::{ev, html, prelude::*};
use towerwright_engine::amount::counted;
use towerwright_kit::{Checkbox, Fold, LastError, Store, Toasts, changes_table, error_alert, live};
use towerwright_store::{Offer, Origin, Saves};

/// An offer with more changes starts folded.
const FEW_CHANGES: usize = 6;

/// The offers that the player has ticked or unticked, by game, part and source.
type Choices = RwSignal<BTreeMap<(&'static str, &'static str, bool), bool>>;

fn key(offer: &Offer) -> (&'static str, &'static str, bool) {
    (offer.game, offer.part, offer.is_from_link)
}

fn is_chosen(choices: Choices, offer: &Offer) -> bool {
    choices.read().get(&key(offer)).copied().unwrap_or(offer.is_suggested)
}

pub(super) fn dialog(is_open: RwSignal<bool>) -> AnyView {
    let (store, toasts, error) = (Store::current(), Toasts::current(), LastError::default());
    let offers = Memo::new(move |_| store.read(Saves::draft_offers));
    let choices = Choices::default();
    let chosen = Memo::new(move |_| {
        Vec::from_iter(offers.get().into_iter().flatten().filter(|offer| is_chosen(choices, offer)))
    });
    let keep = move |_| match store.write(|saves| saves.keep_draft(&chosen.get())) {
        Ok(()) => toasts.done("Kept the changes"),
        Err(refusal) => error.set(refusal),
    };
    let keep_as_profile = move |_| match store.write(Saves::keep_draft_as_profile) {
        Ok(name) => toasts.done(&format!("Added the profile {name}")),
        Err(refusal) => error.set(refusal),
    };
    let list = move || match offers.get() {
        Err(error) => error_alert(error),
        Ok(offers) if offers.is_empty() => {
            view! { <p>"Nothing here would change your profile."</p> }.into_any()
        }
        Ok(offers) => {
            let origin = store.read_untracked(|saves| saves.draft().map(|draft| draft.origin()));
            offer_list(&offers, choices, origin == Some(Origin::Sample))
        }
    };
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
    let close = move |_| dialog.get_untracked().into_iter().for_each(|dialog| dialog.close());
    let profile =
        store.read_untracked(Saves::name_among_several).unwrap_or("your profile".to_owned());
    view! {
        <dialog class="keep" node_ref=dialog aria-labelledby="keep-title" on:close=move |_: ev::Event| _ = is_open.try_set(false)>
            <h2 id="keep-title">{format!("What to keep in {profile}")}</h2>
            <div class="offers">{live(list)}</div>
            {error.view()}
            <div class="row tight">
                <button class="primary" disabled=move || chosen.read().is_empty() on:click=keep>"Keep these changes"</button>
                <button on:click=keep_as_profile>"Keep as a new profile"</button>
                <button on:click=close>"Cancel"</button>
            </div>
        </dialog>
    }
    .into_any()
}

fn offer_list(offers: &[Offer], choices: Choices, is_sample: bool) -> AnyView {
    let has_link = offers.iter().any(|offer| offer.is_from_link);
    let has_games = offers.iter().any(|offer| offer.game != offers[0].game);
    let row = |offer: &Offer| {
        let source = match (offer.is_from_link, has_link) {
            (true, _) if is_sample => " from the sample",
            (true, _) => " from the link",
            (false, true) => ": your edits",
            (false, false) => "",
        };
        let game = if has_games { format!(" ({})", offer.game) } else { String::new() };
        offer_row(format!("{}{source}{game}", offer.part), offer.clone(), choices)
    };
    let warning = offers.iter().any(|offer| !offer.is_suggested).then(|| {
        view! { <p class="muted">"What describes someone else's game starts unticked. Tick it only if it is true of yours."</p> }
    });
    // Those that start ticked come first.
    let (suggested, others): (Vec<_>, Vec<_>) = offers.iter().partition(|offer| offer.is_suggested);
    (warning, suggested.into_iter().chain(others).map(row).collect_view()).into_any()
}

fn offer_row(label: String, offer: Offer, choices: Choices) -> AnyView {
    let (count, title, key) = (offer.changes.len(), label.clone(), key(&offer));
    let starts_open = offer.is_suggested && count <= FEW_CHANGES;
    let summary = counted(count as u64, "change", "changes").into_any();
    let changes = offer.changes.clone();
    let table = (count > 0).then(|| {
        view! { <Fold class="explanation" summary starts_open>{changes_table(&title, changes.clone())}</Fold> }
    });
    let checked = Signal::derive(move || is_chosen(choices, &offer));
    view! {
        <div class="offer">
            <Checkbox label checked on_toggle=move |is_on| _ = choices.write().insert(key, is_on) />
            {table}
        </div>
    }
    .into_any()
}
