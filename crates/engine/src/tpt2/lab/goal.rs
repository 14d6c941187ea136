//! The goals that give modules, damage and resistance.

use std::sync::LazyLock;

use super::{Simulation, Skill, amount};
use crate::{
    Named,
    table::Row,
    tpt2::{Experiment, Module, Unlock, table},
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
    /// The temperature, for Water.
    pub(super) degrees: Option<f64>,
}

impl Goal {
    pub fn is_met(&self) -> bool {
        self.progress >= 1.0
    }

    fn of_module(row: &Row) -> Self {
        let module = Module::by_id(row.text("id")).expect("a module's id");
        let is_replaced = [Experiment::Electricity, Experiment::Light]
            .map(Unlock::Lab)
            .contains(&module.unlock());
        Self {
            reward: Reward::Module(module),
            text: row.get(if is_replaced { "goal_in_2022" } else { "goal" }),
            today: is_replaced.then(|| row.get("goal")),
            progress: 0.0,
            is_example: false,
            amount: row.get("amount"),
            degrees: row.optional("degrees"),
        }
    }
}

/// An experiment's module goals, easiest first.
pub(super) fn module_goals(experiment: Experiment) -> &'static [Goal] {
    static GOALS: LazyLock<Vec<Vec<Goal>>> = LazyLock::new(|| {
        let mut all: Vec<Goal> = table!("lab_goals").rows().map(Goal::of_module).collect();
        // Water's take as long as litres times degrees of cooling, and Universal's start from 1 G.
        let effort = |goal: &Goal| {
            goal.degrees.map_or((goal.amount - 1.0).abs(), |to| goal.amount * (20.0 - to))
        };
        all.sort_by(|a, b| effort(a).total_cmp(&effort(b)));
        let of = |experiment: &Experiment| {
            let is_own = |goal: &&Goal| matches!(goal.reward, Reward::Module(own) if own.unlock() == Unlock::Lab(*experiment));
            all.iter().filter(is_own).cloned().collect()
        };
        Experiment::all().iter().map(of).collect()
    });
    &GOALS[experiment as usize]
}

impl Simulation {
    fn measured(&self, goal: Goal) -> Goal {
        Goal { progress: self.model().progress(&self.state, &goal).clamp(0.0, 1.0), ..goal }
    }

    /// Every module goal, easiest first. Then the next level of each ladder, or its last.
    pub fn goals(&self) -> Vec<Goal> {
        let modules =
            module_goals(self.experiment()).iter().map(|goal| self.measured(goal.clone()));
        let each = if self.skills.contains(&Skill::ElementalCores) { DAMAGE_WITH_CORES } else { 1 };
        let damage =
            self.next_rung("damage", MOST_DAMAGE_LEVELS, &|level| Reward::Damage(level * each));
        modules
            .chain(damage)
            .chain(self.next_rung("resistance", MOST_RESISTANCE_LEVELS, &Reward::Resistance))
            .collect()
    }

    fn next_rung(&self, ladder: &str, levels: u32, reward: &dyn Fn(u32) -> Reward) -> Option<Goal> {
        let is_example = |field: &super::Field| {
            field.key.starts_with(ladder) && self.state.is_example(&field.key)
        };
        let rung = |level: u32| {
            let amount = self.model().rung(&self.state, ladder, level)?.min(1e308);
            let (text, reward) = (String::new(), reward(level));
            Some(self.measured(Goal {
                reward,
                text,
                today: None,
                progress: 0.0,
                is_example: false,
                amount,
                degrees: None,
            }))
        };
        let (mut met, mut next) = (0, levels);
        while next - met > 1 {
            let middle = met.midpoint(next);
            *(if rung(middle)?.is_met() { &mut met } else { &mut next }) = middle;
        }
        let goal = rung(next)?;
        let text = amount(goal.amount) + self.model().unit();
        Some(Goal { text, is_example: self.state.fields.iter().any(is_example), ..goal })
    }
}
