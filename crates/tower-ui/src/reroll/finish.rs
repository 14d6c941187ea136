//! Writing a reroll's outcome into the account.

use leptos::prelude::*;
use towerwright_engine::tower::{Module, limits, suffixes};
use towerwright_kit::{AmountField, live};

use super::form::Form;
use crate::short;

pub fn panel(form: Form) -> AnyView {
    let rolled = Memo::new(move |_| form.changed_module());
    view! { <For each=move || rolled.get() key=|module| *module children=move |module| fields(form, module) /> }.into_any()
}

fn fields(form: Form, module: Module) -> AnyView {
    let inputs = form.calculator.inputs;
    let (left, is_invalid) = (RwSignal::new(None::<f64>), RwSignal::new(false));
    let usual_cost =
        Memo::new(move |_| form.reroll.get().mean_spent_since(&form.first_held()).round());
    let hint = move || {
        Some(format!(
            "As the game shows it. If you leave it empty, the usual cost of {} is taken off.",
            short(usual_cost.get())
        ))
    };
    let finish = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let (left, cost) = (left.get_untracked(), usual_cost.get_untracked());
        inputs.profile.act(&format!("Updated {module} and your reroll shards"), |account| {
            let left =
                left.map_or(account.reroll_shards.saturating_sub(cost as u64), |left| left as u64);
            account.finish_reroll(module, left)
        });
    };
    let is_met = Memo::new(move |_| form.reroll.read().is_met());
    let unknown = live(move || {
        let count = form.reroll.with(|reroll| reroll.slots.saturating_sub(reroll.held.len()));
        (count > 0).then(|| format!("{count} of its slots will be left blank. Add what they show above, or later in Modules."))
    });
    view! {
        <details class="fold finish" open=move || is_met.get()>
            <summary>{live(move || if is_met.get() { "Update your account" } else { "Stop here, and update your account" })}</summary>
            <form on:submit=finish>
                <AmountField
                    label="Reroll shards left"
                    value=left
                    limits=limits::REROLL_SHARDS
                    suffixes=suffixes()
                    on_amount=Callback::new(move |amount| { left.set(amount); Ok(()) })
                    may_be_empty=true
                    hint=MaybeProp::derive(hint)
                    is_invalid
                />
                <p class="muted">{unknown}</p>
                <button class="primary wide" disabled=move || is_invalid.get()>"Update my module and shards"</button>
            </form>
        </details>
    }
    .into_any()
}
