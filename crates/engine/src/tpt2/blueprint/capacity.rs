//! How many modules a blueprint holds.

use std::sync::LazyLock;

use crate::{
    Caveat,
    tpt2::{
        table,
        town::{Building, Skill, Town},
    },
};

pub const CAPACITY_CAVEAT: Caveat = Caveat {
    label: "Base slots are inferred",
    detail: "One source gives 3 slots for each workshop tier, or 4 with Engineering. The 3 base slots \
        are inferred from the largest blueprint, which holds 51 modules.",
};

struct Slots {
    base: usize,
    per_tier: usize,
    with_engineering: usize,
}

static SLOTS: LazyLock<Slots> = LazyLock::new(|| {
    let table = table!("blueprint_slots");
    Slots {
        base: table.row("base").get("value"),
        per_tier: table.row("per_tier").get("value"),
        with_engineering: table.row("per_tier_with_engineering").get("value"),
    }
});

/// The slots of the player's workshop, or of the largest if they have entered no tier. See
/// [`CAPACITY_CAVEAT`].
pub fn capacity(town: &Town) -> usize {
    let (tier, engineering) = match town.tier(Building::Workshop) {
        Some(tier) => (tier, town.has(Skill::Engineering)),
        None => (Building::Workshop.tiers().max() as u8, true),
    };
    let per_tier = if engineering { SLOTS.with_engineering } else { SLOTS.per_tier };
    SLOTS.base + per_tier * usize::from(tier)
}
