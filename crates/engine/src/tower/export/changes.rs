//! What an import changes, for the preview.

use crate::{
    Named,
    amount::grouped,
    tower::{Account, Efficiency, Held, Lab, Module, ModuleType, Place, Slot, suffixes},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub what: String,
    pub before: String,
    pub after: String,
}

pub(super) fn between(before: &Account, after: &Account) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut compare = |what: String, show: &dyn Fn(&Account) -> String| {
        let (before, after) = (show(before), show(after));
        if before != after {
            changes.push(Change { what, before, after });
        }
    };
    compare("Modules".into(), &|a| grouped(a.modules().len() + a.unknown_modules().len()));
    compare("Goals".into(), &|a| {
        or_none(a.goals.iter().map(|g| format!("{} {}", g.rarity, g.module)))
    });
    compare("Rule overrides".into(), &|a| {
        or_none((!a.overrides.is_empty()).then(|| a.overrides.to_string()))
    });
    compare("Gems".into(), &|a| grouped(a.gems));
    compare("Gems a day".into(), &|a| or_none(a.gems_a_day.map(grouped)));
    compare("Tickets".into(), &|a| grouped(a.tickets));
    compare("Coins".into(), &|a| suffixes().short(a.coins));
    compare("Stones".into(), &|a| grouped(a.stones));
    compare("Reroll shards".into(), &|a| grouped(a.reroll_shards));
    compare("Vault reroll discount".into(), &|a| a.reroll_discount.to_string());
    compare("Runs".into(), &|a| grouped(a.runs().len()));
    compare("Lifetime epics".into(), &|a| or_none(a.lifetime.map(|totals| grouped(totals.epics))));
    compare("Best waves".into(), &|a| {
        or_none(a.best_waves.iter().filter(|wave| **wave > 0).map(u32::to_string))
    });
    compare("Logged draws".into(), &|a| {
        grouped(a.draw_log.entries().iter().map(|entry| entry.draws).sum::<u32>())
    });
    compare("Income settings".into(), &|a| {
        if a.routine.is_empty() { "none" } else { "entered" }.to_owned()
    });
    compare("Pity".into(), &|a| a.pity.to_string());
    compare("Rare pity".into(), &|a| a.rare_pity.to_string());
    for &module_type in ModuleType::all() {
        compare(format!("{module_type} shards"), &|a| grouped(a.shards[module_type]));
        compare(format!("{module_type} bans"), &|a| {
            or_none(a.bans(module_type).iter().map(ToString::to_string))
        });
        let lock =
            |a: &Account| if a.slots[module_type].assist_unlocked { "unlocked" } else { "locked" };
        compare(format!("{module_type} assist slot"), &|a| lock(a).to_owned());
        compare(format!("{module_type} assist efficiency"), &|a| {
            let Efficiency { main, sub, unique } = a.slots[module_type].efficiency;
            format!("{main}% main, {sub}% sub-effects, {unique}")
        });
        for &slot in Slot::all() {
            let name = format!("{module_type} {}", slot.slug());
            compare(format!("{name} level"), &|a| a.slots[module_type].level(slot).to_string());
            let fits = |held: &&Held| {
                held.equipped == Some(slot) && held.module.module_type() == module_type
            };
            let slotted = |a: &Account| {
                or_none(a.modules().iter().filter(fits).map(|h| h.module.to_string()))
            };
            compare(format!("{name} module"), &slotted);
        }
    }
    let dropped = before.presets().iter().filter(|old| after.places(old.name()).is_err());
    for preset in after.presets().iter().chain(dropped) {
        compare(format!("Preset “{}”", preset.name()), &|a| {
            or_none(a.places(preset.name()).iter().flatten().map(place))
        });
    }
    for &lab in Lab::all() {
        compare(format!("{lab} lab"), &|a| a.lab(lab).to_string());
    }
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

/// `Epic+ HB as assist`.
fn place(place: &Place) -> String {
    let rarity = place.held.map_or("gone", |held| held.rarity.name());
    let slot = if place.slot == Slot::Assist { " as assist" } else { "" };
    format!("{rarity}\u{A0}{}{slot}", place.module.abbreviations()[0])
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
