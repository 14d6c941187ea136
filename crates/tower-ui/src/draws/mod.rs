//! The draws that copies take, and the copies that a budget buys.

mod budget;
mod wait;
mod wanted;

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Module, Purse, TowerError, limits};
use towerwright_kit::{Answer, Codec, Facts, PageParts, Solver, titled};

use self::wanted::{MaxedEpics, Wanted};
use crate::{
    facts,
    fields::{BannerInputs, Calculator},
};

const EXAMPLE_BUDGET: f64 = 10_000.0;

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_rules(link);
    facts::add_banner(link);
});

fn has_balance(account: &Account) -> bool {
    account.gems + account.tickets > 0
}

#[component]
pub fn DrawsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let maxed = inputs.question(
        "maxed",
        "the epics at 5 stars",
        Codec::<Module>::named().list(),
        |account| account.maxed(),
    );
    let wanted = Wanted::new(calculator, maxed);
    let banner = BannerInputs::new(calculator, Signal::derive(move || wanted.epics()[0].0));
    // A budget is a question, so that trying one leaves the player's balance alone.
    let gems = inputs.amount("gems", "Gems to spend", limits::GEMS, |account| {
        if has_balance(account) { account.gems as f64 } else { EXAMPLE_BUDGET }
    });
    let tickets = inputs
        .amount("tickets", "Tickets to spend", limits::TICKETS, |account| account.tickets as f64);

    let pool = Memo::new(move |_| banner.pool(&maxed.get()));
    let odds = Memo::new(move |_| pool.get()?.wait_for(&wanted.epics(), wanted.need()));
    let wait = Solver::new(move || Some(vec![odds.get().ok()?.wait]));
    let budget = Memo::new(move |_| -> Result<_, TowerError> {
        let purse = Purse::new(&rules.get(), gems.get() as u64, tickets.get() as u64, 0)?;
        let epics: Vec<Module> = wanted.epics().into_iter().map(|(epic, _)| epic).collect();
        pool.get()?.budget(purse, &epics)
    });
    let hit_counts =
        Solver::new(move || budget.get().ok().map(|budget| vec![budget.epics, budget.copies]));

    let description = move || match banner.now_featured() {
        Some(epic) => format!("{}, while {epic} is featured,", wanted.description()),
        None => wanted.description(),
    };
    let answer = move || {
        let odds = odds.get()?;
        Ok(wait.answer().map_or_else(Answer::pending, |draws| {
            wait::answer(&rules.get(), &description(), odds, &draws[0])
                .action(wanted.offer_for_goal(&inputs.account.read()))
        }))
    };
    let reverse = move || -> Result<Answer, TowerError> {
        let Some(pool) = pool.get().ok().filter(|_| odds.read().is_ok()) else {
            return Ok(Answer::default());
        };
        let draws = budget.get()?.draws;
        Ok(hit_counts.answer().map_or_else(Answer::pending, |counts| {
            let met = wait.answer().ok().map(|needed| needed[0].at_most(draws.into()));
            budget::answer(&pool, draws, &counts[0], &counts[1], &wanted.names(), met)
        }))
    };
    let has_other_budget = Signal::derive(move || {
        let account = inputs.account.read();
        has_balance(&account)
            && [gems.get(), tickets.get()] != [account.gems, account.tickets].map(|n| n as f64)
    });
    let has_other_maxed = Signal::derive(move || maxed.get() != inputs.account.read().maxed());
    // A question that hides what the account holds says so, and offers the way back.
    let way_back = move |is_shown: Signal<bool>,
                         note: &'static str,
                         action: &'static str,
                         names: &'static [&str]| {
        let forget = move |_| {
            inputs.router.ask(action, None, names.iter().map(|name| (*name, None)).collect())
        };
        view! {
            <Show when=move || is_shown.get()>
                <p class="muted">{note} " " <button class="small" on:click=forget>{action}</button></p>
            </Show>
        }
    };
    let example_hint = MaybeProp::derive(move || {
        (!gems.is_given() && !has_balance(&inputs.account.read())).then(|| "An example".to_owned())
    });
    let place = view! {
        {banner.fields()}
        <Show when=move || rules.get().has_five_star_rule()>
            <MaxedEpics rules maxed />
            {way_back(has_other_maxed, "Your inventory differs, and stays as it is.", "Use my inventory", &["maxed"])}
        </Show>
        {calculator.edition.select()}
    };
    let spending = view! {
        <div class="pair budget">{gems.hinted_field(example_hint)} {tickets.field()}</div>
        {way_back(has_other_budget, "Your balance differs, and stays as it is.", "Use my balance", &["gems", "tickets"])}
        {inputs.secondary_answer(reverse)}
    };
    let parts = PageParts {
        controls: vec![wanted.fields()],
        fields: vec![titled("Your pity and banner", "", place)],
        more: vec![titled("What a budget buys", "", spending)],
        ..PageParts::default()
    };
    calculator.page(answer, parts)
}
