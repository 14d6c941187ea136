//! The skills checklist.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::town::{Building, Skill, SkillWorth},
};
use towerwright_kit::{Page, live, titled};

use super::link;
use crate::{calculator::Calculator, pages, town_inputs::TownFact};

/// The pages whose answers it changes, besides this one.
fn users(skill: Skill) -> &'static [&'static Page] {
    use Skill::*;
    match skill {
        Engineering => &[pages::BLUEPRINTS],
        Analysis | ModuleMolecules => &[pages::FARMING, pages::SIMULATOR],
        ElementalCores | OverpaidInterns | Fundamentals | Forces | UniversalTheorem => {
            &[pages::LABORATORY]
        }
        FastConstruction | CheapMaterials | Efficiency | ConstructionQueue => {
            &[pages::CONSTRUCTION]
        }
        QuantumGrid | ComponentRecycling => &[pages::POWER],
        SuperBoost | MaxPower => &[pages::BOOSTS],
        FasterMachines | ChemicalLumps => &[pages::FACTORY, pages::DUST],
        MoreOres | AdvancedRefining => &[pages::REFINING],
        FullCapacity | BattleProducers | InfiniteRubber => &[pages::PRODUCERS],
        Sponsoring => &[pages::HEADQUARTERS],
        _ => &[],
    }
}

fn row(calculator: Calculator, skill: Skill, work_out: Callback<Skill>) -> AnyView {
    let at_tier =
        live(move || skill.at_tier(&calculator.account.read().town).map(|text| format!(" {text}")));
    let user = |(index, page): (usize, &&'static Page)| view! { {if index == 0 { " Used in " } else { ", " }} {link(page)} };
    view! {
        <li>
            <div class="row">
                {calculator.town_field(TownFact::Skill(skill))}
                {skill.is_exotic().then(|| view! { <span class="tag">"exotic"</span> })}
                {SkillWorth::SKILLS.contains(&skill).then(|| view! {
                    <button class="small" aria-label=format!("Work out {skill}") on:click=move |_| work_out.run(skill)>"Work out"</button>
                })}
            </div>
            <span class="muted block">
                {skill.effect()} {at_tier} {users(skill).iter().enumerate().map(user).collect_view()}
                {(!users(skill).is_empty()).then_some(".")}
            </span>
        </li>
    }
    .into_any()
}

pub fn checklist(calculator: Calculator, work_out: Callback<Skill>) -> AnyView {
    let group = |building: &Building| {
        let rows: Vec<_> =
            building.skills().into_iter().map(|skill| row(calculator, skill, work_out)).collect();
        (!rows.is_empty()).then(|| {
            titled(format!("{building} skills"), "", view! { <ul class="rows route">{rows}</ul> })
        })
    };
    view! {
        {Building::all().iter().map(group).collect_view()}
        <p class="muted skill-points">
            "Skills cost skill points, which you earn as you level up by killing enemies in runs. "
            "Most of this list is from 2021 and 2022. The game has gained skills since."
        </p>
    }
    .into_any()
}
