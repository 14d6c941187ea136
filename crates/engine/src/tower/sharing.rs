//! The parts of an account that a shared answer needs, so that a link gives away no more.

use std::collections::BTreeMap;

use super::{Account, Daily, DailyIncome, DrawLog, HeldId, Routine, RunLog};
use crate::{Named, Readings};

impl Account {
    /// Without the draw log, the history, old runs, the readings or what is set up on Today and Rerolls.
    fn without_logs(&self) -> Self {
        Self {
            draw_log: DrawLog::default(),
            lifetime: None,
            runs: RunLog::of(self).in_use(0),
            rerolls: Vec::new(),
            history: Vec::new(),
            set_aside: BTreeMap::new(),
            readings: Readings::default(),
            ..self.clone()
        }
    }

    /// Its modules are sorted and numbered afresh, which packs small, and have sub-effects only where a goal
    /// wants some. Income is the daily amounts, unless levels need the runs for each type's own shards.
    pub fn for_plans(&self) -> Self {
        let mut part = Self { unknown_modules: Vec::new(), ..self.without_logs() };
        part.modules.sort_by_key(|held| (held.module.save_id(), held.rarity, held.id));
        for (held, id) in part.modules.iter_mut().zip(1..) {
            held.id = HeldId(id);
            if !self.goals.iter().any(|goal| goal.module == held.module && goal.wish.is_some()) {
                held.effects.clear();
            }
        }
        part.runs.iter_mut().for_each(|run| run.combat = None);
        if self.goals.iter().all(|goal| goal.level.is_none()) {
            let income = DailyIncome::new(&self.rules(), self);
            for &daily in Daily::all() {
                part.enter(daily, income.get(daily).map(|amount| amount.min(daily.limits().max())));
            }
            (part.routine, part.runs, part.counters, part.best_waves) = Default::default();
        }
        part
    }

    /// All that the advisers read.
    pub fn for_advice(&self) -> Self {
        Self { readings: self.readings.clone(), ..self.without_logs() }
    }

    pub fn without_stats(&self) -> Self {
        Self { readings: Readings::default(), ..self.clone() }
    }

    pub fn for_today(&self) -> Self {
        let history = self.history[self.history.len().saturating_sub(2)..].to_vec();
        Self { history, set_aside: self.set_aside.clone(), ..self.for_advice() }
    }

    /// Without logs, runs, habits or incomes.
    pub fn for_modules(&self) -> Self {
        Self {
            routine: Routine::default(),
            runs: Vec::new(),
            counters: Vec::new(),
            best_waves: Vec::new(),
            gems_a_day: None,
            daily_amounts: BTreeMap::new(),
            readings: self.readings.clone(),
            ..self.without_logs()
        }
    }

    pub fn for_income(&self) -> Self {
        Self {
            overrides: self.overrides.clone(),
            labs: self.labs.clone(),
            routine: self.routine.clone(),
            runs: RunLog::of(self).in_use(2 * RunLog::COUNTED),
            counters: self.counters.clone(),
            best_waves: self.best_waves.clone(),
            gems_a_day: self.gems_a_day,
            daily_amounts: self.daily_amounts.clone(),
            ..Self::default()
        }
    }

    pub fn for_luck(&self) -> Self {
        Self {
            overrides: self.overrides.clone(),
            draw_log: self.draw_log.clone(),
            lifetime: self.lifetime,
            pity: self.pity,
            ..Self::default()
        }
    }
}
