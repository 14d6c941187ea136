//! The merges: those that can be made now, and each goal's in order.

use std::collections::BTreeMap;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tower::{GoalPlan, Merge, MergeStep, Part, Plan, Readiness},
};
use towerwright_kit::{CardLine, StepCard, live};

use super::PanelContext;
use crate::badges::{module_icon, rarity_name};

fn all(plan: &Plan) -> impl Iterator<Item = &Merge> {
    plan.goals.iter().flat_map(|goal| &goal.steps).flat_map(MergeStep::merges)
}

fn ready(plan: &Plan) -> Vec<Merge> {
    all(plan).filter(|merge| merge.readiness() == Readiness::Now).cloned().collect()
}

pub fn summary(plan: &Plan) -> String {
    match all(plan).count() {
        0 | 1 => "Merges".to_owned(),
        count => format!("All {count} merges"),
    }
}

/// The highest that can be made now, with any that are just like it.
pub fn next(context: PanelContext, plan: &Plan) -> Option<StepCard> {
    let alike = grouped(ready(plan)).pop()?;
    let (first, result) = (&alike[0], result(&alike));
    let (picture, line) =
        (module_icon(first.base.module, first.to), CardLine::new("", ingredients(first)).into());
    let title = result.clone();
    let action = view! { <button class="primary" on:click=move |_| apply(context, &alike, &result)>"Done"</button> };
    Some(StepCard { kind: "Merge now", picture, title, line, action: action.into_any(), why: None })
}

/// Sentences, in an order that can be followed.
pub fn merge_lines(merges: &[Merge]) -> Vec<String> {
    grouped(merges.to_vec())
        .iter()
        .map(|alike| format!("{}: {}.", result(alike), ingredients(&alike[0])))
        .collect()
}

pub fn now(context: PanelContext, plan: &Plan) -> AnyView {
    let ready = ready(plan);
    (!ready.is_empty())
        .then(|| {
            view! {
                <section aria-label="Merge now">
                    <h2>"Merge now"</h2>
                    <p class="muted">
                        "Make these in the game, then apply them here to keep your inventory in step."
                    </p>
                    {listing(context, ready)}
                </section>
            }
        })
        .into_any()
}

pub fn steps(context: PanelContext, plan: &Plan) -> AnyView {
    view! {
        <section aria-label="Merges">
            <h2>"Merges"</h2>
            {plan.goals.iter().map(|goal| goal_steps(context, goal)).collect_view()}
        </section>
    }
    .into_any()
}

fn goal_steps(context: PanelContext, plan: &GoalPlan) -> AnyView {
    let module = plan.goal.module;
    let start = match plan.base.readiness {
        _ if plan.needs_no_merging() && module.is_natural_epic() => "needs no merging".to_owned(),
        _ if plan.needs_no_merging() => {
            "needs no merging, and as a goal is not spent as fodder".to_owned()
        }
        Readiness::Short if plan.base.rarity == module.drawn_as() => {
            "from a copy yet to be drawn".to_owned()
        }
        _ => format!("from {}", plan.base.rarity),
    };
    let names: Vec<String> =
        plan.missing_rares.iter().map(|(name, count)| format!("{count} {name}")).collect();
    let names = (!names.is_empty()).then(|| {
        view! {
            <p class="muted">
                {format!(
                    "The fewest rares that do it: {}. Rares merge in threes of one name, so other names may take a few more.",
                    names.join(", "),
                )}
            </p>
        }
    });
    view! {
        <h3>{format!("{} {module} ", plan.goal.rarity)} <span class="muted">{start}</span></h3>
        <ol class="rows">{plan.steps.iter().map(|merge_step| step(context, merge_step)).collect_view()}</ol>
        {names}
    }
    .into_any()
}

fn step(context: PanelContext, step: &MergeStep) -> AnyView {
    let (module, to) = (step.merge.base.module, step.recipe.to);
    let shortages: Vec<String> =
        [(step.missing_copies, "copy", "copies"), (step.missing_rares, "rare", "rares")]
            .into_iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(count, singular, plural)| counted(count, singular, plural))
            .collect();
    let (class, status) = match shortages.as_slice() {
        [] if step.can_finish() => ("tag good", "ready now".to_owned()),
        [] => ("tag good", "fodder in stock".to_owned()),
        _ => ("tag warn", format!("{} short", shortages.join(" and "))),
    };
    let merges: Vec<Merge> = step.merges().cloned().collect();
    let count = counted(merges.len() as u64, "merge", "merges");
    let apply =
        step.can_finish().then(|| apply_button(context, merges.clone(), format!("{to} {module}")));
    let is_open = Memo::new(move |_| context.open_steps.read().contains(&(module, to)));
    let toggle = move |_| {
        context.open_steps.update(|open| {
            if !open.remove(&(module, to)) {
                open.insert((module, to));
            }
        });
    };
    view! {
        <li>
            <b class="lead-cell">{rarity_name(to)}</b>
            <span class="grow">{step.recipe.fodder_text(Some(module))}</span>
            <span class="actions">
                <span class=class>{status}</span>
                {apply}
                <button
                    class="disclose"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=toggle
                >
                    {count}
                </button>
            </span>
            {live(move || is_open.get().then(|| listing(context, merges.clone())))}
        </li>
    }
    .into_any()
}

/// Lower rarities first, which is an order that can be followed, and merges that are alike in one row.
fn grouped(merges: Vec<Merge>) -> Vec<Vec<Merge>> {
    let mut groups: BTreeMap<_, Vec<Merge>> = BTreeMap::new();
    for merge in merges {
        groups.entry((merge.to, merge.readiness(), ingredients(&merge))).or_default().push(merge);
    }
    groups.into_values().collect()
}

fn times(alike: &[Merge]) -> String {
    if alike.len() > 1 { format!("{} × ", alike.len()) } else { String::new() }
}

fn result(alike: &[Merge]) -> String {
    format!("{}{} {}", times(alike), alike[0].to, alike[0].base.module)
}

fn listing(context: PanelContext, merges: Vec<Merge>) -> AnyView {
    let row = |alike: &Vec<Merge>| {
        let (merge, times) = (&alike[0], times(alike));
        let status = match merge.readiness() {
            Readiness::Now => apply_button(context, alike.to_vec(), result(alike)),
            Readiness::AfterMerging => {
                view! { <span class="tag good">"in stock"</span> }.into_any()
            }
            Readiness::Short => view! { <span class="tag warn">"needs draws"</span> }.into_any(),
        };
        view! {
            <li>
                <span class="grow">
                    {times} {rarity_name(merge.to)} " " {merge.base.module.to_string()}
                    <span class="muted block">{ingredients(merge)}</span>
                </span>
                {status}
            </li>
        }
    };
    view! { <ol class="rows merges">{grouped(merges).iter().map(row).collect_view()}</ol> }
        .into_any()
}

/// `Rare+ Eon Mind with 2 Rare+ Chronosync`.
fn ingredients(merge: &Merge) -> String {
    let name = |part: &Part| format!("{} {}", part.rarity, part.module);
    let mut fodder: Vec<String> = merge.fodder.iter().map(name).collect();
    fodder.sort();
    let fodder: Vec<String> =
        fodder.chunk_by(|a, b| a == b).map(|same| format!("{} {}", same.len(), same[0])).collect();
    format!("{} with {}", name(&merge.base), fodder.join(" and "))
}

fn apply(context: PanelContext, merges: &[Merge], result: &str) {
    context.profile.act(&format!("Merged {result}"), |account| account.make_merges(merges));
}

fn apply_button(context: PanelContext, merges: Vec<Merge>, result: String) -> AnyView {
    let label = format!("Apply: merge {result}");
    let apply = move |_| apply(context, &merges, &result);
    view! {
        <button class="small" aria-label=label on:click=apply>
            "Apply"
        </button>
    }
    .into_any()
}
