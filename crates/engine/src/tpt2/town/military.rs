//! What military tiers are known to unlock.

use super::Town;
use crate::tpt2::table;

/// A military tier with unlocks of its own. Those between give only what every tier gives.
#[derive(Debug, Clone, PartialEq)]
pub struct MilitaryUnlocks {
    pub tier: u8,
    pub unlocks: Vec<String>,
}

impl MilitaryUnlocks {
    /// From the lowest.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for row in table!("town/military").rows() {
            let (tier, unlock) = (row.get("tier"), row.get("unlock"));
            match all.last_mut().filter(|last| last.tier == tier) {
                Some(last) => last.unlocks.push(unlock),
                None => all.push(Self { tier, unlocks: vec![unlock] }),
            }
        }
        all
    }

    /// The first above the player's tier.
    pub fn next(town: &Town) -> Option<Self> {
        Self::all().into_iter().find(|unlocks| unlocks.tier > town.military_tier)
    }
}

impl Town {
    /// How many of the three the player has been able to choose.
    pub fn specializations(&self) -> usize {
        let table = table!("town/military");
        let offers = table.rows().filter(|row| row.text("kind") == "specialization");
        offers.filter(|row| row.get::<u8>("tier") <= self.military_tier).count()
    }
}
