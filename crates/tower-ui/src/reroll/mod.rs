//! Rerolling sub-effects: the cheapest way, and a screen to practise it on.

mod answer;
mod form;
mod next_steps;
mod practice;
mod rule;
mod savings;

use leptos::prelude::*;
use towerwright_engine::tower::Account;
use towerwright_kit::{Facts, Router, Solver};

use self::form::Form;
use crate::{facts, fields::Calculator, pages};
pub use form::address;
pub use practice::PracticePage;

pub const PRACTICE_FACTS: Facts<Account> = Facts(form::add_facts);

pub const FACTS: Facts<Account> = Facts(|link| {
    form::add_facts(link);
    link.add(facts::reroll_shards());
});

#[component]
pub fn RerollPage() -> impl IntoView {
    let (calculator, router) = (Calculator::new(), Router::current());
    let form = Form::new(calculator);
    let balance = calculator.inputs.fact(facts::reroll_shards);
    let daily_income = calculator.daily_income();
    let income = calculator.reroll_shards_a_day(daily_income);
    // A shared link then shows the same caveats about the income.
    let is_earned = move || !income.is_given() && daily_income.read().is_some();
    calculator.inputs.carry(move |account| is_earned().then(|| account.for_income()));
    calculator.inputs.share_only_if_given(&["reroll-shards-a-day"]);
    let advice = Memo::new(move |_| form.reroll.read().advice());
    let spend = Solver::new(move || Some(advice.read().as_ref().ok()?.chain.clone()));
    let is_valid =
        Memo::new(move |_| advice.read().is_ok() && calculator.inputs.invalid_param().is_none());
    let is_open = Memo::new(move |_| is_valid.get() && !form.reroll.read().is_met());

    let answer = move || {
        let mut advice = advice.get()?;
        if is_earned() {
            advice
                .caveats
                .extend(daily_income.read().iter().flat_map(|known| known.caveats.clone()));
        }
        let (balance, a_day) = (balance.get() as u64, income.get() as u64);
        Ok(answer::Answer { advice, balance, a_day }.view(spend.answer()))
    };
    let fields = view! {
        {form.module_fields()}
        <section>
            <h2>"Your account"</h2>
            {form.account_fields()}
            <div class="pair level-inputs">{balance.field()} {income.field()}</div>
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
