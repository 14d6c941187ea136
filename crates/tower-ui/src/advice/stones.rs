//! What to buy for the assist slots.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Efficiency, StoneBuy, StoneTrack, ratio_text},
};
use towerwright_kit::{figure, link_button};

use super::{
    Advising,
    card::{Card, when},
};
use crate::pages;

pub fn cards(advising: Advising, buys: &[StoneBuy]) -> Vec<Card> {
    let none = format!(
        "No stones for an assist slot are known to raise your {}",
        advising.valuing.aim.get()
    );
    if buys.is_empty() { vec![advising.nothing(&none)] } else { buys.iter().map(card).collect() }
}

pub fn card(StoneBuy { track, held, target, stones, gain, days }: &StoneBuy) -> Card {
    let (slot, Efficiency { main, sub, unique }) = (held.module.module_type().slug(), *target);
    let title = match track {
        StoneTrack::Unlock => format!("Unlock the {slot} assist, for {}", held.module),
        StoneTrack::Main => format!("Raise the {slot} assist's main effect to {main}%"),
        StoneTrack::Sub => format!("Raise the {slot} assist's sub-effects to {sub}%"),
        StoneTrack::Unique => format!("Raise the {slot} assist's unique effect to {unique}"),
    };
    let query =
        format!("topic=stones&type={slot}&main-to={main}&sub-to={sub}&unique-to={}", unique.slug());
    let rival = "Ultimate weapons cost stones too, and are not compared here.".to_owned();
    Card {
        module: Some((held.module, held.rarity)),
        title,
        gain: gain.text(),
        cost: format!(" for {}", counted(*stones, "stone", "stones")),
        notes: [when(*days, "stones a week")]
            .into_iter()
            .chain(gain.side_effects())
            .chain([rival])
            .collect(),
        ratio: gain.ratio,
        is_ready: *days == Some(0),
        figures: vec![
            figure("gain", "Gain", gain.ratio, ratio_text(gain.ratio)),
            figure("stones", "Stones", stones, grouped(stones)),
        ],
        actions: vec![link_button("What it changes", pages::LOADOUT, &query)],
    }
}
