//! Finding each protected module again in a newer export.

use crate::tower::Held;

/// Marks the modules of `after` that were protected in `before`, and warns of any that are gone.
pub(super) fn carry_over(before: &[Held], after: &mut [Held]) -> Vec<String> {
    // Since the last import a module may have been merged, rerolled, both, or unmerged.
    let likenesses: [fn(&Held, &Held) -> bool; 5] = [
        |old, new| old.rarity == new.rarity && keeps_effects(old, new),
        |old, new| old.rarity < new.rarity && keeps_effects(old, new),
        |old, new| old.rarity == new.rarity,
        |old, new| old.rarity < new.rarity,
        |_, _| true,
    ];
    let mut sought: Vec<&Held> = before.iter().filter(|held| held.protected).collect();
    for alike in likenesses {
        sought.retain(|old| {
            let free = after.iter_mut().filter(|new| new.module == old.module && !new.protected);
            let nearest = free.filter(|new| alike(old, new)).min_by_key(|new| {
                ((new.rarity as u8).abs_diff(old.rarity as u8), new.equipped != old.equipped)
            });
            nearest.map(|new| new.protected = true).is_none()
        });
    }
    let gone =
        |old: &Held| format!("Your protected {} {} is not in this export.", old.rarity, old.module);
    sought.into_iter().map(gone).collect()
}

/// Levels may have added effects since, and a module entered by hand may list none.
fn keeps_effects(old: &Held, new: &Held) -> bool {
    let has = |id: u32| new.effects.iter().any(|roll| roll.id == id);
    !old.effects.is_empty() && old.effects.iter().all(|roll| has(roll.id))
}
