//! The player's record and software, which an account keeps among its readings.

use super::SkipSoftware;
use crate::{
    Named,
    tpt2::{Account, Phase, farming::Stop},
};

/// A reading is a bare number, so each phase has a name of its own.
fn record_name(phase: Phase) -> String {
    format!("record-{}", phase.slug())
}

impl Account {
    pub fn endless_record(&self) -> Option<Stop> {
        Phase::all().iter().find_map(|&phase| {
            let stop = Stop { phase, count: self.readings.get(&record_name(phase))? as u64 };
            stop.check().is_ok().then_some(stop)
        })
    }

    pub fn set_endless_record(&mut self, record: Option<Stop>) {
        for &phase in Phase::all() {
            let in_phase = record.filter(|stop| stop.phase == phase);
            self.readings.set(&record_name(phase), in_phase.map(|stop| stop.count as f64));
        }
    }

    /// `None` until the player has said, if only that they have none.
    pub fn skip_software(&self) -> Option<Vec<SkipSoftware>> {
        let flag = |program: &SkipSoftware| self.readings.get(program.slug());
        let all = || SkipSoftware::all().iter().copied();
        all()
            .any(|program| flag(&program).is_some())
            .then(|| all().filter(|program| flag(program) > Some(0.0)).collect())
    }

    /// Critical Wavejump's flag is always kept, so that having none differs from not having said.
    pub fn set_skip_software(&mut self, software: &[SkipSoftware]) {
        for program in SkipSoftware::all() {
            let has = software.contains(program);
            let is_kept = has || *program == SkipSoftware::CriticalWavejump;
            self.readings.set(program.slug(), is_kept.then_some(f64::from(has)));
        }
    }
}
