//! What a player wants on a module.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::RerollError;
use crate::{
    Named,
    text::{excerpt, listed},
    tower::{Edition, Effect, Rarity, Rules, TowerError},
};

/// Some of a wish's wants, one bit for each in order.
pub(super) type WantSet = usize;

pub(super) fn members(set: WantSet) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|rest| *rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Every part of a set, from the empty one up.
pub(super) fn subsets(set: WantSet) -> impl Iterator<Item = WantSet> {
    std::iter::successors(Some(0), move |part: &WantSet| {
        (*part != set).then(|| part.wrapping_sub(set) & set)
    })
}

/// A sub-effect at a rarity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct RolledEffect {
    #[serde(rename = "effect")]
    pub effect: Effect,
    #[serde(rename = "rarity")]
    pub rarity: Rarity,
}

impl RolledEffect {
    /// The lowest that the effect comes in from this rarity up.
    pub(super) fn lowest_roll(self, rules: &Rules) -> Self {
        Self { rarity: self.rarity.max(rules.effect(self.effect).lowest()), ..self }
    }

    /// `Ancestral Attack Speed`.
    pub fn name(self, rules: &Rules) -> String {
        format!("{} {}", self.rarity, rules.effect(self.effect).name)
    }
}

/// Reads `effect:rarity`. Without a rarity it is the effect's lowest.
impl FromStr for RolledEffect {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        let (effect, rarity) = match text.split(':').collect::<Vec<_>>()[..] {
            [effect] => (effect.parse()?, None),
            [effect, rarity] => (effect.parse()?, Some(rarity.parse()?)),
            _ => return Err(RerollError::NotAnEffect(excerpt(text)).into()),
        };
        Ok(Self { effect, rarity: rarity.unwrap_or(Edition::Live.rules().effect(effect).lowest()) })
    }
}

impl fmt::Display for RolledEffect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.effect.slug(), self.rarity.slug())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Want {
    /// This rarity or better.
    #[serde(rename = "least")]
    pub least: RolledEffect,
    /// Whether it is one of "any n of these".
    #[serde(rename = "in_group")]
    pub in_group: bool,
}

impl Want {
    pub fn is_met_by(self, rolled: RolledEffect) -> bool {
        rolled.effect == self.least.effect && rolled.rarity >= self.least.rarity
    }
}

/// Every want outside the group, and any `of_group` inside it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Wish {
    /// In the order in which the player would lock them.
    #[serde(rename = "wants")]
    pub wants: Vec<Want>,
    #[serde(rename = "of_group")]
    pub of_group: usize,
}

impl Default for Wish {
    fn default() -> Self {
        Self { wants: Vec::new(), of_group: 1 }
    }
}

impl Wish {
    /// The solver's work triples with each.
    const MOST_WANTS: usize = 12;

    /// Reads a list of `effect:rarity`, each with `:any` if it is in the group, and perhaps an `any-2`.
    pub fn read(text: &str, separator: char) -> Result<Self, TowerError> {
        let mut wish = Self::default();
        for item in text.split(separator).map(str::trim).filter(|item| !item.is_empty()) {
            let lower = item.to_ascii_lowercase();
            if let Some(count) = lower.strip_prefix("any-").and_then(|count| count.parse().ok()) {
                wish.of_group = count;
                continue;
            }
            let in_group = lower.strip_suffix(":any");
            let least = in_group.unwrap_or(item).parse()?;
            wish.wants.push(Want { least, in_group: in_group.is_some() });
            wish.check_length()?;
        }
        Ok(wish)
    }

    /// The form that [`Self::read`] reads.
    pub fn write(&self, separator: char) -> String {
        let item =
            |want: &Want| format!("{}{}", want.least, if want.in_group { ":any" } else { "" });
        let count = (self.of_group != 1).then(|| format!("any-{}", self.of_group));
        self.wants.iter().map(item).chain(count).collect::<Vec<_>>().join(&separator.to_string())
    }

    /// As a player would say it.
    pub fn description(&self, rules: &Rules) -> String {
        let names = |in_group| -> Vec<String> {
            let wants = self.wants.iter().filter(|want| want.in_group == in_group);
            wants.map(|want| want.least.name(rules)).collect()
        };
        let (mut parts, group) = (names(false), names(true));
        if !group.is_empty() {
            parts.push(format!("any {} of {}", self.of_group, listed(&group)));
        }
        listed(&parts)
    }

    pub(in crate::tower) fn slots_needed(&self) -> usize {
        self.wants.iter().filter(|want| !want.in_group).count() + self.needed_of_group()
    }

    pub(super) fn check_length(&self) -> Result<(), RerollError> {
        let fits = self.wants.len() <= Self::MOST_WANTS;
        if fits { Ok(()) } else { Err(RerollError::TooManyListed(Self::MOST_WANTS)) }
    }

    pub(in crate::tower) fn check(&self) -> Result<(), RerollError> {
        self.check_length()?;
        let listed = self.wants.iter().filter(|want| want.in_group).count();
        match self.wants.len() {
            0 => Err(RerollError::NothingWanted),
            _ if listed > 0 && !(1..=listed).contains(&self.of_group) => {
                Err(RerollError::GroupTooSmall { count: self.of_group, listed })
            }
            _ => Ok(()),
        }
    }

    fn set_where(&self, holds: impl Fn(&Want) -> bool) -> WantSet {
        self.wants.iter().rev().fold(0, |set, want| set << 1 | usize::from(holds(want)))
    }

    pub(super) fn all(&self) -> WantSet {
        (1 << self.wants.len()) - 1
    }

    pub(super) fn group(&self) -> WantSet {
        self.set_where(|want| want.in_group)
    }

    fn needed_of_group(&self) -> usize {
        if self.wants.iter().any(|want| want.in_group) { self.of_group } else { 0 }
    }

    /// The wants that some effects meet.
    pub(super) fn hits(&self, shown: &[RolledEffect]) -> WantSet {
        self.set_where(|want| shown.iter().any(|rolled| want.is_met_by(*rolled)))
    }

    pub(super) fn is_met(&self, hits: WantSet) -> bool {
        let group = self.group();
        hits | group == self.all() && (hits & group).count_ones() as usize >= self.needed_of_group()
    }

    /// Whether there is a point in rolling with these locked.
    pub(super) fn is_lockable(&self, locks: WantSet) -> bool {
        (locks & self.group()).count_ones() as usize <= self.needed_of_group()
            && !self.is_met(locks)
    }

    pub(super) fn pick(&self, set: WantSet) -> Vec<RolledEffect> {
        members(set).map(|index| self.wants[index].least).collect()
    }
}
