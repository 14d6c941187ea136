//! The player's blueprints, and comparing one with the open one.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    tpt2::{
        Account,
        blueprint::{self, Blueprint, Contract, compare},
    },
};
use towerwright_kit::{Copier, Input, Inputs, Table, live, titled};

use super::open::OpenBlueprint;
use crate::{modules::name_of, wanted::blueprint_codec};

pub fn versus(inputs: Inputs<Account>) -> Input<Option<Blueprint>> {
    inputs.question("versus", "the comparison", blueprint_codec().optional(), |_| None)
}

pub fn panels(open: OpenBlueprint, versus: Input<Option<Blueprint>>) -> AnyView {
    let calculator = open.calculator;
    let saved = Memo::new(move |_| calculator.account.read().blueprints().to_vec());
    let row = move |blueprint: Blueprint| {
        let (name, count) =
            (blueprint.plain_name(), counted(blueprint.slots_used() as u64, "module", "modules"));
        let blueprint = StoredValue::new(blueprint);
        let delete = move |_| {
            let blueprint = blueprint.get_value();
            calculator.profile.act(&format!("Deleted {}", blueprint.plain_name()), |account| {
                account.delete_blueprint(&blueprint.name)
            });
        };
        let is_open = move || blueprint.read_value().name == open.blueprint.read().name;
        let turn_to = move |_| {
            calculator.open_blueprint(&blueprint.get_value());
            open.turn_to_it();
        };
        view! {
            <li>
                <span class="grow">{name.clone()} " " <span class="muted">{count}</span></span>
                <span class="actions">
                    <button class="small" aria-label=format!("Open {name}") aria-disabled=move || is_open().to_string() on:click=turn_to>"Open"</button>
                    <button class="small" aria-label=format!("Compare with {name}") on:click=move |_| versus.set(Some(blueprint.get_value()))>"Compare"</button>
                    <button class="small" aria-label=format!("Delete {name}") on:click=delete>"Delete"</button>
                </span>
            </li>
        }
    };
    let copier = Copier::new(Memo::new_with_compare(move |_| drop(saved.read()), |_, _| true));
    let copy_all = move |_| {
        copier.offer(blueprint::write(&saved.read_untracked()), "String", "It holds them all.")
    };
    let comparison = move || {
        let other = versus.get()?;
        Some(view! {
            <section aria-label="Comparison">
                <div class="row heading">
                    <h2 class="grow">"Comparison"</h2>
                    <button class="small" on:click=move |_| calculator.router.set_param("versus", None)>"Close"</button>
                </div>
                {side_by_side(&open.blueprint.read(), &other)}
            </section>
        })
    };
    view! {
        {titled("Your blueprints", "", view! {
            <ul class="rows">{live(move || saved.get().into_iter().map(row).collect_view())}</ul>
            <Show when=move || saved.read().is_empty()>
                <p class="muted">"None yet. Any that you change or paste is kept here."</p>
            </Show>
            <Show when=move || { saved.read().len() > 1 }>
                <div class="row"><button class="small" on:click=copy_all>"Copy all as one string"</button></div>
                <div class="copied">{copier.status()} {copier.field("The string of all blueprints")}</div>
            </Show>
        })}
        {live(comparison)}
    }
    .into_any()
}

fn side_by_side(first: &Blueprint, second: &Blueprint) -> AnyView {
    let comparison = compare(first, second);
    let listed =
        |names: Vec<&str>| if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    let modules = |ids: &[String]| listed(ids.iter().map(|id| name_of(id)).collect());
    let both =
        |title: &str, of: &dyn Fn(&Blueprint) -> String| [title.to_owned(), of(first), of(second)];
    let rows = [
        both("Modules", &|blueprint| blueprint.slots_used().to_string()),
        ["Only here".to_owned(), modules(&comparison.only_first), modules(&comparison.only_second)],
        both("Contracts", &|blueprint| {
            listed(
                Contract::all()
                    .iter()
                    .filter(|contract| contract.is_met(blueprint))
                    .map(|contract| contract.name())
                    .collect(),
            )
        }),
        both("Elements", &|blueprint| {
            listed(
                blueprint
                    .elements()
                    .iter()
                    .filter(|(_, count)| *count > 0)
                    .map(|(element, _)| element.name())
                    .collect(),
            )
        }),
    ];
    let shared = comparison.shared.len();
    let order = if comparison.order_differs { ", in another order." } else { "." };
    view! {
        <p>"They share " <data data-figure="shared-modules" value=shared>{counted(shared as u64, "module", "modules")}</data> {order}</p>
        {Table::new("The two side by side").text(["What".to_owned(), first.plain_name(), second.plain_name()]).rows(rows).view()}
    }
    .into_any()
}
