//! What to merge towards, as goals to accept.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, grouped},
    listed,
    tower::{Goal, MergeWorth, Slot, Topic, ratio_text},
};
use towerwright_kit::{button, figure, link_button};

use super::{Advising, card::Card};
use crate::pages;

pub fn cards(advising: Advising, all: &[MergeWorth]) -> Vec<Card> {
    let (asked, aim) = (advising.module.get(), advising.valuing.aim.get());
    let is_shown = |&(at, merge): &(usize, &MergeWorth)| match asked {
        Some(module) => merge.module == module,
        None => all[..at].iter().all(|better| better.module != merge.module),
    };
    let cards = Vec::from_iter(
        all.iter().enumerate().filter(is_shown).map(|(_, merge)| card(advising, merge)),
    );
    let of_module = asked.map(|module| format!(" of {module}")).unwrap_or_default();
    if cards.is_empty() {
        vec![advising.nothing(&format!("No merge{of_module} is known to raise your {aim}"))]
    } else {
        cards
    }
}

fn card(advising: Advising, merge: &MergeWorth) -> Card {
    let MergeWorth { module, to, slot, ref gain, missing_copies, missing_rares, draws, .. } =
        *merge;
    let lacks =
        [(missing_copies, "more copy", "more copies"), (missing_rares, "more rare", "more rares")];
    let lacks = Vec::from_iter(
        lacks
            .into_iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(count, one, many)| counted(count, one, many)),
    );
    let gems = grouped(advising.valuing.calculator.rules.read().gems_for(draws as f64));
    let when = match merge.days {
        _ if merge.is_ready() => None,
        Some(0) => Some(format!("That is typically {gems} gems, which you have.")),
        Some(days) => {
            Some(format!("That is typically {gems} gems, or {}.", counted(days, "day", "days")))
        }
        None => Some(format!("That is typically {gems} gems. A date needs your gems a day.")),
    };
    let place = if slot == Slot::Assist { "your assist" } else { "your primary" };
    let swap = (!merge.is_equipped).then(|| {
        format!("That is in place of {place}, once you have rerolled it to the same sub-effects.")
    });
    let plan = match advising.profile.account.read().has_goal(module, to) {
        true => link_button("Open the planner", pages::PLANNER, ""),
        false => button("Make it a goal", move || {
            advising.profile.act(&format!("Made {to} {module} a goal"), |account| {
                account.goals.push(Goal::new(module, to))
            })
        }),
    };
    let others = advising
        .module
        .get()
        .is_none()
        .then(|| advising.link("Other rarities", Topic::Merges, Some(module)));
    let price = if lacks.is_empty() {
        ", with what you hold".to_owned()
    } else {
        format!(" for {}", listed(&lacks))
    };
    let catch = gain.downside().map(|loss| format!(", but {loss}")).unwrap_or_default();
    Card {
        module: Some((module, to)),
        title: format!("{} {module} to {to}", if merge.is_ready() { "Merge" } else { "Take" }),
        gain: gain.text(),
        cost: format!("{price}{catch}"),
        notes: when.into_iter().chain(swap).chain(gain.side_effects()).collect(),
        ratio: gain.ratio,
        is_ready: merge.is_ready() && merge.is_equipped,
        figures: vec![
            figure("gain", "Gain", gain.ratio, ratio_text(gain.ratio)),
            figure("missing-copies", "Copies missing", missing_copies, grouped(missing_copies)),
            figure("missing-rares", "Rares missing", missing_rares, grouped(missing_rares)),
        ],
        actions: [plan].into_iter().chain(others).collect(),
    }
}
