//! An input with a number for any of the components, written like `gas-tank:12,gas-turbine:40`.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::Limits,
    tpt2::{
        Account,
        power::{ByComponent, Component, Plant},
        suffixes,
    },
};
use towerwright_kit::{AmountField, Codec, Fact, Input, live};

use crate::error::ParamError;

#[derive(Clone, Copy)]
pub struct Numbers {
    pub name: &'static str,
    pub label: &'static str,
    pub limits: Limits,
    pub place: fn(&mut Plant) -> &mut ByComponent,
}

impl Numbers {
    pub fn fact(self) -> Fact<Account, ByComponent> {
        let Self { name, label, limits, place } = self;
        let read = move |text: &str| -> Result<ByComponent, ParamError> {
            let mut numbers = ByComponent::default();
            for item in text.split(',').filter(|item| !item.trim().is_empty()) {
                let (name, number) = item.split_once(':').unwrap_or((item, ""));
                let component = Component::read(name)?;
                numbers.set(component, Some(suffixes().read(number, limits)?));
            }
            Ok(numbers)
        };
        let write = |numbers: &ByComponent| {
            let item = |component: &Component| {
                Some(format!(
                    "{}:{}",
                    component.slug(),
                    suffixes().exact(numbers.get(*component)?).replace(',', "")
                ))
            };
            Component::all().iter().filter_map(item).collect::<Vec<_>>().join(",")
        };
        Fact::new(
            name,
            label,
            Codec::new(read, write),
            move |account: &Account| place(&mut account.power_plant.clone()).clone(),
            // One by one, which keeps the entries of a later version.
            move |account, new| {
                Component::all().iter().for_each(|component| {
                    place(&mut account.power_plant).set(*component, new.get(*component))
                })
            },
        )
    }

    /// An optional field for each of `among`.
    pub fn fields(
        self,
        input: Input<ByComponent>,
        among: Memo<Vec<Component>>,
        label: fn(Component) -> String,
    ) -> AnyView {
        let field = move |component: Component| {
            let value = Signal::derive(move || input.value.read().get(component));
            let on_amount = Callback::new(move |number| {
                let mut numbers = input.value.get_untracked();
                numbers.set(component, number);
                input.type_in(component.slug(), numbers)
            });
            view! { <AmountField label=label(component) value limits=self.limits suffixes=suffixes() on_amount may_be_empty=true fact=input.fact_name() /> }
        };
        view! { <div class="plant-fields">{live(move || among.get().into_iter().map(field).collect_view())}</div> }.into_any()
    }
}
