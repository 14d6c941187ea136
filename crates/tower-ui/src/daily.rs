//! The player's daily income, which is the same on every page, and the fields that ask for it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    capitalized,
    tower::{Account, Daily, DailyIncome, Habit, Rules},
};
use towerwright_kit::{AmountFact, Fact, Inputs, live};

use crate::{pages, short};

/// A daily amount as it was typed in.
pub fn entered(daily: Daily) -> AmountFact<Account, Option<f64>> {
    entered_or(daily, None)
}

/// Typing the estimate itself goes on following the Income page.
fn entered_or(daily: Daily, estimate: Option<f64>) -> AmountFact<Account, Option<f64>> {
    let get = move |a: &Account| a.entered(daily).or(estimate);
    Fact::amount(daily.slug(), daily.name(), daily.limits(), get, move |a, amount| {
        a.enter(daily, amount.filter(|_| amount != estimate))
    })
}

pub fn habit(rules: &Rules, habit: Habit) -> AmountFact<Account, Option<f64>> {
    let get = move |a: &Account| a.routine.get(habit);
    Fact::amount(
        habit.slug(),
        habit.name(),
        habit.limits(rules),
        get,
        move |a, value| match value {
            Some(value) => a.routine.set(habit, value),
            None => a.routine.forget(habit),
        },
    )
}

#[derive(Clone, Copy)]
pub struct Incomes {
    inputs: Inputs<Account>,
    pub income: Memo<DailyIncome>,
}

impl Incomes {
    pub fn new(inputs: Inputs<Account>) -> Self {
        let income = Memo::new(move |_| {
            let account = inputs.account.get();
            DailyIncome::new(&account.rules(), &account)
        });
        Self { inputs, income }
    }

    pub fn field(self, daily: Daily) -> AnyView {
        let estimate = Memo::new(move |_| self.income.read().estimate(daily));
        let hint = move || {
            let income = self.income.read();
            match (income.entered(daily), estimate.get().zip(income.estimate_basis(daily))) {
                (None, None) => Some("Needed for a date.".to_owned()),
                (None, Some((_, basis))) => Some(format!("{}.", capitalized(basis.name()))),
                (Some(_), Some((estimate, basis))) => {
                    Some(format!("Entered. Empty it to use {}, {basis}.", short(estimate)))
                }
                (Some(_), None) => Some("Entered by you.".to_owned()),
            }
        };
        self.inputs
            .fact(move || entered_or(daily, estimate.get()))
            .hinted_field(MaybeProp::derive(hint))
    }

    pub fn habit_field(self, one: Habit) -> AnyView {
        let account = self.inputs.account;
        let rules = Memo::new(move |_| account.get().rules());
        let input = self.inputs.fact(move || habit(&rules.get(), one));
        let hint = move || {
            let usual = account.get().habit(&rules.get(), one);
            let kind = if one.example().is_some() { ", as an example" } else { "" };
            let is_mastery = matches!(one, Habit::PackageMastery | Habit::CashMastery);
            (input.get().is_none() && !is_mastery)
                .then(|| format!("Taken as {}{kind}.", grouped(usual)))
        };
        input.hinted_field(MaybeProp::derive(hint))
    }

    /// For a page with no fields for them: the amounts, where they come from, and the way to change them.
    pub fn summary(self, among: &'static [Daily]) -> AnyView {
        let text = move || {
            let income = self.income.read();
            let summary =
                income.summary(among).unwrap_or_else(|| "Your income is not known yet.".to_owned());
            format!("{summary} {}", income.assumption(among).unwrap_or_default())
        };
        let href = move || self.inputs.router.href(pages::INCOME);
        view! { <p class="remark income">{live(text)} " " <a href=href>"Open Income"</a></p> }
            .into_any()
    }

    /// Asks for the habits that the `needed` incomes only assume.
    pub fn questions(self, needed: Signal<Vec<Daily>>) -> AnyView {
        // A field stays once it is filled in, or it would vanish at the first keystroke.
        let asked = Memo::new(move |before: Option<&Vec<Habit>>| {
            let mut asked = before.cloned().unwrap_or_default();
            let mut more = self.income.read().assumed(&needed.get());
            more.retain(|habit| !asked.contains(habit));
            asked.extend(more);
            asked
        });
        view! {
            <Show when=move || !asked.read().is_empty()>
                <div class="pair level-inputs" role="group" aria-label="What your income rests on">
                    <For each=move || asked.get() key=|habit| *habit children=move |habit| self.habit_field(habit) />
                </div>
            </Show>
        }
        .into_any()
    }
}
