//! The twelve experiments by building tier, each with its progress and its next module.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Experiment, Module,
        lab::{Goal, Reward},
        town::{Building, Skill},
    },
};
use towerwright_kit::{Answer, PageParts, button_row, figure, link_button, live, titled};

use super::catalogue_href;
use crate::{calculator::Calculator, pages, town_inputs::TownFact};

#[derive(Clone, PartialEq)]
struct Standing {
    aim: &'static str,
    /// Each module's goal, and whether it is met or the module is owned.
    modules: Vec<(Module, Goal, bool)>,
}

fn standing(account: &Account, experiment: Experiment) -> Standing {
    // Its own page says why a saved one does not open.
    let simulation = account.experiment_or_new(experiment);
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
    let calculator @ Calculator { inputs, account, router, .. } = Calculator::new();
    inputs.carry(|account| {
        let mut part = Account::owning(account.owned.clone());
        (part.laboratory, part.town) = (account.laboratory.clone(), account.town.clone());
        Some(part)
    });
    let all = Memo::new(move |_| {
        Experiment::all()
            .iter()
            .map(|experiment| standing(&account.read(), *experiment))
            .collect::<Vec<_>>()
    });
    let answer = move || {
        let all = all.read();
        let modules = || all.iter().flat_map(|standing| &standing.modules);
        let done = modules().filter(|(.., is_done)| *is_done).count();
        let owned = modules().filter(|(module, ..)| account.read().owned.has(*module)).count();
        let (count, met) = (modules().count(), done - owned);
        let next =
            account.read().next_experiment().map(|(experiment, module, _)| (experiment, module));
        let (note, open) = next
            .map(|(experiment, module)| {
                (
                    format!("The nearest is {module}, from {experiment}."),
                    link_button("Open that experiment", pages::experiment(experiment), ""),
                )
            })
            .unzip();
        let have = if done == 0 { "none".to_owned() } else { done.to_string() };
        Answer::new(format!("You have *{have}* of the laboratory's {count} modules."))
            .note(
                note.unwrap_or(
                    "Open an experiment to play it, set it to your own game, and fast-forward."
                        .to_owned(),
                ),
            )
            .notes((met > 0).then(|| {
                format!(
                    "That counts {met} whose goal is met here, but that you have not ticked off."
                )
            }))
            .action(button_row(Vec::from_iter(open)))
            .figures([
                figure("module-goals", "Owned, or met here", done, done.to_string()),
                figure("missing", "Still to get", count - done, (count - done).to_string()),
            ])
    };
    let tier = move |experiments: &'static [Experiment]| {
        let tier = experiments[0].tier();
        let is_closed = move || {
            account.read().town.tier(Building::Laboratory).is_some_and(|built| built < tier)
        };
        let card = move |&experiment: &Experiment| {
            let href = move || router.href(pages::experiment(experiment));
            live(move || card(experiment, href(), &all.read()[experiment as usize]))
        };
        view! {
            <h2 class="shelf">{format!("Tier {tier}")} {live(move || is_closed().then(|| view! { " " <span class="tag">"not built yet"</span> }))}</h2>
            <div class="cards pairs">{experiments.iter().map(card).collect_view()}</div>
        }
    };
    let skill = move |skill: Skill| {
        view! { <li>{calculator.town_field(TownFact::Skill(skill))} <span class="muted block">{skill.effect()}</span></li> }
    };
    let built = calculator.town_field(TownFact::Tier(Building::Laboratory));
    let skills = view! { <ul class="rows route skills">{Building::Laboratory.skills().into_iter().map(skill).collect_view()}</ul> };
    let tiers = Experiment::all().chunk_by(|a, b| a.tier() == b.tier()).map(tier).collect_view();
    let parts = PageParts {
        fields: vec![titled("Your laboratory", "", (built, skills))],
        more: vec![view! { <div class="laboratory">{tiers}</div> }.into_any()],
        ..PageParts::default()
    };
    inputs.plain_page(answer, parts)
}

fn card(experiment: Experiment, href: String, Standing { aim, modules }: &Standing) -> AnyView {
    let done = modules.iter().filter(|(.., is_done)| *is_done).count();
    let next = match modules.iter().find(|(.., is_done)| !is_done) {
        Some((module, goal, _)) => view! {
            "Next: " <a href=catalogue_href(*module)>{module.name()}</a> {format!(" at {}", goal.today.as_ref().unwrap_or(&goal.text))}
        }
        .into_any(),
        None => "All its modules are owned, or met here.".into_any(),
    };
    view! {
        <article class="card">
            <div class="row">
                <h3 class="grow"><a class="experiment" href=href>{experiment.name()}</a></h3>
                <span class="muted">{format!("{done} of {}", modules.len())}</span>
                <progress value=done max=modules.len() aria-label=format!("{experiment} modules reached") />
            </div>
            <p class="muted">{*aim}</p>
            <p>{next}</p>
        </article>
    }
    .into_any()
}
