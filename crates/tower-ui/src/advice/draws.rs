//! Draw or save.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped, percent},
    tower::{DrawOrSave, Rules},
};
use towerwright_kit::{figure, link_button, maybe_figure};

use super::{Advising, card::Card};
use crate::pages;

pub fn card_or_none(advising: Advising, choice: Option<&DrawOrSave>) -> Card {
    let rules = advising.valuing.calculator.rules.get();
    match choice {
        Some(choice) => card(&rules, choice),
        None if rules.banners().count() > 1 => {
            advising.nothing("No goal lacks a copy, so there is nothing to save for")
        }
        None => advising.nothing("The classic edition has no featured banner to save for"),
    }
}

pub fn card(rules: &Rules, choice: &DrawOrSave) -> Card {
    let DrawOrSave { module, rarity, copies, break_even, standard_chance, featured_chance, .. } =
        *choice;
    let days = |days: u64| counted(days, "day", "days");
    let (gain, rest) = match break_even {
        _ if choice.is_featured => ("draw now".to_owned(), ", as it is featured"),
        Some(0) => ("draw now".to_owned(), ", as your gems are typically enough"),
        Some(within) => {
            (format!("save if it is featured within {}", days(within)), ", and otherwise draw now")
        }
        None => {
            ("enter your gems a day".to_owned(), " to see how long a banner is worth waiting for")
        }
    };
    let gems = |draws: u64| grouped(rules.gems_for(draws as f64));
    let whose = if choice.is_goal { "Your goal" } else { "It is not one of your goals. It" };
    let notes = [
        Some(format!(
            "{whose} lacks {}: about {} gems on the standard banner, or {} on its own.",
            counted(copies, "copy", "copies"),
            gems(choice.standard_draws),
            gems(choice.featured_draws)
        )),
        choice
            .saved_by
            .filter(|day| *day > 0)
            .map(|day| format!("You would have saved that in {}.", days(day))),
        (choice.missing_rares > 0).then(|| {
            format!(
                "It also lacks {}, which come with the draws either way.",
                counted(choice.missing_rares, "rare", "rares")
            )
        }),
        Some("Nobody knows the schedule, and saving holds up your other modules too.".to_owned()),
    ];
    let compare = format!(
        "strategy=now&versus=save&coming={}&banner-in={}",
        module.slug(),
        break_even.unwrap_or(0).min(3650) / 2
    );
    let odds =
        link_button("The odds", pages::DRAWS, &format!("modules={}:{copies}", module.slug()));
    Card {
        module: Some((module, rarity)),
        title: format!("For {rarity} {module}"),
        gain,
        cost: rest.to_owned(),
        notes: notes.into_iter().flatten().collect(),
        ratio: 1.0,
        is_ready: false,
        figures: vec![
            maybe_figure(
                "break-even-days",
                "Break-even",
                break_even.map(|day| day as f64),
                break_even.map_or("unknown".to_owned(), days),
            ),
            figure("standard-chance", "Your gems now", standard_chance, percent(standard_chance)),
            figure(
                "featured-chance",
                "If it were featured",
                featured_chance,
                percent(featured_chance),
            ),
        ],
        actions: [odds]
            .into_iter()
            .chain(
                choice
                    .is_goal
                    .then(|| link_button("Compare in the planner", pages::PLANNER, &compare)),
            )
            .collect(),
    }
}
