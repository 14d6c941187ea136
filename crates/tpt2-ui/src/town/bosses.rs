//! A short guide to the Statue of Cubos.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat,
    tpt2::{Account, town::Boss},
};
use towerwright_kit::{AmountFact, Answer, Facts, Inputs, PageParts, bullets, folded, gridded};

use super::panel;
use crate::{calculator::Calculator, facts};

pub const BOSSES_FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(chance());
});

const OF_2021: Caveat = Caveat {
    label: "as of 2021",
    detail: "This is the game of 2021, from the wiki and patch notes. We found no prices or sizes for the upgrades.",
};

fn chance() -> AmountFact<Account, Option<f64>> {
    facts::reading("chance", "artifact-chance", "Chance at the next win, %", Boss::CHANCE)
}

fn guide((index, boss): (usize, Boss)) -> AnyView {
    let content = view! {
    <p>{boss.fight}</p>
                <div class="pair">
                    <div><h3>"Upgrades"</h3> {bullets(boss.upgrades)}</div>
                    <div><h3>"Controls"</h3> {bullets(boss.controls)}</div>
                </div>
                <p class="muted">{boss.tip}</p>
            };
    folded(
        format!("{}. {}", index + 1, boss.name),
        format!("Elements: {}.", boss.elements),
        content,
    )
}

fn artifact(inputs: Inputs<Account>) -> AnyView {
    let chance = inputs.fact(chance);
    panel(
        inputs,
        "Artifacts",
        move || Ok(Boss::artifact(chance.get())?.into()),
        gridded(vec![chance.field()]),
    )
}

#[component]
pub fn BossesPage() -> impl IntoView {
    let inputs = Calculator::new().inputs;
    let answer = || {
        Answer::new("Each boss is *a small game of its own*. Open one to see how it is fought.")
            .note("Military tiers unlock the bosses, and tiers of the Statue of Cubos unlock more upgrades for each.")
            .explained(Vec::new(), vec![OF_2021])
    };
    let more =
        Vec::from_iter(Boss::all().into_iter().enumerate().map(guide).chain([artifact(inputs)]));
    inputs.plain_page(answer, PageParts { more, ..PageParts::default() })
}
