//! Taking an answer elsewhere: as a link, or as text for a chat.

use leptos::prelude::*;
use towerwright_store::{
    Address,
    link::{self, LONGEST_ADDRESS},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{Copier, Router, Store};

/// Discord's limit for one message.
const LONGEST_MESSAGE: usize = 2_000;

/// An address, and the record to pack into it.
pub type Portable = (Address, Option<String>);
type Lines = Callback<(), Vec<String>>;

/// `inputs` changes with the answer, and `address` must give the same answer on any device. `more` is for a page with no answer to copy.
pub fn share_bar(inputs: Memo<()>, address: Callback<(), Portable>, more: Lines) -> AnyView {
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
                {try_changes_button()}
                {copier.status()}
            </div>
            {copier.field("What was copied")}
        </div>
    }
    .into_any()
}

/// Opens a draft, unless one is open.
pub fn try_changes_button() -> AnyView {
    let (store, router) = (Store::current(), Router::current());
    let is_open = move || store.origin.get().is_some();
    // Dimmed rather than removed, so that nothing moves and the focus stays.
    view! { <button class="small" aria-disabled=move || is_open().to_string() on:click=move |_| router.try_changes()>"Try changes"</button> }.into_any()
}

fn all(selector: &str) -> Vec<HtmlElement> {
    let found = document().query_selector_all(selector).expect("a valid selector");
    (0..found.length()).filter_map(|at| found.get(at)?.dyn_into().ok()).collect()
}

fn shown(element: &HtmlElement, between: &str) -> String {
    plain(
        &element
            .inner_text()
            .lines()
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(between),
    )
}

/// The page's answers, figures and caveats as it shows them, in Discord's Markdown. A secondary answer goes
/// under its panel's name, as several may each have a "Cost".
fn message(more: Vec<String>) -> String {
    let (mut lines, mut from) = (vec![format!("**{}**", document().title())], 0);
    for element in all("main .answer, main .figure, main [data-copied]") {
        let is = |selector| element.matches(selector).unwrap_or_default();
        let line = match (is(".answer"), is(".figure")) {
            (true, _) => shown(&element, " "),
            (_, true) => format!("- {}", shown(&element, ": ")),
            _ => format!("- {}", shown(&element, " · ")),
        };
        if matches!(&*line, "" | "- ") || lines[from..].contains(&line) {
            continue;
        }
        if is(".answer") && lines.len() > 1 {
            let panel = element.closest("section[aria-label]").ok().flatten();
            let name = panel.and_then(|panel| panel.get_attribute("aria-label"));
            from = lines.len();
            lines.extend(name.map(|name| format!("__{}__", plain(&name))));
        }
        lines.push(line);
    }
    lines.extend(more.iter().map(|item| format!("- {}", plain(item))));
    let mut caveats = Vec::new();
    for caveat in all("main .caveat").iter().map(|tag| shown(tag, " ")) {
        caveats.extend((!caveat.is_empty() && !caveats.contains(&caveat)).then_some(caveat));
    }
    lines.extend(
        (!caveats.is_empty())
            .then(|| format!("Rests on: {}", caveats.join("; ").replace(".;", ";"))),
    );
    lines.join("\n")
}

/// A player's names must not turn into formatting or mentions.
fn plain(text: &str) -> String {
    let escaped = |c: char| "\\*_~`|<@".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}
