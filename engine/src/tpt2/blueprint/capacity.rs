//! How many modules a blueprint holds.

use std::sync::LazyLock;

use crate::{Caveat, tpt2::table};

pub const CAPACITY_CAVEAT: Caveat = Caveat {
    label: "Base slots are inferred",
    detail: "One source gives 3 slots for each workshop tier, or 4 with Engineering. The 3 base slots \
        are inferred from the largest blueprint, which holds 51 modules.",
};

struct Slots {
    base: usize,
    per_tier: usize,
    with_engineering: usize,
    tiers: u8,
}

static SLOTS: LazyLock<Slots> = LazyLock::new(|| {
    let table = table!("blueprint_slots");
    Slots {
        base: table.row("base").get("value"),
        per_tier: table.row("per_tier").get("value"),
        with_engineering: table.row("per_tier_with_engineering").get("value"),
        tiers: table.row("workshop_tiers").get("value"),
    }
});

/// The workshop's top tier.
pub fn workshop_tiers() -> u8 {
    SLOTS.tiers
}

/// For a tier from 1 to [`workshop_tiers`]. It rests on [`CAPACITY_CAVEAT`].
pub fn capacity(workshop_tier: u8, engineering: bool) -> usize {
    let per_tier = if engineering { SLOTS.with_engineering } else { SLOTS.per_tier };
    SLOTS.base + per_tier * usize::from(workshop_tier)
}
