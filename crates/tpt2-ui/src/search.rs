//! What the search finds of The Perfect Tower II: modules that are no spoiler, skills and the factory's items.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Query,
    tpt2::{
        Module,
        catalogue::{Filter, Order},
        factory::Item,
        town::Skill,
    },
};
use towerwright_kit::{Finder, Hit};

use crate::{Editor, pages};

pub fn finder() -> Finder {
    let account = Editor::current().account();
    Box::new(move |typed| {
        let (account, query, mut filter) = (account.read(), Query::new(typed), Filter::default());
        typed.clone_into(&mut filter.search);
        let module =
            |own: Module| Hit::new(own, own.effect(), pages::CATALOGUE, &[("search", own.name())]);
        let modules = filter
            .find(Order::Name, &account.owned, &account.shown)
            .modules
            .into_iter()
            .map(module);
        let skills =
            Skill::all().iter().filter(|own| query.matches(&format!("{own} {}", own.effect())));
        let skills = skills.map(|own| {
            Hit::new(own, format!("{} skill: {}", own.building(), own.effect()), pages::TOWN, &[])
        });
        let item = |own: Item| {
            Hit::new(own.name(), "Factory item", pages::FACTORY, &[("want", own.slug())])
        };
        modules.chain(skills).chain(Item::search(typed).into_iter().map(item)).collect()
    })
}
