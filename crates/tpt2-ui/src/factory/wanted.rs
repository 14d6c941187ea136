//! What a plan is for: the player's crafting list, or one item that the address looks up.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        factory::{Counts, Factory, FactoryError, Item, ItemList},
        suffixes,
    },
};
use towerwright_kit::{Amount, Codec, Fact, Input, Link, hint, live};

use super::{form::Form, lists::ListInput, picker::Picker};
use crate::calculator::Calculator;

/// One item, as guides link to it.
const LOOKUP: [&str; 3] = ["item", "tier", "count"];

/// With no name it is the example, a chip.
fn item_at(name: Option<&str>, tier: Option<f64>) -> Result<Item, FactoryError> {
    let tier = tier.map(|tier| tier as u8);
    Ok(name.map_or_else(|| Item::at("chip", tier.or(Some(2))), |name| Item::at(name, tier))?)
}

pub fn add_facts(link: &mut Link<Account>) {
    let [name, tier, count] = LOOKUP
        .map(|name| link.address().get(name).filter(|text| !text.is_empty()).map(String::from));
    let is_lookup = name.is_some() || tier.is_some() || count.is_some();
    // An address with both asks for the list and the item together.
    let read = move |text: &str| -> Result<Counts, FactoryError> {
        let mut counts = ItemList::WANTED.read(text)?;
        if name.is_some() {
            let tier =
                tier.as_ref().map(|text| suffixes().read(text, Factory::TIER)).transpose()?;
            let count = suffixes().read(count.as_deref().unwrap_or("1"), Factory::COUNT)?;
            counts =
                ItemList::WANTED.joined(&counts, &[(item_at(name.as_deref(), tier)?, count)])?;
        }
        Ok(counts)
    };
    let list = Fact::new(
        ItemList::WANTED.0.key,
        "your crafting list",
        Codec::new(read, |counts: &Counts| ItemList::write(counts)),
        |account: &Account| account.factory.list(ItemList::WANTED),
        |account, counts| account.factory.set_list(ItemList::WANTED, &counts),
    );
    if is_lookup { link.accept(list) } else { link.add(list) }
}

/// A named edit, which then shows the list.
pub fn add_to_list(calculator: Calculator, items: &[(Item, f64)]) {
    let add = |account: &mut Account| {
        let joined = ItemList::WANTED.joined(&account.factory.list(ItemList::WANTED), items);
        joined.map(|counts| account.factory.set_list(ItemList::WANTED, &counts))
    };
    calculator.profile.act("Added to your crafting list", add);
}

#[derive(Clone, Copy)]
pub struct Wanted {
    calculator: Calculator,
    list: ListInput,
    count: Amount,
    is_lookup: Memo<bool>,
    /// Whether the address looks nothing up and the list is empty.
    pub is_example: Memo<bool>,
    pub counts: Memo<Result<Counts, FactoryError>>,
}

impl Wanted {
    pub fn new(form: Form) -> Self {
        let calculator @ Calculator { inputs, router, .. } = form.calculator;
        let name: Input<Option<String>> =
            inputs.question("item", "the item", Codec::text().optional(), |_| None);
        let tier = inputs.amount("tier", "the tier", Factory::TIER, |_| None::<f64>);
        let count = inputs.amount("count", "How many", Factory::COUNT, |_| 1.0);
        inputs.share_only_if_given(&LOOKUP);
        let is_lookup =
            Memo::new(move |_| name.get().is_some() || tier.get().is_some() || count.is_given());
        Effect::new(move || {
            // The link's list has taken the item in.
            if is_lookup.get()
                && router.param(ItemList::WANTED.0.key).is_some()
                && inputs.invalid_param().is_none()
            {
                router.replace_params(LOOKUP.map(|name| (name, None)).into());
            }
        });
        let list = form.list(ItemList::WANTED);
        let is_example = Memo::new(move |_| !is_lookup.get() && list.counts().is_empty());
        let counts = Memo::new(move |_| match is_lookup.get() || is_example.get() {
            true => Ok(vec![(item_at(name.get().as_deref(), tier.get())?, count.get())]),
            false => Ok(list.counts()),
        });
        Self { calculator, list, count, is_lookup, is_example, counts }
    }

    pub fn fields(self) -> AnyView {
        live(move || match self.is_lookup.get() {
            true => self.lookup_fields(),
            false => self.list.editor(Picker::of_any("Add an item"), Vec::new()),
        })
    }

    fn lookup_fields(self) -> AnyView {
        let close =
            move || self.calculator.router.set_params(LOOKUP.map(|name| (name, None)).into());
        let add = move |_| {
            if let Ok(counts) = self.counts.get_untracked() {
                close();
                add_to_list(self.calculator, &counts);
            }
        };
        let name = move || Some(self.counts.get().ok()?.first()?.0.name());
        view! {
            <p><b>{live(name)}</b></p>
            {self.count.field()}
            {hint("This is one item, apart from your crafting list.")}
            <div class="row">
                <button on:click=add>"Add it to my list"</button>
                <button on:click=move |_| close()>"Show my list"</button>
            </div>
        }
        .into_any()
    }
}
