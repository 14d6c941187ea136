use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Account, Module, Rarity, Reroll, Rules, Slot, TowerError, Wish, limits, suffixes};
use crate::{Named, text::excerpt};

/// A module at a rarity, and perhaps a level and sub-effects.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Goal {
    #[serde(rename = "module")]
    pub module: Module,
    #[serde(rename = "rarity")]
    pub rarity: Rarity,
    #[serde(rename = "level")]
    pub level: Option<u16>,
    /// The slot that is to reach the level.
    #[serde(rename = "slot")]
    pub slot: Slot,
    /// The sub-effects to reroll for, once the rarity and the level are reached.
    #[serde(rename = "wish")]
    pub wish: Option<Wish>,
}

impl Goal {
    pub fn new(module: Module, rarity: Rarity) -> Self {
        Self { module, rarity, level: None, slot: Slot::Primary, wish: None }
    }

    /// Reads `module:rarity`, with an optional `:level` and `:assist`, and then any wants, each after a
    /// slash. It may still be impossible.
    pub fn read(rules: &Rules, text: &str) -> Result<Self, TowerError> {
        let (text, wants) = text.split_once('/').unwrap_or((text, ""));
        let wish = Some(Wish::read(wants, '/')?).filter(|wish| !wish.wants.is_empty());
        let mut parts: Vec<&str> = text.split(':').collect();
        let slot = parts.get(2..).and_then(|rest| rest.last()?.parse::<Slot>().ok());
        parts.truncate(parts.len() - usize::from(slot.is_some()));
        let (module, rarity, level) = match parts[..] {
            [module, rarity] => (module, rarity, None),
            [module, rarity, level] => (module, rarity, Some(level)),
            _ => return Err(TowerError::NotAGoal(excerpt(text))),
        };
        let level = level.map(|text| suffixes().read(text, limits::level(rules))).transpose()?;
        Ok(Self {
            module: module.parse()?,
            rarity: rarity.parse()?,
            level: level.map(|level| level as u16),
            slot: slot.unwrap_or(Slot::Primary),
            wish,
        })
    }

    /// Whether the game allows it.
    pub fn check(&self, rules: &Rules) -> Result<(), TowerError> {
        let Self { module, rarity, .. } = *self;
        if module.drawn_as() == Rarity::Common {
            return Err(TowerError::CommonNeverMerges(module));
        }
        rules.check_offered(module)?;
        module.check_rarity(rarity)?;
        self.wish.iter().try_for_each(Wish::check)?;
        let (level, cap) = (self.level.unwrap_or(0), rules.level_cap(rarity));
        limits::level(rules).check(level.into())?;
        if level > cap { Err(TowerError::AboveLevelCap { rarity, cap, level }) } else { Ok(()) }
    }
}

impl Account {
    /// Whether a goal takes the module to this rarity or past it.
    pub fn has_goal(&self, module: Module, rarity: Rarity) -> bool {
        self.goals.iter().any(|goal| goal.module == module && goal.rarity >= rarity)
    }

    /// For a player with no goal: the epics that are short of Ancestral, those with the most copies first,
    /// but for the nearest that is worn, which leads.
    pub fn goal_ideas(&self, rules: &Rules) -> Vec<Goal> {
        let mut epics = self.collection(rules);
        epics.retain(|one| one.best.is_some_and(|best| best < Rarity::Ancestral));
        epics.sort_by_key(|one| (std::cmp::Reverse(one.copies), one.module));
        let is_worn = |epic| self.main_copy(epic).is_some_and(|held| held.equipped.is_some());
        if let Some(at) = epics.iter().position(|one| is_worn(one.module)) {
            epics[..=at].rotate_right(1);
        }
        epics.into_iter().map(|one| Goal::new(one.module, Rarity::Ancestral)).collect()
    }

    fn goal_in_reach(&self, module: Module, reroll: &Reroll) -> Option<usize> {
        let is_in_reach =
            |goal: &Goal| goal.module == module && goal.rarity.plain() <= reroll.rarity.plain();
        self.goals.iter().rposition(is_in_reach)
    }

    /// The other wish that [`Self::aim_for`] would replace.
    pub fn wish_replaced(&self, module: Module, reroll: &Reroll) -> Option<&Wish> {
        let goal = &self.goals[self.goal_in_reach(module, reroll)?];
        goal.wish.as_ref().filter(|wish| **wish != reroll.wish)
    }

    /// Gives the module's goal a reroll's wish, and raises the goal to the rarity and level that the reroll
    /// needs. A goal of a higher rarity would delay the reroll, so then a new goal goes before it.
    pub fn aim_for(&mut self, module: Module, reroll: &Reroll) -> Result<(), TowerError> {
        reroll.check()?;
        let is_for_module = |goal: &Goal| goal.module == module;
        let (rules, index) = (&reroll.rules, self.goal_in_reach(module, reroll));
        let mut goal =
            index.map_or(Goal::new(module, module.drawn_as()), |index| self.goals[index].clone());
        let level = rules.level_for_slots(reroll.slots).filter(|level| *level > 1);
        let for_level = level.and_then(|level| rules.rarity_for_level(level));
        goal.rarity = goal.rarity.max(reroll.rarity).max(for_level.unwrap_or(Rarity::Common));
        (goal.level, goal.wish) = (goal.level.max(level), Some(reroll.wish.clone()));
        goal.check(rules)?;
        match index {
            Some(index) => self.goals[index] = goal,
            None => self.goals.insert(
                self.goals.iter().position(is_for_module).unwrap_or(self.goals.len()),
                goal,
            ),
        }
        Ok(())
    }
}

/// The form that [`Goal::read`] reads.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.module.slug(), self.rarity.slug())?;
        if let Some(level) = self.level {
            write!(f, ":{level}")?;
        }
        if self.slot != Slot::Primary {
            write!(f, ":{}", self.slot.slug())?;
        }
        self.wish.iter().try_for_each(|wish| write!(f, "/{}", wish.write('/')))
    }
}
