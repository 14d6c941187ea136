//! Units, relics and the team. They name each other, so they are kept together.

use std::collections::BTreeMap;

use super::Rows;
use crate::{
    Named, Versions,
    utd::{Account, Build, Field, OwnedRelic, Relic, Rules, Unit, suffixes},
};

fn builds(account: &Account) -> Vec<Build> {
    account.units.iter().map(|unit| account.equipped(unit)).collect()
}

/// Merges a list that is worked out from an account.
fn merged<T>(
    mine: &Account,
    versions: Versions<Account>,
    list: fn(&Account) -> Vec<T>,
    merge: fn(Versions<Vec<T>>, &mut Vec<T>),
) -> Vec<T> {
    let Versions { base, opened, now, takes_link } = versions;
    let [mut mine, base, opened, now] = [mine, base, opened, now].map(list);
    merge(Versions { base: &base, opened: &opened, now: &now, takes_link }, &mut mine);
    mine
}

/// The copy as it opened and as it is now. A unit of its own that shares its name with a different one of
/// the player's is renamed, so that it replaces nothing.
fn without_clashes(mine: &Account, versions: Versions<Account>) -> [Account; 2] {
    let [mut opened, mut now] = [versions.opened, versions.now].map(Account::clone);
    for Unit { name, .. } in &versions.now.units {
        let is_new = versions.base.unit(name).is_none();
        if is_new && mine.unit(name).is_some() && mine.build(name, None) != now.build(name, None) {
            let free = Account::name_not_in(&[mine, &opened, &now], name);
            [&mut opened, &mut now]
                .into_iter()
                .for_each(|account| account.replace_name(name, &free));
        }
    }
    [opened, now]
}

pub(super) fn merge(mine: &mut Account, versions: Versions<Account>) {
    let [opened, now] = &without_clashes(mine, versions);
    let versions = Versions { opened, now, ..versions };
    let before = builds(mine);
    let after = merged(mine, versions, builds, |all, mine| {
        all.keyed(mine, |build| build.unit.name.clone())
    });
    // Who wears a relic goes with the unit. Otherwise one that a link put on would count as a second.
    let relics =
        merged(mine, versions, |account| account.stock(&|_| true), |all, mine| all.items(mine));
    let is_inventory_as_before = after == before && relics == mine.stock(&|_| true);
    if !is_inventory_as_before {
        mine.units = after.iter().map(|build| build.unit.clone()).collect();
        mine.relics = dressed(relics, &before, &after);
    }
    versions.of(|account| &account.team).keyed(&mut mine.team, String::clone);
    mine.team.retain(|name| after.iter().any(|build| build.unit.name == *name));
    mine.team.truncate(Account::TEAM_SIZE);
}

/// Units that have changed get their relics first, and bring any that is missing. The others keep what is left.
fn dressed(relics: Vec<Relic>, before: &[Build], after: &[Build]) -> Vec<OwnedRelic> {
    let mut owned =
        Vec::from_iter(relics.into_iter().map(|relic| OwnedRelic { relic, worn_by: None }));
    for is_changed in [true, false] {
        for build in after.iter().filter(|build| before.contains(build) != is_changed) {
            for relic in build.relics() {
                let worn =
                    OwnedRelic { relic: relic.clone(), worn_by: Some(build.unit.name.clone()) };
                match owned.iter_mut().find(|one| one.relic == *relic && one.worn_by.is_none()) {
                    Some(free) => *free = worn,
                    None => owned.extend(is_changed.then_some(worn)),
                }
            }
        }
    }
    owned
}

fn names<'a, T: Named + 'a>(items: impl IntoIterator<Item = &'a T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.name())).join(", ")
}

fn unit_rows(unit: &Unit) -> Rows {
    let choices = [
        ("Traits", names(&unit.traits)),
        ("Element", names(&unit.element)),
        ("Kind", names(&unit.tags)),
        ("Set of the pair", names(&unit.set)),
        ("Conditions met", names(&unit.triggers)),
    ];
    let entered = |field: &Field| {
        let number = unit.get(*field).filter(|number| Unit::default().get(*field) != Some(*number));
        Some((field.name(), suffixes().exact(number?)))
    };
    let rows = choices
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .chain(Field::all().iter().filter_map(entered));
    rows.map(|(what, text)| (format!("{}: {what}", unit.name), text)).collect()
}

pub(super) fn rows(account: &Account) -> Rows {
    let mut rows = Vec::new();
    for unit in &account.units {
        let place = if account.is_in_team(&unit.name) { "in the team" } else { "not in the team" };
        rows.push((unit.name.clone(), place.to_owned()));
        rows.extend(unit_rows(unit));
    }
    // Twins share a row.
    let (rules, mut relics) = (Rules::default(), BTreeMap::<_, Vec<_>>::new());
    for OwnedRelic { relic, worn_by } in &account.relics {
        let place = worn_by.as_ref().map_or("spare".to_owned(), |name| format!("on {name}"));
        relics
            .entry(format!("{}: {}", relic.title(), rules.describe(relic)))
            .or_default()
            .push(place);
    }
    rows.extend(relics.into_iter().map(|(relic, places)| (relic, places.join(", "))));
    rows
}
