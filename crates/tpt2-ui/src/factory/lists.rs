//! Fields for an amount of each of several items.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        factory::{Counts, Item, ItemList},
        suffixes,
    },
};
use towerwright_kit::{AmountField, Codec, Fact, Input, Inputs, live};

use super::picker::Picker;

pub fn list_fact(list: ItemList) -> Fact<Account, Counts> {
    Fact::new(
        list.0.key,
        "a list of items",
        Codec::new(move |text| list.read(text), |counts: &Counts| ItemList::write(counts)),
        move |account: &Account| account.factory.list(list),
        move |account, counts| account.factory.set_list(list, &counts),
    )
}

#[derive(Clone, Copy)]
pub struct ListInput {
    list: ItemList,
    input: Input<Counts>,
}

impl ListInput {
    pub fn new(inputs: Inputs<Account>, list: ItemList) -> Self {
        Self { list, input: inputs.fact(move || list_fact(list)) }
    }

    pub fn counts(self) -> Counts {
        self.input.get()
    }

    fn get(self, item: Item) -> Option<f64> {
        self.input
            .value
            .read()
            .iter()
            .find(|(listed, _)| *listed == item)
            .map(|(_, amount)| *amount)
    }

    fn with(self, item: Item, amount: Option<f64>) -> Counts {
        let mut counts = self.input.value.get_untracked();
        counts.retain(|(listed, _)| *listed != item);
        counts.extend(amount.map(|amount| (item, amount)));
        counts
    }

    fn toggle(self, item: Item) {
        let amount = untrack(|| self.get(item)).xor(Some(1.0));
        let label =
            format!("{} {}", if amount.is_some() { "Added" } else { "Removed" }, item.name());
        self.input.act(&label, |counts| *counts = self.with(item, amount));
    }

    fn any_field(self, label: String, item: Signal<Item>, may_be_empty: bool) -> AnyView {
        let value = Signal::derive(move || self.get(item.get()));
        let on_amount = Callback::new(move |amount| {
            let item = item.get_untracked();
            self.input.type_in(item.slug(), self.with(item, amount))
        });
        let (limits, fact) = (self.list.0.limits, self.input.fact_name());
        view! { <AmountField label value limits suffixes=suffixes() on_amount may_be_empty fact /> }
            .into_any()
    }

    /// For the amount of whichever item the question is about.
    pub fn field(self, label: &str, item: Memo<Item>) -> AnyView {
        self.any_field(label.to_owned(), item.into(), true)
    }

    /// A field for each of `items`, with `suffix` after its name.
    pub fn fields(self, items: &[Item], suffix: &str) -> Vec<AnyView> {
        let field =
            |item: &Item| self.any_field(format!("{}{suffix}", item.name()), (*item).into(), true);
        items.iter().map(field).collect()
    }

    /// A search that adds items, and a row for each but those in `elsewhere`, which have fields already.
    pub fn editor(self, picker: Picker, elsewhere: Vec<Item>) -> AnyView {
        let items =
            Signal::derive(move || self.counts().iter().map(|(item, _)| *item).collect::<Vec<_>>());
        let has_field = StoredValue::new(elsewhere);
        let shown = Memo::new(move |_| {
            let mut items = items.get();
            items.retain(|item| !has_field.read_value().contains(item));
            items
        });
        let toggle = Callback::new(move |item| self.toggle(item));
        let row = move |index: usize| {
            let item = Memo::new(move |_| shown.read().get(index).copied());
            live(move || item.get().map(|item| self.row(item)))
        };
        vec![
            picker.view(items, toggle),
            view! { <For each=move || 0..shown.read().len() key=|index| *index children=row /> }
                .into_any(),
        ]
        .into_any()
    }

    fn row(self, item: Item) -> AnyView {
        let field = match self.list.0.limits.max() > 1.0 {
            true => self.any_field(item.name().to_owned(), item.into(), false),
            false => view! { <span>{item.name()}</span> }.into_any(),
        };
        view! {
            <div class="factory-row">
                {field}
                <button aria-label=format!("Remove {}", item.name()) on:click=move |_| self.toggle(item)>"×"</button>
            </div>
        }
        .into_any()
    }
}
