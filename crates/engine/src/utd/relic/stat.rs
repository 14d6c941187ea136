//! The stats that relics, traits and buffs raise.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::{
    Named,
    named::named_enum,
    table::Row,
    utd::{Dispute, Rules, in_percent},
};

named_enum! {
    /// In the order of `relic_stats.csv`. SPA is seconds per attack, and a bonus to it is a cut.
    Stat is "stat" {
        Damage = "damage" "Damage",
        Spa = "spa" "SPA",
        Range = "range" "Range",
        CritRate = "crit-rate" "Crit rate",
        CritDamage = "crit-damage" "Crit damage",
        Dot = "dot" "DoT",
        Elemental = "elemental-damage" "Elemental damage",
        Potency = "buff-potency" "Buff potency",
        HyperArmor = "hyper-armor-damage" "Hyper armor damage",
        Resistance = "effect-resistance" "Effect resistance",
    }
}

impl Stat {
    pub const SUBS: [Self; 6] =
        [Self::Damage, Self::Spa, Self::Range, Self::CritRate, Self::CritDamage, Self::Dot];

    /// Within a sentence.
    pub(crate) fn in_sentence(self) -> String {
        match self {
            Self::Spa | Self::Dot => self.to_string(),
            _ => self.name().to_ascii_lowercase(),
        }
    }

    /// `+20% damage`, `−10% SPA`.
    pub(crate) fn describe(self, percent: f64) -> String {
        let sign = if self == Self::Spa { '−' } else { '+' };
        format!("{sign}{} {}", in_percent((percent * 100.0).round() / 100.0), self.in_sentence())
    }
}

/// A percentage for each stat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bonus([f64; 10]);

impl Bonus {
    pub(crate) fn max(self, other: Self) -> Self {
        Self(std::array::from_fn(|stat| self.0[stat].max(other.0[stat])))
    }

    pub(crate) fn in_words(&self) -> Vec<String> {
        let raised = Stat::all().iter().filter(|stat| self[**stat] > 0.0);
        raised.map(|stat| stat.describe(self[*stat])).collect()
    }
}

impl Add for Bonus {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for stat in 0..self.0.len() {
            self.0[stat] += other.0[stat];
        }
        self
    }
}

impl Index<Stat> for Bonus {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Bonus {
    fn index_mut(&mut self, stat: Stat) -> &mut f64 {
        &mut self.0[stat as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StatRule {
    slots: Vec<Slot>,
    cap: f64,
    older_cap: Option<f64>,
    roll: Option<f64>,
}

impl StatRule {
    pub(crate) fn from_row(row: &Row) -> Self {
        Self {
            slots: row.words("main_stat_of"),
            cap: row.get("cap"),
            older_cap: row.optional("older_cap"),
            roll: row.optional("roll"),
        }
    }
}

impl Rules {
    pub fn main_stats(&self, slot: Slot) -> Vec<Stat> {
        let fits = |stat: &Stat| self.stats[*stat as usize].slots.contains(&slot);
        Stat::all().iter().copied().filter(fits).collect()
    }

    /// As a main stat at the highest level, with one star.
    pub(crate) fn cap(&self, stat: Stat) -> f64 {
        let StatRule { cap, older_cap, .. } = self.stats[stat as usize];
        older_cap.filter(|_| self.assumes(Dispute::OlderCaps)).unwrap_or(cap)
    }

    pub(crate) fn star_factor(&self, stars: u8) -> f64 {
        match stars {
            2 => self.value("two-stars"),
            3 => self.value("three-stars"),
            _ => 1.0,
        }
    }

    /// What one roll adds to a sub-stat; `None` for a stat that is never one.
    pub(crate) fn roll(&self, stat: Stat, stars: u8) -> Option<f64> {
        Some(self.stats[stat as usize].roll? * self.star_factor(stars))
    }
}
