//! A layout left to run from full stores: its power, its batteries, and its fuel running out.

use super::{
    Cell, CellState, Component, Conditions, Flow, Layout, Plant, PowerError,
    layout::CELLS,
    report::{flows, grouped_by_state},
    tick::{TOLERANCE, Tick},
    wiring::Wiring,
};
use crate::{
    Caveat, Named,
    amount::{decimal, grouped},
    caveat::applicable,
};

const SHARING: Caveat = Caveat {
    label: "assumed sharing",
    detail: "The order in which the game hands out shared fluid is unknown. We assume that none is \
        wasted while a machine in reach wants it, that machines which share too little all slow down \
        alike, and that their suppliers are drawn on evenly. A boiler or reactor makes only what its \
        turbines take.",
};
const PIPES: Caveat = Caveat {
    label: "assumed pipe rules",
    detail: "We assume that the 1,000 L a tick holds for a whole run of joined pipes, and that a run \
        holds one fluid. A pump or tank fills it before any steam can, and two different ones block it.",
};
const UNUPGRADED: Caveat = Caveat {
    label: "before upgrades",
    detail: "The components' figures are from one source, in 2020, and leave out the game's upgrades.",
};
const TICK_RATE: Caveat = Caveat {
    label: "single-source tick rate",
    detail: "Ten ticks a second is from one second-hand source. Times scale with it; power a tick does not.",
};
const NODES: Caveat = Caveat {
    label: "single-source Dyson rule",
    detail: "A Dyson Node's exponent of 0.25 is from one source. We take its power to be per tick, and \
        nodes on opposite edges not to touch, even with Quantum Grid.",
};

/// A stretch of time in which no store runs out.
#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    /// In seconds.
    pub start: f64,
    /// Per tick.
    pub power: f64,
    /// The stores that ran out as it began, and the machines that this starved.
    pub events: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Simulation {
    /// Per tick, while every store has fuel.
    pub power: f64,
    pub power_a_second: f64,
    pub capacity: f64,
    /// If fuel is replaced as it runs out. `None` without batteries, or without power to fill them.
    pub seconds_to_full: Option<f64>,
    /// If fuel is not replaced.
    pub seconds_to_full_unattended: Option<f64>,
    /// Until the first store runs out, if one does.
    pub fuel_seconds: Option<f64>,
    /// At the start, in the order of [`Cell::all`].
    pub cells: Vec<CellState>,
    pub flows: Vec<Flow>,
    /// How many machines are starved at the start.
    pub starved: usize,
    /// A line for each kind of component that does less than it could, and why.
    pub troubles: Vec<String>,
    /// With no fuel replaced. The last never ends.
    pub stages: Vec<Stage>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Simulation {
    /// `stored` is the power in the batteries at the start.
    pub fn new(layout: &Layout, conditions: &Conditions, stored: f64) -> Result<Self, PowerError> {
        conditions.check()?;
        Plant::ENERGY.check(stored)?;
        let wiring = Wiring::new(layout, conditions.quantum_grid);
        let tick = Tick::new(&wiring, &[false; CELLS]);
        let cells: Vec<CellState> =
            Cell::all().map(|cell| CellState::new(&wiring, &tick, cell)).collect();
        let stages = stages(&wiring, conditions, &tick)?;
        let capacity =
            layout.placed().fold(0.0, |sum, (_, component)| sum + component.spec().capacity);
        let to_fill = |stages: &[Stage]| {
            seconds_to_make((capacity - stored).max(0.0) / conditions.ticks_a_second, stages)
                .filter(|_| capacity > 0.0)
        };
        let trouble = |(cell, component): (Cell, Component)| {
            Some((cell, component, cells[cell.0].trouble.clone()?))
        };
        let caveats = [
            (true, SHARING),
            (!wiring.runs.is_empty(), PIPES),
            (true, UNUPGRADED),
            (conditions.ticks_a_second == Plant::DEFAULT_TICKS, TICK_RATE),
            (layout.count(Component::DysonNode) > 0, NODES),
        ];
        Ok(Self {
            power: stages[0].power,
            power_a_second: stages[0].power * conditions.ticks_a_second,
            capacity,
            seconds_to_full: to_fill(&stages[..1]),
            seconds_to_full_unattended: to_fill(&stages),
            fuel_seconds: stages.get(1).map(|stage| stage.start),
            flows: flows(&wiring, &tick),
            starved: tick.lacks.iter().filter(|lacks| !lacks.is_empty()).count(),
            troubles: grouped_by_state(layout.placed().filter_map(trouble)),
            lines: explanation(layout, conditions, &tick)?,
            caveats: applicable(caveats),
            cells,
            stages,
        })
    }

    /// The power per tick at that time, with no fuel replaced.
    pub fn power_at(&self, seconds: f64) -> f64 {
        self.stages
            .iter()
            .rfind(|stage| stage.start <= seconds)
            .map_or(self.power, |stage| stage.power)
    }
}

/// A tick's power, from each kind of component.
fn power_by_kind(
    layout: &Layout,
    conditions: &Conditions,
    tick: &Tick,
) -> Result<Vec<f64>, PowerError> {
    let mut power = vec![0.0; Component::all().len()];
    for (cell, component) in layout.placed() {
        let speed = if component.spec().takes.is_empty() { 1.0 } else { tick.speed[cell.0] };
        power[component as usize] += conditions.power(component)? * speed;
    }
    Ok(power)
}

/// Rounded, so that thirds of a boiler add up to a whole number.
fn total_power(layout: &Layout, conditions: &Conditions, tick: &Tick) -> Result<f64, PowerError> {
    Ok((power_by_kind(layout, conditions, tick)?.iter().sum::<f64>() * 1e6).round() / 1e6)
}

/// [`Simulation::power`] and [`Simulation::fuel_seconds`] alone.
pub(super) fn power_and_fuel(
    layout: &Layout,
    conditions: &Conditions,
) -> Result<(f64, Option<f64>), PowerError> {
    let tick = Tick::new(&Wiring::new(layout, conditions.quantum_grid), &[false; CELLS]);
    let ticks =
        layout.placed().filter_map(|(cell, component)| tick.life(cell, component.spec().stock?));
    let seconds = ticks.reduce(f64::min).map(|ticks| ticks / conditions.ticks_a_second);
    Ok((total_power(layout, conditions, &tick)?, seconds))
}

/// Goes from one store running out to the next, as nothing changes in between.
fn stages(
    wiring: &Wiring,
    conditions: &Conditions,
    first: &Tick,
) -> Result<Vec<Stage>, PowerError> {
    let layout = wiring.layout;
    let mut left: Vec<(Cell, f64)> = layout
        .placed()
        .filter_map(|(cell, component)| Some((cell, component.spec().stock?)))
        .collect();
    let power = total_power(layout, conditions, first)?;
    let mut stages = vec![Stage { start: 0.0, power, events: Vec::new() }];
    let (mut is_spent, mut ticks, mut latest) = ([false; CELLS], 0.0, None);
    loop {
        let tick: &Tick = latest.as_ref().unwrap_or(first);
        let life = |(cell, stock): &(Cell, f64)| tick.life(*cell, *stock);
        let Some(span) = left.iter().filter_map(life).reduce(f64::min) else { return Ok(stages) };
        let was_spent = is_spent;
        for store in &mut left {
            is_spent[store.0.0] |= life(store).is_some_and(|life| life <= span * (1.0 + TOLERANCE));
            store.1 -= tick.given[store.0.0] * span;
        }
        left.retain(|(cell, _)| !is_spent[cell.0]);
        ticks += span;
        let next = Tick::new(wiring, &is_spent);
        let event = |(cell, component): (Cell, Component)| {
            let state = match next.lacks[cell.0]
                .iter()
                .find(|resource| !tick.lacks[cell.0].contains(resource))
            {
                Some(resource) => format!("starved of {resource}"),
                None if is_spent[cell.0] != was_spent[cell.0] => "empty".to_owned(),
                None => return None,
            };
            Some((cell, component, state))
        };
        stages.push(Stage {
            start: ticks / conditions.ticks_a_second,
            power: total_power(layout, conditions, &next)?,
            events: grouped_by_state(layout.placed().filter_map(event)),
        });
        latest = Some(next);
    }
}

/// `wanted` is in power a tick times seconds.
fn seconds_to_make(mut wanted: f64, stages: &[Stage]) -> Option<f64> {
    if wanted == 0.0 {
        return Some(0.0);
    }
    for (index, stage) in stages.iter().enumerate().filter(|(_, stage)| stage.power > 0.0) {
        let length = stages.get(index + 1).map_or(f64::INFINITY, |next| next.start - stage.start);
        if wanted <= stage.power * length * (1.0 + TOLERANCE) {
            return Some(stage.start + wanted / stage.power);
        }
        wanted -= stage.power * length;
    }
    None
}

fn explanation(
    layout: &Layout,
    conditions: &Conditions,
    tick: &Tick,
) -> Result<Vec<String>, PowerError> {
    let mut lines = Vec::new();
    for (&component, power) in Component::all().iter().zip(power_by_kind(layout, conditions, tick)?)
    {
        let (count, capacity) = (layout.count(component), component.spec().capacity);
        if count > 0 && capacity > 0.0 {
            let all = grouped(capacity * count as f64);
            lines.push(format!(
                "{} at {} each: {all} capacity.",
                component.counted(count),
                grouped(capacity)
            ));
        } else if count > 0 && (component.spec().power > 0.0 || component == Component::DysonNode) {
            let (each, power) = (decimal(conditions.power(component)?, 2), decimal(power, 2));
            lines.push(format!(
                "{} at up to {each} each: {power} power a tick.",
                component.counted(count)
            ));
        }
    }
    lines.push(format!(
        "Components connect along their sides{}. Coal and uranium cannot be piped.",
        if conditions.quantum_grid { ", and with Quantum Grid across opposite edges" } else { "" }
    ));
    lines.push(format!(
        "Times are at {} ticks a second, from full stores and in unchanging weather. Only batteries count \
        as capacity, and fuel burns on once they are full.",
        decimal(conditions.ticks_a_second, 2)
    ));
    Ok(lines)
}
