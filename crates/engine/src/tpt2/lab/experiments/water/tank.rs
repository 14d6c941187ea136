//! How the water and the battery change with time.

use super::{ABSOLUTE_ZERO, Mode, Rig, Water, WhenEmpty};
use crate::tpt2::{
    Experiment,
    lab::{Goal, goal::module_goals},
};

/// What rounding may leave of a volume or a temperature that was reached.
const SLACK: f64 = 1e-9;

pub(super) fn meets((litres, degrees): (f64, f64), goal: &Goal) -> bool {
    litres >= goal.amount - SLACK && goal.degrees.is_some_and(|most| degrees <= most + SLACK)
}

impl Water {
    /// The litres held and their temperature.
    pub fn contents(&self) -> (f64, f64) {
        (self.litres, if self.litres > 0.0 { self.degrees } else { self.fresh_degrees })
    }

    pub fn charge(&self, rig: &Rig) -> f64 {
        self.charge.min(rig.battery)
    }

    /// `contents` gives the water to test each goal with.
    fn note_goals_met(&mut self, contents: impl Fn(&Goal) -> (f64, f64)) {
        for (goal, is_met) in module_goals(Experiment::Water).iter().zip(&mut self.goals_met) {
            *is_met |= meets(contents(goal), goal);
        }
    }

    pub(super) fn note_goals_met_now(&mut self) {
        let now = self.contents();
        self.note_goals_met(|_| now);
    }

    /// The seconds of work until a mode can do no more, and the charge that it uses in each.
    pub(super) fn task(&self, rig: &Rig, mode: Mode) -> (f64, f64) {
        let (litres, degrees) = self.contents();
        match mode {
            Mode::Fill if rig.drag.is_some() => (f64::INFINITY, rig.pump_draw),
            Mode::Fill => ((rig.tank - litres).max(0.0) / rig.pump, rig.pump_draw),
            Mode::Drain => (litres / rig.pump, rig.pump_draw),
            _ => (litres * (degrees - ABSOLUTE_ZERO) / rig.freezer, rig.freezer_draw),
        }
    }

    /// Some seconds of a mode's work, up to all that is left of it.
    fn work(&mut self, rig: &Rig, mode: Mode, seconds: f64) {
        if seconds <= 0.0 {
            return;
        }
        let ((litres, degrees), is_done) = (self.contents(), seconds >= self.task(rig, mode).0);
        let (litres, degrees) = match mode {
            Mode::Fill => {
                let to = if is_done {
                    rig.tank
                } else {
                    rig.filled_in(rig.seconds_to_fill(litres) + seconds)
                };
                let mixed = |filled: f64| {
                    let old_share = if filled > litres { litres / filled } else { 1.0 };
                    (filled, rig.fresh + (degrees - rig.fresh) * old_share)
                };
                // Fresh water may warm it past a goal that it met on the way.
                self.note_goals_met(|goal| mixed(goal.amount.max(litres).min(to)));
                mixed(to)
            }
            Mode::Drain => (if is_done { 0.0 } else { litres - rig.pump * seconds }, degrees),
            _ if is_done => (litres, ABSOLUTE_ZERO),
            _ => (litres, degrees - rig.freezer * seconds / litres),
        };
        self.litres = Self::fields().litres.clamp(litres);
        self.degrees = Self::fields().degrees.clamp(degrees);
        self.note_goals_met_now();
    }

    /// Lets time pass in the chosen mode.
    pub(super) fn run(&mut self, mut seconds: f64) {
        self.note_goals_met_now();
        let rig = self.rig();
        let mut charge = self.charge(&rig);
        if self.mode == Mode::Charge {
            self.charge = (charge + rig.charge_rate * seconds).min(rig.battery);
            return;
        }
        let ((needed, draw), mut worked) = (self.task(&rig, self.mode), 0.0);
        let mut is_recharging = self.is_recharging;
        // The rest of this cycle, all whole cycles at once, and the start of the last. A third turn is for rounding.
        for _ in 0..3 {
            if is_recharging {
                let wait = (rig.battery - charge) / rig.charge_rate;
                if seconds < wait {
                    charge += rig.charge_rate * seconds;
                    break;
                }
                (charge, seconds, is_recharging) = (rig.battery, seconds - wait, false);
            }
            let (lasts, left) = (
                if draw > 0.0 { charge / draw } else { f64::INFINITY },
                (needed - worked).max(0.0),
            );
            let span = seconds.min(left).min(lasts);
            (charge, seconds, worked) = (charge - span * draw, seconds - span, worked + span);
            if span < lasts || span >= left || self.when_empty == WhenEmpty::Stop {
                worked = if span >= left { needed } else { worked };
                break;
            }
            let (burst, rest) = (rig.battery / draw, rig.battery / rig.charge_rate);
            let cycles =
                (seconds / (burst + rest)).floor().min(((left - span) / burst).ceil() - 1.0);
            if cycles > 0.0 {
                (seconds, worked) =
                    ((seconds - cycles * (burst + rest)).max(0.0), worked + cycles * burst);
            }
            (charge, is_recharging) = (0.0, true);
        }
        (self.charge, self.is_recharging) = (charge, is_recharging);
        self.work(&rig, self.mode, worked);
    }

    /// Brings the tank to the goal's volume and then freezes it, charging no more than that takes.
    pub(super) fn fill_and_freeze(&mut self, goal: &Goal, mut seconds: f64) {
        let (rig, (litres, degrees)) = (self.rig(), self.contents());
        // A ladder's goal needs enough water to take its cooling above absolute zero.
        let least = if goal.degrees.is_some() {
            goal.amount
        } else {
            1.001 * goal.amount / (rig.fresh - ABSOLUTE_ZERO)
        };
        let wanted = least.min(rig.most_litres()).min(1e15);
        let with_charging = |draw: f64| 1.0 + draw / rig.charge_rate;
        let is_draining_quicker = goal.degrees.is_some_and(|to| {
            with_charging(rig.pump_draw) / rig.pump
                < with_charging(rig.freezer_draw) * (degrees - to) / rig.freezer
        });
        let stages = [
            (Mode::Fill, rig.seconds_to_fill(wanted) - rig.seconds_to_fill(litres)),
            (Mode::Drain, if is_draining_quicker { (litres - least) / rig.pump } else { 0.0 }),
            (Mode::Freeze, f64::INFINITY),
        ];
        for (mode, most) in stages {
            let ((needed, draw), charge) = (self.task(&rig, mode), self.charge(&rig));
            let possible = seconds.min((seconds + charge / rig.charge_rate) / with_charging(draw));
            let span = possible.min(needed).min(most).max(0.0);
            seconds -= span + (span * draw - charge).max(0.0) / rig.charge_rate;
            self.charge = (charge - span * draw).max(0.0);
            self.work(&rig, mode, span);
            if span >= possible {
                break;
            }
        }
    }
}
