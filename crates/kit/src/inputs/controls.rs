//! The plain controls of inputs.

use leptos::prelude::*;
use towerwright_engine::Named;

use super::{Amount, Input, Number, Value};
use crate::{AmountField, Checkbox, Choice, Select, TextField};

/// `on_pick` takes a slug, or nothing for `none`.
pub fn named_select<T: Named>(
    label: &str,
    none: Option<&str>,
    among: &[T],
    value: Signal<String>,
    on_pick: Callback<(String,)>,
) -> AnyView {
    let choices = named_choices(none, among);
    view! { <Select label=label.to_owned() value choices on_pick /> }.into_any()
}

fn named_choices<T: Named>(none: Option<&str>, among: &[T]) -> Vec<Choice> {
    let none = none.map(|none| Choice::new("", none));
    none.into_iter().chain(among.iter().copied().map(Choice::named)).collect()
}

impl<T: Number> Amount<T> {
    pub fn field(self) -> AnyView {
        self.hinted_field(MaybeProp::default())
    }

    pub fn hinted_field(self, hint: MaybeProp<String>) -> AnyView {
        let Self { label, limits, suffixes, .. } = self;
        let value = Signal::derive(move || self.get().into());
        let on_amount = Callback::new(move |amount: Option<f64>| {
            T::from_option(amount).map_or(Ok(()), |amount| self.type_in("", amount))
        });
        let (may_be_empty, fact) = (T::MAY_BE_EMPTY, self.fact_name());
        view! { <AmountField label value limits suffixes on_amount may_be_empty hint fact /> }
            .into_any()
    }
}

impl Input<String> {
    pub fn text_field(self) -> AnyView {
        let on_text = Callback::new(move |text| self.type_in("", text));
        view! { <TextField label=self.label value=self.value on_text fact=self.fact_name() /> }
            .into_any()
    }
}

impl Input<bool> {
    pub fn checkbox(self) -> AnyView {
        let (label, fact) = (self.label.get_untracked(), self.fact_name());
        view! { <div><Checkbox label checked=self.value on_toggle=move |is| self.set(is) fact /></div> }.into_any()
    }
}

impl<T: Value, L: Value> Input<T, L> {
    /// A choice's value is the text that an address would have for it.
    pub fn select_from(self, choices: Signal<Vec<Choice>>) -> AnyView {
        let on_pick =
            move |text: String| self.read.run(text).into_iter().for_each(|value| self.set(value));
        view! { <Select label=self.label value=self.text choices on_pick fact=self.fact_name() /> }
            .into_any()
    }
}

impl<T: Named + Value> Input<T> {
    pub fn select(self) -> AnyView {
        self.select_from(named_choices(None, T::all()).into())
    }
}

impl<T: Named + Value> Input<Option<T>> {
    pub fn select_or(self, none: &str) -> AnyView {
        self.select_from(named_choices(Some(none), T::all()).into())
    }
}

impl<T: Named + Value> Input<Vec<T>> {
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
            view! { <div><Checkbox label=choice.name() checked on_toggle fact=self.fact_name() /></div> }.into_any()
        };
        among.iter().map(checkbox).collect()
    }
}
