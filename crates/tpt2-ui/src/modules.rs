//! How a module is shown, wherever it is listed.

use leptos::{ev, prelude::*};
use towerwright_engine::{
    Named,
    tpt2::{Module, ModuleType, Region, Unlock},
};
use wasm_bindgen::JsCast;

use crate::pages;

/// Each type has a shape of its own, as well as a colour.
pub fn icon(of: ModuleType) -> AnyView {
    let path = match of {
        ModuleType::Offensive => "M10 2 18 17H2Z",
        ModuleType::Defensive => "M3 3h14v7c0 4-4 7-7 8-3-1-7-4-7-8Z",
        ModuleType::Utility => "M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16Z",
        ModuleType::Ultimate => "M10 1l9 9-9 9-9-9Z",
        ModuleType::Special => "M10 1l8 4.5v9L10 19l-8-4.5v-9Z",
        ModuleType::Legendary => {
            "m10 1 2.7 6 6.3.7-4.7 4.4 1.3 6.4L10 15.3l-5.6 3.2 1.3-6.4L1 7.7 7.3 7Z"
        }
    };
    let class = format!("type-icon {}", of.slug());
    view! { <svg class=class viewBox="0 0 20 20" aria-hidden="true"><path d=path /></svg> }
        .into_any()
}

/// The name of the module with this id, or else the id.
pub fn name_of(id: &str) -> &str {
    Module::by_id(id).map_or(id, |module| module.name())
}

/// Its type, whether it is active, and its top tier.
pub fn traits(module: Module) -> String {
    let active = if module.is_active() { " · active" } else { "" };
    let tier = match module.top_tier() {
        Some(1) => "one tier".to_owned(),
        Some(tier) => format!("to tier {tier}"),
        None => "top tier unknown".to_owned(),
    };
    format!("{}{active} · {tier}", module.module_type())
}

/// A sentence on the elements of a region's enemies, with a space before it; empty where they are unknown.
pub fn enemy_elements(region: Region) -> String {
    let elements: Vec<&str> = region.elements().iter().map(|element| element.slug()).collect();
    match elements.is_empty() {
        true => String::new(),
        false => format!(" Elements: {}.", elements.join(", ")),
    }
}

/// The page that plans for it, and what to call a link there.
fn plan_link(module: Module) -> Option<(String, &'static str)> {
    let (page, text) = match module.unlock() {
        Unlock::Drop { .. } => (pages::FARMING, "Farm it"),
        Unlock::Era { .. } | Unlock::Asteroid { .. } => (pages::ESSENCE, "See the odds"),
        Unlock::Grid(_) => (pages::GRID, "See the route"),
        Unlock::Lab(experiment) => {
            return Some((
                format!("#/{}", pages::experiment(experiment).path),
                "Try the experiment",
            ));
        }
        _ => return None,
    };
    Some((format!("#/{}?module={}", page.path, module.slug()), text))
}

/// Where it comes from, with a link to plan for it.
pub fn source(module: Module) -> AnyView {
    let link = plan_link(module).map(|(href, text)| {
        view! { " " <a href=href aria-label=format!("{text}: {module}")>{text}</a> }
    });
    view! { <span class="muted block">{module.source()} {link}</span> }.into_any()
}

/// The module whose control was pressed. A long list has one listener, and `data-module` on each control.
pub fn pressed(event: &ev::Event) -> Option<Module> {
    let target = event.target()?.dyn_into::<web_sys::Element>().ok()?;
    Module::by_id(&target.closest("[data-module]").ok()??.get_attribute("data-module")?)
}
