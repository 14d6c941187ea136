//! Taking an answer elsewhere: as a link, or as text for a chat.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    address::Address,
    later,
    link::{self, LONGEST_ADDRESS},
};
use crate::widgets::Copier;

/// Discord's limit for one message.
const LONGEST_MESSAGE: usize = 2_000;

/// An address, and the record to pack into it.
pub type Portable = (Address, Option<String>);
type Lines = Callback<(), Vec<String>>;

/// `inputs` changes with the answer, and `address` must give the same answer on any device. `more` is for a page with no answer to copy.
pub fn share_bar(inputs: Memo<()>, address: Callback<(), Portable>, more: Lines) -> AnyView {
    later!(later_share, |(inputs, address, more)| bar(inputs, address, more),
        (inputs, address, more) => (Memo<()>, Callback<(), Portable>, Lines))
}

fn bar(inputs: Memo<()>, address: Callback<(), Portable>, more: Lines) -> AnyView {
    let copier = Copier::new(inputs);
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
        let text = message(untrack(|| more.run(())));
        match format!("{text}\n<{}>", untrack(link)) {
            whole if whole.len() <= LONGEST_MESSAGE => copier.offer(whole, "Text", ""),
            _ => copier.offer(
                text,
                "Text",
                "The link is left out, as it would not fit in one message.",
            ),
        }
    };
    view! {
        <div class="share">
            <div class="row tight">
                <button class="small" on:click=share>"Share"</button>
                <button class="small" on:click=as_text>"Copy as text"</button>
                {copier.status()}
            </div>
            {copier.field("What was copied")}
        </div>
    }
    .into_any()
}

/// The page's answers, figures and doubts as it shows them, in Discord's Markdown.
fn message(more: Vec<String>) -> String {
    let texts = |selector: &str, between: &str| -> Vec<String> {
        let found = document().query_selector_all(selector).expect("a valid selector");
        let elements =
            (0..found.length()).filter_map(|at| found.get(at)?.dyn_into::<HtmlElement>().ok());
        let text =
            |element: HtmlElement| element.inner_text().lines().collect::<Vec<_>>().join(between);
        let mut texts = Vec::new();
        for text in elements.map(text).filter(|text| !text.is_empty()) {
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        texts
    };
    let mut lines = vec![format!("**{}**", document().title())];
    lines.extend(texts("main .answer", " ").iter().map(|answer| plain(answer)));
    let items = texts("main .figure", ": ").into_iter().chain(texts("main [data-copied]", " · "));
    lines.extend(items.chain(more).map(|item| format!("- {}", plain(&item))));
    let doubts = texts("main .caveat", " ");
    lines.extend(
        (!doubts.is_empty())
            .then(|| format!("Rests on: {}", plain(&doubts.join("; ").replace(".;", ";")))),
    );
    lines.join("\n")
}

/// A player's names must not turn into formatting or mentions.
fn plain(text: &str) -> String {
    let escaped = |c: char| "\\*_~`|<@".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}
