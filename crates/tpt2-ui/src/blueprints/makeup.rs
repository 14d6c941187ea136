//! The elements that a blueprint covers, and the modules in it that are still to get.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Element, Module, Spoiler},
};
use towerwright_kit::{live, titled};

use super::open::OpenBlueprint;
use crate::modules::source;

pub fn panels(OpenBlueprint { calculator, blueprint, .. }: OpenBlueprint) -> AnyView {
    let elements = move || {
        let tag = |(element, count): (Element, usize)| match count {
            0 => view! { <li class="tag">{format!("No {element}")}</li> },
            _ => view! { <li class="tag good">{format!("{element}: {count}")}</li> },
        };
        blueprint.read().elements().into_iter().map(tag).collect_view()
    };
    let row = move |module: Module| {
        // The string reveals that the module exists, but how it unlocks stays hidden.
        let origin = match module.is_secret() && !calculator.shown().contains(&Spoiler::Secrets) {
            true => view! {
                <span class="muted block">"A secret. " <button class="plain" on:click=move |_| calculator.reveal(Spoiler::Secrets)>"Show secrets"</button></span>
            }
            .into_any(),
            false => source(module),
        };
        let tick = move |_| calculator.set_owned(module.name(), &[module], true);
        view! {
            <li>
                <span class="grow">{module.name()} {origin}</span>
                <button class="small" aria-label=format!("I own it: {module}") on:click=tick>"I own it"</button>
            </li>
        }
    };
    let missing =
        Memo::new(move |_| calculator.account.read().missing(&blueprint.read().modules()));
    let tick_all =
        move |_| calculator.set_owned("the blueprint's modules", &missing.get_untracked(), true);
    let list = move || match missing.read().is_empty() {
        true => {
            view! { <p class="muted">"You own every module of this blueprint that we know."</p> }
                .into_any()
        }
        false => view! {
            <ul class="rows scrolls">{missing.get().into_iter().map(row).collect_view()}</ul>
            <div class="row"><button class="small" on:click=tick_all>"I own them all"</button></div>
        }
        .into_any(),
    };
    view! {
        {titled("Elements covered", "", view! {
            <ul class="row tight tags">{live(elements)}</ul>
        })}
        {titled("Not yet owned", "", live(list))}
    }
    .into_any()
}
