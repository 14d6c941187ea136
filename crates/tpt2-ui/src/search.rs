//! What the search finds of The Perfect Tower II: modules that are no spoiler, skills and the factory's items.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Query,
    tpt2::{
        Account, Module,
        catalogue::{Filter, Order},
        factory::Item,
        town::Skill,
    },
};
use towerwright_kit::{Finder, Hit, Profile};

use crate::pages;

pub fn finder() -> Finder {
    let account = Profile::<Account>::current().account;
    Box::new(move |typed| {
        let (account, query) = (account.read(), Query::new(typed));
        let filter = Filter { search: typed.to_owned(), ..Filter::default() };
        let module = |module: Module| {
            Hit::new(module, module.effect(), pages::CATALOGUE, &[("search", module.name())])
        };
        let modules = filter
            .find(Order::Name, &account.owned, &account.shown)
            .modules
            .into_iter()
            .map(module);
        let skills = Skill::all()
            .iter()
            .filter(|skill| query.matches(&format!("{skill} {}", skill.effect())));
        let skills = skills.map(|skill| {
            Hit::new(
                skill,
                format!("{} skill: {}", skill.building(), skill.effect()),
                pages::TOWN,
                &[],
            )
        });
        let item = |item: Item| {
            Hit::new(item.name(), "Factory item", pages::FACTORY, &[("item", item.slug())])
        };
        modules.chain(skills).chain(Item::search(typed).into_iter().map(item)).collect()
    })
}
