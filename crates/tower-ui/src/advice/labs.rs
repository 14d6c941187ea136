//! What to research.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{decimal, duration},
    tower::{Daily, LabBenefit, LabStep, Topic},
};
use towerwright_kit::{error_alert, link_button, live, titled};

use super::{
    Advising,
    card::{Card, when},
    card_list,
};
use crate::{daily::Incomes, fields::Calculator, pages, short};

/// For the Labs page.
pub fn panel(calculator: Calculator) -> AnyView {
    let advising = Advising::new(calculator);
    let solver = advising.solver(Signal::stored(Some(Topic::Labs)));
    let list = live(move || match (advising.valuing.model.get(), solver.answer()) {
        (Err(error), _) => error_alert(error),
        (_, Err(pending)) => pending,
        (_, Ok(advice)) => card_list(move || cards(&advice.labs)).into_any(),
    });
    let note = "By what each next level does for its lab time: days off your goals, then gain, then income and savings.";
    titled(
        "What to research next",
        note,
        vec![
            list,
            Incomes::new(calculator.inputs).summary(&[
                Daily::Coins,
                Daily::RerollShards,
                Daily::Shards,
            ]),
        ],
    )
}

pub fn cards(steps: &[LabStep]) -> Vec<Card> {
    let title = "No module lab is known to help yet".to_owned();
    let notes = vec!["Labs are ranked from your modules, your income and your goals.".to_owned()];
    if steps.is_empty() {
        vec![Card { title, notes, ..Card::default() }]
    } else {
        steps.iter().map(card).collect()
    }
}

pub fn card(LabStep { lab, level, price, days, benefit }: &LabStep) -> Card {
    let amount = |daily: &Daily, amount: f64| {
        format!(
            "{} {}",
            if amount < 100.0 { decimal(amount, 2) } else { short(amount) },
            daily.noun()
        )
    };
    let (gain, ratio, note) = match benefit {
        LabBenefit::DaysOff(days) => (
            format!("your goals {} days sooner", decimal(*days, 1)),
            1.0,
            Some("That is simulated, on average."),
        ),
        LabBenefit::Gain(gain) => (gain.text(), gain.ratio, None),
        LabBenefit::Brings(daily, more) => {
            (format!("{} more a day", amount(daily, *more)), 1.0, None)
        }
        LabBenefit::Saves(daily, saved) => {
            let on = match daily {
                Daily::RerollShards => "That is on the reroll that is advised.",
                _ => "That is on your goals' levels, or else on taking your modules to their caps.",
            };
            (format!("{} saved", amount(daily, *saved)), 1.0, Some(on))
        }
    };
    Card {
        title: format!("Research {lab} {level}"),
        gain,
        cost: format!(
            ", for {} coins and {} of research",
            short(price.coins as f64),
            duration(price.seconds)
        ),
        notes: [when(*days, "coins a day")].into_iter().chain(note.map(String::from)).collect(),
        ratio,
        is_ready: *days == Some(0),
        actions: vec![link_button("Its other levels", pages::LABS, &format!("lab={}", lab.slug()))],
        ..Card::default()
    }
}
