//! One tick of a plant that has settled: how fast each machine runs, and what flows.

use super::{
    Cell, EPSILON, Resource,
    circuit::{Circuit, Claim},
    component::Spec,
    layout::CELLS,
    wiring::Wiring,
};

/// Shares closer than this are the same. It allows for the rounding of many small flows.
pub(super) const TOLERANCE: f64 = 1e-7;

/// Each list is by cell, except `carried`.
pub(super) struct Tick {
    /// The share of its full speed that a machine runs at.
    pub(super) speed: Vec<f64>,
    pub(super) given: Vec<f64>,
    /// What holds a machine back, unless that is only a lack of turbines.
    pub(super) lacks: Vec<Vec<Resource>>,
    /// By run of pipe.
    pub(super) carried: Vec<f64>,
}

struct Solver<'a> {
    wiring: &'a Wiring<'a>,
    is_spent: &'a [bool],
    /// The speed of each machine that has handed back what it could not use.
    settled: Vec<Option<f64>>,
    /// The speed that each of a machine's inputs would allow.
    granted: Vec<Vec<(Resource, f64)>>,
    tick: Tick,
}

impl Tick {
    /// `is_spent` marks the stores that have run out.
    pub(super) fn new(wiring: &Wiring, is_spent: &[bool]) -> Self {
        let tick = Self {
            speed: vec![0.0; CELLS],
            given: vec![0.0; CELLS],
            lacks: vec![Vec::new(); CELLS],
            carried: vec![0.0; wiring.runs.len()],
        };
        let (settled, granted) = (vec![None; CELLS], vec![Vec::new(); CELLS]);
        let mut solver = Solver { wiring, is_spent, settled, granted, tick };
        solver.offer();
        while solver.settle_slowest_waster() {
            solver.offer();
        }
        for circuit in wiring.circuits.iter().filter(|circuit| circuit.resource.is_raw()) {
            solver.draw(circuit);
        }
        solver.tick
    }

    /// The ticks for which a store with so much lasts, unless nothing draws on it.
    pub(super) fn life(&self, store: Cell, stock: f64) -> Option<f64> {
        (self.given[store.0] > TOLERANCE).then(|| stock / self.given[store.0])
    }
}

impl Solver<'_> {
    fn spec(&self, cell: Cell) -> &'static Spec {
        self.wiring.layout.get(cell).expect("circuits hold components").spec()
    }

    /// The speed that a component's inputs allow.
    fn allowed(&self, cell: Cell) -> f64 {
        self.granted[cell.0].iter().map(|(_, speed)| *speed).fold(1.0, f64::min)
    }

    fn supplies(&self, circuit: &Circuit) -> Vec<f64> {
        let has = |cell: &Cell| match self.is_spent[cell.0] {
            true => 0.0,
            false => self.spec(*cell).rate * self.allowed(*cell),
        };
        circuit.givers.iter().map(has).collect()
    }

    /// Shares out every resource. Boilers and reactors then slow down to what their turbines take.
    fn offer(&mut self) {
        self.granted.iter_mut().for_each(Vec::clear);
        for circuit in &self.wiring.circuits {
            let resource = circuit.resource;
            let claim = |cell: &Cell| {
                let need = self.spec(*cell).need(resource);
                self.settled[cell.0].map_or(Claim::Fair(need), |speed| Claim::Firm(need * speed))
            };
            let claims: Vec<Claim> = circuit.takers.iter().map(claim).collect();
            let shares = circuit.share_out(&self.supplies(circuit), &claims);
            for (&cell, got) in circuit.takers.iter().zip(shares) {
                let spec = self.spec(cell);
                self.granted[cell.0].push((resource, got / spec.need(resource)));
                self.tick.speed[cell.0] =
                    if spec.gives.is_none() { self.allowed(cell) } else { 0.0 };
            }
            if !resource.is_raw() {
                self.draw(circuit);
                for &cell in &circuit.givers {
                    self.tick.speed[cell.0] = self.tick.given[cell.0] / self.spec(cell).rate;
                }
            }
        }
        for cell in (0..CELLS).filter(|cell| self.settled[*cell].is_none()) {
            let speed = self.tick.speed[cell];
            let is_short = |(_, allowed): &&(Resource, f64)| {
                *allowed < 1.0 - TOLERANCE && *allowed < speed + TOLERANCE
            };
            self.tick.lacks[cell] =
                self.granted[cell].iter().filter(is_short).map(|(resource, _)| *resource).collect();
        }
    }

    fn draw(&mut self, circuit: &Circuit) {
        let used = |cell: &Cell| self.tick.speed[cell.0] * self.spec(*cell).need(circuit.resource);
        let used: Vec<f64> = circuit.takers.iter().map(used).collect();
        let (given, carried) = circuit.draw_on(&self.supplies(circuit), &used);
        circuit.givers.iter().zip(given).for_each(|(cell, given)| self.tick.given[cell.0] = given);
        circuit
            .runs
            .iter()
            .zip(carried)
            .for_each(|(run, carried)| self.tick.carried[*run] = carried);
    }

    /// Where a full pipe leaves some machine short, another may have been granted more than it can use.
    /// Holds the slowest of those at its speed, so that the rest can be offered again.
    fn settle_slowest_waster(&mut self) -> bool {
        let mut wasters = Vec::new();
        for circuit in self.wiring.circuits.iter().filter(|circuit| circuit.resource.is_raw()) {
            let grant = |cell: &Cell| {
                let (_, speed) = self.granted[cell.0]
                    .iter()
                    .find(|(resource, _)| *resource == circuit.resource)?;
                self.settled[cell.0].is_none().then_some((cell.0, *speed))
            };
            let grants = || circuit.takers.iter().filter_map(grant);
            if grants().any(|(_, grant)| (EPSILON..1.0 - TOLERANCE).contains(&grant)) {
                let speeds = grants().map(|(cell, grant)| (cell, grant, self.tick.speed[cell]));
                wasters.extend(speeds.filter(|(_, grant, speed)| *grant > speed + TOLERANCE));
            }
        }
        let slowest = wasters.iter().map(|(.., speed)| *speed).fold(1.0, f64::min);
        for (cell, _, speed) in wasters.iter().filter(|(.., speed)| *speed < slowest + TOLERANCE) {
            self.settled[*cell] = Some(*speed);
        }
        !wasters.is_empty()
    }
}
