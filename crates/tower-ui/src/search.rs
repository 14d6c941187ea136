//! What the search finds of The Tower: modules and sub-effects.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Module, Rarity, Search, SubEffect},
};
use towerwright_kit::{Finder, Hit, Profile};

use crate::{badges::unique_text, pages};

pub fn finder() -> Finder {
    let account = Profile::<Account>::current().account;
    Box::new(move |typed| {
        let (rules, search) = (&account.read().rules(), Search::new(typed));
        let hit =
            |name: &str, note: String| Hit::new(name, note, pages::REFERENCE, &[("search", name)]);
        let module = |module: Module| {
            let effect = rules
                .unique_effect(module)
                .map(|effect| format!(": {}", unique_text(effect, Rarity::Epic).replace('*', "")));
            hit(
                module.name(),
                format!(
                    "{} {}{}",
                    module.drawn_as(),
                    module.module_type(),
                    effect.unwrap_or_default()
                ),
            )
        };
        let effect =
            |effect: &SubEffect| hit(&effect.name, format!("{} sub-effect", effect.module_type));
        let modules = search.modules(rules).into_iter().map(module);
        modules.chain(search.sub_effects(rules).into_iter().map(effect)).collect()
    })
}
