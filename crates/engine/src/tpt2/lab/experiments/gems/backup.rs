//! One step of value iteration for a whole shelf: a click, plus the best click's average of what follows.
//!
//! A click rolls its tiles independently, so its average is taken one tile at a time. Every loop here
//! runs along a shelf, which the compiler turns into SIMD.

use super::{
    click::{Chances, cross},
    shelves::Shelves,
};

/// The chances that a tile is a gem after a click, if it was none and if it was one.
type Roll = [f32; 2];

struct Click {
    /// Each set of its rim tiles that may change, as a position in `Backup::flips`.
    flips: Vec<usize>,
    /// Its tiles, each by its bit.
    rim: Vec<(usize, Roll)>,
    middle: Vec<(usize, Roll)>,
}

pub(super) struct Backup {
    clicks: Vec<Click>,
    /// The changes to the rim that any click can make.
    flips: Vec<usize>,
    /// By flip, the values of that rim. Clicks share them.
    near: Vec<f32>,
    mean: Vec<f32>,
    best: Vec<f32>,
}

impl Backup {
    pub(super) fn new(shelves: &Shelves, chances: Chances) -> Self {
        let mut flips = vec![0];
        let click = |clicked: usize| {
            let mut click = Click { flips: vec![0], rim: Vec::new(), middle: Vec::new() };
            for cell in cross(shelves.side, clicked) {
                let roll =
                    [false, true].map(|is_gem| chances.after(is_gem && cell != clicked) as f32);
                let bits = shelves.cells[cell];
                if bits.rim == 0 {
                    click.middle.push((bits.middle, roll));
                    continue;
                }
                click.rim.push((bits.rim, roll));
                for index in 0..click.flips.len() {
                    let flip = flips[click.flips[index]] | bits.rim;
                    if !flips.contains(&flip) {
                        flips.push(flip);
                    }
                    click.flips.extend(flips.iter().position(|known| *known == flip));
                }
            }
            click
        };
        let clicks = (0..shelves.cells.len()).map(click).collect();
        let row = vec![0.0; shelves.width()];
        Self { clicks, near: row.repeat(flips.len()), flips, mean: row.clone(), best: row }
    }

    /// The new values of a shelf.
    pub(super) fn of(&mut self, shelves: &Shelves, values: &[f32], shelf: usize) -> &[f32] {
        let (rim, width) = (usize::from(shelves.rims[shelf]), shelves.width());
        for (flip, row) in self.flips.iter().zip(self.near.chunks_exact_mut(width)) {
            shelves.take_down(values, rim ^ flip, row);
        }
        self.best.fill(f32::INFINITY);
        for click in &self.clicks {
            let mut weights = [1.0; 16];
            for (tile, (bit, roll)) in click.rim.iter().enumerate() {
                let change = if rim & bit == 0 { roll[0] } else { 1.0 - roll[1] };
                for kept in 0..1 << tile {
                    weights[kept | 1 << tile] = weights[kept] * change;
                    weights[kept] *= 1.0 - change;
                }
            }
            let row = |index: usize| &self.near[click.flips[index] * width..][..width];
            match click.flips.len() {
                1 => blend::<1>(&mut self.mean, &weights, row),
                2 => blend::<2>(&mut self.mean, &weights, row),
                4 => blend::<4>(&mut self.mean, &weights, row),
                8 => blend::<8>(&mut self.mean, &weights, row),
                _ => blend::<16>(&mut self.mean, &weights, row),
            }
            for (bit, roll) in &click.middle {
                average(&mut self.mean, *bit, *roll);
            }
            for (best, mean) in self.best.iter_mut().zip(&self.mean) {
                *best = if *mean < *best { *mean } else { *best };
            }
        }
        self.best.iter_mut().for_each(|best| *best += 1.0);
        if shelf == 0 {
            self.best[width - 1] = 0.0;
        }
        &self.best
    }
}

/// The weighted sum of `N` rows.
fn blend<'a, const N: usize>(
    to: &mut [f32],
    weights: &[f32; 16],
    row: impl Fn(usize) -> &'a [f32],
) {
    let rows: [&[f32]; N] = std::array::from_fn(|index| &row(index)[..to.len()]);
    for (place, to) in to.iter_mut().enumerate() {
        *to = (1..N).fold(weights[0] * rows[0][place], |sum, index| {
            sum + weights[index] * rows[index][place]
        });
    }
}

/// Averages over the roll of one tile in the middle.
fn average(row: &mut [f32], bit: usize, roll: Roll) {
    // A short stride must be a constant to become SIMD.
    match bit {
        1 => average_by(row, 1, roll),
        2 => average_by(row, 2, roll),
        4 => average_by(row, 4, roll),
        8 => average_by(row, 8, roll),
        _ => average_by(row, bit, roll),
    }
}

#[inline(always)]
fn average_by(row: &mut [f32], bit: usize, roll: Roll) {
    for pair in row.chunks_exact_mut(2 * bit) {
        let (blanks, gems) = pair.split_at_mut(bit);
        for (blank, gem) in blanks.iter_mut().zip(gems) {
            let gap = *gem - *blank;
            (*blank, *gem) = (*blank + roll[0] * gap, *blank + roll[1] * gap);
        }
    }
}
