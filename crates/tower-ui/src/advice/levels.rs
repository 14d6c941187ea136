//! What to level.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    listed,
    tower::{LevelAdvice, LevelUp, Slot, ratio_text},
};
use towerwright_kit::{button, figure, link_button};

use super::{
    Advising,
    card::{Card, when},
};
use crate::{pages, short};

fn slot_name(step: &LevelUp) -> String {
    let assist = if step.slot == Slot::Assist { " assist" } else { "" };
    format!("the {}{assist}", step.held.module.module_type().slug())
}

fn price(steps: &[LevelUp]) -> String {
    let shards = steps.iter().map(|step| step.shards).sum::<u64>();
    let coins = steps.iter().map(|step| step.coins).sum::<u128>();
    format!(" for {} shards and {} coins", grouped(shards), short(coins as f64))
}

fn unlocks(advising: Advising, step: &LevelUp) -> Vec<String> {
    let rules = advising.valuing.calculator.rules.get();
    let wakes = Vec::from_iter(step.wakes.iter().map(|one| one.name(&rules)));
    let slots = counted(step.opens as u64, "sub-effect slot", "sub-effect slots");
    let notes = [
        (!wakes.is_empty()).then(|| format!("That brings {} into play.", listed(&wakes))),
        (step.opens > 0).then(|| match step.opened_ratio {
            ratio @ 1.001.. => format!(
                "That opens {slots}, worth {} more once you have rolled well there.",
                ratio_text(ratio)
            ),
            _ => format!("That opens {slots}."),
        }),
    ];
    notes.into_iter().flatten().collect()
}

fn done(advising: Advising, steps: &[LevelUp]) -> AnyView {
    let steps = steps.to_vec();
    button("Done", move || {
        advising.profile.act("Levelled up", |account| account.buy_levels(&steps))
    })
}

pub fn cards(
    advising: Advising,
    LevelAdvice { now, gain, next, capped, blank }: &LevelAdvice,
) -> Vec<Card> {
    let spend = gain.as_ref().filter(|gain| gain.is_gain()).map(|gain| {
        let steps =
            now.iter().map(|step| format!("{} from {} to {}", slot_name(step), step.from, step.to));
        Card {
            module: Some((now[0].held.module, now[0].held.rarity)),
            title: format!("Level {}", listed(&Vec::from_iter(steps))),
            gain: gain.text(),
            cost: price(now),
            notes: [when(Some(0), "")]
                .into_iter()
                .chain(now.iter().flat_map(|step| unlocks(advising, step)))
                .chain(gain.side_effects())
                .collect(),
            ratio: gain.ratio,
            is_ready: true,
            figures: vec![figure("gain", "Gain", gain.ratio, ratio_text(gain.ratio))],
            actions: vec![done(advising, now)],
        }
    });
    let is_covered = |step: &&LevelUp| {
        spend.is_some()
            && now.iter().any(|bought| bought.held.id == step.held.id && bought.to >= step.to)
    };
    let mut next = Vec::from_iter(next.iter().filter(|step| !is_covered(step)));
    // A slot that does nothing for the aim waits its turn, even if it can be paid for.
    next.sort_by_key(|step| {
        step.days != Some(0) || !(step.gain.is_gain() || step.gain.is_waiting())
    });
    let next = Vec::from_iter(next.into_iter().map(|step| next_card(advising, step)));
    let plain = |title: String| Card { title, ..Card::default() };
    let blank = blank.iter().map(|one| {
        plain(format!("Enter your {} level, to see what more levels would give", one.slug()))
    });
    let capped = capped.iter().map(|held| Card {
        module: Some((held.module, held.rarity)),
        ..plain(format!(
            "{} is at its {} cap, so only a merge takes it higher",
            held.module, held.rarity
        ))
    });
    let cards = Vec::from_iter(spend.into_iter().chain(next).chain(blank).chain(capped));
    if cards.is_empty() {
        vec![plain("Equip your modules in the Inventory, to see what to level".to_owned())]
    } else {
        cards
    }
}

pub fn next_card(advising: Advising, step: &LevelUp) -> Card {
    let (module_type, steps) = (step.held.module.module_type(), std::slice::from_ref(step));
    let mut notes =
        [vec![when(step.days, "shards and coins a day")], unlocks(advising, step)].concat();
    let gain = match step.gain.is_gain() {
        true => step.gain.text(),
        false => format!("{} {}", ratio_text(step.main_ratio), module_type.main_effect()),
    };
    match step.gain.is_gain() {
        true => notes.extend(step.gain.side_effects()),
        false if step.gain.is_waiting() => {}
        false => notes.push(format!(
            "It does not raise your {}, but these shards have no other use.",
            advising.valuing.aim.get()
        )),
    }
    let query = format!(
        "type={}&rarity={}&from={}&to={}",
        module_type.slug(),
        step.held.rarity.slug(),
        step.from,
        step.to
    );
    Card {
        module: Some((step.held.module, step.held.rarity)),
        title: format!("Level {} from {} to {}", slot_name(step), step.from, step.to),
        gain,
        cost: price(steps),
        notes,
        ratio: step.gain.ratio,
        is_ready: step.days == Some(0) && (step.gain.is_gain() || step.gain.is_waiting()),
        figures: Vec::from_iter(
            step.gain
                .is_gain()
                .then(|| figure("gain", "Gain", step.gain.ratio, ratio_text(step.gain.ratio))),
        ),
        actions: (step.days == Some(0))
            .then(|| done(advising, steps))
            .into_iter()
            .chain([link_button("Costs", pages::COSTS, &query)])
            .collect(),
    }
}
