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
use towerwright_kit::{AmountField, Codec, Inputs, Param, live};

use crate::error::ParamError;
#[derive(Clone, Copy)]
pub struct Numbers {
    pub param: Param<ByComponent>,
    limits: Limits,
}

impl Numbers {
    pub fn tied(
        inputs: Inputs<Account>,
        name: &'static str,
        limits: Limits,
        saved: fn(&mut Plant) -> &mut ByComponent,
    ) -> Self {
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
        let param = inputs.tied(
            name,
            Codec::new(read, write),
            move |account| saved(&mut account.power_plant.clone()).clone(),
            // One by one, which keeps the entries of a later version.
            move |account, new| {
                Component::all().iter().for_each(|component| {
                    saved(&mut account.power_plant).set(*component, new.get(*component))
                })
            },
        );
        Self { param, limits }
    }

    /// An optional field for each of `among`.
    pub fn fields(self, among: Memo<Vec<Component>>, label: fn(Component) -> String) -> AnyView {
        let field = move |component: Component| {
            let set = move |number| self.param.update(|numbers| numbers.set(component, number));
            let value = Signal::derive(move || self.param.value.read().get(component));
            let on_amount = Callback::new(move |number| {
                set(Some(number));
                Ok(())
            });
            let on_empty = Some(Callback::new(move |()| set(None)));
            view! { <AmountField label=label(component) value limits=self.limits suffixes=suffixes() on_amount on_empty /> }
        };
        view! { <div class="plant-fields">{live(move || among.get().into_iter().map(field).collect_view())}</div> }.into_any()
    }
}
