//! The forecast: when everything is there, under one strategy or two.

mod result;

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    tower::{
        Banner, Forecast, Income, Loot, Module, PerType, Plan, Pool, Purse, Strategy, StrategyKind,
        TowerError, limits,
    },
};
use towerwright_kit::{Choice, Codec, Input, NamedSelect, Router, Select, Solver, live};

use super::answer::{EXAMPLE_INCOME, name};
use crate::{
    fields::{Calculator, epic_field},
    pages,
};

const NO_INCOME: Caveat = Caveat {
    label: "no income but gems: enter yours below",
    detail: "No rares, shards or coins a day are entered, so only draws bring any. Your real dates are sooner.",
};

/// What the planner has worked out already.
#[derive(Clone, Copy)]
pub struct PlannerState {
    pub calculator: Calculator,
    pub plan: Memo<Result<Plan, TowerError>>,
    /// `None` while the page is refusing its inputs.
    pub pool: Signal<Option<Pool>>,
    pub purse: Memo<Result<Purse, TowerError>>,
    pub daily_income: Memo<Option<Income>>,
    pub featured: Input<Module>,
    pub example_gems: Memo<bool>,
}

pub fn panel(planner: PlannerState) -> AnyView {
    let PlannerState { calculator, plan, pool, purse, daily_income, featured, example_gems } =
        planner;
    let (Calculator { inputs, rules, .. }, router) = (calculator, Router::current());
    let earned =
        move || daily_income.read().as_ref().map_or_else(Loot::default, |income| income.earned);
    let rares = inputs.amount("rares-a-day", "Rares a day", limits::RARES_A_DAY, move |_| {
        (earned().rares * 10.0).round() / 10.0
    });
    let shards =
        inputs.amount("shards-a-day", "Shards a day, each type", limits::SHARDS, move |_| {
            earned().shards_of_each_type().round()
        });
    let coins =
        inputs.amount("coins-a-day", "Coins a day", limits::COINS, move |_| earned().coins.round());
    let reroll_shards = calculator.reroll_shards_a_day(daily_income);
    inputs.share_only_if_given(&[
        "rares-a-day",
        "shards-a-day",
        "coins-a-day",
        "reroll-shards-a-day",
    ]);
    let first = inputs.question("strategy", "Strategy", Codec::named(), |_| StrategyKind::Now);
    let others =
        inputs.question("versus", "Compare with", Codec::<StrategyKind>::named().list(), |_| {
            Vec::new()
        });
    let in_days = inputs.amount("banner-in", "Days until it starts", limits::DAYS, |_| 14.0);
    let has_rerolls = Memo::new(move |_| plan.read().as_ref().is_ok_and(Plan::has_rerolls));
    let kinds = Memo::new(move |_| {
        [first.get()]
            .into_iter()
            .chain(others.get().into_iter().find(|other| *other != first.get()))
            .collect::<Vec<_>>()
    });

    let drops = move || {
        let mut drops = earned();
        (drops.rares, drops.coins) = (rares.get(), coins.get());
        drops.reroll_shards = reroll_shards.get();
        if shards.is_given() {
            drops.shards = PerType::from_fn(|_| shards.get());
        }
        drops
    };
    let forecast = Memo::new(move |_| {
        let (plan, pool, purse) = (plan.read(), pool.get()?, purse.get().ok()?);
        let plan = plan.as_ref().ok().filter(|plan| plan.has_waits())?;
        let strategy =
            |kind| Strategy { kind, featured: featured.get(), in_days: in_days.get() as u32 };
        let strategies: Vec<Strategy> = kinds.get().into_iter().map(strategy).collect();
        Some(Forecast::new(plan, &inputs.account.read(), &pool, purse, drops(), &strategies))
    });
    let solver = Solver::in_worker(move || forecast.get()?.ok());

    let result = move || {
        let forecast = match forecast.get()? {
            Ok(forecast) => forecast,
            Err(error) => {
                return Some(
                    view! { <towerwright_kit::ErrorAlert message=error.to_string() /> }.into_any(),
                );
            }
        };
        let (comparison, pending) = match solver.answer() {
            Ok(comparison) => (Some(comparison), None),
            Err(pending) => (solver.estimate(), Some(pending)),
        };
        let mut caveats = forecast.caveats();
        caveats.extend((drops() == Loot::default()).then_some(NO_INCOME));
        caveats.extend(example_gems.get().then_some(EXAMPLE_INCOME));
        caveats.extend(daily_income.read().iter().flat_map(|income| match has_rerolls.get() {
            true => income.caveats.clone(),
            false => income.module_caveats().collect(),
        }));
        let goals = plan.read().iter().flat_map(|plan| &plan.goals).map(name).collect();
        let report = result::ForecastView { forecast, goals, kinds: kinds.get(), caveats };
        let busy = pending.is_some() && solver.is_working();
        let view = view! {
            <div aria-busy=busy
                .to_string()>{comparison.map(|comparison| report.view(&comparison))}</div>
            {pending}
        };
        Some(view.into_any())
    };
    let second =
        Signal::derive(move || kinds.get().get(1).map_or("", |kind| kind.slug()).to_owned());
    let choices = move || {
        [Choice::new("", "Nothing")]
            .into_iter()
            .chain(StrategyKind::all().iter().copied().map(Choice::named))
    };
    let has_banners = move || rules.get().banners().any(|(banner, _)| banner == Banner::Featured);
    let uses_banner = move || kinds.get().iter().any(|kind| *kind != StrategyKind::Now);
    let source = move || match daily_income.read().is_some() {
        true => "Besides draws and shattering. These come from ",
        false => "Besides draws and shattering. Enter them here, or have them worked out on ",
    };
    view! {
        <Show when=move || forecast.read().is_some()>
            <section aria-label="Forecast">
                <h2>"Forecast, with everything counted"</h2>
                <div class="forecast">{live(result)}</div>
                <div class="trio">
                    {rares.field()} {shards.field()}
                    {coins.field()}
                    <Show when=move || has_rerolls.get()>
                        {reroll_shards.field()}
                    </Show>
                </div>
                <p class="muted">
                    {live(source)} <a href=move || router.href(pages::INCOME)>"the Income page"</a>
                    "."
                </p>
                <Show when=move || has_banners() || uses_banner()>
                    <div class="pair">
                        <NamedSelect
                            label="Strategy"
                            value=first.value
                            on_pick=move |kind| first.set(kind)
                        />
                        <Select
                            label="Compare with"
                            value=second
                            choices={choices().collect::<Vec<_>>()}
                            on_pick=move |slug: String| {
                                others.set(StrategyKind::read(&slug).into_iter().collect())
                            }
                        />
                        <Show when=uses_banner>
                            {epic_field(
                                "Epic on the coming banner",
                                rules,
                                featured.value,
                                Callback::new(move |epic| featured.set(epic)),
                            )} {in_days.field()}
                        </Show>
                    </div>
                </Show>
            </section>
        </Show>
    }
    .into_any()
}
