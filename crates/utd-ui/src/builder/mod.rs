//! The unit builder.

mod advice;
mod fields;

use leptos::prelude::*;
use towerwright_kit::{Codec, Fold, TextForm, Toasts};

use crate::{
    calculator::Calculator,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    unit_inputs::UnitInputs,
};

#[component]
pub fn BuilderPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (unit, fight) = (UnitInputs::new(calculator), FightInputs::new(calculator));
    let versus = calculator.inputs.free("versus", Codec::text(), |_| String::new());
    calculator.inputs.carry(move |account| {
        let part = account
            .for_link(&|name| [unit.choice, versus].iter().any(|param| param.get() == name), false);
        (!part.units().is_empty()).then_some(part)
    });
    let rating = Memo::new(move |_| calculator.rules.read().rate(&unit.build.get()?, &fight.get()));
    let can_rate = Memo::new(move |_| rating.read().is_ok());
    let more = advice::panels(unit, fight, versus, can_rate);
    let mut fields = fields::all(unit);
    fields.extend([fight.fields("Buffs from allies", false), calculator.disputes(DISPUTES)]);
    calculator.page(rating, |report| report, move |_| saving(unit), fields, more)
}

fn saving(unit: UnitInputs) -> AnyView {
    let (calculator, toasts) = (unit.calculator, Toasts::current());
    let is_unchanged = unit.is_saved() && *unit.build.read() == *unit.base.read();
    let save = move |_| {
        if let Err(error) = unit.save(&untrack(|| unit.name()), None) {
            toasts.error(error);
        }
    };
    let label = if is_unchanged { "Saved".to_owned() } else { format!("Save {}", unit.name()) };
    let on_submit = Callback::new(move |name: String| unit.save(&name, None));
    let (is_saved, on_copy) =
        (unit.is_saved(), Callback::new(move |name: String| unit.save_copy(&name)));
    view! {
        <div class="row">
            <button class:primary=!is_unchanged aria-disabled=is_unchanged.to_string() on:click=save>{label}</button>
            <a class="button" href=move || calculator.router.href_with_inputs(pages::RELICS, None)>"Find its best relics"</a>
        </div>
        <Fold class="explanation" summary=if is_saved { "Rename or copy" } else { "Save under another name" }.into_any()>
            <TextForm label="New name" action="Save" on_submit />
            {is_saved.then(|| view! { <TextForm label="Name of a copy, which wears no relics" action="Save a copy" on_submit=on_copy /> })}
        </Fold>
    }
    .into_any()
}
