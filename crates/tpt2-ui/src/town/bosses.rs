//! A short guide to the Statue of Cubos.

use leptos::prelude::*;
use towerwright_engine::tpt2::{Account, town::Boss};
use towerwright_kit::{AmountFact, AnswerView, Facts, Inputs, gridded};

use super::{list, panel, sentence};
use crate::{calculator::Calculator, facts};

pub const BOSSES_FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(chance());
});

fn chance() -> AmountFact<Account, Option<f64>> {
    facts::reading("chance", "artifact-chance", "Chance at the next win, %", Boss::CHANCE)
}

fn guide((index, boss): (usize, Boss)) -> AnyView {
    view! {
        <section class="titled" aria-label=boss.name.clone()>
            <h2>{format!("{}. {} ", index + 1, boss.name)} <span class="tag">{boss.elements}</span></h2>
            <p>{boss.fight}</p>
            <div class="pair">
                <div><h3>"Upgrades"</h3> {list(boss.upgrades)}</div>
                <div><h3>"Controls"</h3> {list(boss.controls)}</div>
            </div>
            <p class="muted">{boss.tip}</p>
        </section>
    }
    .into_any()
}

fn artifact(inputs: Inputs<Account>) -> AnyView {
    let chance = inputs.fact(chance);
    let answer = move || match inputs.error_view() {
        Some(alert) => Ok(alert),
        None => Ok(AnswerView::from(Boss::artifact(chance.get())?).view()),
    };
    let fields = gridded(vec![chance.field()]);
    panel("Artifacts", Box::new(answer), fields)
}

#[component]
pub fn BossesPage() -> impl IntoView {
    let inputs = Calculator::new().inputs;
    view! {
        <section>
            {sentence("Each boss is ".to_owned(), "a small game of its own".to_owned(), ", with its own upgrades.")}
            <p>
                "Military tiers unlock the bosses, and tiers of the Statue of Cubos unlock more upgrades for each."
            </p>
            <p class="muted">"This is the game of 2021, from the wiki and patch notes. We found no prices or sizes for the upgrades."</p>
            {inputs.share_bar(|_| Vec::new())}
        </section>
        <div class="halves">{Boss::all().into_iter().enumerate().map(guide).collect_view()}</div>
        {artifact(inputs)}
    }
}
