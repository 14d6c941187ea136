//! What raises the player's drop chance.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{Limits, decimal},
    tpt2::{
        Account, Rules,
        farming::{Bonuses, Farming},
        town::Skill,
    },
};
use towerwright_kit::{Codec, Fact, live, titled};

use crate::{calculator::Calculator, facts};

pub fn panel(Calculator { inputs, account, .. }: Calculator) -> AnyView {
    let bonuses = Memo::new(move |_| account.read().farmer.bonuses.clone());
    let count = move |name: &'static str,
                      label: &'static str,
                      limits: Limits,
                      get: fn(&Bonuses) -> f64,
                      set: fn(&mut Bonuses, f64)| {
        let get = move |account: &Account| get(&account.farmer.bonuses);
        let set = move |account: &mut Account, count| set(&mut account.farmer.bonuses, count);
        inputs.fact(move || Fact::amount(name, label, limits, get, set)).field()
    };
    let switch = move |name: &'static str,
                       label: &'static str,
                       place: fn(&mut Bonuses) -> &mut bool| {
        let get = move |account: &Account| *place(&mut account.farmer.bonuses.clone());
        let set = move |account: &mut Account, has| *place(&mut account.farmer.bonuses) = has;
        inputs.fact(move || Fact::new(name, label, Codec::yes_or_no(label), get, set)).checkbox()
    };
    let stacking = inputs.fact(|| {
        Fact::new(
            "stacking",
            "How they combine (unknown)",
            Codec::named(),
            |account: &Account| account.farmer.bonuses.stacking,
            |account, stacking| account.farmer.bonuses.stacking = stacking,
        )
    });
    let in_all = move || {
        let account = account.read();
        let bonus = Farming::new(
            &Rules::with(&account.overrides).ok()?.drops,
            &account.farmer,
            &account.town,
        )
        .ok()?
        .bonus();
        Some(
            view! { <data data-figure="bonus" value=bonus>{format!("×{}", decimal(bonus, 3))}</data> },
        )
    };
    titled(
        "Drop bonuses",
        "",
        view! {
        <p>"In all: " {live(in_all)}</p>
                    {inputs.fact(facts::total_bonus).field()}
                    <p class="muted">"The game's statistics show it. If you enter it, it stands in for the list."</p>
                    <Show when=move || bonuses.read().total.is_none()>
                        {switch("sign", "Sign artifact", |bonuses| &mut bonuses.sign)}
                        <Show when=move || bonuses.read().sign>
                            {count("artifacts", "Artifacts researched", Bonuses::ARTIFACTS, |bonuses| bonuses.artifacts.into(), |bonuses, value| bonuses.artifacts = value as u32)}
                        </Show>
                        {switch("winter-reward", "Reward of Winter's first challenge", |bonuses| &mut bonuses.winter_reward)}
                        <Show when=move || bonuses.read().winter_reward>
                            {count("challenges", "Challenges completed", Bonuses::CHALLENGES, |bonuses| bonuses.challenges.into(), |bonuses, value| bonuses.challenges = value as u32)}
                        </Show>
                        <p class="muted">"Analysis and Module Molecules count if they are among your skills."</p>
                        <Show when=move || account.read().town.has(Skill::ModuleMolecules)>
                            {count("goals", "Laboratory goals claimed", Bonuses::GOALS, |bonuses| bonuses.goals, |bonuses, value| bonuses.goals = value)}
                        </Show>
                        {count("dyson-milestone", "Dyson drop milestones reached", Bonuses::DYSON_MILESTONE, |bonuses| bonuses.dyson_milestone.into(), |bonuses, value| bonuses.dyson_milestone = value as u32)}
                        {stacking.select()}
                    </Show>
                },
    )
}
