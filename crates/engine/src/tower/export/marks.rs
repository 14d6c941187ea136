//! Finding each module that is protected or in a preset again in a newer export.

use crate::tower::Held;

/// Gives the modules of `after` the marks that they had in `before`, and warns of any that are gone.
pub(super) fn carry_over(before: &[Held], after: &mut [Held]) -> Vec<String> {
    // Since the last import a module may have been merged, rerolled, both, or unmerged.
    let likenesses: [fn(&Held, &Held) -> bool; 5] = [
        |old, new| old.rarity == new.rarity && keeps_effects(old, new),
        |old, new| old.rarity < new.rarity && keeps_effects(old, new),
        |old, new| old.rarity == new.rarity,
        |old, new| old.rarity < new.rarity,
        |_, _| true,
    ];
    let is_marked = |held: &Held| held.protected || !held.presets.is_empty();
    let mut sought: Vec<&Held> = before.iter().filter(|held| is_marked(held)).collect();
    sought.sort_by_key(|held| !held.protected);
    let mut warnings = Vec::new();
    for alike in likenesses {
        sought.retain(|old| {
            let free = after.iter_mut().filter(|new| new.module == old.module && !is_marked(new));
            let nearest = free.filter(|new| alike(old, new)).min_by_key(|new| {
                ((new.rarity as u8).abs_diff(old.rarity as u8), new.equipped != old.equipped)
            });
            let Some(new) = nearest else { return true };
            (new.protected, new.presets) = (old.protected, old.presets.clone());
            let is_same = old.rarity == new.rarity && old.effects == new.effects
                || old.rarity <= new.rarity && keeps_effects(old, new);
            warnings.extend(old.presets.iter().filter(|_| !is_same).map(|preset| {
                format!(
                    "The {} {} of your preset “{preset}” has changed or gone, so the preset now has \
                     the nearest copy, which is {}.",
                    old.rarity, old.module, new.rarity
                )
            }));
            false
        });
    }
    for Held { rarity, module, protected, presets, .. } in sought {
        warnings.extend(
            protected.then(|| format!("Your protected {rarity} {module} is not in this export.")),
        );
        warnings.extend(presets.iter().map(|preset| {
            format!("The {rarity} {module} of your preset “{preset}” is not in this export.")
        }));
    }
    warnings
}

/// Levels may have added effects since, and a module entered by hand may list none.
fn keeps_effects(old: &Held, new: &Held) -> bool {
    let has = |id: u32| new.effects.iter().any(|roll| roll.id == id);
    !old.effects.is_empty() && old.effects.iter().all(|roll| has(roll.id))
}
