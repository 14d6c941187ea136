//! What each goal's sub-effects cost.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{GoalPlan, Plan},
};

use super::PanelContext;
use crate::{reroll, short};

pub fn panel(context: PanelContext, plan: &Plan) -> AnyView {
    let rules = &context.rules.get();
    let row = |plan: &GoalPlan| {
        let reroll = plan.reroll.as_ref()?;
        let cost = match reroll.mean().ok()? {
            0.0 => "It has them already.".to_owned(),
            mean => {
                format!("With {} slots, {} reroll shards on average.", reroll.slots, short(mean))
            }
        };
        Some(view! {
            <li>
                <span class="grow">
                    {plan.goal.module.name()}
                    <span class="muted block">{format!("{}. {cost}", reroll.wish.description(rules))}</span>
                </span>
                <a class="button small" href=reroll::address(&plan.goal)>"See the rule"</a>
            </li>
        })
    };
    let rows: Vec<_> = plan.goals.iter().filter_map(row).collect();
    let panel = (!rows.is_empty()).then(|| {
        view! {
            <section aria-label="Rerolls">
                <h2>"Rerolls"</h2>
                <p class="muted">"By the best locking rule, with your bans and discount."</p>
                <ul class="rows">{rows}</ul>
            </section>
        }
    });
    panel.into_any()
}
