//! How the water and the battery change with time.

use super::rig::{ABSOLUTE_ZERO, Rig};
use crate::tpt2::{
    Experiment,
    lab::{Goal, State, goal::module_goals},
};

/// What rounding may leave of a volume or a temperature that was reached.
const SLACK: f64 = 1e-9;

/// The litres held and their temperature.
pub fn water(state: &State) -> (f64, f64) {
    let litres = state.get("litres");
    (litres, state.get(if litres > 0.0 { "degrees" } else { "start-degrees" }))
}

pub fn charge(state: &State, rig: &Rig) -> f64 {
    state.get("charge").min(rig.battery)
}

pub fn meets((litres, degrees): (f64, f64), goal: &Goal) -> bool {
    litres >= goal.amount - SLACK && goal.degrees.is_some_and(|most| degrees <= most + SLACK)
}

/// Remembers the goals that are met by the water which `at` gives for each.
fn remember(state: &mut State, at: &dyn Fn(&Goal) -> (f64, f64)) {
    for (position, goal) in module_goals(Experiment::Water).iter().enumerate() {
        if meets(at(goal), goal) {
            state.set_at("met", position, 1.0);
        }
    }
}

pub fn remember_now(state: &mut State) {
    let now = water(state);
    remember(state, &|_| now);
}

/// The seconds of work until an action can do no more, and the charge that it uses in each.
pub fn task(state: &State, rig: &Rig, mode: &str) -> (f64, f64) {
    let (litres, degrees) = water(state);
    match mode {
        "fill" if rig.drag.is_some() => (f64::INFINITY, rig.pump_draw),
        "fill" => ((rig.tank - litres).max(0.0) / rig.pump, rig.pump_draw),
        "drain" => (litres / rig.pump, rig.pump_draw),
        _ => (litres * (degrees - ABSOLUTE_ZERO) / rig.freezer, rig.freezer_draw),
    }
}

/// Some seconds of an action's work, up to all that is left of it.
fn work(state: &mut State, rig: &Rig, mode: &str, seconds: f64) {
    if seconds <= 0.0 {
        return;
    }
    let ((litres, degrees), is_done) = (water(state), seconds >= task(state, rig, mode).0);
    let (litres, degrees) = match mode {
        "fill" => {
            let to = if is_done {
                rig.tank
            } else {
                rig.filled_in(rig.seconds_to_fill(litres) + seconds)
            };
            let mixed = |at: f64| {
                (
                    at,
                    rig.fresh + (degrees - rig.fresh) * if at > litres { litres / at } else { 1.0 },
                )
            };
            // Fresh water may warm it past a goal that it met on the way.
            remember(state, &|goal| mixed(goal.amount.max(litres).min(to)));
            mixed(to)
        }
        "drain" => (if is_done { 0.0 } else { litres - rig.pump * seconds }, degrees),
        _ => {
            (litres, if is_done { ABSOLUTE_ZERO } else { degrees - rig.freezer * seconds / litres })
        }
    };
    state.set("litres", litres);
    state.set("degrees", degrees);
    remember_now(state);
}

pub fn advance(state: &mut State, mut seconds: f64) {
    remember_now(state);
    let (rig, mode) = (Rig::of(state), state.choice("mode"));
    let mut charge = charge(state, &rig);
    if mode == "charge" {
        return state.set("charge", (charge + rig.charge_rate * seconds).min(rig.battery));
    }
    let ((needed, draw), mut worked) = (task(state, &rig, mode), 0.0);
    let mut is_recharging = state.get("recharging") > 0.0;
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
        let (lasts, left) =
            (if draw > 0.0 { charge / draw } else { f64::INFINITY }, (needed - worked).max(0.0));
        let span = seconds.min(left).min(lasts);
        (charge, seconds, worked) = (charge - span * draw, seconds - span, worked + span);
        if span < lasts || span >= left || state.choice("when-empty") == "stop" {
            worked = if span >= left { needed } else { worked };
            break;
        }
        let (burst, rest) = (rig.battery / draw, rig.battery / rig.charge_rate);
        let cycles = (seconds / (burst + rest)).floor().min(((left - span) / burst).ceil() - 1.0);
        if cycles > 0.0 {
            (seconds, worked) =
                ((seconds - cycles * (burst + rest)).max(0.0), worked + cycles * burst);
        }
        (charge, is_recharging) = (0.0, true);
    }
    state.set("charge", charge);
    state.set("recharging", f64::from(is_recharging));
    work(state, &rig, mode, worked);
}

/// Brings the tank to the goal's volume and then freezes it, charging no more than that takes.
pub fn pursue(state: &mut State, goal: &Goal, mut seconds: f64) {
    let (rig, (litres, degrees)) = (Rig::of(state), water(state));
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
        ("fill", rig.seconds_to_fill(wanted) - rig.seconds_to_fill(litres)),
        ("drain", if is_draining_quicker { (litres - least) / rig.pump } else { 0.0 }),
        ("freeze", f64::INFINITY),
    ];
    for (mode, most) in stages {
        let ((needed, draw), charge) = (task(state, &rig, mode), charge(state, &rig));
        let possible = seconds.min((seconds + charge / rig.charge_rate) / with_charging(draw));
        let span = possible.min(needed).min(most).max(0.0);
        seconds -= span + (span * draw - charge).max(0.0) / rig.charge_rate;
        state.set("charge", charge - span * draw);
        work(state, &rig, mode, span);
        if span >= possible {
            break;
        }
    }
}
