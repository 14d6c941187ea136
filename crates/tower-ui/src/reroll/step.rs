//! One step of the best rule, to hold beside the game or to practise by.

use std::collections::BTreeSet;

use leptos::prelude::*;
use towerwright_engine::{
    amount::decimal,
    either, listed,
    tower::{Effect, Rarity, Reroll, RolledEffect, Stage},
};
use towerwright_kit::{Answer, progress_bars};

use crate::badges::{colour, rarity_name};

/// The rule's next steps on a module.
pub struct Steps<'a> {
    pub reroll: &'a Reroll,
    /// The first is the one to take now.
    pub stages: &'a [Stage],
    /// What the module held when the player began.
    pub first_held: &'a [RolledEffect],
}

impl Steps<'_> {
    /// `on_stop` gets what came up, if the player is to tap that in.
    pub fn now(&self, locked: &[Effect], on_stop: Option<Callback<Vec<RolledEffect>>>) -> Answer {
        let (rules, stage) = (&self.reroll.rules, &self.stages[0]);
        let done = self.reroll.steps_since(self.first_held, &stage.locks);
        let count = done + self.stages.len();
        let names = |stop: &Vec<RolledEffect>| {
            listed(&Vec::from_iter(stop.iter().map(|one| one.name(rules))))
        };
        let eyebrow = view! {
            {progress_bars("steps", done + 1, count)}
            <small class="eyebrow">{format!("Step {} of {count} · {} shards a roll", done + 1, decimal(stage.price, 2))}</small>
        };
        let stops = view! {
            <ul class="wants" aria-label="Stop for any of these">{stage.stops.iter().map(|stop| self.stop(stop, on_stop)).collect_view()}</ul>
        };
        let then = if stage.locks.len() > 1 { ". Then" } else { " and" };
        let is_locked =
            !locked.is_empty() && BTreeSet::from_iter(locked) == BTreeSet::from_iter(&stage.locks);
        let heading = if is_locked { "Keep your locks" } else { &stage.heading };
        Answer::new(format!("*{heading}*{then} roll until you see"))
            .eyebrow(eyebrow.into_any())
            .list(stops.into_any(), vec![either(&Vec::from_iter(stage.stops.iter().map(names)))])
            .notes(stage.cautions().iter().map(ToString::to_string))
            .action(view! { <p class="auto-reroll"><b>"Auto-reroll: "</b> {stage.auto_roll_line.clone()}</p> })
    }

    fn stop(&self, stop: &[RolledEffect], on_stop: Option<Callback<Vec<RolledEffect>>>) -> AnyView {
        let (rules, cap) = (&self.reroll.rules, self.reroll.rarity.plain());
        let name = |one: &RolledEffect| rules.effect(one.effect).name.clone();
        let (title, detail, outcomes) = match *stop {
            [one] => {
                let rarities =
                    Rarity::PLAIN.into_iter().filter(|rarity| (one.rarity..=cap).contains(rarity));
                let text = |rarity| {
                    if one.rarity == cap { "Got it".to_owned() } else { format!("Got {rarity}") }
                };
                let outcomes =
                    rarities.map(|rarity| (text(rarity), vec![RolledEffect { rarity, ..one }]));
                (
                    name(&one),
                    format!("{}{}", one.rarity, if one.rarity < cap { " or better" } else { "" }),
                    outcomes.collect(),
                )
            }
            _ => {
                let names = listed(&Vec::from_iter(stop.iter().map(|one| one.name(rules))));
                (names, "in one roll".to_owned(), vec![("Got them".to_owned(), stop.to_vec())])
            }
        };
        let button = |(text, came_up): (String, Vec<RolledEffect>)| {
            let (on_stop, label) = (on_stop?, format!("{text}: {title}"));
            Some(
                view! { <button class="primary" aria-label=label on:click=move |_| on_stop.run(came_up.clone())>{text}</button> },
            )
        };
        let buttons = Vec::from_iter(outcomes.into_iter().filter_map(button));
        view! {
            <li class=colour(stop[0].rarity)>
                <p><b>{title.clone()}</b> <span>{detail}</span></p>
                {(!buttons.is_empty()).then(|| view! { <div class="two-buttons">{buttons}</div> })}
            </li>
        }
        .into_any()
    }

    /// The likeliest steps after this one.
    pub fn then(&self) -> Option<AnyView> {
        let row = |stage: &Stage| {
            let want = |(at, one): (usize, &RolledEffect)| {
                view! { {(at > 0).then_some(" and ")} {rarity_name(one.rarity)} " " <b>{self.reroll.rules.effect(one.effect).name.clone()}</b> }
            };
            let others = (stage.stops.len() > 1).then_some(", or another");
            view! { <li><span>{format!("{}, and roll for ", stage.heading)} {stage.stops[0].iter().enumerate().map(want).collect_view()} {others}</span></li> }
        };
        let later = self.stages.get(1..).filter(|later| !later.is_empty())?;
        Some(view! { <section class="then" aria-label="Then"><h2 class="eyebrow">"Then, most likely"</h2> <ol class="rows">{later.iter().map(row).collect_view()}</ol></section> }.into_any())
    }
}
