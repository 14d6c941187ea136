//! Today: the few things to do next, from all that the player has entered.

mod cards;
mod start;

use leptos::prelude::*;
use towerwright_engine::tpt2::Account;
use towerwright_kit::{Facts, Reasons, error_alert, folded, live, nothing_to_do, paragraphs};

use self::{cards::Cards, start::Start};
use crate::{calculator::Calculator, facts, ticks::Ticks};

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(facts::rules());
});

const METHOD: [&str; 3] = [
    "Farming comes first: what your open blueprint lacks, and then the region that brings the most modules an hour.",
    "The experiment is one that gives a module you want, or else the one whose next module you are nearest. The construction is the next on your list, or else the cheapest whose price is known.",
    "Done and the ticks change this account only, so do the step in the game first.",
];

#[component]
pub fn TodayPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, (rules, flag)) = (calculator.inputs, calculator.rules());
    inputs.carry(|account| Some(account.clone()));
    let (start, cards) = (
        Start::new(calculator),
        Cards { calculator, ticks: Ticks::new(calculator), reasons: Reasons::default() },
    );
    let tasks = Memo::new(move |_| calculator.account.read().tasks(&rules.read()));
    let list = move || match tasks.get() {
        Err(error) => error_alert(error),
        Ok(tasks) if tasks.is_empty() => {
            nothing_to_do("Reach a new region or tier, and enter it under Your progress.")
        }
        Ok(tasks) => cards.reasons.list("To do", tasks.iter().map(|task| cards.of(task))),
    };
    view! {
        <div class="card-page">
            {live(move || inputs.error_view())} {flag}
            <Show when=move || !start.is_open() fallback=move || start.view()>
                {live(list)}
                {folded("How this is worked out", "", paragraphs(&METHOD.map(String::from)))}
                {inputs.share_bar()}
            </Show>
            {cards.reasons.sheet()} {cards.ticks.sheet()}
        </div>
    }
}
