//! The planner: goals in, and out come merges, shortfalls, costs and dates.

mod copies;
mod forecast;
mod goals;
mod ideas;
mod levels;
mod merges;
mod next_steps;
mod rerolls;
mod spare;

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;
pub use merges::merge_lines;
use towerwright_engine::{
    Named,
    amount::counted,
    tower::{Account, Daily, Goal, Module, Outlook, Plan, Pool, Purse, Rarity, Rules, TowerError},
};
use towerwright_kit::{
    Codec, Fact, Facts, PageParts, Profile, Reasons, Router, Solver, drawer, folded, live,
    side_drawer,
};

use self::forecast::{Forecaster, PlannerState};
use crate::{
    GetStarted,
    daily::{self, Incomes},
    facts,
    fields::{BannerInputs, Calculator},
    pages,
};

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_rules(link);
    // Links were written when a new account had this goal, and some rely on it.
    if link.address().get("goal").is_none()
        && !link.is_unsaved_work()
        && link.account().goals.is_empty()
    {
        let module = "astral-deliverance".parse().expect("it is in modules.csv");
        link.prepare(|account| account.goals.push(Goal::new(module, Rarity::Ancestral)));
    }
    link.add(goals(link.account().rules()));
    link.add(facts::gems());
    link.add(facts::tickets());
    Daily::all().iter().for_each(|one| link.add_if_entered(daily::entered(*one)));
    facts::add_banner(link);
});

fn goals(rules: Arc<Rules>) -> Fact<Account, Vec<Goal>> {
    let codec = Codec::new(move |text| Goal::read(&rules, text), Goal::to_string).list();
    Fact::new("goal", "the goals", codec, |a: &Account| a.goals.clone(), |a, goals| a.goals = goals)
}

/// What the panels below the answer need.
#[derive(Clone, Copy)]
struct PanelContext {
    profile: Profile<Account>,
    rules: Memo<Arc<Rules>>,
    /// The steps whose merges are listed, by module and the rarity that they make.
    open_steps: RwSignal<BTreeSet<(Module, Rarity)>>,
}

#[component]
pub fn PlannerPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let goals = inputs.fact(move || goals(rules.get()));
    let (gems, tickets) = (inputs.fact(facts::gems), inputs.fact(facts::tickets));
    let incomes = Incomes::new(inputs);
    inputs.carry(|account| Some(account.for_plans()));

    let planned = planned_account(inputs.account);
    let plan = Memo::new(move |_| {
        let account = planned.get();
        Plan::new(&rules.get(), &account, &account.goals).map(Arc::new)
    });
    let needed = Memo::new(move |_| {
        plan.read().as_ref().map(|plan| plan.incomes_needed()).unwrap_or_default()
    });
    let banner =
        BannerInputs::new(calculator, Signal::derive(move || first_wanted(plan, &rules.get())));
    let outlook = Memo::new(move |_| -> Result<(Pool, Outlook), TowerError> {
        let pool = banner.pool(&planned.get().maxed())?;
        let outlook = plan.get()?.outlook(&pool)?;
        Ok((pool, outlook))
    });
    let solver = Solver::new(move || Some(outlook.read().as_ref().ok()?.1.waits.clone()));

    let purse = Memo::new(move |_| {
        let a_day = incomes.income.read().get(Daily::Gems).unwrap_or(0.0);
        Purse::new(&rules.get(), gems.get() as u64, tickets.get() as u64, a_day as u64)
    });
    let is_valid = Memo::new(move |_| inputs.invalid_param().is_none());
    let pool = Signal::derive(move || {
        Some(outlook.read().as_ref().ok().filter(|_| is_valid.get())?.0.clone())
    });
    let featured = banner.featured;
    let forecaster =
        Forecaster::new(PlannerState { calculator, plan, needed, pool, purse, incomes, featured });
    let ideas = ideas::solver(inputs.account);
    let copies = move || -> Result<_, TowerError> {
        let (plan, (pool, outlook)) = (plan.get()?, outlook.get()?);
        let (rules, purse, income) = (rules.get(), purse.get()?, incomes.income.get());
        Ok(copies::Copies { rules, plan, pool, outlook, purse, income })
    };
    let answer = move || {
        if plan.get()?.goals.is_empty() {
            return Ok(ideas::answer(planned.get(), ideas, goals));
        }
        let copies = copies()?;
        let notes = copies.notes(solver.answer().ok().as_deref().map(Vec::as_slice));
        Ok(forecaster.headline(notes.clone()).unwrap_or_else(|| copies.without_waiting(notes)))
    };
    let context = PanelContext { profile: inputs.profile, rules, open_steps: RwSignal::default() };
    let controls = view! {
        <div class="pair level-inputs">{incomes.field(Daily::Gems)} {banner.banner_fields()}</div>
        {incomes.questions(needed.into())}
    };
    let account_fields = view! {
        <section>
            <div class="pair">{gems.field()} {tickets.field()}</div>
            {banner.pity.field()}
            {calculator.edition.select()}
            <Stock profile=inputs.profile />
        </section>
    };
    let fields = view! { <goals::Goals calculator goals plan /> {side_drawer("Your account", account_fields)} };
    let shown =
        Memo::new(move |_| plan.get().ok().filter(|plan| is_valid.get() && !plan.goals.is_empty()));
    let panel = move |view: fn(PanelContext, &Plan) -> AnyView| {
        live(move || Some(view(context, &*shown.get()?)))
    };
    let (reasons, has_goals) = (Reasons::default(), Memo::new(move |_| shown.read().is_some()));
    let has_rerolls =
        move || shown.get().is_some_and(|plan| plan.goals.iter().any(|goal| goal.reroll.is_some()));
    let more = view! {
        <Show when=move || has_goals.get()>
            {live(move || Some(next_steps::cards(context, &*shown.get()?, reasons)))}
            {drawer(live(move || shown.get().as_deref().map(merges::summary)), (panel(merges::now), panel(merges::steps)))}
            {drawer("Levels", live(move || Some(levels::panel(context, &*shown.get()?, goals))))}
            <Show when=has_rerolls>{drawer("Rerolls", panel(rerolls::panel))}</Show>
            {drawer("Spare modules", spare::panel(context, inputs, shown))}
            {forecaster.panel()}
            {folded("The copies alone", "", live(move || Some(copies().ok()?.view(solver.answer()))))}
        </Show>
        {reasons.sheet()}
    };
    let [controls, fields, more] =
        [controls.into_any(), fields.into_any(), more.into_any()].map(|part| vec![part]);
    let parts = PageParts { controls, fields, more, flag: None };
    let is_new = move || inputs.account.read().modules().is_empty() && !inputs.profile.is_foreign();
    view! {
        <Show when=is_new>
            <div class="notice done"><p>"Your inventory is empty, so any plan starts from nothing."</p> <GetStarted /></div>
        </Show>
        <div class="plan">{calculator.page(answer, parts)}</div>
    }
}

/// The account as of the last change that bears on its plan. A change of gems or income plans nothing anew.
pub fn planned_account(account: Signal<Arc<Account>>) -> Memo<Arc<Account>> {
    Memo::new_with_compare(
        move |_| account.get(),
        |old, new| !old.zip(new).is_some_and(|(old, new)| old.plans_like(new)),
    )
}

/// The epic that a player would want featured: the first that lacks copies.
fn first_wanted(plan: Memo<Result<Arc<Plan>, TowerError>>, rules: &Rules) -> Module {
    let plan = plan.read();
    let lacking = plan.iter().flat_map(|plan| &plan.goals).filter(|goal| goal.missing_copies > 0);
    let mut epics = lacking.map(|goal| goal.goal.module).chain(rules.epics());
    epics.find(|module| module.is_natural_epic()).expect("every edition has epics")
}

#[component]
fn Stock(profile: Profile<Account>) -> impl IntoView {
    let router = Router::current();
    let count = Memo::new(move |_| profile.account.read().modules().len() as u64);
    let ignored = Memo::new(move |_| profile.is_foreign());
    live(move || {
        match count.get() {
        count @ 1.. if ignored.get() => {
            view! { <p class="muted">"Planned from " {counted(count, "shared module", "shared modules")} "."</p> }.into_any()
        }
        _ if ignored.get() => {
            view! { <p class="muted">"Planned from an empty inventory."</p> }.into_any()
        }
        0 => ().into_any(),
        count => view! {
            <p class="muted">
                "Planned from the " {counted(count, "module", "modules")} " in your "
                <a href=move || router.href(pages::INVENTORY)>"inventory"</a> "."
            </p>
        }
        .into_any(),
    }
    })
}
