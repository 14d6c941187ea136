//! Fields for an amount of each of several items.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        factory::{Counts, Item, ItemList},
        suffixes,
    },
};
use towerwright_kit::{AmountField, Codec, live};

use super::picker::Picker;

#[derive(Clone, Copy)]
pub struct ListInput {
    list: ItemList,
    pub counts: Memo<Counts>,
    on_change: Callback<Counts>,
}

impl ListInput {
    pub fn new(list: ItemList, counts: Memo<Counts>, on_change: Callback<Counts>) -> Self {
        Self { list, counts, on_change }
    }

    pub fn codec(list: ItemList) -> Codec<Counts> {
        Codec::new(move |text| list.read(text), |counts: &Counts| ItemList::write(counts))
    }

    fn get(self, item: Item) -> Option<f64> {
        self.counts.read().iter().find(|(listed, _)| *listed == item).map(|(_, amount)| *amount)
    }

    fn set(self, item: Item, amount: Option<f64>) {
        let mut counts = self.counts.get_untracked();
        match (counts.iter().position(|(listed, _)| *listed == item), amount) {
            (Some(index), Some(amount)) => counts[index].1 = amount,
            (Some(index), None) => drop(counts.remove(index)),
            (None, _) => counts.extend(amount.map(|amount| (item, amount))),
        }
        self.on_change.run(counts);
    }

    fn any_field(self, label: String, item: Signal<Item>, is_optional: bool) -> AnyView {
        let value = Signal::derive(move || self.get(item.get()));
        let on_amount = Callback::new(move |amount| {
            self.set(item.get_untracked(), Some(amount));
            Ok(())
        });
        let on_empty =
            is_optional.then(|| Callback::new(move |()| self.set(item.get_untracked(), None)));
        view! { <AmountField label value limits=self.list.0.limits suffixes=suffixes() on_amount on_empty /> }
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
        let items = Signal::derive(move || {
            self.counts.read().iter().map(|(item, _)| *item).collect::<Vec<_>>()
        });
        let has_field = StoredValue::new(elsewhere);
        let shown = Memo::new(move |_| {
            let mut items = items.get();
            items.retain(|item| !has_field.read_value().contains(item));
            items
        });
        let toggle =
            Callback::new(move |item| self.set(item, untrack(|| self.get(item)).xor(Some(1.0))));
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
                <button aria-label=format!("Remove {}", item.name()) on:click=move |_| self.set(item, None)>"×"</button>
            </div>
        }
        .into_any()
    }
}
