//! The twelve experiments by building tier, each with its progress and its next module.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Experiment, Module,
        lab::{Goal, Reward, Saved, Simulation},
        town::{Building, Skill},
    },
};
use towerwright_kit::live;

use super::{catalogue_href, href};
use crate::{
    calculator::Calculator,
    town_inputs::{skill_switch, tier_field},
};

#[derive(Clone, PartialEq)]
struct Standing {
    aim: &'static str,
    /// Each module's goal, and whether it is met or the module is owned.
    modules: Vec<(Module, Goal, bool)>,
}

fn standing(account: &Account, experiment: Experiment) -> Standing {
    let (laboratory, new) = (&account.laboratory, Saved::new());
    let open =
        |saved| Simulation::open(experiment, saved, &account.town.skills(Building::Laboratory));
    // Its own page says why a saved one does not open.
    let simulation = open(laboratory.experiments.get(&experiment).unwrap_or(&new))
        .or_else(|_| open(&new))
        .expect("a new experiment opens");
    let of_module = |goal: Goal| match goal.reward {
        Reward::Module(module) => {
            Some((module, goal.clone(), goal.is_met() || account.owned.has(module)))
        }
        _ => None,
    };
    Standing {
        aim: simulation.aim(),
        modules: simulation.goals().into_iter().filter_map(of_module).collect(),
    }
}

#[component]
pub fn LaboratoryPage() -> impl IntoView {
    let Calculator { editor, inputs, .. } = Calculator::new();
    inputs.carry(|account| {
        let mut part = Account::owning(account.owned.clone());
        (part.laboratory, part.town) = (account.laboratory.clone(), account.town.clone());
        Some(part)
    });
    let all = Memo::new(move |_| {
        Experiment::all()
            .iter()
            .map(|experiment| standing(&editor.account().read(), *experiment))
            .collect::<Vec<_>>()
    });
    let headline = move || {
        let all = all.read();
        let modules = || all.iter().flat_map(|standing| &standing.modules);
        let done = modules().filter(|(.., is_done)| *is_done).count();
        view! {
            "You have reached " <em><data data-figure="module-goals" value=done>{done.to_string()}</data></em>
            {format!(" of the laboratory's {} modules.", modules().count())}
        }
    };
    let tier = move |experiments: &'static [Experiment]| {
        let tier = experiments[0].tier();
        let is_closed = move || {
            editor
                .account()
                .read()
                .town
                .tier(Building::Laboratory)
                .is_some_and(|built| built < tier)
        };
        let card = move |&experiment: &Experiment| {
            live(move || card(experiment, &all.read()[experiment as usize]))
        };
        view! {
            <h2 class="shelf">{format!("Tier {tier}")} {live(move || is_closed().then(|| view! { " " <span class="tag">"not built yet"</span> }))}</h2>
            <div class="cards pairs">{experiments.iter().map(card).collect_view()}</div>
        }
    };
    let skill = move |skill: Skill| {
        view! { <li>{skill_switch(editor, skill.name(), skill)} <span class="muted block">{skill.effect()}</span></li> }
    };
    let built = tier_field(editor, Building::Laboratory);
    view! {
        <div class="split">
            <div class="laboratory">
                <section>
                    <p class="answer">{live(headline)}</p>
                    <p class="muted">
                        "A module counts if you own it, or have met its goal here. Open any experiment to play it, "
                        "set it to your own game, and fast-forward."
                    </p>
                    {inputs.share_bar(|_| Vec::new())}
                </section>
                {Experiment::all().chunk_by(|a, b| a.tier() == b.tier()).map(tier).collect_view()}
            </div>
            <section>
                <h2>"Your laboratory"</h2>
                {built}
                <ul class="rows route skills">{Building::Laboratory.skills().into_iter().map(skill).collect_view()}</ul>
            </section>
        </div>
    }
}

fn card(experiment: Experiment, Standing { aim, modules }: &Standing) -> AnyView {
    let done = modules.iter().filter(|(.., is_done)| *is_done).count();
    let next = match modules.iter().find(|(.., is_done)| !is_done) {
        Some((module, goal, _)) => view! {
            "Next: " <a href=catalogue_href(*module)>{module.name()}</a> {format!(" at {}", goal.today.as_ref().unwrap_or(&goal.text))}
        }
        .into_any(),
        None => "All its modules are reached.".into_any(),
    };
    view! {
        <article class="card">
            <div class="row">
                <h3 class="grow"><a class="experiment" href=href(experiment)>{experiment.name()}</a></h3>
                <span class="muted">{format!("{done} of {}", modules.len())}</span>
                <progress value=done max=modules.len() aria-label=format!("{experiment} modules reached") />
            </div>
            <p class="muted">{*aim}</p>
            <p>{next}</p>
        </article>
    }
    .into_any()
}
