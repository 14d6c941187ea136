//! Your stats: what each sub-effect is worth to this tower, and what a change to them would give.

mod aim;
mod changes;
mod next;
mod ranking;
mod stats;

pub use aim::{FACTS, Valuing};
use leptos::prelude::*;
pub use next::{enter_first, next_stat};
use towerwright_engine::tower::{Account, Aim, Measure};
use towerwright_kit::{Codec, PageParts, hint, live, titled};

use crate::fields::Calculator;

#[component]
pub fn ValuePage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let measure =
        inputs.question("measure", "Measure", Codec::<Measure>::named().optional(), |_| None);
    let valuing = Valuing::new(calculator, Signal::derive(move || measure.get().map(Aim::from)));
    let changes = changes::question(valuing);
    inputs.carry(|account: &Account| Some(account.for_advice()));
    let answer = move || match changes.value.read().is_empty() {
        true => Ok(ranking::answer(valuing, &*valuing.model.get()?)),
        false => changes::answer(valuing, &changes.get()),
    };
    let overruled = move || {
        let text = format!("This link asks about {} alone. ", Aim::from(measure.get()?));
        Some(
            view! { {hint(text)} <button class="small" on:click=move |_| measure.set(None)>"Use my aim"</button> },
        )
    };
    let parts = PageParts {
        flag: Some(calculator.overrides_flag()),
        controls: vec![next_stat(valuing, true)],
        fields: vec![
            titled("Your aim", "", (valuing.fields(), live(overruled))),
            changes::panel(valuing, changes),
        ],
        more: vec![
            inputs.when_valid(move || ranking::list(valuing, changes)),
            stats::panel(valuing),
        ],
    };
    inputs.page(answer, parts)
}
