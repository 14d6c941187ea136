use leptos::prelude::*;
use towerwright_engine::amount::{Limits, Suffixes};

use super::{Message, fresh_id, live};

/// Past this, players type suffixes, which a number pad lacks.
const NEEDS_LETTERS: f64 = 1e10;

/// What the player has typed, while it is theirs to see.
#[derive(Clone, PartialEq)]
struct Typed {
    text: String,
    error: Option<Message>,
    /// The value that goes with this text. Any other came from elsewhere, and replaces the text.
    value: Option<f64>,
    /// The value before the typing began.
    before: Option<f64>,
}

/// Reads amounts as players type them. Text that it cannot accept gets a message, and leaves the value
/// as it was before the typing began: `150` must not stand as the `15` that it passed through.
#[component]
pub fn AmountField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<Option<f64>>,
    #[prop(into)] limits: Signal<Limits>,
    suffixes: &'static Suffixes,
    /// May refuse an amount, with a message.
    on_amount: Callback<f64, Result<(), Message>>,
    /// Makes the field optional.
    #[prop(optional_no_strip)]
    on_empty: Option<Callback<()>>,
    #[prop(optional, into)] hint: MaybeProp<String>,
) -> impl IntoView {
    let id = fresh_id();
    let note = format!("{id}-note");
    let typed = RwSignal::new(None::<Typed>);
    let current = Memo::new(move |_| typed.get().filter(|typed| typed.value == value.get()));
    let error = move || current.get()?.error;
    let text = Memo::new(move |_| match current.get() {
        Some(typed) => typed.text,
        None => value.get().map(|value| shown(suffixes, value)).unwrap_or_default(),
    });
    Effect::new(move || {
        if current.read().is_none() && typed.read_untracked().is_some() {
            typed.set(None);
        }
    });
    let set = move |amount: Option<f64>| match amount {
        Some(amount) => on_amount.run(amount),
        None => {
            on_empty.inspect(|on_empty| on_empty.run(()));
            Ok(())
        }
    };
    let on_input = move |event| {
        let text = event_target_value(&event);
        let before = current.get_untracked().map_or(value.get_untracked(), |typed| typed.before);
        let outcome = match on_empty.is_some() && text.trim().is_empty() {
            true => set(None),
            false => suffixes
                .read(&text, limits.get_untracked())
                .map_err(Message::from)
                .and_then(|amount| set(Some(amount))),
        };
        if outcome.is_err() && value.get_untracked() != before {
            // It was accepted once, so it is not refused now.
            let _ = set(before);
        }
        typed.set(Some(Typed { text, error: outcome.err(), value: value.get_untracked(), before }));
    };
    let keyboard = move || match limits.get() {
        limits if limits.max() >= NEEDS_LETTERS || limits.min() < 0.0 => "text",
        limits if limits.is_whole() => "numeric",
        _ => "decimal",
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type="text"
                inputmode=keyboard
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                placeholder=on_empty.map(|_| "optional")
                aria-describedby=note.clone()
                aria-invalid=move || error().map(|_| "true")
                prop:value=text
                on:input=on_input
                on:blur=move |_| {
                    typed.try_update(|typed| typed.take_if(|typed| typed.error.is_none()));
                }
            />
            <div id=note>
                {live(move || match error() {
                    Some(error) => {
                        view! {
                            <p class="fault" role="alert">
                                {error.to_string()}
                            </p>
                        }
                            .into_any()
                    }
                    None => hint.get().map(|hint| view! { <p class="muted">{hint}</p> }).into_any(),
                })}
            </div>
        </div>
    }
}

/// A balance too long for the field is shown as the game shows it. The value keeps every digit.
fn shown(suffixes: &Suffixes, value: f64) -> String {
    if value < NEEDS_LETTERS { suffixes.exact(value) } else { suffixes.suffixed(value) }
}
