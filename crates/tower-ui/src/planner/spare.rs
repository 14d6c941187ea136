//! What is safe to shatter, and for how much.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Account, HeldId, ModuleType, Plan, Reserve, Spare},
};
use towerwright_kit::{Fact, Inputs, live};

use super::PanelContext;
use crate::{badges::rarity_name, fields::flag};

fn finished(module_type: ModuleType) -> Fact<Account, bool> {
    let name = module_type.slug();
    Fact::new(
        format!("{name}-finished"),
        format!("I am done with {name} epics, apart from my goals"),
        flag(),
        move |a: &Account| a.finished_types.contains(&module_type),
        move |a, is_finished| match is_finished {
            true => drop(a.finished_types.insert(module_type)),
            false => drop(a.finished_types.remove(&module_type)),
        },
    )
}

pub fn panel(
    context: PanelContext,
    inputs: Inputs<Account>,
    plan: Memo<Option<Arc<Plan>>>,
) -> AnyView {
    // Built apart from the list, so that a tick keeps the focus.
    let reserve = move |&module_type: &ModuleType| {
        let users = Memo::new(move |_| {
            let plan = plan.get().filter(|plan| !plan.short_types.contains(&module_type))?;
            plan.reserves
                .iter()
                .find(|reserve| reserve.module_type == module_type)
                .map(Reserve::names)
        });
        let text = move || {
            users.get().map(|names| format!("{module_type} rares could still go into {names}."))
        };
        view! {
            <Show when=move || users.read().is_some()>
                <p class="muted">{live(text)}</p>
                {inputs.fact(move || finished(module_type)).checkbox()}
            </Show>
        }
    };
    view! {
        <Show when=move || plan.read().is_some()>
            <section aria-label="Safe to shatter">
                <h2>"Safe to shatter"</h2>
                {ModuleType::all().iter().map(reserve).collect_view()}
                {live(move || plan.get().map(|plan| listing(context, &plan)))}
            </section>
        </Show>
    }
    .into_any()
}

fn listing(context: PanelContext, plan: &Plan) -> AnyView {
    let total = plan.spare_shards();
    let keep: Vec<&str> = plan.short_types.iter().map(|module_type| module_type.slug()).collect();
    let keep = (!keep.is_empty())
        .then(|| format!(" Keep every {} rare: you are short of them.", keep.join(" and ")));
    let summary = match plan.spare.is_empty() {
        true => view! { <data data-figure="spare-shards" value=0>"Nothing"</data> " is spare." }
            .into_any(),
        false => view! {
            "The modules below are spare. Shattering cannot be undone in the game. They are worth "
            <data data-figure="spare-shards" value=total>
                {counted(total, "shard", "shards")}
            </data>
            "."
        }
        .into_any(),
    };
    let types = plan.spare.chunk_by(|a, b| a.module.module_type() == b.module.module_type());
    view! {
        <p>{summary} {keep}</p>
        {types.map(|spare| of_type(context, spare[0].module.module_type(), spare)).collect_view()}
    }
    .into_any()
}

fn of_type(context: PanelContext, module_type: ModuleType, spare: &[Spare]) -> AnyView {
    let shatterable = || spare.iter().filter(|group| group.shards.is_some());
    let shards: u64 = shatterable().filter_map(|group| group.shards).sum();
    let count: usize = shatterable().map(|group| group.ids.len()).sum();
    let stuck = spare.iter().map(|group| group.ids.len()).sum::<usize>() - count;
    let ids: Vec<HeldId> = shatterable().flat_map(|group| group.ids.clone()).collect();
    let all = (shatterable().count() > 1).then(|| {
        let what = counted(ids.len() as u64, "module", "modules");
        view! { <p>{shatter_button(context, ids, &format!("Shatter all {what}"), what)}</p> }
    });
    let row = |group: &Spare| {
        let what = format!("{} × {} {}", group.ids.len(), group.rarity, group.module);
        let action = match group.shards {
            Some(shards) => shatter_button(
                context,
                group.ids.clone(),
                &format!("Shatter for {}", grouped(shards)),
                what,
            ),
            None => view! { <span class="tag">"unmerge first"</span> }.into_any(),
        };
        view! {
            <li>
                <span class="grow">
                    {format!("{} × ", group.ids.len())} {rarity_name(group.rarity)} " "
                    {group.module.name()}
                </span>
                {action}
            </li>
        }
    };
    let parts = [
        (count > 0).then(|| {
            format!("{} for {} shards", counted(count as u64, "module", "modules"), grouped(shards))
        }),
        (stuck > 0).then(|| format!("{stuck} to unmerge first")),
    ];
    let heading = format!(
        "{module_type}: {}",
        parts.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    );
    view! {
        <details class="fold">
            <summary>{heading}</summary>
            <ul class="rows">{spare.iter().map(row).collect_view()}</ul>
            {all}
        </details>
    }
    .into_any()
}

fn shatter_button(context: PanelContext, ids: Vec<HeldId>, text: &str, what: String) -> AnyView {
    let shatter = move |_| {
        let rules = &context.rules.get_untracked();
        context.profile.act(&format!("Shattered {what}"), |account| account.shatter(rules, &ids));
    };
    view! {
        <button class="small" on:click=shatter>
            {text.to_owned()}
        </button>
    }
    .into_any()
}
