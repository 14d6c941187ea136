//! Each task as a card.

use leptos::prelude::*;
use towerwright_engine::{
    listed,
    utd::{
        Account, Field, Relic, Rules, Unit,
        today::{Step, Task},
    },
};
use towerwright_kit::{
    Answer, CardLine, Page, StepCard, bullets, button, button_row, link_button, question_icon,
    round_icon,
};

use crate::{calculator::Calculator, pages, unit::unit_address};

const PLUS: &str = "M12 5v14M5 12h14";

fn unit_link(text: &'static str, page: &Page, unit: &str) -> AnyView {
    link_button(text, page, unit_address(page, unit).query().trim_start_matches('?'))
}

pub fn of(calculator: Calculator, task: Task) -> StepCard {
    let (unit, gain, done) = (&task.unit, task.gain_text(), task.clone());
    let done = button("Done", move || {
        calculator
            .profile
            .act(&format!("Changed {}", done.unit), |account| account.mark_done(&done))
    });
    let (kind, icon, title, line, action, page) = match &task.step {
        Step::Equip(_, new) => {
            let pieces = Vec::from_iter(new.iter().map(Relic::title));
            let title =
                format!("Swap {unit}'s {}", if new.len() == 1 { "relic" } else { "relics" });
            let line = CardLine::new(
                gain,
                format!(" with {}. {}", listed(&pieces), task.report.warnings.join(" ")),
            );
            ("Relics", pages::GEM, title, line, done, pages::RELICS)
        }
        Step::Points([damage, spa, range]) => {
            let has_points =
                |unit: &Unit| Field::POINTS.iter().any(|field| unit.get(*field) > Some(0.0));
            let is_entered = calculator.account.read().unit(unit).is_some_and(has_points);
            let unspent = if is_entered { "" } else { ", if you have spent none yet" };
            let line = CardLine::new(
                gain,
                format!(" with {damage} in damage, {spa} in SPA and {range} in range{unspent}."),
            );
            ("Stat points", PLUS, format!("Set {unit}'s points"), line, done, pages::BUILDER)
        }
        Step::Reroll => {
            let line = CardLine::new(
                gain,
                format!(
                    " on average. {} {}",
                    task.report.answer.replace("*Reroll*, and for now", "For now,"),
                    task.report.warnings.join(" ")
                ),
            );
            (
                "Trait",
                pages::STAR,
                format!("Reroll {unit}'s trait"),
                line,
                unit_link("Enter the result", pages::BUILDER, unit),
                pages::BUILDER,
            )
        }
        Step::Keep(held) => {
            let line = CardLine::new(
                "",
                "Save your rerolls: they would add under 5% to any of your units.",
            );
            (
                "Trait",
                pages::STAR,
                format!("Keep {held} on {unit}"),
                line,
                ().into_any(),
                pages::BUILDER,
            )
        }
    };
    let why = Callback::new(move |()| {
        let describe = |relic: &Relic| {
            format!("{}: {}", relic.title(), calculator.rules.read().describe(relic))
        };
        let pieces = match &task.step {
            Step::Equip(_, new) => new.iter().map(describe).collect(),
            _ => Vec::new(),
        };
        Answer::from(task.report.clone())
            .list(bullets(pieces.clone()), pieces)
            .action(button_row(vec![unit_link("Open its page", page, &task.unit)]))
            .view()
    });
    StepCard { kind, picture: round_icon(icon), title, line: line.into(), action, why: Some(why) }
}

/// Cards that ask for what more advice would need.
pub fn questions(rules: &Rules, account: &Account) -> Vec<StepCard> {
    let card = |title: String, line: &str, action| StepCard {
        kind: "Tell us",
        picture: question_icon(),
        title,
        line: CardLine::new("", line).into(),
        action,
        why: None,
    };
    let unrated = rules.unrated(account).into_iter().map(|unit| {
        card(
            format!("What are {unit}'s stats?"),
            "It cannot be rated as it stands.",
            unit_link("Enter", pages::BUILDER, &unit),
        )
    });
    let relics = account.relics().is_empty().then(|| {
        card(
            "Which relics do you have?".to_owned(),
            "Then you see the best three for each unit.",
            link_button("Enter", pages::RELICS, ""),
        )
    });
    unrated.chain(relics).collect()
}
