//! The inventory with its loadouts, as one part.
//!
//! Two accounts number their copies independently, so a copy is known here by what it is. The copies are
//! merged first, and then each loadout takes its own from among them.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::Rows;
use crate::{
    Named, Part, Versions,
    amount::grouped,
    tower::{Account, EQUIPPED, Held, HeldEffect, Preset, Rules, Slot},
};

pub(in crate::tower) const MODULES: Part<Account> =
    Part { title: "Modules and presets", is_plan: false, merge, rows };

/// Equal to any copy that is like it, wherever either is equipped.
#[derive(Clone)]
struct Likeness(Held);

impl PartialEq for Likeness {
    fn eq(&self, Self(other): &Self) -> bool {
        is_like(&self.0, other)
    }
}

fn is_like(a: &Held, b: &Held) -> bool {
    (a.module, a.rarity, a.level, a.protected, &a.effects)
        == (b.module, b.rarity, b.level, b.protected, &b.effects)
}

#[derive(Clone, PartialEq)]
struct Lineup {
    /// `None` for what is equipped.
    preset: Option<Preset>,
    copies: Vec<(Slot, Likeness)>,
}

impl Lineup {
    fn of(account: &Account, preset: Option<&Preset>) -> Self {
        let places = account.places(preset.map_or(EQUIPPED, Preset::name)).unwrap_or_default();
        let copies =
            places.iter().filter_map(|place| Some((place.slot, Likeness(place.held?.clone()))));
        Self { preset: preset.cloned(), copies: copies.collect() }
    }

    fn key(&self) -> Option<String> {
        self.preset.as_ref().map(|preset| Preset::key(preset.name()))
    }
}

#[derive(Clone, PartialEq)]
struct Inventory {
    copies: Vec<Likeness>,
    lineups: Vec<Lineup>,
}

impl Inventory {
    fn of(account: &Account) -> Self {
        let presets = [None].into_iter().chain(account.presets.iter().map(Some));
        Self {
            copies: account.modules.iter().cloned().map(Likeness).collect(),
            lineups: presets.map(|preset| Lineup::of(account, preset)).collect(),
        }
    }

    fn put_in(self, account: &mut Account) {
        let mut modules: Vec<Held> = self.copies.into_iter().map(|Likeness(held)| held).collect();
        let mut next_id = modules.iter().map(|held| held.id.0).max().unwrap_or(0);
        let mut ids = BTreeSet::new();
        for held in &mut modules {
            if !ids.insert(held.id) {
                next_id += 1;
                held.id.0 = next_id;
            }
            (held.equipped, held.presets) = (None, Vec::new());
        }
        for Lineup { preset, copies } in &self.lineups {
            for (slot, Likeness(wanted)) in copies {
                let alike = modules.iter_mut().filter(|held| is_like(held, wanted));
                match (alike.min_by_key(|held| held.id != wanted.id), preset) {
                    (Some(held), Some(preset)) => held.presets.push(preset.name().to_owned()),
                    (Some(held), None) => held.equipped = Some(*slot),
                    (None, _) => {}
                }
            }
        }
        account.modules = modules;
        account.presets = self.lineups.into_iter().filter_map(|lineup| lineup.preset).collect();
    }
}

fn merge(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.unknown_modules).items(&mut mine.unknown_modules);
    let before = Inventory::of(mine);
    let [base, opened, now] = &[versions.base, versions.opened, versions.now].map(Inventory::of);
    let inventories = Versions { base, opened, now, takes_link: versions.takes_link };
    let mut merged = before.clone();
    inventories.of(|inventory| &inventory.copies).items(&mut merged.copies);
    inventories.of(|inventory| &inventory.lineups).keyed(&mut merged.lineups, Lineup::key);
    match merged {
        _ if merged == before => {}
        _ if merged == *now => {
            mine.modules.clone_from(&versions.now.modules);
            mine.presets.clone_from(&versions.now.presets);
        }
        _ => merged.put_in(mine),
    }
}

/// Each kind of copy with its count, and then the presets.
fn rows(account: &Account) -> Rows {
    let rules = &account.live_rules();
    let known = account.modules.iter().map(|held| description(rules, held));
    let unknown = account.unknown_modules.iter().map(|module| format!("Unknown: {module}"));
    let mut counts = BTreeMap::<String, u64>::new();
    known.chain(unknown).for_each(|kind| *counts.entry(kind).or_default() += 1);
    let copies = counts.into_iter().map(|(kind, count)| (kind, grouped(count)));
    copies.chain(account.presets.iter().map(|preset| account.preset_row(preset))).collect()
}

/// `Epic Om Chip (protected, Rare Golden Tower - Bonus)`.
fn description(rules: &Rules, held: &Held) -> String {
    let effect = |roll: &HeldEffect| {
        let lock = if roll.locked { "locked " } else { "" };
        match rules.sub_effect(roll.id) {
            Some((effect, rarity)) => format!("{lock}{rarity} {}", effect.name),
            None => format!("{lock}effect {}", roll.id),
        }
    };
    let marks = [
        held.equipped.map(|slot| format!("equipped as {}", slot.slug())),
        held.protected.then(|| "protected".to_owned()),
        (held.level != 1).then(|| format!("level {}", held.level)),
    ];
    let mut presets: Vec<String> = held.presets.iter().map(|name| format!("in “{name}”")).collect();
    presets.sort();
    let details: Vec<String> =
        marks.into_iter().flatten().chain(presets).chain(held.effects.iter().map(effect)).collect();
    match details.is_empty() {
        true => format!("{} {}", held.rarity, held.module),
        false => format!("{} {} ({})", held.rarity, held.module, details.join(", ")),
    }
}
