//! A tick as the player reads it: each cell, each resource, and what is wrong.

use super::{
    Cell, Component, Resource,
    tick::{TOLERANCE, Tick},
    wiring::Wiring,
};
use crate::{
    Named,
    amount::{decimal, percent},
    text::listed,
};

/// Longer lists of cells end in "and N more".
const MAX_NAMED: usize = 6;

/// What a cell does in a tick.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct CellState {
    /// The share of its full speed that a machine runs at.
    pub speed: f64,
    /// What it gives or, for a pipe, what its whole run carries.
    pub flow: Option<(Resource, f64)>,
    pub starved_of: Vec<Resource>,
    /// Why it does less than it could, such as "starved of coal".
    pub trouble: Option<String>,
    /// For a pipe, whether it is joined above, right, below and left.
    pub joints: [bool; 4],
}

impl CellState {
    pub(super) fn new(wiring: &Wiring, tick: &Tick, cell: Cell) -> Self {
        let Some(component) = wiring.layout.get(cell) else { return Self::default() };
        let names =
            |all: &[Resource]| listed(&all.iter().map(Resource::to_string).collect::<Vec<_>>());
        if let Some(index) = wiring.run_at(cell) {
            let run = &wiring.runs[index];
            let is_joined = |side: Cell| {
                wiring.run_at(side) == Some(index)
                    || run.carries().is_some_and(|fluid| wiring.joins(cell, side, fluid))
            };
            return Self {
                flow: run.carries().map(|fluid| (fluid, tick.carried[index])),
                trouble: (run.offered.len() > 1)
                    .then(|| format!("blocked by a mix of {}", names(&run.offered))),
                joints: wiring.sides(cell).map(|side| side.is_some_and(is_joined)),
                ..Self::default()
            };
        }
        let (starved_of, given) = (tick.lacks[cell.0].clone(), tick.given[cell.0]);
        let trouble = match component.spec().gives {
            _ if !starved_of.is_empty() => Some(format!(
                "starved of {}{}",
                names(&starved_of),
                wrong_pipe(wiring, cell, &starved_of).unwrap_or_default()
            )),
            Some(resource) if given < TOLERANCE => {
                Some(format!("idle, with no use for the {resource}"))
            }
            _ => None,
        };
        let flow = component.spec().gives.map(|resource| (resource, given));
        Self { speed: tick.speed[cell.0], flow, starved_of, trouble, joints: [false; 4] }
    }

    /// Such as "at 50%, starved of water". Empty if there is nothing to say.
    pub fn status(&self) -> String {
        let speed = (self.speed > TOLERANCE).then(|| format!("at {}", percent(self.speed)));
        let flow = self.flow.filter(|(_, amount)| *amount > TOLERANCE).map(|(resource, amount)| {
            format!("{} {} of {resource} a tick", decimal(amount, 1), resource.unit())
        });
        [speed, flow, self.trouble.clone()].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// Says so if a pipe beside a starved machine holds a fluid that is of no use to it.
fn wrong_pipe(wiring: &Wiring, machine: Cell, starved_of: &[Resource]) -> Option<String> {
    let spec = wiring.layout.get(machine)?.spec();
    let runs = wiring.sides(machine).into_iter().filter_map(|side| wiring.run_at(side?));
    let held = runs.filter_map(|run| wiring.runs[run].carries()).find(|held| {
        spec.need(*held) == 0.0 && starved_of.iter().any(|wanted| wanted.pipe() == held.pipe())
    })?;
    let source = Component::find(|spec| held.is_raw() && spec.gives == Some(held))?;
    Some(format!(", as the pipe beside it holds {held} from a {source} that it touches"))
}

/// One resource over the whole grid. All but the stock are per tick.
#[derive(Debug, Clone, PartialEq)]
pub struct Flow {
    pub resource: Resource,
    pub given: f64,
    pub piped: f64,
    pub used: f64,
    /// What its machines would take at full speed.
    pub wanted: f64,
    /// In full stores, for a fuel.
    pub stock: Option<f64>,
}

/// A flow for each resource that some component gives or takes.
pub(super) fn flows(wiring: &Wiring, tick: &Tick) -> Vec<Flow> {
    let flow = |&resource: &Resource| {
        let mut flow =
            Flow { resource, given: 0.0, piped: 0.0, used: 0.0, wanted: 0.0, stock: None };
        let mut is_given = false;
        for (cell, component) in wiring.layout.placed() {
            let spec = component.spec();
            flow.wanted += spec.need(resource);
            flow.used += spec.need(resource) * tick.speed[cell.0];
            if spec.gives == Some(resource) {
                is_given = true;
                flow.given += tick.given[cell.0];
                flow.stock = spec.stock.map(|stock| stock + flow.stock.unwrap_or(0.0));
            }
        }
        for (run, carried) in wiring.runs.iter().zip(&tick.carried) {
            flow.piped += if run.carries() == Some(resource) { *carried } else { 0.0 };
        }
        (is_given || flow.wanted > 0.0).then_some(flow)
    };
    Resource::all().iter().filter_map(flow).collect()
}

/// A line for each kind of component and state, such as "2 Coal Boilers (B2 and D2): starved of coal".
pub(super) fn grouped_by_state(
    states: impl Iterator<Item = (Cell, Component, String)>,
) -> Vec<String> {
    let mut groups: Vec<(Component, String, Vec<String>)> = Vec::new();
    for (cell, component, state) in states {
        match groups.iter_mut().find(|group| group.0 == component && group.1 == state) {
            Some(group) => group.2.push(cell.to_string()),
            None => groups.push((component, state, vec![cell.to_string()])),
        }
    }
    groups.sort_by_key(|group| group.0);
    let line = |(component, state, mut cells): (Component, String, Vec<String>)| {
        let count = cells.len();
        if count > MAX_NAMED {
            cells.truncate(MAX_NAMED - 1);
            cells.push(format!("{} more", count - cells.len()));
        }
        format!("{} ({}): {state}", component.counted(count), listed(&cells))
    };
    groups.into_iter().map(line).collect()
}
