//! The forecast: when everything is there, under one strategy or two.

mod headline;
mod result;

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    tower::{
        Banner, Daily, Forecast, Module, Plan, Pool, Purse, Strategy, StrategyKind, TowerError,
        limits,
    },
};
use towerwright_kit::{Amount, Answer, Choice, Codec, Input, Select, Solver, drawer, live};

use self::result::ForecastView;
use super::copies::name;
use crate::{
    daily::Incomes,
    fields::{Calculator, epic_field},
    pages,
};

const BLANK_INCOME: Caveat = Caveat {
    label: "some income not entered",
    detail: "An income that is not entered brings nothing here, so these dates are the latest that they could be.",
};

/// What the planner has worked out already.
#[derive(Clone, Copy)]
pub struct PlannerState {
    pub calculator: Calculator,
    pub plan: Memo<Result<Arc<Plan>, TowerError>>,
    /// The incomes that the plan waits for.
    pub needed: Memo<Vec<Daily>>,
    /// `None` while the page is refusing its inputs.
    pub pool: Signal<Option<Pool>>,
    pub purse: Memo<Result<Purse, TowerError>>,
    pub incomes: Incomes,
    pub featured: Input<Module>,
}

#[derive(Clone, Copy)]
pub struct Forecaster {
    planner: PlannerState,
    first: Input<StrategyKind>,
    others: Input<Vec<StrategyKind>>,
    /// The epic on the coming banner. Trying one says nothing of which is featured now.
    coming: Input<Module>,
    in_days: Amount,
    kinds: Memo<Vec<StrategyKind>>,
    /// `None` if there is nothing to wait for.
    forecast: Memo<Option<Result<Forecast, TowerError>>>,
    solver: Solver<Forecast>,
}

impl Forecaster {
    pub fn new(planner: PlannerState) -> Self {
        let PlannerState { calculator, plan, needed, pool, purse, incomes, featured } = planner;
        let inputs = calculator.inputs;
        let first = inputs.question("strategy", "Strategy", Codec::named(), |_| StrategyKind::Now);
        let others = inputs.question(
            "versus",
            "Compare with",
            Codec::<StrategyKind>::named().list(),
            |_| Vec::new(),
        );
        let coming =
            inputs.question("coming", "Epic on the coming banner", Codec::named(), move |_| {
                featured.get()
            });
        let in_days = inputs.amount("banner-in", "Days until it starts", limits::DAYS, |_| 14.0);
        let kinds = Memo::new(move |_| {
            let second = others.get().into_iter().find(|other| *other != first.get());
            [first.get()].into_iter().chain(second).collect::<Vec<_>>()
        });
        let forecast = Memo::new(move |_| {
            let plan = plan.get().ok().filter(|_| !needed.read().is_empty())?;
            let (pool, purse, drops) =
                (pool.get()?, purse.get().ok()?, incomes.income.read().drops());
            let strategy =
                |kind| Strategy { kind, featured: coming.get(), in_days: in_days.get() as u32 };
            let strategies: Vec<Strategy> = kinds.get().into_iter().map(strategy).collect();
            Some(Forecast::new(&plan, &inputs.account.get(), &pool, purse, drops, &strategies))
        });
        let solver = Solver::in_worker(move || forecast.get()?.ok());
        Self { planner, first, others, coming, in_days, kinds, forecast, solver }
    }

    fn report(self, forecast: Forecast) -> ForecastView {
        let PlannerState { plan, needed, incomes, .. } = self.planner;
        let (needed, income) = (needed.get(), incomes.income.read());
        let (blanks, mut caveats) = (income.blanks(&needed), forecast.caveats());
        caveats.extend((!blanks.is_empty()).then_some(BLANK_INCOME));
        caveats.extend(income.caveats(&needed));
        let goals = plan.read().iter().flat_map(|plan| &plan.goals).map(name).collect();
        ForecastView { forecast, goals, kinds: self.kinds.get(), blanks, caveats }
    }

    /// `None` if there is nothing to wait for.
    pub fn headline(self, notes: Vec<String>) -> Option<Answer> {
        let report = match self.forecast.get()? {
            Ok(forecast) => self.report(forecast),
            Err(error) => return Some(Answer::refusal(error)),
        };
        let is_busy = self.solver.solved().is_none() && self.solver.is_working();
        Some(match self.solver.estimate() {
            Some(comparison) => report.headline(&comparison.outcomes[0].all, notes).busy(is_busy),
            None => Answer::pending(self.solver.answer().err().into_any()),
        })
    }

    fn result(self) -> Option<AnyView> {
        let report = self.report(self.forecast.get()?.ok()?);
        let (comparison, pending) = match self.solver.answer() {
            Ok(comparison) => (Some(comparison), None),
            Err(pending) => (self.solver.estimate(), Some(pending)),
        };
        let busy = pending.is_some() && self.solver.is_working();
        Some(
            (comparison.map(|comparison| report.answer(&comparison).busy(busy).view()), pending)
                .into_any(),
        )
    }

    pub fn panel(self) -> AnyView {
        let PlannerState { calculator, needed, incomes, .. } = self.planner;
        let router = calculator.inputs.router;
        view! {
            <Show when=move || self.forecast.read().is_some()>
                {drawer("Income and strategies", view! { <section aria-label="Forecast">
                    <div class="forecast">{live(move || self.result())}</div>
                    <div class="trio">
                        {[Daily::Rares, Daily::Shards, Daily::Coins].map(|daily| incomes.field(daily))}
                        <Show when=move || needed.read().contains(&Daily::RerollShards)>
                            {incomes.field(Daily::RerollShards)}
                        </Show>
                    </div>
                    <p class="muted">
                        "Besides draws and shattering. "
                        <a href=move || router.href(pages::INCOME)>"The Income page"</a>
                        " works these out from your runs or habits."
                    </p>
                    {self.strategy_fields()}
                </section> })}
            </Show>
        }
        .into_any()
    }

    fn strategy_fields(self) -> AnyView {
        let Self { first, others, coming, in_days, kinds, .. } = self;
        let rules = self.planner.calculator.rules;
        let second =
            Signal::derive(move || kinds.get().get(1).map_or("", |kind| kind.slug()).to_owned());
        let choices = move || {
            let kinds = StrategyKind::all().iter().copied().map(Choice::named);
            [Choice::new("", "Nothing")].into_iter().chain(kinds).collect::<Vec<_>>()
        };
        let has_banners =
            move || rules.get().banners().any(|(banner, _)| banner == Banner::Featured);
        let uses_banner = move || kinds.get().iter().any(|kind| *kind != StrategyKind::Now);
        let pick = move |slug: String| others.set(StrategyKind::read(&slug).into_iter().collect());
        let pick_epic = Callback::new(move |epic| coming.set(epic));
        view! {
            <Show when=move || has_banners() || uses_banner()>
                <div class="pair">
                    {first.select()}
                    <Select label="Compare with" value=second choices=choices() on_pick=pick />
                    <Show when=uses_banner>
                        {epic_field("Epic on the coming banner", rules, coming.value, pick_epic)}
                        {in_days.field()}
                    </Show>
                </div>
            </Show>
        }
        .into_any()
    }
}
