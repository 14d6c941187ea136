//! Controls that pick one of a few things.

use leptos::prelude::*;
use towerwright_engine::Named;

use super::{fresh_id, live, while_alive};

#[derive(Clone, PartialEq)]
pub struct Choice {
    value: String,
    label: String,
    group: Option<String>,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Self {
        Self { value: value.to_string(), label: label.into(), group: None }
    }

    pub fn named(choice: impl Named) -> Self {
        Self::new(choice.slug(), choice.name())
    }

    /// Neighbours in one group share a heading.
    pub fn in_group(self, group: impl Into<String>) -> Self {
        Self { group: Some(group.into()), ..self }
    }
}

/// Always shows `value`: a pick that does not change it springs back.
#[component]
pub fn Select(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choices: Signal<Vec<Choice>>,
    #[prop(into)] on_pick: Callback<(String,)>,
    /// For screen readers only.
    #[prop(optional)]
    hide_label: bool,
    /// The name of the fact that it edits.
    #[prop(optional_no_strip)]
    fact: Option<String>,
) -> impl IntoView {
    let id = fresh_id();
    let choices = Memo::new(move |_| choices.get());
    let picked = Trigger::new();
    let option = move |choice: &Choice| {
        let option_value = choice.value.clone();
        let selected = move || {
            picked.track();
            *value.read() == option_value
        };
        view! {
            <option value=choice.value.clone() prop:selected=selected>
                {choice.label.clone()}
            </option>
        }
    };
    let group = move |members: &[Choice]| {
        let options = members.iter().map(option).collect_view();
        match members[0].group.clone() {
            Some(heading) => view! { <optgroup label=heading>{options}</optgroup> }.into_any(),
            None => options.into_any(),
        }
    };
    let on_change = move |event| {
        picked.notify();
        on_pick.run((event_target_value(&event),));
    };
    view! {
        <div class="field">
            <label for=id.clone() class:unseen=hide_label>
                {live(move || label.get())}
            </label>
            <select id=id data-fact=fact on:change=while_alive(on_change)>
                {live(move || {
                    choices.read().chunk_by(|a, b| a.group == b.group).map(group).collect_view()
                })}
            </select>
        </div>
    }
}

#[component]
pub fn NamedSelect<T: Named + Send + Sync>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<T>,
    on_pick: impl Fn(T) + Send + Sync + 'static,
    /// All of them, if not given. The current value is always listed.
    #[prop(optional, into)]
    among: Option<Signal<Vec<T>>>,
    /// The name of the fact that it edits.
    #[prop(optional_no_strip)]
    fact: Option<String>,
) -> impl IntoView {
    let choices = Signal::derive(move || {
        let among = among.map(|among| among.get());
        let listed =
            |one: &T| *one == value.get() || among.as_ref().is_none_or(|a| a.contains(one));
        T::all().iter().copied().filter(listed).map(Choice::named).collect()
    });
    let slug = Signal::derive(move || value.get().slug().to_owned());
    let on_pick = move |slug: String| T::read(&slug).into_iter().for_each(&on_pick);
    view! { <Select label value=slug choices on_pick fact /> }
}

/// A row of buttons, of which one is pressed.
#[component]
pub fn Segments(
    label: &'static str,
    choices: Vec<&'static str>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_pick: Callback<(usize,)>,
) -> impl IntoView {
    let button = |(at, text)| {
        let pressed = move || (chosen.get() == at).to_string();
        view! {
            <button aria-pressed=pressed on:click=move |_| on_pick.run((at,))>
                {text}
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            {choices.into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}

/// Always shows `checked`: a tick that does not change it springs back.
#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<(bool,)>,
    /// The name of the fact that it edits.
    #[prop(optional_no_strip)]
    fact: Option<String>,
) -> impl IntoView {
    let toggled = Trigger::new();
    let checked = move || {
        toggled.track();
        checked.get()
    };
    let on_change = move |event| {
        toggled.notify();
        on_toggle.run((event_target_checked(&event),));
    };
    view! {
        <label class="checkbox">
            <input type="checkbox" data-fact=fact prop:checked=checked on:change=while_alive(on_change) />
            {label}
        </label>
    }
}

/// A select and a button, since a closed select changes with every key that is typed in it.
#[component]
pub fn Adder(
    label: &'static str,
    choices: Signal<Vec<Choice>>,
    #[prop(into)] on_add: Callback<(String,)>,
) -> impl IntoView {
    let picked = RwSignal::new(String::new());
    let is_offered = move |value: &String| choices.read().iter().any(|one| one.value == *value);
    let chosen = Memo::new(move |_| Some(picked.get()).filter(is_offered));
    let choices =
        Signal::derive(move || [vec![Choice::new("", "Choose…")], choices.get()].concat());
    let add = move |_| {
        chosen.get_untracked().into_iter().for_each(|value| on_add.run((value,)));
        picked.set(String::new());
    };
    view! {
        <div class="adder">
            <Select
                label
                value=Signal::derive(move || chosen.get().unwrap_or_default())
                choices
                on_pick=move |value| picked.set(value)
            />
            <button
                aria-label=format!("{label}: add")
                class:primary=move || chosen.read().is_some()
                disabled=move || chosen.read().is_none()
                on:click=add
            >
                "Add"
            </button>
        </div>
    }
}

/// Any number of choices, each shown as a chip that removes it.
#[component]
pub fn Chips<T: Named + Send + Sync>(
    label: &'static str,
    /// As in "Remove X from …".
    from: &'static str,
    #[prop(into)] chosen: Signal<Vec<T>>,
    among: Signal<Vec<T>>,
    choice: impl Fn(T) -> Choice + Copy + Send + Sync + 'static,
    on_change: impl Fn(Vec<T>) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let is_free = move |one: &T| !chosen.read().contains(one);
    let choices =
        Signal::derive(move || among.get().into_iter().filter(is_free).map(choice).collect());
    let add = move |slug: String| {
        on_change(chosen.get_untracked().into_iter().chain(T::read(&slug)).collect())
    };
    let chip = move |one: T| {
        let name = choice(one).label;
        let remove = move |_| {
            on_change(chosen.get_untracked().into_iter().filter(|other| *other != one).collect())
        };
        view! {
            <button class="small" aria-label=format!("Remove {name} from {from}") on:click=remove>
                {format!("{name} ×")}
            </button>
        }
    };
    view! {
        <Adder label choices on_add=add />
        <div class="row tight chips">
            {live(move || chosen.get().into_iter().map(chip).collect_view())}
        </div>
    }
}
