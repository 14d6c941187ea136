//! The goals that give modules, damage and resistance.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{Simulation, amount, common::Ladder};
use crate::{
    table::Row,
    tpt2::{Experiment, Module, Unlock, table, town::Skill},
};

const MOST_DAMAGE_LEVELS: u32 = 200;
const MOST_RESISTANCE_LEVELS: u32 = 99;
const DAMAGE_WITH_CORES: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reward {
    Module(Module),
    /// The percentage in all, once it is met.
    Damage(u32),
    Resistance(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Goal {
    pub reward: Reward,
    /// In the version that is modelled.
    pub text: String,
    /// In today's game, where that has another version.
    pub today: Option<String>,
    /// From 0 to 1, which is met.
    pub progress: f64,
    /// Whether its amount is made up.
    pub is_example: bool,
    pub(super) amount: f64,
    /// Where today's game has another version.
    pub(super) amount_today: Option<f64>,
    /// The temperature, for Water.
    pub(super) degrees: Option<f64>,
}

impl Goal {
    pub fn is_met(&self) -> bool {
        self.progress >= 1.0
    }

    fn from_row(row: &Row) -> (Experiment, Self) {
        let module = Module::by_id(row.text("id")).expect("a module's id");
        let Unlock::Lab(experiment) = module.unlock() else { panic!("{module} has no lab goal") };
        let is_replaced = experiment.is_replaced();
        let goal = Self {
            reward: Reward::Module(module),
            text: row.get(if is_replaced { "goal_in_2022" } else { "goal" }),
            today: is_replaced.then(|| row.get("goal")),
            progress: 0.0,
            is_example: false,
            amount: row.get("amount"),
            amount_today: row.optional("amount_today"),
            degrees: row.optional("degrees"),
        };
        (experiment, goal)
    }

    /// Water's take as long as litres times degrees of cooling, and Universal's start from 1 G.
    fn effort(&self) -> f64 {
        self.degrees.map_or((self.amount - 1.0).abs(), |degrees| self.amount * (20.0 - degrees))
    }
}

/// An experiment's module goals, easiest first.
pub(super) fn module_goals(experiment: Experiment) -> &'static [Goal] {
    static GOALS: LazyLock<BTreeMap<Experiment, Vec<Goal>>> = LazyLock::new(|| {
        let mut goals = BTreeMap::<_, Vec<Goal>>::new();
        for (experiment, goal) in table!("lab_goals").rows().map(Goal::from_row) {
            goals.entry(experiment).or_default().push(goal);
        }
        for goals in goals.values_mut() {
            goals.sort_by(|a, b| a.effort().total_cmp(&b.effort()));
        }
        goals
    });
    &GOALS[&experiment]
}

impl Simulation {
    fn measured(&self, goal: Goal) -> Goal {
        Goal { progress: self.model().progress(&goal).clamp(0.0, 1.0), ..goal }
    }

    /// Every module goal, easiest first. Then the next level of each ladder, or its last.
    pub fn goals(&self) -> Vec<Goal> {
        let modules = module_goals(self.experiment()).iter().cloned();
        let rungs = [Ladder::Damage, Ladder::Resistance].map(|ladder| self.next_rung(ladder));
        modules.map(|goal| self.measured(goal)).chain(rungs.into_iter().flatten()).collect()
    }

    /// Without its text.
    fn rung(&self, ladder: Ladder, level: u32) -> Option<Goal> {
        let has_cores = self.skills.contains(&Skill::ElementalCores);
        let reward = match ladder {
            Ladder::Damage if has_cores => Reward::Damage(level * DAMAGE_WITH_CORES),
            Ladder::Damage => Reward::Damage(level),
            Ladder::Resistance => Reward::Resistance(level),
        };
        let series = self.model().common_fields().ladders.as_ref().map(|ladders| &ladders[ladder]);
        Some(self.measured(Goal {
            reward,
            text: String::new(),
            today: None,
            progress: 0.0,
            is_example: series.is_some_and(|series| {
                self.is_example(series.first) || self.is_example(series.growth)
            }),
            amount: self.model().rung(ladder, level)?.min(1e308),
            amount_today: None,
            degrees: None,
        }))
    }

    fn next_rung(&self, ladder: Ladder) -> Option<Goal> {
        let mut met = 0;
        let mut next = match ladder {
            Ladder::Damage => MOST_DAMAGE_LEVELS,
            Ladder::Resistance => MOST_RESISTANCE_LEVELS,
        };
        while next - met > 1 {
            let middle = met.midpoint(next);
            *(if self.rung(ladder, middle)?.is_met() { &mut met } else { &mut next }) = middle;
        }
        let goal = self.rung(ladder, next)?;
        Some(Goal { text: amount(goal.amount) + self.model().about().unit, ..goal })
    }
}
