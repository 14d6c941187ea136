//! The plain controls of inputs that are no amounts.

use leptos::prelude::*;
use towerwright_engine::Named;

use super::{Param, param::Value};
use crate::{Checkbox, Choice, Select};

/// `on_pick` takes a slug, or nothing for `none`.
pub fn named_select<T: Named>(
    label: &str,
    none: Option<&str>,
    among: &[T],
    value: Signal<String>,
    on_pick: Callback<(String,)>,
) -> AnyView {
    let none = none.map(|none| Choice::new("", none));
    let choices: Vec<_> =
        none.into_iter().chain(among.iter().copied().map(Choice::named)).collect();
    view! { <Select label value choices on_pick /> }.into_any()
}

impl Param<bool> {
    pub fn checkbox(self, label: &'static str) -> AnyView {
        view! { <div><Checkbox label checked=self.value on_toggle=move |is| self.set(is) /></div> }
            .into_any()
    }
}

impl<T: Named + Value> Param<T> {
    pub fn select(self, label: &str) -> AnyView {
        let on_pick =
            move |slug: String| T::read(&slug).into_iter().for_each(|choice| self.set(choice));
        named_select(label, None, T::all(), self.text(), on_pick.into())
    }
}

impl<T: Named + Value> Param<Option<T>> {
    pub fn select_or(self, label: &str, none: &str) -> AnyView {
        let on_pick = move |slug: String| self.set(T::read(&slug).ok());
        named_select(label, Some(none), T::all(), self.text(), on_pick.into())
    }
}

impl<T: Named + Value> Param<Vec<T>> {
    /// One for each of `among`. The list keeps the order of [`Named::all`].
    pub fn checkboxes(self, among: &[T]) -> Vec<AnyView> {
        let checkbox = |&choice: &T| {
            let checked = Signal::derive(move || self.value.read().contains(&choice));
            let on_toggle = move |is_on: bool| {
                let is_listed = |other: &T| {
                    if *other == choice {
                        is_on
                    } else {
                        self.value.read_untracked().contains(other)
                    }
                };
                self.set(T::all().iter().copied().filter(is_listed).collect());
            };
            view! { <div><Checkbox label=choice.name() checked on_toggle /></div> }.into_any()
        };
        among.iter().map(checkbox).collect()
    }
}
