//! How modules and rarities are shown.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Module, ModuleType, Rarity},
};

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

/// The type's shape around the module's abbreviation. The name always stands beside it.
pub fn module_icon(module: Module, rarity: Rarity) -> AnyView {
    let (outline, baseline) = match module.module_type() {
        ModuleType::Cannon => ("M22 3a19 19 0 1 0 0 38 19 19 0 0 0 0-38Z", "26"),
        ModuleType::Armor => ("M5 5h34v34H5Z", "26"),
        ModuleType::Generator => ("M22 3 43 40H1Z", "35"),
        ModuleType::Core => ("M22 1 43 22 22 43 1 22Z", "26"),
    };
    let short = module.abbreviations()[0].as_str();
    let size = if short.len() > 2 { "10.5" } else { "12.5" };
    view! {
        <svg class=format!("icon {}", colour(rarity)) viewBox="0 0 44 44" aria-hidden="true">
            <path d=outline />
            <text x="22" y=baseline font-size=size>
                {short}
            </text>
        </svg>
    }
    .into_any()
}
