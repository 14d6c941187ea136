//! Rerolling sub-effects: the cheapest way, and a screen to practise it on.

mod answer;
mod facts;
mod form;
mod next_steps;
mod practice;
mod rule;
mod savings;

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Daily};
use towerwright_kit::{Facts, Router, Solver};

use self::form::Form;
use crate::{
    daily::{self, Incomes},
    facts::reroll_shards,
    fields::Calculator,
    pages,
};
pub use facts::address;
pub use practice::PracticePage;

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

    let answer = move || {
        let invitation = form.invitation();
        let mut advice = match (advice.get(), invitation) {
            (Ok(advice), None) => advice,
            (Err(error), None) => return Err(error),
            (advice, Some(invitation)) => {
                let mean = advice.ok().map(|advice| answer::mean_figure(advice.mean));
                return Ok(view! { {invitation} <div class="figures">{mean}</div> }.into_any());
            }
        };
        let income = income.get();
        advice.caveats.extend(income.caveats(&[INCOME]));
        let (balance, a_day) = (balance.get() as u64, income.get(INCOME).unwrap_or(0.0) as u64);
        let (lead, assumption) = (form.lead(), income.assumption(&[INCOME]));
        Ok(answer::Answer { advice, balance, a_day, lead, assumption }.view(spend.answer()))
    };
    let fields = view! {
        {form.module_fields()}
        <section>
            <h2>"Your account"</h2>
            {form.account_fields()}
            <div class="pair level-inputs">{balance.field()} {incomes.field(INCOME)}</div>
            {incomes.questions(vec![INCOME].into())}
            <p class="muted">
                <a href=move || router.href(pages::INCOME)>"The Income page"</a>
                " works out your reroll shards a day."
            </p>
        </section>
        {form.assumption_fields()}
    };
    let more = view! {
        <Show when=move || is_valid.get()>{rule::panel(form, advice)}</Show>
        <Show when=move || is_open.get()>
            {savings::panels(form)}
            {next_steps::panel(form)}
        </Show>
    };
    calculator.page(answer, fields.into_any(), more.into_any())
}
