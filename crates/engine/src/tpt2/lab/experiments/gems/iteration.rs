//! Value iteration over every board, with bounds on the true values after each sweep.
//!
//! If a sweep lowers no value by more than `a` and raises none by more than `b`, each true value lies
//! between V ÷ (1 + a) and V ÷ (1 − b), and so does the cost of always making V's best click. That holds
//! whatever came before the sweep, which leaves us free to guess and to leap.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::{backup::Backup, click::Chances, shelves::Shelves};

/// The most that the bounds may differ by in the end, as a share. They are shown rounded outwards, within 0.1%.
const TOLERANCE: f64 = 0.0008;
const FIRST_GAP: f64 = 20.0;
/// What rounding may add to one backup, as a share of the highest value.
const ROUNDING: f64 = 16.0 * f32::EPSILON as f64;
/// Values past this are lost in rounding.
const HIGHEST_GUESS: f32 = 1e5;
const SHELVES_A_SLICE: usize = 32;

/// The fewest clicks that an empty board takes on average.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub clicks: f64,
    pub least: f64,
    /// `None` until a sweep has proved one.
    pub most: Option<f64>,
    /// The most that the bounds of any board differ by, as a share. It may be infinite.
    pub gap: f64,
}

impl Bounds {
    pub fn is_tight(self) -> bool {
        self.gap <= TOLERANCE
    }

    /// From 0 to 1, as each sweep narrows them by about the same factor.
    pub(super) fn share_done(self) -> f64 {
        let gap = (self.clicks / self.least - 1.0).max(self.gap.min(1.0));
        ((gap / FIRST_GAP).ln() / (TOLERANCE / FIRST_GAP).ln()).clamp(0.0, 1.0)
    }
}

#[derive(Default)]
struct Sweep {
    next_shelf: usize,
    fall: f32,
    rise: f32,
    highest: f32,
    /// Of all changes.
    sum: f64,
}

pub(super) struct Iteration {
    backup: Backup,
    pub(super) values: Vec<f32>,
    changes: Vec<f32>,
    sweep: Sweep,
    /// The sums of the changes in each sweep since the last leap.
    sums: Vec<f64>,
    /// What to add to each value before the next sweep, in its last changes, and then to multiply it by.
    leap: Option<(f32, f32)>,
    pub(super) sweeps: u32,
    /// Their `gap` holds for `values` until the next sweep begins.
    pub(super) bounds: Option<Bounds>,
    /// Whether they are tight, or as tight as rounding lets them be.
    pub(super) is_settled: bool,
}

/// Rough, and rather too high: values that are too low rise by only one click a sweep.
pub(super) fn first_guess(shelves: &Shelves, chances: Chances) -> Vec<f32> {
    let per_blank = (1.0 / (chances.gem * chances.after(true).powi(3))) as f32;
    let by_blanks: Vec<f32> = (0..26u8)
        .map(|blanks| f32::from(blanks).powf(0.65) * per_blank.min(HIGHEST_GUESS))
        .collect();
    let (cells, mut values) = (shelves.cells.len() as u32, Vec::with_capacity(shelves.places()));
    for rim in &shelves.rims {
        let guess =
            |middle: usize| by_blanks[(cells - rim.count_ones() - middle.count_ones()) as usize];
        values.extend((0..shelves.width()).map(guess));
    }
    values
}

impl Iteration {
    pub(super) fn new(shelves: &Shelves, chances: Chances, values: Vec<f32>) -> Self {
        Self {
            backup: Backup::new(shelves, chances),
            changes: vec![0.0; values.len()],
            values,
            sweep: Sweep::default(),
            sums: Vec::new(),
            leap: None,
            sweeps: 0,
            bounds: None,
            is_settled: false,
        }
    }

    /// Says whether that ended a sweep. New values are used at once, and the fullest rims go first, so
    /// that one sweep carries news several clicks back.
    pub(super) fn advance(&mut self, shelves: &Shelves) -> bool {
        if let Some((times, factor)) = self.leap.take() {
            let pairs = self.values.iter_mut().zip(&self.changes);
            pairs.for_each(|(value, change)| *value = (*value + times * change) * factor);
        }
        let (first, width) = (self.sweep.next_shelf, shelves.width());
        self.sweep.next_shelf = shelves.rims.len().min(first + SHELVES_A_SLICE);
        for shelf in first..self.sweep.next_shelf {
            let new = self.backup.of(shelves, &self.values, shelf);
            let old = &mut self.values[shelf * width..][..width];
            let changes = &mut self.changes[shelf * width..][..width];
            for ((change, new), old) in changes.iter_mut().zip(new).zip(old) {
                (*change, *old) = (new - *old, *new);
            }
            self.sweep.note(changes, new);
        }
        let is_over = self.sweep.next_shelf == shelves.rims.len();
        if is_over {
            self.end_sweep(shelves);
        }
        is_over
    }

    fn end_sweep(&mut self, shelves: &Shelves) {
        let Sweep { fall, rise, highest, sum, .. } = take(&mut self.sweep);
        let rounding = ROUNDING * f64::from(highest);
        let [fall, rise] = [fall, rise].map(|most| f64::from(most) + rounding);
        let clicks = f64::from(self.values[shelves.place(0)]);
        let (least, most) = (clicks / (1.0 + fall), clicks / (1.0 - rise).max(0.0));
        let gap = most / least - 1.0;
        let (least, most) = self.bounds.map_or((least, most), |old| {
            (least.max(old.least), most.min(old.most.unwrap_or(f64::INFINITY)))
        });
        let (clicks, most) = (clicks.max(least).min(most), most.is_finite().then_some(most));
        self.bounds = Some(Bounds { clicks, least, most, gap });
        self.is_settled = gap <= TOLERANCE || fall + rise < 2.5 * rounding;
        self.sweeps += 1;
        self.sums.push(sum);
        let [.., first, second, third] = self.sums[..] else { return };
        let (before, ratio) = (second / first, third / second);
        self.leap = if rise > 0.99 && sum > 0.0 && highest < HIGHEST_GUESS {
            Some((0.0, 1.5))
        } else {
            // Changes that shrink at a steady ratio add up to a geometric series.
            let is_steady = ratio > 0.5 && (ratio - before).abs() < 0.05 * (1.0 - ratio);
            // A longer leap could pass the lower bound.
            is_steady.then(|| ((ratio / (1.0 - ratio)).min(clicks / (1.0 + fall)) as f32, 1.0))
        };
        if self.leap.is_some() {
            self.sums.clear();
        }
    }
}

impl Sweep {
    fn note(&mut self, changes: &[f32], values: &[f32]) {
        // In lanes, as floats may not be regrouped to make SIMD of a plain fold.
        fn fold(numbers: &[f32], join: impl Fn(f32, f32) -> f32) -> f32 {
            let (chunks, rest) = numbers.as_chunks::<8>();
            let lanes = chunks.iter().fold([0.0; 8], |lanes, chunk| {
                std::array::from_fn(|lane| join(lanes[lane], chunk[lane]))
            });
            lanes.iter().chain(rest).copied().fold(0.0, join)
        }
        let (higher, lower) = (|a, b| if a < b { b } else { a }, |a, b| if b < a { b } else { a });
        self.fall = self.fall.max(-fold(changes, lower));
        self.rise = self.rise.max(fold(changes, higher));
        self.highest = self.highest.max(fold(values, higher));
        self.sum += f64::from(fold(changes, |a, b| a + b));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plain value iteration over every board, with every outcome spelt out and no symmetry.
    fn plain(side: usize, gem: f64, lock: f64) -> Vec<f64> {
        let (cells, mut values) = (side * side, vec![0.0; 1 << (side * side)]);
        let reach = |clicked: usize| -> Vec<usize> {
            let apart = |cell: usize| {
                (cell / side).abs_diff(clicked / side) + (cell % side).abs_diff(clicked % side)
            };
            (0..cells).filter(|cell| apart(*cell) <= 1).collect()
        };
        fn mean(values: &[f64], board: usize, rolls: &[(usize, f64)]) -> f64 {
            let [(bit, gem), rest @ ..] = rolls else { return values[board] };
            gem * mean(values, board | bit, rest) + (1.0 - gem) * mean(values, board & !bit, rest)
        }
        let (reaches, mut rolls) = ((0..cells).map(reach).collect::<Vec<_>>(), Vec::new());
        loop {
            let mut moved = 0f64;
            for board in (0..values.len() - 1).rev() {
                let mut fewest = f64::MAX;
                for (clicked, reach) in reaches.iter().enumerate() {
                    rolls.clear();
                    rolls.extend(reach.iter().map(|&cell| {
                        let is_lockable = cell != clicked && board >> cell & 1 == 1;
                        (1 << cell, if is_lockable { lock + (1.0 - lock) * gem } else { gem })
                    }));
                    fewest = fewest.min(1.0 + mean(&values, board, &rolls));
                }
                moved = moved.max(fewest - std::mem::replace(&mut values[board], fewest));
            }
            if moved < 1e-6 {
                return values;
            }
        }
    }

    #[test]
    fn small_boards_match_plain_value_iteration_and_every_sweep_bounds_it() {
        let small = [(0.7, 0.7), (0.5, 0.5), (1.0, 0.0), (0.5, 1.0), (0.3, 0.0), (0.15, 0.4)];
        let cases = small.map(|(gem, lock)| (3, gem, lock)).into_iter().chain([(4, 0.9, 0.7)]);
        for (side, gem, lock) in cases {
            let (shelves, chances) = (Shelves::new(side), Chances { gem, lock });
            let (exact, guess) = (plain(side, gem, lock), first_guess(&shelves, chances));
            // A guess that is far too low must be mended as well.
            for guess in [guess.iter().map(|value| value / 50.0).collect(), guess] {
                let mut iteration = Iteration::new(&shelves, chances, guess);
                while !iteration.is_settled {
                    while !iteration.advance(&shelves) {}
                    let Bounds { least, most, .. } = iteration.bounds.unwrap();
                    assert!(least <= exact[0] * 1.000_01 && exact[0] <= most.unwrap_or(f64::MAX));
                    assert!(iteration.sweeps < 2000, "{side} {gem} {lock}");
                }
                let gap = iteration.bounds.unwrap().gap;
                assert!(
                    gap <= TOLERANCE || exact[0] > 100.0 && gap < 0.01,
                    "{gap} for {}",
                    exact[0]
                );
                for (board, exact) in exact.iter().enumerate() {
                    let value = f64::from(iteration.values[shelves.place(board as u32)]);
                    assert!((value - exact).abs() <= gap * exact, "{side} {gem} {board}");
                }
            }
        }
    }
}
