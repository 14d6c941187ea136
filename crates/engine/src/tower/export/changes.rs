//! What an import changes, for the preview.

use crate::{
    HasParts, Named, Part,
    amount::grouped,
    tower::{
        Account, Daily, DailyIncome, EQUIPPED, Module, RunKind,
        parts::{MODULES, RUNS},
        suffixes,
    },
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub what: String,
    pub before: String,
    pub after: String,
}

/// An import brings many copies and runs, so it sums up these two parts.
const SUMMARY: Part<Account> = Part { rows: summary, ..MODULES };

fn summary(account: &Account) -> Vec<(String, String)> {
    let mut rows = vec![
        ("Modules".to_owned(), grouped(account.modules().len() + account.unknown_modules().len())),
        ("Runs".to_owned(), grouped(account.runs().len())),
        (
            "Runs with damage rows".to_owned(),
            grouped(account.runs().iter().flat_map(|run| &run.combat).count()),
        ),
    ];
    for &kind in &RunKind::all()[1..] {
        let count = account.runs().iter().filter(|run| run.stated_kind() == Some(kind)).count();
        rows.push((format!("Runs marked “{kind}”"), grouped(count)));
    }
    let income = DailyIncome::new(&account.rules(), account);
    for &daily in Daily::all() {
        rows.extend(
            income
                .estimate(daily)
                .filter(|_| income.entered(daily).is_none())
                .map(|amount| (format!("{daily}, worked out"), suffixes().short(amount))),
        );
    }
    for place in account.places(EQUIPPED).unwrap_or_default() {
        let slot = format!("{} {} module", place.module.module_type(), place.slot.slug());
        rows.push((slot, place.module.to_string()));
    }
    rows.extend(account.presets().iter().map(|preset| account.preset_row(preset)));
    rows
}

pub(super) fn between(before: &Account, after: &Account) -> Vec<Change> {
    let others =
        Account::PARTS.iter().filter(|part| ![MODULES.title, RUNS.title].contains(&part.title));
    let rows = [&SUMMARY].into_iter().chain(others).flat_map(|part| part.changes(before, after));
    let mut changes: Vec<Change> =
        rows.map(|[what, before, after]| Change { what, before, after }).collect();
    for &module in Module::all() {
        let (old, new) = (copies(before, module), copies(after, module));
        let (what, edited) =
            (module.to_string(), effects(before, module) != effects(after, module));
        if old != new {
            changes.push(Change { what, before: old, after: new });
        } else if edited {
            changes.push(Change {
                what,
                before: old,
                after: format!("{new}, with other sub-effects"),
            });
        }
    }
    changes
}

fn or_none(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() { "none".to_owned() } else { items.join(", ") }
}

/// `Mythic+, 2 × Epic`.
fn copies(account: &Account, module: Module) -> String {
    or_none(module.rarities().iter().rev().filter_map(|&rarity| {
        match account.copies(module, rarity).count() {
            0 => None,
            1 => Some(rarity.to_string()),
            count => Some(format!("{count}\u{A0}×\u{A0}{rarity}")),
        }
    }))
}

fn effects(account: &Account, module: Module) -> Vec<Vec<u32>> {
    let copies = account.modules().iter().filter(|held| held.module == module);
    let mut effects: Vec<Vec<u32>> =
        copies.map(|held| held.effects.iter().map(|roll| roll.id).collect()).collect();
    effects.sort();
    effects
}
