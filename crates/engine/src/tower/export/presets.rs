//! The game's presets, and what an import does to the player's own.

use crate::tower::{Account, HeldId, Module, Preset, Slot};

/// A preset as the export has it.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct GamePreset {
    pub(super) name: String,
    pub(super) copies: Vec<(HeldId, Module, Slot)>,
}

/// Drops those that came with the last import, and any that one of the game's replaces by name.
pub(super) fn drop_replaced(account: &mut Account, incoming: &[GamePreset]) {
    let goes = |old: &Preset| old.imported || incoming.iter().any(|new| old.is_called(&new.name));
    while let Some(index) = account.presets().iter().position(goes) {
        account.drop_preset(index);
    }
}

/// Returns a warning for each that has no room.
pub(super) fn add(account: &mut Account, incoming: &[GamePreset]) -> Vec<String> {
    let add = |preset: &GamePreset| {
        let name = account.free_preset_name(&preset.name);
        let error = account.add_preset(&name, true, &preset.copies).err()?;
        Some(format!("The preset “{name}” is left out. {error}"))
    };
    incoming.iter().filter_map(add).collect()
}
