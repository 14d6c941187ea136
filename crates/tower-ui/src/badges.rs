//! How modules and rarities are shown.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Module, ModuleType, Rarity, RolledEffect, Rules, Standing},
};

use crate::glyphs;

/// The class that sets `--rarity`.
pub fn colour(rarity: Rarity) -> &'static str {
    rarity.plain().slug()
}

pub fn rarity_tag(rarity: Rarity) -> AnyView {
    view! { <span class=format!("tag {}", colour(rarity))>{rarity.name()}</span> }.into_any()
}

pub fn rarity_name(rarity: Rarity) -> AnyView {
    view! { <span class=format!("rarity {}", colour(rarity))>{rarity.name()}</span> }.into_any()
}

/// The type's shape around an epic's glyph, or another module's abbreviation. The name always stands beside it.
pub fn module_icon(module: Module, rarity: Rarity) -> AnyView {
    let (outline, middle, scale) = match module.module_type() {
        ModuleType::Cannon => ("M22 3a19 19 0 1 0 0 38 19 19 0 0 0 0-38Z", 22, 1.1),
        ModuleType::Armor => ("M5 5h34v34H5Z", 22, 1.1),
        ModuleType::Generator => ("M22 3 43 40H1Z", 28, 0.75),
        ModuleType::Core => ("M22 1 43 22 22 43 1 22Z", 22, 0.9),
    };
    let sign = match glyphs::of(module) {
        Some(path) => view! { <path class="glyph" d=path transform=format!("translate(22 {middle}) scale({scale})") /> }.into_any(),
        None => {
            let short = module.abbreviations()[0].as_str();
            let size = if short.len() > 2 { "10.5" } else { "12.5" };
            view! { <text x="22" y=middle + 5 font-size=size>{short}</text> }.into_any()
        }
    };
    view! { <svg class=format!("icon {}", colour(rarity)) viewBox="0 0 44 44" aria-hidden="true"><path d=outline /> {sign}</svg> }.into_any()
}

/// A module as a card to tap, on the board and wherever one is picked.
pub fn module_tile(
    picture: Option<(Module, Rarity)>,
    name: &str,
    under: AnyView,
    on_tap: Callback<()>,
) -> AnyView {
    let class = format!("tile {}", picture.map_or("", |(_, rarity)| colour(rarity)));
    view! {
        <button class=class on:click=move |_| on_tap.run(())>
            {picture.map(|(module, rarity)| module_icon(module, rarity))} <b>{name.to_owned()}</b> " " {under}
        </button>
    }
    .into_any()
}

fn bars(class: String, filled: usize, count: usize) -> AnyView {
    let bar = |at| view! { <i class:on={at < filled} /> };
    view! { <span class=class aria-hidden="true">{(0..count).map(bar).collect_view()}</span> }
        .into_any()
}

/// A mark for each copy that a milestone takes. The count always stands beside it.
pub fn pips(Standing { best, copies, needed, .. }: Standing) -> AnyView {
    bars(format!("pips {}", colour(best.unwrap_or(Rarity::Epic))), copies as usize, needed as usize)
}

pub fn step_bars(done: usize, count: usize) -> AnyView {
    bars("pips steps".to_owned(), done + 1, count)
}

pub fn effect_list(rules: &Rules, effects: impl IntoIterator<Item = RolledEffect>) -> AnyView {
    let row = |RolledEffect { effect, rarity }: RolledEffect| {
        let row = rules.effect(effect);
        view! { <li>{rarity_name(rarity)} " " <span>{row.name.clone()}</span> " " <b>{row.value_text(rarity)}</b></li> }
    };
    view! { <ul class="sub-effects" aria-label="Sub-effects">{effects.into_iter().map(row).collect_view()}</ul> }.into_any()
}
