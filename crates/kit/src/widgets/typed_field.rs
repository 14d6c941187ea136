//! Fields that are read as the player types: for amounts, and for text.

use leptos::prelude::*;
use towerwright_engine::amount::{Limits, Suffixes};
use towerwright_store::Saves;

use super::{LastError, Message, fresh_id, live, while_alive};
use crate::{Store, inputs::Value};

/// Past this, players type suffixes, which a number pad lacks.
const NEEDS_LETTERS: f64 = 1e10;

/// Reads amounts as players type them.
#[component]
pub fn AmountField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<Option<f64>>,
    #[prop(into)] limits: Signal<Limits>,
    suffixes: &'static Suffixes,
    /// May refuse an amount, with a message. It gets `None` only if the field may be empty.
    on_amount: Callback<Option<f64>, Result<(), Message>>,
    #[prop(optional)] may_be_empty: bool,
    #[prop(optional, into)] hint: MaybeProp<String>,
    /// The name of the fact that it edits.
    #[prop(optional_no_strip)]
    fact: Option<String>,
    /// Says whether the field holds text that was not accepted.
    #[prop(optional)]
    is_invalid: Option<RwSignal<bool>>,
) -> impl IntoView {
    let read = move |text: String| match may_be_empty && text.trim().is_empty() {
        true => Ok(None),
        false => Ok(Some(suffixes.read(&text, limits.get())?)),
    };
    // A balance too long for the field is shown as the game shows it. The value keeps every digit.
    let shown = move || match value.get() {
        None => String::new(),
        Some(amount) if amount < NEEDS_LETTERS => suffixes.exact(amount),
        Some(amount) => suffixes.suffixed(amount),
    };
    let keyboard = move || match limits.get() {
        limits if limits.max() >= NEEDS_LETTERS || limits.min() < 0.0 => "text",
        limits if limits.is_whole() => "numeric",
        _ => "decimal",
    };
    let typing = Typing::follow(value, Signal::derive(shown), Callback::new(read), on_amount);
    if let Some(is_invalid) = is_invalid {
        Effect::new(move || is_invalid.set(typing.error.read().is_some()));
    }
    typing.view(label, false, Signal::derive(keyboard), hint, fact)
}

/// A line of text, such as a name.
#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    /// May refuse a text, with a message.
    on_text: Callback<String, Result<(), Message>>,
    #[prop(optional, into)] hint: MaybeProp<String>,
    /// For screen readers only.
    #[prop(optional)]
    hide_label: bool,
    /// The name of the fact that it edits.
    #[prop(optional_no_strip)]
    fact: Option<String>,
) -> impl IntoView {
    Typing::follow(value, value, Callback::new(Ok), on_text).view(
        label,
        hide_label,
        "text".into(),
        hint,
        fact,
    )
}

/// What the player has typed, while it is theirs to see.
#[derive(Clone, PartialEq)]
struct Typed<T> {
    text: String,
    is_accepted: bool,
    /// The value that goes with this text. Any other came from elsewhere, and replaces the text.
    value: T,
    /// The value before the typing began.
    before: T,
    /// An undo replaces the text too.
    reversals: u64,
}

#[derive(Clone, Copy)]
struct Typing {
    text: Memo<String>,
    error: Memo<Option<Message>>,
    on_input: Callback<String>,
    on_blur: Callback<()>,
}

impl Typing {
    /// Text that cannot be accepted gets a message, and leaves the value as it was before the typing began:
    /// `150` must not stand as the `15` that it passed through. The text goes when its message does.
    fn follow<T: Value>(
        value: Signal<T>,
        shown: Signal<String>,
        read: Callback<String, Result<T, Message>>,
        set: Callback<T, Result<(), Message>>,
    ) -> Self {
        let (store, refusal) = (Store::current(), LastError::default());
        let typed = RwSignal::new(None::<Typed<T>>);
        let error_in =
            move |typed: &Typed<T>| read.run(typed.text.clone()).err().or_else(|| refusal.get());
        let current = Memo::new(move |_| {
            typed.get().filter(|typed| {
                typed.value == value.get()
                    && typed.reversals == store.reversals.get()
                    && (typed.is_accepted || error_in(typed).is_some())
            })
        });
        Effect::new(move || {
            if current.read().is_none() && typed.read_untracked().is_some() {
                typed.set(None);
            }
        });
        let on_input = move |text: String| {
            let before = current.get().map_or_else(|| value.get(), |typed| typed.before);
            let outcome = read.run(text.clone()).map(|new| set.run(new));
            let is_accepted = outcome == Ok(Ok(()));
            if !is_accepted && value.get() != before {
                // It was accepted once, so it is not refused now.
                let _ = set.run(before.clone());
            }
            refusal.report(outcome.unwrap_or(Ok(())));
            typed.set(Some(Typed {
                text,
                is_accepted,
                value: value.get(),
                before,
                reversals: store.reversals.get(),
            }));
        };
        let on_blur = move |()| {
            typed.update(|typed| drop(typed.take_if(|typed| typed.is_accepted)));
            store.write(Saves::end_typing);
        };
        Self {
            text: Memo::new(move |_| current.get().map_or_else(|| shown.get(), |typed| typed.text)),
            error: Memo::new(move |_| {
                current.get().filter(|typed| !typed.is_accepted).and_then(|typed| error_in(&typed))
            }),
            on_input: Callback::new(move |text| untrack(|| on_input(text))),
            on_blur: Callback::new(on_blur),
        }
    }

    fn view(
        self,
        label: Signal<String>,
        hide_label: bool,
        keyboard: Signal<&'static str>,

        hint: MaybeProp<String>,
        fact: Option<String>,
    ) -> AnyView {
        let Self { text, error, on_input, on_blur } = self;
        let id = fresh_id();
        let note = format!("{id}-note");
        let remark = move || match error.get() {
            Some(error) => {
                view! { <p class="fault" role="alert">{error.to_string()}</p> }.into_any()
            }
            None => hint.get().map(|hint| view! { <p class="muted">{hint}</p> }).into_any(),
        };
        view! {
            <div class="field">
                <label for=id.clone() class:unseen=hide_label>{live(move || label.get())}</label>
                <input
                    id=id
                    type="text"
                    inputmode=keyboard
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    data-fact=fact
                    aria-describedby=note.clone()
                    aria-invalid=move || error.get().map(|_| "true")
                    prop:value=text
                    on:input=while_alive(move |event| on_input.run(event_target_value(&event)))
                    on:blur=while_alive(move |_| on_blur.run(()))
                />
                <div id=note>{live(remark)}</div>
            </div>
        }
        .into_any()
    }
}
