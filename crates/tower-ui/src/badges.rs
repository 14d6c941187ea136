//! How modules and rarities are shown.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Module, ModuleType, Rarity, RolledEffect, Rules, Standing, UniqueEffect},
};
use towerwright_kit::{Emblem, progress_bars};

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

/// Its type's shape, and how far down its glyph's middle is, with that glyph's scale.
fn shape(module: Module) -> (&'static str, (f64, f64)) {
    match module.module_type() {
        ModuleType::Cannon => ("M22 3a19 19 0 1 0 0 38 19 19 0 0 0 0-38Z", (22.0, 1.1)),
        ModuleType::Armor => ("M5 5h34v34H5Z", (22.0, 1.1)),
        ModuleType::Generator => ("M22 3 43 40H1Z", (28.0, 0.75)),
        ModuleType::Core => ("M22 1 43 22 22 43 1 22Z", (22.0, 0.9)),
    }
}

/// Its icon, for a picture card.
pub fn emblem(module: Module, rarity: Rarity) -> Emblem {
    let (outline, place) = shape(module);
    Emblem { outline, glyph: glyphs::of(module).unwrap_or_default(), place, colour: colour(rarity) }
}

/// The type's shape around an epic's glyph, or another module's abbreviation. The name always stands beside it.
pub fn module_icon(module: Module, rarity: Rarity) -> AnyView {
    let (outline, (middle, scale)) = shape(module);
    let sign = match glyphs::of(module) {
        Some(path) => view! { <path class="glyph" d=path transform=format!("translate(22 {middle}) scale({scale})") /> }.into_any(),
        None => {
            let short = module.abbreviations()[0].as_str();
            let size = if short.len() > 2 { "10.5" } else { "12.5" };
            view! { <text x="22" y=middle + 5.0 font-size=size>{short}</text> }.into_any()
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

/// A mark for each copy that a milestone takes. The count always stands beside it.
pub fn pips(Standing { best, copies, needed, .. }: Standing) -> AnyView {
    progress_bars(colour(best.unwrap_or(Rarity::Epic)), copies as usize, needed as usize)
}

pub fn effect_list(rules: &Rules, effects: impl IntoIterator<Item = RolledEffect>) -> AnyView {
    let row = |RolledEffect { effect, rarity }: RolledEffect| {
        let row = rules.effect(effect);
        view! { <li>{rarity_name(rarity)} " " <span>{row.name.clone()}</span> " " <b>{row.value_text(rarity)}</b></li> }
    };
    view! { <ul class="sub-effects" aria-label="Sub-effects">{effects.into_iter().map(row).collect_view()}</ul> }.into_any()
}

/// What an epic does at a rarity, with the value stressed for [`sentence`](towerwright_kit::sentence).
pub fn unique_text(effect: &UniqueEffect, rarity: Rarity) -> String {
    let value = effect
        .value_text(rarity.max(Rarity::Epic))
        .expect("an epic has a value at each of its rarities");
    effect.description.replacen('X', &format!("*{value}*"), 1)
}

pub fn unique_effect(rules: &Rules, module: Module, rarity: Rarity) -> Option<AnyView> {
    let text = unique_text(rules.unique_effect(module)?, rarity);
    let (before, rest) = text.split_once('*')?;
    let (value, after) = rest.split_once('*')?;
    Some(view! { <p class="unique">{before.to_owned()} <b>{value.to_owned()}</b> {after.to_owned()}</p> }.into_any())
}
