//! One thing to do, how it ranks, and what doing it makes of the account.

use super::{NearDraw, NearKind, ReadyMerge};
use crate::{
    Named,
    tower::{
        Account, BestLoadout, DrawOrSave, Goal, Held, LabStep, LevelUp, Module, ModuleType, Rarity,
        Slot, Stat, StoneBuy, TowerError,
    },
};

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    Merge(ReadyMerge),
    Reroll(RerollLead),
    /// What came up has been tapped in on Rerolls, and is not in the inventory yet.
    FinishReroll(Held),
    Level(LevelUp),
    Equip(BestLoadout),
    Draw(NearDraw),
    DrawOrSave(DrawOrSave),
    Goal(Goal),
    Stones(StoneBuy),
    Research(LabStep),
    Ask(Blank),
}

/// A module that is worth rerolling. The frontier, which is slow, then says for what.
#[derive(Debug, Clone, PartialEq)]
pub struct RerollLead {
    pub held: Held,
    /// Its Common sub-effects.
    pub commons: usize,
    /// What a list that the shards can pay for gains; `None` for lack of stats.
    pub ratio: Option<f64>,
}

impl RerollLead {
    pub(super) fn new(account: &Account, held: &Held, ratio: Option<f64>) -> Self {
        let rolled = held.rolled(&account.rules());
        let commons = rolled.iter().filter(|one| one.rarity == Rarity::Common).count();
        Self { held: held.clone(), commons, ratio }
    }
}

/// What some task waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    Primary(ModuleType),
    Levels,
    Effects(Module, Rarity),
    Stat(Stat),
}

impl Task {
    /// What it is set aside by. Saved, so these never change.
    pub fn key(&self) -> String {
        match self {
            Self::Merge(merge) => Self::merge_key(merge.module, merge.to),
            Self::Reroll(lead) => Self::reroll_key(&lead.held),
            Self::Level(step) => Self::level_key(step.held.module.module_type(), step.slot),
            Self::Equip(best) => {
                let first = best.swaps.iter().find_map(|swap| swap.into.as_ref());
                first.map_or("wear".to_owned(), Self::equip_key)
            }
            Self::FinishReroll(held) => Self::finish_key(held),
            Self::Stones(buy) => format!("stones {}", buy.held.module.module_type().slug()),
            Self::Draw(_) => "draw".to_owned(),
            Self::DrawOrSave(choice) => format!("save for {}", choice.module.slug()),
            Self::Goal(_) => "choose a goal".to_owned(),
            Self::Research(step) => format!("research {}", step.lab.slug()),
            Self::Ask(Blank::Primary(module_type)) => format!("enter {}", module_type.slug()),
            Self::Ask(Blank::Levels) => "enter levels".to_owned(),
            Self::Ask(Blank::Effects(..)) => "enter sub-effects".to_owned(),
            Self::Ask(Blank::Stat(_)) => "enter stats".to_owned(),
        }
    }

    pub(super) fn merge_key(module: Module, to: Rarity) -> String {
        format!("merge {} {}", to.slug(), module.slug())
    }

    pub(super) fn finish_key(held: &Held) -> String {
        format!("finish {}", held.module.slug())
    }

    pub(super) fn reroll_key(held: &Held) -> String {
        format!("reroll {}", held.module.slug())
    }

    pub(super) fn level_key(module_type: ModuleType, slot: Slot) -> String {
        format!("level {} {}", module_type.slug(), slot.slug())
    }

    pub(super) fn equip_key(held: &Held) -> String {
        format!("wear {} {}", held.rarity.slug(), held.module.slug())
    }

    /// Its ratio for the aim. A task with none is ranked as if it had a set one, which is never shown.
    pub(super) fn worth(&self) -> f64 {
        match self {
            Self::Merge(merge) if merge.is_goal => merge.gain.ratio.max(1.05),
            Self::Merge(merge) if merge.gain.is_gain() => merge.gain.ratio,
            Self::Merge(merge) if merge.is_equipped => 1.03,
            Self::Merge(_) => 1.005,
            Self::Reroll(lead) => lead.ratio.unwrap_or(1.25),
            Self::Level(step) if step.gain.is_gain() => step.gain.ratio,
            Self::Level(step) if step.gain.is_waiting() => step.main_ratio,
            Self::Level(step) => step.main_ratio.powf(0.1),
            Self::Equip(best) => best.gain.ratio,
            Self::Draw(draw) if draw.kind == NearKind::Ancestral => 1.03 + 0.1 * draw.chance,
            Self::Draw(_) | Self::DrawOrSave(_) => 1.03,
            Self::FinishReroll(_) => f64::INFINITY,
            Self::Stones(buy) => buy.gain.ratio,
            Self::Goal(_) => 1.02,
            Self::Research(_) | Self::Ask(_) => 1.01,
        }
    }
}

impl Account {
    /// Writes down a task that the player has done in the game. One that leads to a page changes nothing.
    pub fn mark_done(&mut self, task: &Task) -> Result<(), TowerError> {
        match task {
            Task::Merge(merge) => self.make_merges(&merge.merges),
            Task::Level(step) => self.buy_levels(std::slice::from_ref(step)),
            Task::Equip(best) => self.equip_loadout(best),
            Task::Goal(goal) => {
                self.goals.push(goal.clone());
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
