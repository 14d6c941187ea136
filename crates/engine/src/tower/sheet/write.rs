//! The inventory as CSV. It is all ASCII, as Excel misreads UTF-8 that has no byte-order mark.

use std::cmp::Reverse;

use super::words::misfit;
use crate::{
    Named, to_csv,
    tower::{Account, HeldEffect, Module, Rarity, Rules, Slot, limits},
};

/// Tells a whole inventory from some rows of one.
pub(super) const CLOSING_ROW: &str = "End of inventory";

const COUNT_COLUMN: usize = 3;

pub(super) fn header() -> Vec<String> {
    let fixed = ["Module", "Type", "Rarity", "Count", "Equipped", "Protected", "Level"];
    let effects = (1..=limits::SUB_EFFECTS).map(|number| format!("Sub-effect {number}"));
    fixed.map(String::from).into_iter().chain(effects).collect()
}

impl Account {
    /// Every module, with identical copies in one row. [`Sheet`](super::Sheet) reads it back exactly.
    pub fn inventory_csv(&self) -> String {
        let rules = self.edition.rules();
        let slot = |slot: Option<Slot>| slot.map_or("", Named::name).to_owned();
        let mut copies = Vec::new();
        for held in &self.modules {
            let (module, rarity) = (held.module, held.rarity);
            let mut row = vec![
                module.to_string(),
                module.module_type().to_string(),
                spelt(rarity),
                String::new(),
                slot(held.equipped),
                if held.protected { "Yes" } else { "" }.to_owned(),
                if held.level == 1 { String::new() } else { held.level.to_string() },
            ];
            row.extend(effects(rules, Some((module, rarity)), &held.effects));
            copies.push(((false, Some((module, Reverse(rarity)))), Reverse(row)));
        }
        for unknown in &self.unknown_modules {
            let rarity = Rarity::from_save_id(unknown.rarity_id);
            let mut row = vec![
                format!("id {}", unknown.module_id),
                String::new(),
                rarity.map_or_else(|| format!("id {}", unknown.rarity_id), spelt),
                String::new(),
                slot(unknown.equipped),
                String::new(),
                String::new(),
            ];
            row.extend(effects(rules, None, &unknown.effects));
            copies.push(((true, None), Reverse(row)));
        }
        copies.sort();
        let rows = copies.chunk_by(|copy, other| copy == other).map(|alike| {
            let (_, Reverse(mut row)) = alike[0].clone();
            row[COUNT_COLUMN] = alike.len().to_string();
            row
        });
        let width = header().len();
        to_csv([header()].into_iter().chain(rows).chain([vec![CLOSING_ROW.to_owned()]]).map(
            |mut row| {
                row.resize(width.max(row.len()), String::new());
                row
            },
        ))
    }
}

fn spelt(rarity: Rarity) -> String {
    rarity.name().replace('★', "*")
}

/// One that is unknown, or would be refused by name on this module, goes by its id.
fn effects(rules: &Rules, holder: Option<(Module, Rarity)>, rolls: &[HeldEffect]) -> Vec<String> {
    let cell = |(index, roll): (usize, &HeldEffect)| {
        let fits = holder.is_none_or(|holder| misfit(holder, &rolls[..index], roll.id).is_none());
        let lock = if roll.locked { " (locked)" } else { "" };
        match rules.sub_effect(roll.id).filter(|_| fits) {
            Some((effect, rarity)) => format!("{rarity} {}{lock}", effect.name),
            None => format!("id {}{lock}", roll.id),
        }
    };
    rolls.iter().enumerate().map(cell).collect()
}
