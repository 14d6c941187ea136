//! The search's schedule: it takes the best of some built layouts and of some coolings of the whole grid, and then
//! cools a patch of that at a time.
//!
//! Each cooling of the whole may set into a different pattern. Any cooling is kept only if it is no worse,
//! so each part of the grid ends as the best of many tries.

use std::cmp::Reverse;

use super::{
    super::{Bound, Cell, Component, Layout, Search, layout::CELLS},
    anneal::Annealer,
    board::Spot,
    comb::{Scarce, lay_combs, lay_stretch},
    piece::SCALE,
};
use crate::{odds::Dice, tpt2::table};

/// The work at one temperature, and how many such steps take about a millisecond.
const STEP_WORK: u64 = 5_000;
const STEPS_A_SLICE: u64 = 8;
/// In generators' worth of power. Layouts melt above the first and are frozen below the second.
const HOT: f64 = 0.3;
const COLD: f64 = 0.08;
/// A kind of generator with less than this share of the bound gets no cooling of its own.
const SLIGHT: f64 = 0.003;

const PATCH_SIDES: [usize; 4] = [5, 5, 5, 7];

/// What a cooling starts from.
#[derive(Clone, Copy)]
enum Start {
    Best,
    NewCombs,
    /// The combs of this rank among those tried.
    TriedCombs(usize),
}

/// The coolings of the whole grid, each with its thousandths of the work.
fn whole_passes(has_combs: bool) -> Vec<(Start, u64)> {
    let best = |count| std::iter::repeat_n((Start::Best, 100), count);
    match has_combs {
        false => best(6).collect(),
        true => (best(1).chain(std::iter::repeat_n((Start::NewCombs, 4), 60)))
            .chain((0..3).map(|rank| (Start::TriedCombs(rank), 70)))
            .collect(),
    }
}

/// One cooling.
#[derive(Default)]
struct Pass {
    area: Vec<Spot>,
    /// The largest of the scales that it goes through.
    first_scale: usize,
    steps: u64,
    done: u64,
    /// Whether it is a first try of some combs.
    is_trial: bool,
}

pub(super) struct Cooling {
    dice: Dice,
    empty: Annealer,
    batteries: Vec<Component>,
    scarce: Vec<Scarce>,
    /// The layouts that new combs have led to, with the combs still pinned.
    trials: Vec<Annealer>,
    now: Annealer,
    best: Annealer,
    pass: Pass,
    whole_passes: std::vec::IntoIter<(Start, u64)>,
    /// The scores of the generators, from the largest. Each has its turn at setting the temperature.
    scales: Vec<f64>,
    /// The bound, as a score.
    ceiling: f64,
    slices: u32,
    done: u32,
}

impl Cooling {
    pub(super) fn new(search: &Search, bound: &Bound) -> Self {
        let scale = |(component, count): &(Component, f64)| {
            let power = search.conditions.power(*component).ok()?;
            (power * count > SLIGHT * bound.power).then_some(power * SCALE)
        };
        let mut scales: Vec<f64> = bound.mix.iter().filter_map(scale).collect();
        scales.sort_by(|a, b| b.total_cmp(a));
        let (empty, batteries) = (Annealer::new(search, bound), search.batteries());
        let loaded = |layout: Layout| {
            let mut annealer = empty.clone();
            annealer.load(&layout, search.conditions.quantum_grid);
            annealer.add_batteries(&batteries);
            annealer
        };
        let patterns: Vec<Layout> = table!("power/patterns")
            .rows()
            .map(|row| row.text("layout").parse().expect("a stored layout"))
            .collect();
        let starts = patterns.into_iter().chain([Layout::default(), search.own.clone()]);
        let best =
            starts.map(loaded).max_by_key(|start| start.board.score).expect("there are some");
        let (scarce, ceiling) = (Scarce::all(bound, &empty), bound.power * SCALE);

        Self {
            dice: Dice::new(search.seed),
            empty,
            batteries,
            whole_passes: whole_passes(!scarce.is_empty()).into_iter(),
            scarce,
            trials: Vec::new(),
            now: best.clone(),
            best,
            pass: Pass::default(),
            scales,
            ceiling,
            slices: search.slices,
            done: 0,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.done >= self.slices || f64::from(self.best.board.score) >= self.ceiling
    }

    /// With nothing in it that is idle.
    pub(super) fn best(&self) -> Annealer {
        let mut best = self.best.clone();
        best.tidy();
        best
    }

    /// Returns the share of the work that is done.
    pub(super) fn slice(&mut self) -> f64 {
        for _ in 0..STEPS_A_SLICE {
            if self.pass.done == self.pass.steps {
                self.start_pass();
            }
            let temperature = self.temperature() as f32;
            self.now.run(&mut self.dice, &self.pass.area, temperature, STEP_WORK);
            self.pass.done += 1;
            let (is_cold, gain) =
                (self.pass.done == self.pass.steps, self.now.board.score - self.best.board.score);
            // Taking a tie lets the layout drift until a gain is within one patch.
            if gain > 0 || is_cold && gain == 0 {
                self.best.clone_from(&self.now);
                self.best.unpin_all();
            }
            if is_cold && self.pass.is_trial {
                self.trials.push(self.now.clone());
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

    fn start_pass(&mut self) {
        self.now.clone_from(&self.best);
        let Some((start, share)) = self.whole_passes.next() else {
            return self.pass = self.patch();
        };
        match start {
            Start::Best => {}
            Start::NewCombs => self.start_from_combs(),
            Start::TriedCombs(rank) => {
                self.trials.sort_by_key(|trial| Reverse(trial.board.score));
                self.now.clone_from(&self.trials[rank]);
            }
        }
        self.pass = Pass {
            area: (0..CELLS as Spot).collect(),
            steps: (u64::from(self.slices) * STEPS_A_SLICE * share).div_ceil(1000),
            is_trial: matches!(start, Start::NewCombs),
            ..Pass::default()
        };
    }

    /// Where pipes are too few for any comb, it is the last one tried, as far as they go.
    fn start_from_combs(&mut self) {
        for _ in 0..20 {
            self.now.clone_from(&self.empty);
            if lay_combs(&mut self.now, &self.scarce, &mut self.dice) {
                break;
            }
        }
        self.now.add_batteries(&self.batteries);
    }

    fn patch(&mut self) -> Pass {
        if !self.scarce.is_empty() && self.dice.below(2) == 0 {
            let area = lay_stretch(&mut self.now, &self.scarce, &mut self.dice);
            if !area.is_empty() {
                return Pass { steps: area.len() as u64, area, ..Pass::default() };
            }
        }
        let side = PATCH_SIDES[self.dice.below(PATCH_SIDES.len())];
        // Fewer patches cover an edge, so each of those gets two chances.
        let mut start = |room: usize| self.dice.below(room + 3).saturating_sub(1).min(room);
        let (left, top) = (start(Layout::WIDTH - side), start(Layout::HEIGHT - side));
        let cell = |index: usize| Cell::at(left + index % side, top + index / side);
        Pass {
            area: (0..side * side).filter_map(cell).map(|cell| cell.0 as Spot).collect(),
            first_scale: self.dice.below(self.scales.len()),
            steps: side.pow(4) as u64 / 30,
            ..Pass::default()
        }
    }
}
