//! What to roll for.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, percent},
    listed,
    tower::{
        ModuleRerolls, ModuleType, RerollBlock, RolledEffect, Topic, Want, WishList, ratio_text,
    },
};
use towerwright_kit::{button, figure};

use super::{Advising, card::Card};
use crate::{pages, short, value::enter_first};

pub fn cards(advising: Advising, all: &[ModuleRerolls]) -> Vec<Card> {
    match (all, advising.module.get()) {
        ([], Some(module)) => vec![advising.nothing(&format!("You have no {module} to reroll"))],
        ([], None) => {
            vec![advising.nothing("Equip your modules in the Inventory, to see what to roll for")]
        }
        ([rerolls], Some(_)) => {
            let others = rerolls.lists.iter().filter(|list| Some(*list) != rerolls.chosen());
            // The nearest to the chosen list come first, as the others are folded.
            let mut others = Vec::from_iter(others);
            let chosen = rerolls.chosen().map_or(1.0, |list| list.mean);
            others.sort_by(|a, b| {
                (a.mean / chosen).ln().abs().total_cmp(&(b.mean / chosen).ln().abs())
            });
            let others = others.into_iter().map(|list| other_card(advising, rerolls, list));
            [module_card(advising, rerolls, true)].into_iter().chain(others).collect()
        }
        _ => all.iter().map(|rerolls| module_card(advising, rerolls, false)).collect(),
    }
}

pub fn module_card(advising: Advising, rerolls: &ModuleRerolls, is_alone: bool) -> Card {
    let (module, aim) = (rerolls.module(), advising.valuing.aim.get());
    let waiting = (!rerolls.waiting.is_empty()).then(|| {
        let effects = counted(rerolls.waiting.len() as u64, "effect is", "effects are");
        format!("{effects} left out for lack of stats: {}.", enter_first(&rerolls.lacks))
    });
    let Some(list) = rerolls.chosen() else {
        let (title, note) = match rerolls.block {
            Some(RerollBlock::NoEffects) => {
                (format!("Enter the sub-effects of {module} in the Inventory"), None)
            }
            Some(RerollBlock::Asleep { effects, level }) => (
                format!("Level {module} before you reroll it"),
                Some(format!(
                    "It holds {} that its level has not opened. All work at level {level}.",
                    counted(effects as u64, "sub-effect", "sub-effects")
                )),
            ),
            None if waiting.is_some() => {
                (format!("No reroll of {module} is known to raise your {aim} yet"), waiting)
            }
            None => (format!("No reroll of {module} would raise your {aim}"), None),
        };
        let module = Some((module, rerolls.held.rarity));
        return Card { module, title, notes: note.into_iter().collect(), ..Card::default() };
    };
    let mut card = list_card(advising, rerolls, list);
    let wants = std::mem::replace(&mut card.title, format!("Reroll {module}"));
    card.notes.insert(0, format!("{wants}."));
    if !module.is_natural_epic() {
        card.notes.push("It is not an epic, so you will replace it in time.".to_owned());
    }
    if rerolls.held.equipped.is_none() {
        card.notes.push("That is once it is equipped in place of your primary.".to_owned());
    }
    let share = match is_alone {
        true if rerolls.in_hand.is_some() => {
            Some("It is the most that all your shards are likely to finish.")
        }
        false if rerolls.fair_share.is_some() && rerolls.fair_share < rerolls.in_hand => {
            Some("A dearer list is in reach, but this leaves shards for your other modules.")
        }
        _ => None,
    };
    card.notes.extend(share.map(str::to_owned));
    card.notes.extend(waiting.into_iter().chain(bans(rerolls, list).filter(|_| is_alone)));
    card.actions
        .extend((!is_alone).then(|| advising.link("Other lists", Topic::Rerolls, Some(module))));
    card
}

/// Its price is its heading, so that lists can be compared at a glance.
fn other_card(advising: Advising, rerolls: &ModuleRerolls, list: &WishList) -> Card {
    let mut card = list_card(advising, rerolls, list);
    card.notes.insert(0, format!("{}.", card.title));
    let title = format!("{}{}", card.gain, card.cost);
    Card { title, notes: card.notes, actions: card.actions, ..Card::default() }
}

fn list_card(advising: Advising, rerolls: &ModuleRerolls, list: &WishList) -> Card {
    let (rules, held, router) =
        (&list.reroll.rules, rerolls.held.clone(), advising.valuing.calculator.inputs.router);
    let names = |effects: &[RolledEffect]| {
        listed(&Vec::from_iter(effects.iter().map(|one| one.name(rules))))
    };
    let wants = list.reroll.wish.wants.iter();
    let is_kept = |want: &&Want| {
        list.reroll.shows(**want)
            && list.at_risk.iter().chain(&list.lost).all(|own| own.effect != want.least.effect)
    };
    let (has, lacks): (Vec<_>, Vec<_>) = wants.partition(is_kept);
    let [has, lacks] =
        [has, lacks].map(|wants| Vec::from_iter(wants.into_iter().map(|want: &Want| want.least)));
    let keeping = if has.is_empty() { String::new() } else { format!(", keeping {}", names(&has)) };
    let chance = match (list.chance, list.days) {
        (0.99.., _) => "You have the shards.".to_owned(),
        (0.5.., _) => format!("Your shards finish it {} of the time.", percent(list.chance)),
        (_, Some(days)) => {
            format!("You will typically have the shards in {}.", counted(days, "day", "days"))
        }
        (_, None) => {
            "Your shards are unlikely to finish it, and a date needs your reroll shards a day."
                .to_owned()
        }
    };
    let lost = (!list.lost.is_empty()).then(|| format!("You lose {}.", names(&list.lost)));
    let at_risk = (!list.at_risk.is_empty()).then(|| {
        format!(
            "It is cheapest to roll away {} and get it back. Keeping it locked would cost {} in all.",
            names(&list.at_risk),
            short(list.locked_mean)
        )
    });
    let can_break_sync = held.module.module_type() == ModuleType::Core;
    let sync =
        can_break_sync.then(|| "A cooldown that comes up by chance can break a sync.".to_owned());
    let wish = list.reroll.wish.clone();
    Card {
        module: Some((held.module, held.rarity)),
        title: format!("Roll for {}{keeping}", names(&lacks)),
        gain: list.gain.text(),
        cost: format!(" for about {} reroll shards", short(list.mean)),
        notes: [Some(chance), lost, at_risk]
            .into_iter()
            .flatten()
            .chain(list.gain.side_effects())
            .chain(sync)
            .collect(),
        ratio: list.gain.ratio,
        is_ready: list.chance >= 0.5,
        figures: vec![
            figure("gain", "Gain", list.gain.ratio, ratio_text(list.gain.ratio)),
            figure("mean-shards", "Shards, on average", list.mean, short(list.mean)),
            figure("reroll-chance", "Chance with yours", list.chance, percent(list.chance)),
        ],
        actions: vec![button("Show me how", move || {
            advising.profile.act(&format!("Chose what to roll for on {}", held.module), |a| {
                a.want_on(&held, &wish)
            });
            router.go_to(&format!("#/{}?module={}", pages::REROLL.path, held.module.slug()));
        })],
    }
}

fn bans(rerolls: &ModuleRerolls, list: &WishList) -> Option<String> {
    let (free, later) = rerolls.bans.split_at(rerolls.free_bans.min(rerolls.bans.len()));
    let mean = free.last().map_or(list.mean, |(_, mean)| *mean);
    let now = (!free.is_empty()).then(|| {
        let effects = listed(&Vec::from_iter(free.iter().map(|(effect, _)| effect.to_string())));
        format!("Banning {effects} saves {} shards.", short(list.mean - mean))
    });
    let later = later.first().map(|(effect, after)| {
        format!(
            "With another level of the ban lab, banning {effect} would save {}.",
            short(mean - after)
        )
    });
    Some(Vec::from_iter(now.into_iter().chain(later)).join(" ")).filter(|text| !text.is_empty())
}
