//! Taking an answer elsewhere: as a link, as text for a chat, or as a picture.

mod drawing;
mod picture;
mod text;

use std::sync::Arc;

use leptos::prelude::*;
use picture::picture_button;
pub use picture::{Emblem, Picture};
use towerwright_store::{
    Address,
    link::{self, LONGEST_ADDRESS},
};

use crate::{Copier, Mentions, Router, Store, answer::Content, line_icon};

/// Discord's limit for one message.
const LONGEST_MESSAGE: usize = 2_000;

const LINK: &str = "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2";
const TEXT: &str = "M5 6h14M5 12h14M5 18h8";
const BRANCH: &str = "M7 3v18M7 15c0-5 10-3 10-9M14 8l3-3 3 3";

/// An address, and the record to pack into it.
pub type Portable = (Address, Option<String>);

/// `inputs` changes with the answer, and `address` must give the same answer on any device.
pub(crate) fn share_bar(
    inputs: Memo<()>,
    address: Callback<(), Portable>,
    answer: Signal<Arc<Content>>,
) -> AnyView {
    let (copier, mentions) = (Copier::new(inputs), expect_context::<Mentions>());
    let (store, router) = (Store::current(), Router::current());
    let link = move || {
        let page = location().href().unwrap_or_default();
        let (mut address, record) = address.run(());
        address.set(link::ACCOUNT, record.as_deref().map(link::pack));
        format!("{}{address}", page.split('#').next().unwrap_or_default())
    };
    let share = move |_| match untrack(link) {
        link if link.len() > LONGEST_ADDRESS => {
            copier
                .refuse("This account is too large for a link. Send a backup file from Your data.");
        }
        link if link.len() > LONGEST_MESSAGE => {
            copier.offer(
                link,
                "Link",
                "It holds your account, so a chat may attach it as a text file. Its text opens under Your data.",
            );
        }
        link => copier.offer(link, "Link", "It gives this answer on any device."),
    };
    let as_text = move |_| {
        let (link, title) = (format!("\n<{}>", untrack(link)), router.full_title());
        let [long, short] = untrack(|| text::messages(&title, &answer.get(), mentions));
        match [long, short.clone()]
            .into_iter()
            .find(|text| text.len() + link.len() <= LONGEST_MESSAGE)
        {
            Some(text) => copier.offer(format!("{text}{link}"), "Text", ""),
            None => copier.offer(
                short,
                "Text",
                "The link is left out, as it would not fit in one message.",
            ),
        }
    };
    let picture = move || Picture::of_answer(router.full_title(), &answer.get(), mentions);
    // Dimmed rather than removed, so that nothing moves and the focus stays.
    let is_draft = move || store.origin.get().is_some().to_string();
    view! {
        <div class="share">
            <div class="share-buttons">
                <button on:click=share>{line_icon(LINK)} "Share"</button>
                <button on:click=as_text>{line_icon(TEXT)} "Copy as text"</button>
                {picture_button(picture)}
                <button aria-disabled=is_draft on:click=move |_| router.try_changes()>{line_icon(BRANCH)} "Try changes"</button>
            </div>
            {copier.status()}
            {copier.field("What was copied")}
        </div>
    }
    .into_any()
}

/// For something that has no address of its own, such as a module.
pub fn share_card(picture: impl Fn() -> Picture + Clone + Send + Sync + 'static) -> AnyView {
    let (copier, shown) = (Copier::new(Memo::new(|_| ())), picture.clone());
    let as_text = move |_| copier.offer(text::of_picture(&shown()), "Text", "");
    view! {
        <div class="share">
            <div class="share-buttons alone">
                <button on:click=as_text>{line_icon(TEXT)} "Copy as text"</button>
                {picture_button(picture)}
            </div>
            {copier.status()}
            {copier.field("What was copied")}
        </div>
    }
    .into_any()
}
