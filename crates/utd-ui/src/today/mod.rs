//! Today: the relics to swap, the points to spend, and a trait to keep or reroll.

mod cards;
mod start;

use leptos::prelude::*;
use towerwright_engine::utd::Account;
use towerwright_kit::{Facts, Reasons, Solver, button, folded, live, nothing_to_do, paragraphs};

use self::start::Start;
use crate::{calculator::Calculator, facts, reroll_inputs::RerollInputs};

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::RULES.0(link);
    link.add(facts::rerolls());
});

const METHOD: [&str; 3] = [
    "The cards are for your team, or with no team for your first units. Each is rated alone, against a neutral enemy.",
    "A unit is offered its own relics and the free ones, and a relic goes to the unit that gains the most DPS. A reroll cannot be taken back, so it is advised only for 5% more DPS or better.",
    "Done changes this account only, so do the step in the game first.",
];

#[component]
pub fn TodayPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, account, rules, .. } = calculator;
    inputs.carry(|account| Some(account.clone()));
    let (start, reasons, rerolls) =
        (Start::new(calculator), Reasons::default(), RerollInputs::new(calculator));
    let solver = Solver::new(move || Some(rules.read().relic_searches(&account.read())));
    let list = move || {
        let outfits = match solver.answer() {
            Ok(outfits) => outfits,
            Err(waiting) => return waiting,
        };
        let (rules, account) = (rules.read(), account.read());
        let tasks = rules
            .gear_tasks(&account, &outfits)
            .into_iter()
            .chain(rules.trait_task(&account, &rerolls.with_tiers()));
        let mut cards = Vec::from_iter(tasks.map(|task| cards::of(calculator, task)));
        cards.extend(cards::questions(&rules, &account));
        match cards.is_empty() {
            true => {
                nothing_to_do("Come back when you have a new unit, new relics or more rerolls.")
            }
            false => reasons.list("To do", cards),
        }
    };
    view! {
        <div class="card-page">
            {live(move || inputs.error_view())} {calculator.overrides_flag()}
            <Show when=move || !start.is_open() fallback=move || start.view()>
                <div class="in-hand">{rerolls.in_hand.field()} {button("Add a unit", move || start.open())}</div>
                {live(list)}
                {folded("How this is worked out", "", paragraphs(&METHOD.map(String::from)))}
                {inputs.share_bar()}
            </Show>
            {reasons.sheet()}
        </div>
    }
}
