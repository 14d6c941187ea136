//! Goals to accept with a tap, for a player who has none.

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Goal, Mode, Question, Standing, Topic};
use towerwright_kit::{Answer, CardLine, Input, Reasons, Solver, StepCard, live};

use crate::badges::module_icon;

const NEAREST: usize = 3;
const MOST_VALUABLE: usize = 2;

/// Values the merges while there is no goal.
pub fn solver(account: Signal<Arc<Account>>) -> Solver<Question> {
    Solver::in_worker(move || {
        let account =
            Some(account.get()).filter(|one| one.goals.is_empty() && !one.modules().is_empty())?;
        Question::new(&account, Mode::Farming, &[Topic::Merges]).ok()
    })
}

/// The nearest come at once. Those that are worth most follow below, so that nothing moves.
pub fn answer(account: Arc<Account>, solver: Solver<Question>, goals: Input<Vec<Goal>>) -> Answer {
    let nearest = Vec::from_iter(account.goal_ideas(&account.rules()).into_iter().take(NEAREST));
    let text = match nearest.is_empty() {
        true => {
            "Use “Add a goal” to pick any module. You get its merges, what is missing and a date."
        }
        false => "Take one of these, or pick any module with “Add a goal”.",
    };
    let card = move |account: &Account, kind, goal: Goal| {
        let (Goal { module, rarity, .. }, rules) = (goal.clone(), account.rules());
        let Standing { copies, needed, .. } = account.standing_towards(&rules, module, rarity);
        let line = Signal::derive(move || {
            let advice = solver.solved();
            let merges = advice.iter().flat_map(|advice| &advice.merges);
            let worth = merges
                .filter(|one| one.module == module && one.to <= rarity)
                .max_by_key(|one| one.to);
            let copies = format!("You have {copies} of its {needed} copies");
            match worth {
                Some(worth) if worth.is_equipped => {
                    CardLine::new(worth.gain.text(), format!(". {copies}"))
                }
                Some(worth) => {
                    CardLine::new(worth.gain.text(), format!(" once worn and rerolled. {copies}"))
                }
                None => CardLine::new("", copies),
            }
            .roomy()
        });
        let title = format!("{rarity} {module}");
        let (name, label) = (format!("Aim for {title}"), format!("Added the goal {title}"));
        let add = move |_| goals.act(&label, |goals| goals.push(goal.clone()));
        let action =
            view! { <button aria-label=name on:click=add>"Aim for it"</button> }.into_any();

        let picture = module_icon(module, account.best(module).unwrap_or(module.drawn_as()));
        StepCard { kind, picture, title, line, action, why: None }
    };
    let reasons = Reasons::default();
    let first = reasons.list(
        "The nearest",
        nearest.iter().map(|goal| card(&account, "Among your nearest", goal.clone())),
    );
    let valuable = live(move || {
        solver.answer().map_or_else(
            |pending| pending,
            |advice| {
                let mut listed = BTreeSet::from_iter(nearest.iter().map(|goal| goal.module));
                let others = advice
                    .merges
                    .iter()
                    .filter(|merge| listed.insert(merge.module))
                    .take(MOST_VALUABLE);
                let cards = others.map(|merge| {
                    card(&account, "Most gain for the gems", Goal::new(merge.module, merge.to))
                });
                reasons.list("Worth most", cards)
            },
        )
    });
    Answer::new("*Add a goal* to see what it takes.").note(text).action((first, valuable))
}
