//! What each goal's levels cost.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    tower::{Goal, GoalPlan, LevelHolder, LevelStep, Plan},
};
use towerwright_kit::Input;

use super::PanelContext;
use crate::short;

pub fn panel(context: PanelContext, plan: &Plan, goals: Input<Vec<Goal>>) -> AnyView {
    let rule = match context.rules.get().levels_belong_to_slots() {
        true => {
            "Levels belong to the slot, so no level is paid for twice. Your lab discounts are included."
        }
        false => {
            "In the classic edition each module pays for its own levels. Your lab discounts are \
             included."
        }
    };
    let levelled = || plan.goals.iter().map(|plan| &plan.goal).filter(|goal| goal.level.is_some());
    let clash = levelled().find(|a| levelled().any(|b| a.module == b.module && a.slot != b.slot));
    let clash = clash.map(|goal| format!(" {} cannot fill both slots at once.", goal.module));
    let rows = plan.goals.iter().enumerate().map(|(index, goal)| row(context, goal, index, goals));
    view! {
        <section aria-label="Levels">
            <h2>"Levels"</h2>
            <p class="muted">{rule} {clash}</p>
            <ul class="rows">{rows.collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn row(context: PanelContext, plan: &GoalPlan, index: usize, goals: Input<Vec<Goal>>) -> AnyView {
    let LevelStep { holder, from, to, cost, .. } = plan.levels;
    let holder_name = match holder {
        LevelHolder::Slot(module_type, slot) => format!("{module_type} {} slot", slot.slug()),
        LevelHolder::Module(_) => "Its own level".to_owned(),
    };
    let price = format!("{} shards and {} coins", grouped(cost.shards), short(cost.coins as f64));
    let (text, actions) = match plan.goal.level {
        _ if from == to => (
            format!("{holder_name}: level {from} is reached or planned, so nothing more to pay."),
            Vec::new(),
        ),
        Some(_) => (
            format!("{holder_name}, {from} to {to}: {price}."),
            actions(context, plan, &holder_name),
        ),
        None => {
            let adopt = move |_| goals.update(|goals| goals[index].level = Some(to));
            let button = view! {
                <button class="small" on:click=adopt>
                    {format!("Aim for {to}")}
                </button>
            };
            let text = format!(
                "No level set. {holder_name}, {from} to the cap of {to}, would cost {price}."
            );
            (text, vec![button.into_any()])
        }
    };
    view! {
        <li>
            <span class="grow">
                {plan.goal.module.name()} <span class="muted block">{text}</span>
            </span>
            <span class="actions">{actions}</span>
        </li>
    }
    .into_any()
}

fn actions(context: PanelContext, plan: &GoalPlan, holder_name: &str) -> Vec<AnyView> {
    let step = plan.levels;
    let shortages = [
        step.unlock_stones.map(|stones| format!("{} stones to unlock", grouped(stones))),
        (step.shards_short > 0)
            .then(|| format!("{} shards short", short(step.shards_short as f64))),
        (step.coins_short > 0.0).then(|| format!("{} coins short", short(step.coins_short))),
    ];
    let warn = |text| view! { <span class="tag warn">{text}</span> }.into_any();
    let mut actions: Vec<AnyView> = shortages.into_iter().flatten().map(warn).collect();
    if actions.is_empty() {
        actions.push(view! { <span class="tag good">"paid from your balance"</span> }.into_any());
    }
    actions.extend(step.affordable_to.map(|level| {
        let label = match step.holder {
            LevelHolder::Slot(..) => format!("{holder_name} raised to level {level}"),
            LevelHolder::Module(_) => format!("{} raised to level {level}", plan.goal.module),
        };
        let apply = move |_| {
            let rules = &context.rules.get_untracked();
            context.profile.act(&label, |account| account.level_up(rules, step.holder, level));
        };
        view! {
            <button class="small" on:click=apply>
                {format!("Apply up to {level}")}
            </button>
        }
        .into_any()
    }));
    actions
}
