//! What a sheet does to an account.

use super::{
    Identity, Layout, Sheet,
    pairing::{Pairing, is_marked},
};
use crate::{
    Named,
    amount::counted,
    text::listed,
    tower::{Account, Change, Held, Import, Module, Slot, TowerError, UnknownModule, limits},
};

impl Sheet {
    /// Brings an inventory into line with the sheet. Importing again changes nothing.
    ///
    /// With `keep_unlisted`, a copy goes only if a row gives a lower count for copies just like it, and
    /// empty cells change nothing. Without, the sheet is the inventory. Either way a copy that a bad row
    /// may have meant stays, as does the fodder that the community tab leaves out.
    ///
    /// The warnings do not repeat [`errors`](Self::errors).
    pub fn import(&self, before: &Account, keep_unlisted: bool) -> Result<Import, TowerError> {
        let mut account = before.clone();
        let mut warnings = self.warnings.clone();
        if self.layout == Layout::Found {
            warnings.extend(self.add_found(&mut account)?);
            return Ok(Import { warnings, ..Import::replacing(before, account) });
        }
        let (mut ids, mut stays) = (before.free_ids(), vec![true; before.modules.len()]);
        let mut spared = 0u64;
        let equipped = self.equipped();
        for &module in Module::all() {
            let mut pairing = Pairing::new(self, module, keep_unlisted);
            let (others, outgrown) = pairing.pair(&mut account.modules, &equipped);
            warnings.extend(outgrown.into_iter().map(|index| {
                let rarity = account.modules[index].rarity;
                format!("The sheet has {module} below your {rarity}, which stays as it is.")
            }));
            for index in others {
                let held = &account.modules[index];
                stays[index] = !pairing.removes(held);
                if !stays[index] {
                    warnings.extend(lost_marks(held));
                } else if pairing.rules_out(held) && pairing.is_in_doubt() {
                    spared += 1;
                } else if pairing.rules_out(held) && is_marked(held) {
                    warnings.push(format!(
                        "Your {} {module} is equipped, protected or in a preset, so it stays.",
                        held.rarity
                    ));
                }
            }
            for row in &pairing.rows {
                for id in ids.by_ref().take(row.missing) {
                    let mut held = Held::new(id, module, row.rarity);
                    row.details.apply(&mut held);
                    account.modules.push(held);
                }
            }
        }
        let mut stays = stays.into_iter();
        account.modules.retain(|_| stays.next().unwrap_or(true));
        self.import_unknown(&mut account, keep_unlisted);
        if account.modules.len() + account.unknown_modules.len() > limits::MODULES {
            return Err(TowerError::TooManyModules);
        }
        self.import_slots(before, &mut account);
        warnings.extend(self.import_presets(&mut account));
        if spared > 0 {
            let copies = counted(spared, "copy", "copies");
            warnings.push(format!(
                "Kept {copies} that the bad rows may have meant. Mend those rows to settle it."
            ));
        }
        let mut import = Import::replacing(before, account);
        add_marks(before, &mut import);
        import.warnings = warnings;
        Ok(import)
    }

    /// The slots that rows fill, and with what.
    fn equipped(&self) -> Vec<(Module, Slot)> {
        let entries = self.entries.iter().filter(|entry| entry.copies() > 0);
        entries
            .filter_map(|entry| Some((entry.identity.known()?.0, entry.details.equipped??)))
            .collect()
    }

    fn import_slots(&self, before: &Account, account: &mut Account) {
        for &(module_type, is_unlocked) in &self.assists_unlocked {
            account.set_assist_unlocked(module_type, is_unlocked);
        }
        for &(module_type, rarity) in &self.unique_rarities {
            account.slots[module_type].efficiency.unique = rarity;
        }
        for &(module_type, slot, level) in &self.slot_levels {
            account.slots[module_type].set_level(slot, level);
            // Only an unlocked slot can have been levelled.
            account.slots[module_type].assist_unlocked |= slot == Slot::Assist && level > 1;
        }
        for held in account.modules.iter().filter(|held| held.equipped == Some(Slot::Assist)) {
            let is_new = !before.held(held.id).is_ok_and(|old| old.equipped == held.equipped);
            account.slots[held.module.module_type()].assist_unlocked |= is_new;
        }
    }

    /// Each takes the place of the player's preset of that name, with the best copy of each module. Gives warnings.
    fn import_presets(&self, account: &mut Account) -> Vec<String> {
        let mut warnings = Vec::new();
        for (name, modules) in &self.presets {
            // As it would be in an account with no presets, so that importing again finds it.
            let name = Account::default().free_preset_name(name);
            if let Some(index) = account.presets().iter().position(|old| old.is_called(&name)) {
                account.drop_preset(index);
            }
            let best = |&(module, slot): &(Module, Slot)| {
                let copies = account.modules.iter().filter(|held| held.module == module);
                Some((
                    copies
                        .max_by_key(|held| {
                            (held.rarity, held.equipped.is_some(), held.effects.len())
                        })?
                        .id,
                    module,
                    slot,
                ))
            };
            let copies = Vec::from_iter(modules.iter().filter_map(best));
            if copies.len() < modules.len() {
                warnings.push(format!("The preset “{name}” names a module that has no rarity in the sheet, and is empty there."));
            }
            warnings.extend(
                account
                    .add_preset(&name, true, &copies)
                    .err()
                    .map(|error| format!("The preset “{name}” is left out. {error}")),
            );
        }
        warnings
    }

    /// Unknown modules have no ids or presets to keep, only their order.
    fn import_unknown(&self, account: &mut Account, keep_unlisted: bool) {
        let mut listed = Vec::new();
        for entry in &self.entries {
            if let Identity::Unknown { module_id, rarity_id } = entry.identity {
                let effects = entry.details.effects.clone().unwrap_or_default();
                let equipped = entry.details.equipped.flatten();
                let unknown = UnknownModule { module_id, rarity_id, effects, equipped };
                listed.extend(std::iter::repeat_n(unknown, entry.copies()));
            }
        }
        let held = &mut account.unknown_modules;
        let mut is_listed = vec![false; held.len()];
        let likenesses: [fn(&UnknownModule, &UnknownModule) -> bool; 2] = [
            |old, new| old == new,
            |old, new| (old.module_id, old.rarity_id) == (new.module_id, new.rarity_id),
        ];
        for alike in likenesses {
            listed.retain(|new| {
                let Some(index) =
                    (0..held.len()).find(|index| !is_listed[*index] && alike(&held[*index], new))
                else {
                    return true;
                };
                is_listed[index] = true;
                // Only our own file has all that there is to say of one.
                if self.layout == Layout::Whole {
                    held[index] = new.clone();
                }
                false
            });
        }
        // No other sheet can be expected to list them.
        let keeps = keep_unlisted || self.has_nameless_bad_row || self.layout != Layout::Whole;
        let mut is_listed = is_listed.into_iter();
        held.retain(|_| is_listed.next() == Some(true) || keeps);
        held.extend(listed);
    }
}

fn lost_marks(held: &Held) -> Vec<String> {
    let Held { rarity, module, .. } = held;
    let protected =
        held.protected.then(|| format!("Your protected {rarity} {module} is not in this sheet."));
    let presets = held.presets.iter().map(|preset| {
        format!("The {rarity} {module} of your preset “{preset}” is not in this sheet.")
    });
    protected.into_iter().chain(presets).collect()
}

/// Adds changed marks, levels and locks to the preview. An export never changes those alone, but a sheet can.
fn add_marks(before: &Account, import: &mut Import) {
    for &module in Module::all() {
        let what = module.to_string();
        let (before, after) = (marks(before, module), marks(&import.account, module));
        if before != after && import.changes.iter().all(|change| change.what != what) {
            import.changes.push(Change { what, before, after });
        }
    }
}

/// `Epic (protected and level 40)`, for each copy with something to say.
fn marks(account: &Account, module: Module) -> String {
    let describe = |held: &Held| {
        let locks = held.effects.iter().zip(1..).filter(|(roll, _)| roll.locked);
        let marks: Vec<String> = (held.equipped.map(|slot| slot.slug().to_owned()).into_iter())
            .chain(held.protected.then(|| "protected".to_owned()))
            .chain((held.level != 1).then(|| format!("level {}", held.level)))
            .chain(locks.map(|(_, number): (_, u8)| format!("lock {number}")))
            .collect();
        (!marks.is_empty()).then(|| format!("{} ({})", held.rarity, listed(&marks)))
    };
    let copies = account.modules.iter().filter(|held| held.module == module);
    let copies: Vec<String> = copies.filter_map(describe).collect();
    if copies.is_empty() { "no marks".to_owned() } else { copies.join(", ") }
}
