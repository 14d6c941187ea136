//! The search's schedule: a few coolings of the whole grid, then quick ones of a patch at a time.
//!
//! Each cooling of the whole may set into a different pattern. Any cooling is kept only if it is no worse,
//! so each part of the grid ends as the best of many tries.

use super::{
    super::{Bound, Cell, Component, Layout, Search},
    anneal::Annealer,
    board::Spot,
    piece::SCALE,
};
use crate::odds::Dice;

/// The work at one temperature, and how many such steps take about a millisecond.
const STEP_WORK: u64 = 5_000;
const STEPS_A_SLICE: u64 = 8;
/// In generators' worth of power. Layouts melt above the first and are frozen below the second.
const HOT: f64 = 0.3;
const COLD: f64 = 0.08;
/// Coolings of the whole grid. Each takes a tenth of the work.
const WHOLE_PASSES: u32 = 6;
const PATCH_SIDE: usize = 5;
const PATCH_STEPS: u64 = 20;
/// For every this many slices, one more goes on making the same power with fewer components.
const THINNING: u32 = 30;
/// A kind of generator with less than this share of the bound gets no cooling of its own.
const SLIGHT: f64 = 0.003;

/// One cooling.
struct Pass {
    area: Vec<Spot>,
    /// The largest of the scales that it goes through.
    first_scale: usize,
    steps: u64,
    done: u64,
}

pub(super) struct Cooling {
    dice: Dice,
    now: Annealer,
    best: Annealer,
    pass: Pass,
    passes: u32,
    /// The scores of the generators, from the largest. Each has its turn at setting the temperature.
    scales: Vec<f64>,
    /// The bound, as a score.
    ceiling: f64,
    slices: u32,
    done: u32,
    thinnings_left: u32,
}

impl Cooling {
    pub(super) fn new(search: &Search, bound: &Bound) -> Self {
        let scale = |(component, count): &(Component, f64)| {
            let power = search.conditions.power(*component).ok()?;
            (power * count > SLIGHT * bound.power).then_some(power * SCALE)
        };
        let mut scales: Vec<f64> = bound.mix.iter().filter_map(scale).collect();
        scales.sort_by(|a, b| b.total_cmp(a));
        let now = Annealer::new(search, bound, &search.batteries());
        let area = Cell::all().map(|cell| cell.0 as Spot).collect();
        let steps = (u64::from(search.slices) * STEPS_A_SLICE).div_ceil(10);
        Self {
            dice: Dice::new(search.seed),
            best: now.clone(),
            now,
            pass: Pass { area, first_scale: 0, steps, done: 0 },
            passes: 0,
            scales,
            ceiling: bound.power * SCALE,
            slices: search.slices,
            thinnings_left: search.slices / THINNING,
            done: 0,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_cold() && self.thinnings_left == 0
    }

    fn is_cold(&self) -> bool {
        self.done >= self.slices || f64::from(self.best.board.score) >= self.ceiling
    }

    pub(super) fn best_layout(&self) -> Layout {
        let mut best = self.best.clone();
        best.tidy();
        best.board.layout()
    }

    /// Returns the share of the work that is done.
    pub(super) fn slice(&mut self) -> f64 {
        if self.is_cold() {
            self.best.thin_out(&mut self.dice, STEPS_A_SLICE * STEP_WORK);
            self.thinnings_left -= 1;
            return 1.0;
        }
        for _ in 0..STEPS_A_SLICE {
            let temperature = self.temperature() as f32;
            self.now.run(&mut self.dice, &self.pass.area, temperature, STEP_WORK);
            self.pass.done += 1;
            let (is_cold, gain) =
                (self.pass.done == self.pass.steps, self.now.board.score - self.best.board.score);
            // Taking a tie lets the layout drift until a gain is within one patch.
            if gain > 0 || is_cold && gain == 0 {
                self.best.clone_from(&self.now);
            }
            if is_cold {
                self.now.clone_from(&self.best);
                (self.passes, self.pass.done) = (self.passes + 1, 0);
                if self.passes >= WHOLE_PASSES {
                    self.pass = self.patch();
                }
            }
        }
        self.done += 1;
        f64::from(self.done) / f64::from(self.slices)
    }

    fn temperature(&self) -> f64 {
        let scales = &self.scales[self.pass.first_scale..];
        let along = self.pass.done as f64 / self.pass.steps as f64 * scales.len() as f64;
        scales[along as usize] * (HOT + (COLD - HOT) * along.fract())
    }

    fn patch(&mut self) -> Pass {
        // Fewer patches cover an edge, so each of those gets two chances.
        let mut start = |room: usize| self.dice.below(room + 3).saturating_sub(1).min(room);
        let (left, top) = (start(Layout::WIDTH - PATCH_SIDE), start(Layout::HEIGHT - PATCH_SIDE));
        let cell = |index: usize| Cell::at(left + index % PATCH_SIDE, top + index / PATCH_SIDE);
        Pass {
            area: (0..PATCH_SIDE * PATCH_SIDE)
                .filter_map(cell)
                .map(|cell| cell.0 as Spot)
                .collect(),
            first_scale: self.dice.below(self.scales.len()),
            steps: PATCH_STEPS,
            done: 0,
        }
    }
}
