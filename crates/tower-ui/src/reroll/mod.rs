//! Rerolling sub-effects: the cheapest way, and a screen to practise it on.

mod cost;
mod facts;
mod finish;
mod form;
mod next_steps;
mod practice;
mod proposal;
mod rule;
mod savings;
mod step;

pub use facts::address;
use leptos::prelude::*;
pub use practice::PracticePage;
use towerwright_engine::tower::{Account, Daily, RerollAdvice};
use towerwright_kit::{
    Answer, Facts, PageParts, Router, Solver, drawer, folded, live, side_drawer,
};

use self::{form::Form, proposal::Proposal, step::Steps};
use crate::{
    daily::{self, Incomes},
    facts::reroll_shards,
    fields::Calculator,
    pages,
};

const INCOME: Daily = Daily::RerollShards;

pub const PRACTICE_FACTS: Facts<Account> = Facts(facts::add_all);

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_all(link);
    link.add(reroll_shards());
    link.add_if_entered(daily::entered(INCOME));
});

#[component]
pub fn RerollPage() -> impl IntoView {
    let (calculator, router) = (Calculator::new(), Router::current());
    let (form, incomes) = (Form::new(calculator), Incomes::new(calculator.inputs));
    let (balance, income) = (calculator.inputs.fact(reroll_shards), incomes.income);
    // A shared link then works the income out in the same way, with the same caveats.
    calculator.inputs.carry(move |account| {
        let income = income.read();
        (income.entered(INCOME).is_none() && income.get(INCOME).is_some())
            .then(|| account.for_income())
    });
    let advice = Memo::new(move |_| form.reroll.read().advice());
    let spend = Solver::new(move || Some(advice.read().as_ref().ok()?.chain.clone()));
    let is_valid =
        Memo::new(move |_| advice.read().is_ok() && calculator.inputs.invalid_param().is_none());
    let is_open = Memo::new(move |_| is_valid.get() && !form.reroll.read().is_met());

    let proposal = Proposal::new(form);
    let cost = move |mut advice: RerollAdvice| {
        let income = income.get();
        advice.caveats.extend(income.caveats(&[INCOME]));
        let (balance, a_day) = (balance.get() as u64, income.get(INCOME).unwrap_or(0.0) as u64);
        cost::Cost { advice, balance, a_day, assumption: income.assumption(&[INCOME]) }
    };
    let answer = move || {
        if let Some(invitation) = proposal.answer().or_else(|| form.invitation()) {
            return Ok(invitation);
        }
        let advice = advice.get()?;
        let Some(locks) = advice.stages.first().map(|stage| stage.locks.clone()) else {
            let rest = if form.changed_module().is_some() { "." } else { ". Aim higher?" };
            return Ok(Answer::new(format!("This module has *all that you want*{rest}"))
                .led_by(form.lead()));
        };
        let on_stop = Callback::new(move |came_up: Vec<_>| {
            form.hold(form.reroll.get_untracked().held_after(&locks, &came_up))
        });
        let steps = Steps {
            reroll: &form.reroll.get(),
            stages: &advice.stages,
            first_held: &form.first_held(),
        };
        let step = steps.now(&[], Some(on_stop).filter(|_| !form.is_example())).led_by(form.lead());
        Ok(cost(advice.clone()).added_to(step, spend.answer().ok()))
    };
    let controls = view! {
        {form.held_fields(Some(rule::ticks(form)))}
        {finish::panel(form)}
    };
    let account_fields = view! {
        <section>
            {form.account_fields()}
            <div class="pair level-inputs">{balance.field()} {incomes.field(INCOME)}</div>
            {incomes.questions(vec![INCOME].into())}
            <p class="muted">
                <a href=move || router.href(pages::INCOME)>"The Income page"</a>
                " works out your reroll shards a day."
            </p>
        </section>
    };
    let fields = view! {
        {side_drawer("Change what you want", form.wish_fields())}
        {side_drawer("The module", form.module_fields(().into_any()))}
        {side_drawer("Your shards and bans", (account_fields, form.assumption_fields()))}
    };
    let then = move || {
        let advice = advice.get().ok()?;
        Steps { reroll: &form.reroll.get(), stages: &advice.stages, first_held: &[] }.then()
    };
    let odds = move || Some(cost(advice.get().ok()?).odds(spend.answer()));
    let more = view! {
        <Show when=move || is_open.get()>
            {live(then)}
            {drawer("Cheaper ways, and bans", savings::panels(form))}
            {drawer("The whole rule", rule::panel(form, advice))}
            {drawer("Plan it, or try it", next_steps::panel(form))}
        </Show>
        <Show when=move || is_valid.get()>{folded("Odds, and how this is worked out", "", live(odds))}</Show>
    };
    let [controls, fields, more] =
        [controls.into_any(), fields.into_any(), more.into_any()].map(|part| vec![part]);
    view! {
        <div class="follow">
            {form.subject_field()}
            {calculator.page(answer, PageParts { controls, fields, more, flag: None })}
            {proposal.module_sheet.view()}
        </div>
    }
}
