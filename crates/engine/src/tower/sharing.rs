//! The parts of an account that a shared answer needs, so that a link gives away no more.

use super::{Account, DrawLog, Routine};

impl Account {
    /// Without the draw log.
    pub fn for_plans(&self) -> Self {
        Self { draw_log: DrawLog::default(), lifetime: None, ..self.clone() }
    }

    /// Without logs, runs or habits.
    pub fn for_modules(&self) -> Self {
        Self {
            routine: Routine::default(),
            runs: Vec::new(),
            best_waves: Vec::new(),
            ..self.for_plans()
        }
    }

    pub fn for_income(&self) -> Self {
        Self {
            overrides: self.overrides.clone(),
            labs: self.labs.clone(),
            routine: self.routine.clone(),
            runs: self.runs.clone(),
            best_waves: self.best_waves.clone(),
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
