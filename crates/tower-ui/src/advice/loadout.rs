//! What to wear.

use leptos::prelude::*;
use towerwright_engine::{
    Named, listed,
    tower::{BestLoadout, Held, Module, Slot, Swap, ratio_text},
};
use towerwright_kit::{button, figure};

use super::{Advising, card::Card};
use crate::value::enter_first;

const MOST_NAMED: usize = 3;

fn names(modules: &[Module]) -> String {
    listed(&Vec::from_iter(modules.iter().map(ToString::to_string)))
}

fn name(held: &Held) -> String {
    format!("{} {}", held.rarity, held.module)
}

fn instruction(Swap { module_type, slot, into, .. }: &Swap) -> String {
    match (into, slot) {
        (Some(held), Slot::Primary) => name(held),
        (Some(held), Slot::Assist) => format!("{} as assist", name(held)),
        (None, _) => format!("no {} {}", module_type.slug(), slot.slug()),
    }
}

pub fn cards(advising: Advising, best: &BestLoadout) -> Vec<Card> {
    let (aim, profile) = (advising.valuing.aim.get(), advising.profile);
    let (pinned, unvalued): (Vec<_>, Vec<_>) =
        best.staying.iter().partition(|one| profile.account.read().pinned.contains(one));
    let taken_off = best.swaps.iter().flat_map(|swap| &swap.out);
    let blank =
        Vec::from_iter(taken_off.filter(|held| !held.is_described()).map(|held| held.module));
    let notes = [
        (!best.waiting.is_empty()).then(|| {
            let which = match best.waiting.len() {
                ..=MOST_NAMED => names(&best.waiting),
                count => format!("{count} of your epics"),
            };
            format!("{which} cannot be judged in full yet: {}.", enter_first(&best.lacks))
        }),
        (!unvalued.is_empty()).then(|| {
            format!("Left on, as no public formula values the unique effect: {}.", names(&unvalued))
        }),
        (!blank.is_empty()).then(|| {
            format!(
                "No sub-effects are entered for {}, so losing them is not counted.",
                names(&blank)
            )
        }),
        (!pinned.is_empty()).then(|| format!("Pinned: {}.", names(&pinned))),
        (!best.is_optimal).then(|| {
            "It is the best found; there are too many loadouts to try them all.".to_owned()
        }),
    ];
    let notes =
        Vec::from_iter(best.gain.side_effects().into_iter().chain(notes.into_iter().flatten()));
    let Some(first) = best.swaps.first() else {
        let known = if best.waiting.is_empty() { "" } else { " known" };
        return vec![Card {
            title: format!("What you wear is your best{known} loadout for {aim}"),
            notes,
            ..Card::default()
        }];
    };
    let (to_save, to_equip, preset) = (best.clone(), best.clone(), format!("Best for {aim}"));
    let whole = Card {
        module: first.into.as_ref().map(|held| (held.module, held.rarity)),
        title: format!("Wear {}", listed(&Vec::from_iter(best.swaps.iter().map(instruction)))),
        gain: if best.gain.is_gain() { best.gain.text() } else { format!("no loss of {aim}") },
        cost: best.gain.downside().map_or(", for free".to_owned(), |loss| format!(", but {loss}")),
        notes,
        ratio: best.gain.ratio,
        is_ready: true,
        figures: vec![figure("gain", "Gain", best.gain.ratio, ratio_text(best.gain.ratio))],
        actions: vec![
            button("Save as a preset", move || {
                profile.act("Saved the loadout as a preset", |a| a.save_loadout(&preset, &to_save))
            }),
            button("I have equipped it", move || {
                profile.act("Equipped the loadout", |a| a.equip_loadout(&to_equip))
            }),
        ],
    };
    // Copies of one name and rarity differ in their sub-effects alone.
    let rules = advising.valuing.calculator.rules.get();
    let swap = |swap: &Swap| {
        let effects = Vec::from_iter(
            swap.into.iter().flat_map(|held| held.rolled(&rules)).map(|one| one.name(&rules)),
        );
        let notes = [
            (!effects.is_empty()).then(|| format!("It is the copy with {}.", listed(&effects))),
            swap.out.as_ref().map(|held| format!("It replaces {}.", name(held))),
        ];
        Card {
            module: swap.into.as_ref().map(|held| (held.module, held.rarity)),
            title: format!(
                "{} {}: {}",
                swap.module_type,
                swap.slot.slug(),
                swap.into.as_ref().map_or("empty".to_owned(), name)
            ),
            notes: notes.into_iter().flatten().collect(),
            ..Card::default()
        }
    };
    [whole].into_iter().chain(best.swaps.iter().map(swap)).collect()
}
