//! What is joined to what: the runs of pipe, and each resource's circuits.

use super::{Cell, Component, Layout, Resource, circuit::Circuit, layout::CELLS};
use crate::Named;

/// Pipes of one kind that are joined.
pub(super) struct PipeRun {
    pub(super) cells: Vec<Cell>,
    /// What could fill it. A raw fluid is there before any steam is.
    pub(super) offered: Vec<Resource>,
}

impl PipeRun {
    /// Nothing, if several fluids compete for it.
    pub(super) fn carries(&self) -> Option<Resource> {
        self.offered.first().copied().filter(|_| self.offered.len() == 1)
    }
}

pub(super) struct Wiring<'a> {
    pub(super) layout: &'a Layout,
    wraps: bool,
    pub(super) runs: Vec<PipeRun>,
    run_at: Vec<Option<usize>>,
    /// Those of raw resources come first.
    pub(super) circuits: Vec<Circuit>,
}

impl<'a> Wiring<'a> {
    pub(super) fn new(layout: &'a Layout, wraps: bool) -> Self {
        let mut wiring = Self {
            layout,
            wraps,
            runs: Vec::new(),
            run_at: vec![None; CELLS],
            circuits: Vec::new(),
        };
        let mut is_seen = [false; CELLS];
        for (start, pipe) in layout.placed().filter(|(_, component)| component.is_pipe()) {
            let cells = wiring.spread(start, &mut is_seen, &|_, to| layout.get(to) == Some(pipe));
            if !cells.is_empty() {
                cells.iter().for_each(|cell| wiring.run_at[cell.0] = Some(wiring.runs.len()));
                wiring.runs.push(PipeRun { offered: wiring.offered(&cells, pipe), cells });
            }
        }
        for &resource in Resource::all() {
            let mut is_seen = [false; CELLS];
            for start in Cell::all() {
                if wiring.takes(start, resource) && !is_seen[start.0] {
                    let cells =
                        wiring.spread(start, &mut is_seen, &|a, b| wiring.joins(a, b, resource));
                    wiring.circuits.push(wiring.circuit(resource, &cells));
                }
            }
        }
        wiring
    }

    pub(super) fn run_at(&self, cell: Cell) -> Option<usize> {
        self.run_at[cell.0]
    }

    pub(super) fn sides(&self, cell: Cell) -> [Option<Cell>; 4] {
        cell.sides(self.wraps)
    }

    /// Whether `resource` can pass between two neighbours, either way.
    pub(super) fn joins(&self, cell: Cell, other: Cell, resource: Resource) -> bool {
        let passes = |from, to| {
            (self.gives(from, resource) || self.carries(from, resource))
                && (self.takes(to, resource) || self.carries(to, resource))
        };
        passes(cell, other) || passes(other, cell)
    }

    fn gives(&self, cell: Cell, resource: Resource) -> bool {
        self.layout.get(cell).is_some_and(|component| component.spec().gives == Some(resource))
    }

    fn takes(&self, cell: Cell, resource: Resource) -> bool {
        self.layout.get(cell).is_some_and(|component| component.spec().need(resource) > 0.0)
    }

    fn carries(&self, cell: Cell, resource: Resource) -> bool {
        self.run_at(cell).is_some_and(|run| self.runs[run].carries() == Some(resource))
    }

    /// The cells not yet seen that `start` leads to.
    fn spread(
        &self,
        start: Cell,
        is_seen: &mut [bool],
        leads: &dyn Fn(Cell, Cell) -> bool,
    ) -> Vec<Cell> {
        let mut is_new = |cell: Cell| !std::mem::replace(&mut is_seen[cell.0], true);
        let (mut cells, mut next) = (Vec::from_iter(is_new(start).then_some(start)), 0);
        while let Some(&from) = cells.get(next) {
            cells.extend(
                self.sides(from).into_iter().flatten().filter(|to| leads(from, *to) && is_new(*to)),
            );
            next += 1;
        }
        cells
    }

    fn offered(&self, cells: &[Cell], pipe: Component) -> Vec<Resource> {
        let beside = || cells.iter().flat_map(|cell| self.sides(*cell)).flatten();
        let mut offered = Resource::all().to_vec();
        offered.retain(|fluid| {
            fluid.pipe() == Some(pipe) && beside().any(|cell| self.gives(cell, *fluid))
        });
        if offered.len() > 1 {
            offered.retain(|fluid| fluid.is_raw());
        }
        offered
    }

    fn circuit(&self, resource: Resource, cells: &[Cell]) -> Circuit {
        let those = |predicate: &dyn Fn(Cell) -> bool| {
            cells.iter().copied().filter(|cell| predicate(*cell)).collect()
        };
        let is_first =
            |cell: &&Cell| self.run_at(**cell).is_some_and(|run| self.runs[run].cells[0] == **cell);
        let mut circuit = Circuit::new(
            resource,
            those(&|cell| self.gives(cell, resource)),
            those(&|cell| self.takes(cell, resource)),
            cells.iter().filter(is_first).filter_map(|cell| self.run_at(*cell)).collect(),
        );
        // The node at which the resource enters each cell, and the one from which it leaves.
        let (mut way_in, mut way_out) = (vec![None; CELLS], vec![None; CELLS]);
        for (node, cell) in circuit.givers.iter().chain(&circuit.takers).enumerate() {
            let way = if node < circuit.givers.len() { &mut way_out } else { &mut way_in };
            way[cell.0] = Some(node);
        }
        for (index, run) in circuit.runs.iter().enumerate() {
            for cell in &self.runs[*run].cells {
                (way_in[cell.0], way_out[cell.0]) =
                    (Some(circuit.inlet(index)), Some(circuit.inlet(index) + 1));
            }
        }
        for &cell in cells {
            for side in self.sides(cell).into_iter().flatten() {
                let is_within_run = self.run_at(cell).and(self.run_at(side)).is_some();
                if let (Some(from), Some(to), false) =
                    (way_out[cell.0], way_in[side.0], is_within_run)
                {
                    circuit.link(from, to, f64::INFINITY);
                }
            }
        }
        circuit
    }
}
