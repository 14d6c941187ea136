//! An experiment as the player has it in the game: its next module, the best buy, and how players advise playing it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::duration,
    tpt2::{
        Account, Experiment, Module,
        lab::{BestBuy, Guide, LabError, ScreenNumber, Standing, Tip},
    },
};
use towerwright_kit::{
    Answer, PageParts, button, button_row, figure, in_full, live, paired, titled,
};

use super::{facts, solvers};
use crate::calculator::Calculator;

pub(super) fn view(
    calculator: Calculator,
    experiment: Experiment,
    to_solver: Callback<()>,
) -> AnyView {
    let Calculator { inputs, account, .. } = calculator;
    inputs.carry(move |account| {
        let mut part = Account::owning(account.owned.clone());
        part.laboratory.set_wanted(&account.wanted_from_laboratory());
        Some(part).filter(|part| *part != Account::default())
    });
    let guide = Memo::new(move |_| Guide::new(&account.read(), experiment));
    let answer = move || {
        let guide = guide.read();
        let reached = guide.reached();
        let tick_off = (!reached.is_empty()).then(|| {
            let text = if reached.len() == 1 { "Tick it off" } else { "Tick them off" };
            button(text, move || calculator.set_owned("what you have reached", &reached, true))
        });
        let solve =
            solvers::title(experiment).map(|title| button(title, move || to_solver.run(())));
        Answer::from(guide.report()).action(button_row(tick_off.into_iter().chain(solve).collect()))
    };
    let fields = move |numbers: &[ScreenNumber]| {
        let field = |&number| inputs.fact(move || facts::screen_number(experiment, number)).field();
        paired(numbers.iter().map(field).collect())
    };
    let best_buy = move || {
        let BestBuy { best, headline, notes } = guide.read().best_buy();
        let place = best
            .map(|best| figure("best-buy", "Buy first", best + 1, format!("Upgrade {}", best + 1)));
        Ok::<_, LabError>(Answer::new(headline).notes(notes).figures(place))
    };
    let best_buy = (!experiment.buy_numbers().is_empty()).then(|| {
        let note = "From the game, enter the price of two or three upgrades, and how much each raises your rate. From 20 to 25 a second is 25%.";
        titled("Best buy", note, [fields(experiment.buy_numbers()), inputs.secondary_answer(best_buy)])
    });
    let modules = guide
        .read_untracked()
        .modules
        .iter()
        .enumerate()
        .map(|(at, standing)| module_row(calculator, guide, at, standing.module))
        .collect_view();
    let (on_prestige, on_play): (Vec<_>, Vec<_>) =
        experiment.tips().into_iter().partition(|tip| tip.is_on_prestige);
    let more = vec![
        tips("How to play it", on_play),
        in_full("Its modules", view! { <ul class="rows route lab-modules">{modules}</ul> }),
        tips("Prestige points", on_prestige),
    ];
    let controls = vec![fields(experiment.pace_numbers())];
    inputs.plain_page(
        answer,
        PageParts { controls, fields: Vec::from_iter(best_buy), more, flag: None },
    )
}

fn module_row(calculator: Calculator, guide: Memo<Guide>, at: usize, module: Module) -> AnyView {
    let standing = Memo::new(move |_| guide.read().modules[at].clone());
    let goal = move || {
        let standing = standing.get();
        let Standing { goal, is_owned, is_wanted, seconds, .. } = &standing;
        let state = match seconds {
            _ if *is_owned => None,
            _ if standing.is_reached() => Some("reached".to_owned()),
            _ if standing.has_mass => Some("enough mass".to_owned()),
            seconds => seconds.map(duration),
        };
        view! {
            {goal.clone()} {state.map(|state| format!(" · {state}"))}
            {is_wanted.then(|| view! { " " <span class="tag">"wanted"</span> })}
        }
    };
    view! {
        <li>
            <div class="row">
                {calculator.owned_checkbox(module.name().to_owned(), module, Callback::new(|()| ()))}
                <span class="goal">{live(goal)}</span>
            </div>
            <span class="muted block">{module.effect()}</span>
        </li>
    }
    .into_any()
}

fn tips(title: &'static str, tips: Vec<Tip>) -> AnyView {
    let row = |Tip { text, basis, .. }| view! { <li><span>{text} " " <small class="muted block">{basis.name()}</small></span></li> };
    (!tips.is_empty())
        .then(|| {
            in_full(
                title,
                view! { <ul class="rows tips">{tips.into_iter().map(row).collect_view()}</ul> },
            )
        })
        .into_any()
}
