//! The unit builder.

mod advice;
mod fields;

use leptos::prelude::*;
use towerwright_kit::{Codec, Fold, TextForm, Toasts};

use crate::{
    calculator::Calculator,
    draft::Draft,
    fight::{DISPUTES, FightInputs},
    pages,
};

#[component]
pub fn BuilderPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (draft, fight) = (Draft::new(calculator), FightInputs::new(calculator));
    let versus = calculator.inputs.free("versus", Codec::text(), |_| String::new());
    calculator.inputs.carry(move |account| {
        let part =
            account.part(&|name| [draft.choice, versus].iter().any(|own| own.get() == name), false);
        (!part.units().is_empty()).then_some(part)
    });
    let rating =
        Memo::new(move |_| calculator.rules.read().rate(&draft.build.get()?, &fight.get()));
    let can_rate = Memo::new(move |_| rating.read().is_ok());
    let more = advice::panels(draft, fight, versus, can_rate);
    let mut fields = fields::all(draft);
    fields.extend([fight.fields("Buffs from allies", false), calculator.disputes(DISPUTES)]);
    calculator.page(rating, |report| report, move |_| saving(draft), fields, more)
}

fn saving(draft: Draft) -> AnyView {
    let (calculator, toasts) = (draft.calculator, Toasts::current());
    let is_kept = draft.is_saved() && *draft.build.read() == *draft.base.read();
    let save = move |_| {
        if let Err(why) = draft.save(&untrack(|| draft.name()), None) {
            toasts.error(why);
        }
    };
    let label = if is_kept { "Saved".to_owned() } else { format!("Save {}", draft.name()) };
    let on_submit = Callback::new(move |name: String| draft.save(&name, None));
    let (is_saved, on_copy) =
        (draft.is_saved(), Callback::new(move |name: String| draft.save_copy(&name)));
    view! {
        <div class="row">
            <button class:primary=!is_kept aria-disabled=is_kept.to_string() on:click=save>{label}</button>
            <a class="button" href=move || calculator.router.href_with_inputs(pages::RELICS, None)>"Find its best relics"</a>
        </div>
        <Fold class="explanation" summary=if is_saved { "Rename or copy" } else { "Save under another name" }.into_any()>
            <TextForm label="New name" action="Save" on_submit />
            {is_saved.then(|| view! { <TextForm label="Name of a copy, which wears no relics" action="Save a copy" on_submit=on_copy /> })}
        </Fold>
    }
    .into_any()
}
