//! Taking a reroll to the planner, or to the practice screen.

use leptos::prelude::*;
use towerwright_engine::tower::{Module, Rarity};
use towerwright_kit::{Router, live};

use super::form::Form;
use crate::{pages, picker::ModuleSelect};

pub fn panel(form: Form) -> AnyView {
    let (profile, router) = (form.calculator.inputs.profile, Router::current());
    let among = Signal::derive(move || {
        let (module_type, rarity) = form.reroll.with(|reroll| (reroll.module_type, reroll.rarity));
        let fits = |module: &Module| {
            module.module_type() == module_type && module.top_rarity() >= rarity.max(Rarity::Rare)
        };
        form.calculator.rules.get().modules().iter().copied().filter(fits).collect::<Vec<_>>()
    });
    let picked = RwSignal::new(None);
    Effect::watch(move || form.subject.get(), move |_, _, _| picked.set(None), false);
    let module = Memo::new(move |_| {
        picked.get().or(form.subject.get().module()).filter(|module| among.read().contains(module))
    });
    let replaced = Memo::new(move |_| {
        let (account, reroll) = (profile.account.get(), form.reroll.get());
        Some(account.wish_replaced(module.get()?, &reroll)?.description(&reroll.rules))
    });
    let warning = move || {
        let text = format!("Its goal now asks for {}.", replaced.get()?);
        Some(view! { <p class="warning">{text}</p> })
    };
    let aim = move |_| {
        let (Some(module), reroll) = (module.get_untracked(), form.reroll.get_untracked()) else {
            return;
        };
        profile.act(&format!("Made these effects a goal for {module}"), |a| {
            a.aim_for(module, &reroll)
        });
    };
    view! {
        <section aria-label="Next">
            <div class="adder">
                <ModuleSelect
                    label="Make it a planner goal for"
                    value=module
                    among
                    on_pick=Callback::new(move |module| picked.set(Some(module)))
                />
                <button
                    class:primary=move || module.read().is_some()
                    disabled=move || module.read().is_none()
                    on:click=aim
                >
                    {live(move || if replaced.read().is_some() { "Replace its effects" } else { "Add to goals" })}
                </button>
            </div>
            {live(warning)}
            <div class="row links">
                <a class="button" href=move || router.href_with_question(pages::PRACTICE, None)>
                    "Practise this reroll"
                </a>
                <a class="button" href=move || router.href(pages::PLANNER)>"Open the planner"</a>
            </div>
        </section>
    }
    .into_any()
}
