//! The ordered list of goals.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{
        Account, Goal, GoalPlan, Module, Plan, Rarity, Slot, TowerError, Wish, limits, suffixes,
    },
};
use towerwright_kit::{AmountField, Input, NamedSelect, live, side_drawer};
use wasm_bindgen::JsCast;

use crate::{
    badges::{module_icon, pips, rarity_name},
    fields::Calculator,
    picker::{ModuleAdder, ModuleSelect},
    wish::EffectPicker,
};

#[component]
pub fn Goals(
    calculator: Calculator,
    goals: Input<Vec<Goal>>,
    plan: Memo<Result<Arc<Plan>, TowerError>>,
) -> impl IntoView {
    let mergeable = Signal::derive(move || {
        let rules = calculator.rules.get();
        let modules = rules.modules().iter().copied();
        modules.filter(|module| module.drawn_as() != Rarity::Common).collect::<Vec<_>>()
    });
    let add = Callback::new(move |module: Module| {
        let held = calculator.inputs.account.read_untracked().best(module);
        let past_ancestral = held >= Some(Rarity::Ancestral);
        let aim = if past_ancestral { Rarity::Ancestral5 } else { Rarity::Ancestral };
        goals.update(|goals| goals.push(Goal::new(module, aim.min(module.top_rarity()))));
    });
    let count = Memo::new(move |_| goals.value.read().len());
    let goal = move |index: usize| {
        let summary = live(move || {
            let (goal, plan) = (goals.get().get(index)?.clone(), plan.get().ok());
            Some(card(
                &calculator.inputs.account.get(),
                &goal,
                plan.as_ref().and_then(|plan| plan.goals.get(index)),
            ))
        });
        side_drawer(summary, view! { <GoalEditor calculator goals index count mergeable /> })
    };
    view! {
        <div class="goal-cards" role="group" aria-label="Goals, in order">
            <For each=move || 0..count.get() key=|index| *index children=goal />
            <ModuleAdder label="Add a goal" among=mergeable on_add=add />
        </div>
    }
}

/// `plan` is `None` while the goals are refused.
fn card(account: &Account, goal: &Goal, plan: Option<&GoalPlan>) -> AnyView {
    let (Goal { module, rarity, level, .. }, rules) = (goal.clone(), account.rules());
    let best = account.best(module);
    let progress =
        module.is_natural_epic().then(|| pips(account.standing_towards(&rules, module, rarity)));
    let lacks = plan.into_iter().flat_map(|plan| {
        [(plan.missing_copies, "copy", "copies"), (plan.rares_short(), "rare", "rares")]
    });
    let lack = |(count, one, many)| view! { <span class="block"><b>{count}</b> " " {if count == 1 { one } else { many }}</span> };
    let lacks = Vec::from_iter(lacks.filter(|(count, ..)| *count > 0).map(lack));
    view! {
        {module_icon(module, best.unwrap_or(Rarity::Common))}
        <span class="grow">
            <b class="block">{module.name()}</b>
            <span class="muted block">
                {best.map_or("None yet".into_any(), rarity_name)} " → " {rarity_name(rarity)} {level.map(|level| format!(", level {level}"))}
            </span>
            {progress}
        </span>
        {(!lacks.is_empty()).then(|| view! { <span class="muted goal-lacks">"Lacks" {lacks}</span> })}
    }
    .into_any()
}

#[component]
fn GoalEditor(
    calculator: Calculator,
    goals: Input<Vec<Goal>>,
    index: usize,
    count: Memo<usize>,
    mergeable: Signal<Vec<Module>>,
) -> impl IntoView {
    // The last goal's editor outlives its goal for a moment.
    let goal = Memo::new(move |last: Option<&Goal>| {
        goals
            .value
            .read()
            .get(index)
            .or(last)
            .cloned()
            .expect("an editor is made for a goal that exists")
    });
    let edit = move |change: &dyn Fn(&mut Goal)| {
        goals.update(|goals| goals.get_mut(index).into_iter().for_each(change))
    };
    let swap_with = move |other: usize| {
        move |_| {
            goals.update(|goals| goals.swap(index, other));
            // The focus goes with the goal, so that the next press moves it on.
            let button = document().get_element_by_id(&format!("move-goal-{other}"));
            button.map(|button| button.unchecked_into::<web_sys::HtmlElement>().focus());
        }
    };
    let set_level = Callback::new(move |level: Option<f64>| {
        let mut list = goals.value.get_untracked();
        list[index].level = level.map(|level| level as u16);
        goals.type_in(&index.to_string(), list)
    });
    let set_module = Callback::new(move |module: Module| {
        let within = |rarity: Rarity| rarity.clamp(module.drawn_as(), module.top_rarity());
        let mut new = goal.get_untracked();
        let lost = new.wish.take_if(|_| new.module.module_type() != module.module_type());
        (new.module, new.rarity) = (module, within(new.rarity));
        match lost {
            Some(_) => goals.act("Changed the goal's type, which drops its sub-effects", |goals| {
                goals[index] = new
            }),
            None => goals.update(|goals| goals[index] = new),
        }
    });
    let picker = EffectPicker {
        rules: calculator.rules,
        module_type: Memo::new(move |_| goal.read().module.module_type()),
        rarity: Memo::new(move |_| goal.read().rarity),
    };
    let wish = Memo::new(move |_| goal.get().wish.unwrap_or_default());
    let set_wish = Callback::new(move |wish: Wish| {
        edit(&|goal| goal.wish = Some(wish.clone()).filter(|wish| !wish.wants.is_empty()));
    });
    let shows_wish = RwSignal::new(false);
    let has_slot =
        move || goal.get().level.is_some() && calculator.rules.get().levels_belong_to_slots();
    let number = index + 1;
    view! {
        <div class="goal" role="group" aria-label=format!("Goal {number}")>
            <ModuleSelect label="Module" value=Signal::derive(move || Some(goal.get().module)) among=mergeable on_pick=set_module />
            <div class="pair wide-first">
                <NamedSelect
                    label="Rarity"
                    value=Signal::derive(move || goal.get().rarity)
                    among=Signal::derive(move || goal.get().module.rarities().to_vec())
                    on_pick=move |rarity| edit(&|goal| goal.rarity = rarity)
                    fact=goals.fact_name()
                />
                <AmountField
                    label="Level"
                    value=Signal::derive(move || goal.get().level.map(f64::from))
                    limits=calculator.limits(limits::level)
                    suffixes=suffixes()
                    on_amount=set_level
                    may_be_empty=true
                    fact=goals.fact_name()
                />
            </div>
            <Show when=has_slot>
                <NamedSelect
                    label="Slot to level"
                    value=Signal::derive(move || goal.get().slot)
                    on_pick=move |slot: Slot| edit(&|goal| goal.slot = slot)
                    fact=goals.fact_name()
                />
            </Show>
            <button
                class="disclose"
                aria-expanded=move || shows_wish.get().to_string()
                on:click=move |_| shows_wish.update(|shows| *shows = !*shows)
            >
                {live(move || match wish.read().wants.len() {
                    0 => "Sub-effects to roll for".to_owned(),
                    count => format!("Sub-effects to roll for: {count}"),
                })}
            </button>
            <Show when=move || shows_wish.get()>{picker.wish_editor(wish, set_wish, "goal")}</Show>
            <div class="row tight">
                <Show when=move || { index > 0 }>
                    <button
                        class="small"
                        id=format!("move-goal-{index}")
                        aria-label=format!("Move goal {number} up")
                        on:click=swap_with(index.saturating_sub(1))
                    >
                        "↑"
                    </button>
                </Show>
                <Show when=move || { index == 0 && count.get() > 1 }>
                    <button
                        class="small"
                        id="move-goal-0"
                        aria-label="Move goal 1 down"
                        on:click=swap_with(1)
                    >
                        "↓"
                    </button>
                </Show>
                <button
                    class="small"
                    aria-label=format!("Remove goal {number}")
                    on:click=move |_| goals.act("Removed a goal", |goals| drop(goals.remove(index)))
                >
                    "×"
                </button>
            </div>
        </div>
    }
}
