//! A quick search for items, with a button for each tier.

use leptos::{ev, prelude::*};
use towerwright_engine::{Named, tpt2::factory::Item};
use towerwright_kit::{Input, SearchField, live};

const MAX_KINDS: usize = 5;

#[derive(Clone, Copy)]
pub struct Picker {
    pub label: &'static str,
    pub example: &'static str,
    pub offers: fn(Item) -> bool,
}

impl Picker {
    pub const fn of_any(label: &'static str) -> Self {
        Self { label, example: "t3 motor, chip…", offers: |_| true }
    }

    /// The matches stay open after a press, so that several tiers take a tap each. Enter takes the first.
    pub fn view(self, chosen: Signal<Vec<Item>>, on_pick: Callback<Item>) -> AnyView {
        let typed = RwSignal::new(String::new());
        let found = Memo::new(move |_| {
            let mut found = Some(typed.get())
                .filter(|text| !text.trim().is_empty())
                .map(|text| Item::search(&text))?;
            found.retain(|item| (self.offers)(*item));
            Some(found)
        });
        let button = move |&item: &Item| {
            let pressed = move || chosen.read().contains(&item).to_string();
            let text = if item.name() == item.kind() {
                "Pick".to_owned()
            } else {
                format!("T{}", item.tier())
            };
            let label = if item.name().starts_with(&text) {
                item.name().to_owned()
            } else {
                format!("{text} {}", item.name())
            };
            view! {
                <button type="button" class="small" aria-label=label aria-pressed=pressed on:click=move |_| on_pick.run(item)>
                    {text}
                </button>
            }
        };
        let matches = move || {
            let found = found.get()?;
            let kinds: Vec<&[Item]> = found.chunk_by(|a, b| a.id() == b.id()).collect();
            let row = |items: &&[Item]| {
                let name = if let [only] = items { only.name() } else { items[0].kind() };
                view! { <li><span class="grow">{name}</span> <div class="row tight">{items.iter().map(button).collect_view()}</div></li> }
            };
            let status = match kinds.len() {
                0 => "No item matches that.".to_owned(),
                all if all > MAX_KINDS => {
                    format!("{} more. Keep typing to see them.", all - MAX_KINDS)
                }
                _ => String::new(),
            };
            Some(view! {
                <ul class="rows factory-matches">{kinds.iter().take(MAX_KINDS).map(row).collect_view()}</ul>
                <p class="muted" role="status">{status}</p>
            })
        };
        let take_first = move |event: ev::SubmitEvent| {
            event.prevent_default();
            let Some(first) = found.get_untracked().and_then(|found| found.first().copied()) else {
                return;
            };
            if !chosen.read_untracked().contains(&first) {
                on_pick.run(first);
            }
            typed.set(String::new());
        };
        view! {
            <form on:submit=take_first>
                <SearchField label=self.label example=self.example value=typed on_input=move |text| typed.set(text) />
                {live(matches)}
            </form>
        }
        .into_any()
    }
}

/// Shows the one item that a question is about, and changes it.
pub fn item_field(label: &'static str, item: Input<Item>) -> AnyView {
    let chosen = Signal::derive(move || vec![item.get()]);
    let picker = Picker::of_any(label).view(chosen, Callback::new(move |new| item.set(new)));
    view! { <p><b>{live(move || item.get().name())}</b></p> {picker} }.into_any()
}
