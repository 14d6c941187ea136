//! Named sets of modules.
//!
//! A preset lists modules by name, and the copy that it means carries the preset's name. So when a copy
//! is spent or removed, the preset shows a gap, and never switches to another copy by itself.

use serde::{Deserialize, Serialize};

use super::LoadoutError;
use crate::{
    Named,
    text::{excerpt, slug},
    tower::{Account, Held, HeldId, Module, ModuleType, Slot, TowerError},
};

const LONGEST_NAME: usize = 40;
const MOST_PRESETS: usize = 20;

/// Stands for what is equipped now, wherever a preset's name may.
pub const EQUIPPED: &str = "Equipped";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Preset {
    #[serde(rename = "name")]
    name: String,
    /// It came with an export or the sample, and goes with the next import.
    #[serde(rename = "imported")]
    pub(in crate::tower) imported: bool,
    #[serde(rename = "modules")]
    modules: Vec<(Module, Slot)>,
}

impl Preset {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How an address writes a name. Two names with one key count as the same.
    pub fn key(name: &str) -> String {
        Some(slug(name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| name.trim().to_owned())
    }

    pub(in crate::tower) fn is_called(&self, name: &str) -> bool {
        Self::key(&self.name) == Self::key(name)
    }
}

/// What a loadout has in one slot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place<'a> {
    pub module: Module,
    pub slot: Slot,
    /// `None` if that copy has left the inventory.
    pub held: Option<&'a Held>,
}

fn is_equipped(loadout: &str) -> bool {
    Preset::key(loadout) == Preset::key(EQUIPPED)
}

impl Account {
    pub fn presets(&self) -> &[Preset] {
        &self.presets
    }

    fn preset_index(&self, name: &str) -> Result<usize, LoadoutError> {
        let index = self.presets.iter().position(|preset| preset.is_called(name));
        index.ok_or_else(|| LoadoutError::NoPreset(excerpt(name)))
    }

    /// A loadout's name as it is saved, from its name or key.
    pub fn loadout_name(&self, loadout: &str) -> Result<&str, TowerError> {
        Ok(if is_equipped(loadout) {
            EQUIPPED
        } else {
            &self.presets[self.preset_index(loadout)?].name
        })
    }

    /// The filled slots of a loadout, by type and with the primary first.
    pub fn places(&self, loadout: &str) -> Result<Vec<Place<'_>>, TowerError> {
        let preset = match is_equipped(loadout) {
            true => None,
            false => Some(&self.presets[self.preset_index(loadout)?]),
        };
        let place = |module_type: ModuleType, slot: Slot| {
            let mut of_type =
                self.modules.iter().filter(|held| held.module.module_type() == module_type);
            let Some(preset) = preset else {
                let held = of_type.find(|held| held.equipped == Some(slot))?;
                return Some(Place { module: held.module, slot, held: Some(held) });
            };
            let &(module, _) = preset
                .modules
                .iter()
                .find(|(module, place)| (module.module_type(), *place) == (module_type, slot))?;
            let held =
                of_type.find(|held| held.module == module && held.presets.contains(&preset.name));
            Some(Place { module, slot, held })
        };
        let slots = ModuleType::all()
            .iter()
            .flat_map(|module_type| Slot::all().iter().map(|slot| (*module_type, *slot)));
        Ok(slots.filter_map(|(module_type, slot)| place(module_type, slot)).collect())
    }

    /// For a preview of changes: a preset's name, and its modules as in `Epic+ HB as assist`.
    pub(in crate::tower) fn preset_row(&self, preset: &Preset) -> (String, String) {
        let place = |place: &Place| {
            let rarity = place.held.map_or("gone", |held| held.rarity.name());
            let slot = if place.slot == Slot::Assist { " as assist" } else { "" };
            format!("{rarity}\u{A0}{}{slot}", place.module.abbreviations()[0])
        };
        let places: Vec<String> = self.places(&preset.name).iter().flatten().map(place).collect();
        let modules = if places.is_empty() { "empty".to_owned() } else { places.join(", ") };
        (format!("Preset “{}”", preset.name), modules)
    }

    /// Puts a copy in a slot of a loadout, or empties the slot.
    pub fn put(
        &mut self,
        loadout: &str,
        (module_type, slot): (ModuleType, Slot),
        id: Option<HeldId>,
    ) -> Result<(), TowerError> {
        let mut copies = self.copies_in(loadout)?;
        copies.retain(|&(copy, module, place)| {
            Some(copy) != id && (module.module_type(), place) != (module_type, slot)
        });
        if let Some(id) = id {
            let module = self.held(id)?.module;
            if module.module_type() != module_type {
                return Err(LoadoutError::WrongType(module, module_type).into());
            }
            if slot == Slot::Assist && !self.slots[module_type].assist_unlocked {
                return Err(TowerError::AssistLocked(module_type));
            }
            if let Some((.., other)) = copies.iter().find(|(_, name, _)| *name == module) {
                return Err(TowerError::SameNameEquipped(module, *other));
            }
            copies.push((id, module, slot));
        }
        if is_equipped(loadout) {
            self.equip_only(&copies);
            return Ok(());
        }
        // The other slots go on naming any copy that is gone.
        let stays = |place: &Place| {
            place.held.is_none()
                && (place.module.module_type(), place.slot) != (module_type, slot)
                && copies.iter().all(|(_, module, _)| *module != place.module)
        };
        let gone = self.places(loadout)?.into_iter().filter(stays);
        let gone: Vec<_> = gone.map(|place| (place.module, place.slot)).collect();
        let index = self.preset_index(loadout)?;
        self.fill(index, &copies);
        self.presets[index].modules.extend(gone);
        Ok(())
    }

    /// Saves a copy of a loadout under a new name.
    pub fn save_preset(&mut self, from: &str, name: &str) -> Result<(), TowerError> {
        let copies = self.copies_in(from)?;
        self.add_preset(name, false, &copies)
    }

    /// Equips a preset's modules and no others.
    pub fn equip_preset(&mut self, name: &str) -> Result<(), TowerError> {
        let copies = self.copies_in(name)?;
        for (_, module, slot) in &copies {
            if *slot == Slot::Assist && !self.slots[module.module_type()].assist_unlocked {
                return Err(TowerError::AssistLocked(module.module_type()));
            }
        }
        self.carrying_stats(|account| account.equip_only(&copies));
        Ok(())
    }

    /// The renamed preset is the player's own, and so outlasts an import.
    pub fn rename_preset(&mut self, old: &str, new: &str) -> Result<(), TowerError> {
        let index = self.preset_index(old)?;
        let new = self.check_name(new, Some(index))?.to_owned();
        let old = std::mem::replace(&mut self.presets[index].name, new.clone());
        self.presets[index].imported = false;
        let marks = self.modules.iter_mut().flat_map(|held| &mut held.presets);
        marks.filter(|mark| **mark == old).for_each(|mark| mark.clone_from(&new));
        Ok(())
    }

    pub fn delete_preset(&mut self, name: &str) -> Result<(), TowerError> {
        let index = self.preset_index(name)?;
        self.drop_preset(index);
        Ok(())
    }

    /// A name that no loadout has, as near to `wanted` as may be.
    pub fn free_preset_name(&self, wanted: &str) -> String {
        let start = |room: usize| -> String {
            let kept: String =
                wanted.trim().chars().filter(|c| !c.is_control()).take(room).collect();
            Some(kept.trim()).filter(|kept| !kept.is_empty()).unwrap_or("Preset").to_owned()
        };
        let numbered = (2..).map(|number| format!("{} {number}", start(LONGEST_NAME - 3)));
        let mut names = [start(LONGEST_NAME)].into_iter().chain(numbered);
        names.find(|name| self.check_name(name, None).is_ok()).expect("the numbers never end")
    }

    pub(in crate::tower) fn add_preset(
        &mut self,
        name: &str,
        imported: bool,
        copies: &[(HeldId, Module, Slot)],
    ) -> Result<(), TowerError> {
        if self.presets.len() >= MOST_PRESETS {
            return Err(LoadoutError::TooManyPresets(MOST_PRESETS).into());
        }
        let name = self.check_name(name, None)?.to_owned();
        self.presets.push(Preset { name, imported, modules: Vec::new() });
        self.fill(self.presets.len() - 1, copies);
        Ok(())
    }

    pub(in crate::tower) fn drop_preset(&mut self, index: usize) {
        self.fill(index, &[]);
        self.presets.remove(index);
    }

    pub(in crate::tower) fn copies_in(
        &self,
        loadout: &str,
    ) -> Result<Vec<(HeldId, Module, Slot)>, TowerError> {
        let copy = |place: Place| Some((place.held?.id, place.module, place.slot));
        Ok(self.places(loadout)?.into_iter().filter_map(copy).collect())
    }

    fn fill(&mut self, index: usize, copies: &[(HeldId, Module, Slot)]) {
        let preset = &mut self.presets[index];
        preset.modules = copies.iter().map(|(_, module, slot)| (*module, *slot)).collect();
        for held in &mut self.modules {
            held.presets.retain(|mark| *mark != preset.name);
            if copies.iter().any(|(id, ..)| *id == held.id) {
                held.presets.push(preset.name.clone());
            }
        }
    }

    pub(in crate::tower) fn equip_only(&mut self, copies: &[(HeldId, Module, Slot)]) {
        for held in &mut self.modules {
            held.equipped = copies.iter().find(|(id, ..)| *id == held.id).map(|(.., slot)| *slot);
        }
    }

    /// `renamed` is the preset being renamed, which may keep its name.
    fn check_name<'a>(
        &self,
        name: &'a str,
        renamed: Option<usize>,
    ) -> Result<&'a str, LoadoutError> {
        let name = name.trim();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(LoadoutError::BadName { longest: LONGEST_NAME });
        }
        match self.preset_index(name).ok().filter(|index| Some(*index) != renamed) {
            Some(other) => Err(LoadoutError::NameTaken(self.presets[other].name.clone())),
            None if is_equipped(name) => Err(LoadoutError::NameTaken(EQUIPPED.to_owned())),
            None => Ok(name),
        }
    }

    pub(in crate::tower) fn check_presets(&self) -> Result<(), TowerError> {
        if self.presets.len() > MOST_PRESETS {
            return Err(LoadoutError::TooManyPresets(MOST_PRESETS).into());
        }
        let marks = || self.modules.iter().flat_map(|held| &held.presets);
        let inconsistent = |name: &str| Err(LoadoutError::InconsistentPreset(excerpt(name)).into());
        for (index, preset) in self.presets.iter().enumerate() {
            self.check_name(&preset.name, Some(index))?;
            let places = self.places(&preset.name)?;
            let repeats = places.windows(2).any(|pair| pair[0].module == pair[1].module);
            let held = places.iter().filter(|place| place.held.is_some()).count();
            let marked = marks().filter(|mark| **mark == preset.name).count();
            if repeats || places.len() != preset.modules.len() || held != marked {
                return inconsistent(&preset.name);
            }
        }
        let stray = marks().find(|mark| self.presets.iter().all(|preset| preset.name != **mark));
        stray.map_or(Ok(()), |mark| inconsistent(mark))
    }
}
