//! The distribution of wanted hits, advanced one draw at a time.
//!
//! The pity counter needs no dimension of its own. Every draw is alike except the guaranteed one,
//! and the chance of standing at that one is the chance of a hit exactly one pity ago followed by
//! nothing but failures. So a ring of past hits is enough, and a draw costs one pass over the counts.

use std::ops::Range;

use super::Pity;

/// Counts less likely than this are not followed.
const NEGLIGIBLE: f64 = 1e-16;

pub(super) struct Tally {
    chance: f64,
    share: f64,
    /// The chance of failing all the way from a hit to the guaranteed draw.
    dry_run: f64,
    /// The chance of each count so far.
    counts: Vec<f64>,
    /// The chance of a count past the end of `counts`.
    beyond: f64,
    /// For each of the next draws, a row like `counts`: the chance that this draw is the guaranteed one.
    due: Vec<f64>,
    /// Where the next draw's row of `due` starts.
    row: usize,
    draws: usize,
    likely: Range<usize>,
}

impl Tally {
    /// Follows the counts below `counts`, where each hit is wanted with chance `share`.
    pub(super) fn new(pity: Pity, share: f64, counts: usize) -> Self {
        let rows = pity.guaranteed_on.unwrap_or(1) as usize;
        let mut tally = Self {
            chance: pity.chance,
            share,
            dry_run: pity.guaranteed_on.map_or(0.0, |draw| pity.all_fail(draw - 1)),
            counts: vec![0.0; counts],
            beyond: 0.0,
            due: vec![0.0; rows * counts],
            row: 0,
            draws: 0,
            likely: 0..1,
        };
        tally.counts[0] = 1.0;
        if let Some(left) = pity.draws_left() {
            tally.due[(left as usize - 1) * counts] = pity.all_fail(left - 1);
        }
        tally
    }

    /// Makes one draw, and returns how many counts that touched.
    pub(super) fn draw(&mut self) -> usize {
        let width = self.counts.len();
        if self.likely.end < width && self.counts[self.likely.end - 1] > NEGLIGIBLE {
            self.likely.end += 1;
        }
        let due = &mut self.due[self.row..][self.likely.clone()];
        let (by_chance, by_pity) = (self.chance * self.share, (1.0 - self.chance) * self.share);
        // For each wanted hit, the hits that are not wanted and leave the count as it is.
        let (unwanted, dry_run) = ((1.0 - self.share) / self.share, self.dry_run);
        let mut from_below = 0.0;
        for (count, due) in self.counts[self.likely.clone()].iter_mut().zip(due) {
            let wanted = by_chance * *count + by_pity * *due;
            *due = (wanted * unwanted + from_below) * dry_run;
            *count += from_below - wanted;
            from_below = wanted;
        }
        if self.likely.end == width {
            self.beyond += from_below;
        }
        while self.likely.len() > 1 && self.counts[self.likely.start] < NEGLIGIBLE {
            self.counts[self.likely.start] = 0.0;
            self.likely.start += 1;
        }
        self.row = if self.row + width < self.due.len() { self.row + width } else { 0 };
        self.draws += 1;
        self.likely.len()
    }

    pub(super) fn draws(&self) -> usize {
        self.draws
    }

    pub(super) fn counts(&self) -> &[f64] {
        &self.counts
    }

    /// The chance of being done, if `done[i]` is that chance given `first + i` wanted hits and
    /// anything beyond the counts is enough.
    pub(super) fn chance_done(&self, first: usize, done: &[f64]) -> f64 {
        let from = self.likely.start.max(first);
        let counts = &self.counts[from.min(self.likely.end)..self.likely.end];
        self.beyond + counts.iter().zip(&done[from - first..]).map(|(a, b)| a * b).sum::<f64>()
    }
}
