//! The planner: goals in, and out come merges, shortfalls, costs and dates.

mod answer;
mod forecast;
mod goals;
mod levels;
mod merges;
mod rerolls;
mod spare;

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tower::{Account, Goal, Module, Outlook, Plan, Pool, Purse, Rarity, Rules, TowerError, limits},
};
use towerwright_kit::{Codec, Fact, Facts, Profile, Router, Solver, live};

use crate::{
    GetStarted, facts,
    fields::{BannerInputs, Calculator},
    pages,
};

/// Stands in until the player enters their own, and is labelled wherever it counts.
const EXAMPLE_GEMS_A_DAY: u64 = 450;

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_rules(link);
    link.add(goals(link.account().rules()));
    link.add(facts::gems());
    link.add(facts::tickets());
    link.add_if_entered(facts::gems_a_day());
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
    let daily_income = calculator.daily_income();
    let earned_gems = move || {
        let daily_income = daily_income.read();
        let known = daily_income.as_ref().filter(|income| !income.rests_on_examples())?;
        Some(known.earned.gems.round().min(limits::GEMS_A_DAY.max()) as u64)
    };
    let income = inputs.fact(facts::gems_a_day);
    inputs.carry(|account| Some(account.for_plans()));
    let is_entered = Memo::new(move |_| income.get().is_some());
    let is_example = Memo::new(move |_| !is_entered.get() && earned_gems().is_none());

    let plan = Memo::new(move |_| Plan::new(&rules.get(), &inputs.account.read(), &goals.get()));
    let banner =
        BannerInputs::new(calculator, Signal::derive(move || first_wanted(plan, &rules.get())));
    let outlook = Memo::new(move |_| -> Result<(Pool, Outlook), TowerError> {
        let pool = banner.pool(&inputs.account.read().maxed())?;
        let outlook = plan.read().as_ref().map_err(TowerError::clone)?.outlook(&pool)?;
        Ok((pool, outlook))
    });
    let solver = Solver::new(move || Some(outlook.read().as_ref().ok()?.1.waits.clone()));

    let purse = Memo::new(move |_| {
        let a_day = income.get().map(|gems| gems as u64).or_else(earned_gems);
        Purse::new(
            &rules.get(),
            gems.get() as u64,
            tickets.get() as u64,
            a_day.unwrap_or(EXAMPLE_GEMS_A_DAY),
        )
    });
    let answer = move || {
        let (pool, outlook) = outlook.get()?;
        let (rules, plan, purse, example_income) =
            (rules.get(), plan.get()?, purse.get()?, is_example.get());
        Ok(answer::Answer { rules, plan, pool, outlook, purse, example_income }
            .view(solver.answer()))
    };
    let is_valid = Memo::new(move |_| inputs.invalid_param().is_none());
    let context = PanelContext { profile: inputs.profile, rules, open_steps: RwSignal::default() };
    let income_hint = MaybeProp::derive(move || {
        let hint = match earned_gems() {
            Some(_) => "From the Income page.",
            None => "An example. Enter your own for a true date.",
        };
        (!is_entered.get()).then(|| hint.to_owned())
    });
    let fields = view! {
        <goals::Goals calculator goals />
        <section>
            <h2>"Your account"</h2>
            <div class="pair">{gems.field()} {tickets.field()}</div>
            {income.hinted_field(income_hint)}
            {banner.fields()}
            {calculator.edition.select()}
            <Stock profile=inputs.profile />
        </section>
    };
    let pool = Signal::derive(move || {
        Some(outlook.read().as_ref().ok().filter(|_| is_valid.get())?.0.clone())
    });
    let planner = forecast::PlannerState {
        calculator,
        plan,
        pool,
        purse,
        daily_income,
        featured: banner.featured,
        example_gems: is_example,
    };
    let panels = live(move || {
        let plan = plan.read();
        let plan = plan.as_ref().ok().filter(|plan| is_valid.get() && !plan.goals.is_empty())?;
        Some(vec![
            merges::now(context, plan),
            merges::steps(context, plan),
            levels::panel(context, plan, goals),
            rerolls::panel(context, plan),
            spare::panel(context, plan),
        ])
    });
    let is_new = move || inputs.account.read().modules().is_empty() && !inputs.profile.is_foreign();
    view! {
        <Show when=is_new>
            <div class="notice done"><p>"Your inventory is empty, so this plan starts from nothing."</p> <GetStarted /></div>
        </Show>
        {calculator.page(answer, fields.into_any(), vec![forecast::panel(planner), panels].into_any())}
    }
}

/// The epic that a player would want featured: the first that lacks copies.
fn first_wanted(plan: Memo<Result<Plan, TowerError>>, rules: &Rules) -> Module {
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
