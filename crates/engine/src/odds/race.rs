//! How many wanted hits it takes until all, or any one, of several items has its copies.
//!
//! Items join one at a time. Of `m` hits among the items so far, a binomial number go to the newest
//! and the rest to the earlier ones, whose answer is already known.

use serde::{Deserialize, Serialize};

use super::SLICE;
use crate::{Job, Progress};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Want {
    /// This item's share of all hits; above 0.
    pub(crate) share: f64,
    /// At least 1.
    pub(crate) copies: u32,
}

pub(super) struct Race {
    wants: Vec<Want>,
    /// True to wait for all items. False to wait for any, by way of the chance that all fall short.
    all: bool,
    /// Past this many hits the race is over, to within 1e-12.
    most_hits: usize,
    joined: usize,
    /// By number of hits, the chance that every item that has joined is complete (or falls short).
    earlier: Vec<f64>,
    /// The same with the item now joining, as far as it is worked out.
    current: Vec<f64>,
    split: Binomial,
}

impl Race {
    pub(super) fn new(wants: Vec<Want>, all: bool) -> Self {
        let total: f64 = wants.iter().map(|want| want.share).sum();
        let most_hits = if all && wants.len() > 1 {
            let enough = |want: &Want| {
                let copies = f64::from(want.copies);
                ((copies + 8.0 * copies.sqrt() + 24.0) * total / want.share) as usize
            };
            wants.iter().map(enough).max().unwrap_or(0)
        } else {
            wants.iter().map(|want| want.copies as usize).sum()
        };
        let mut earlier = vec![0.0; most_hits + 1];
        earlier[0] = 1.0;
        let (current, split) = (Vec::new(), Binomial::new(1.0));
        Self { wants, all, most_hits, joined: 0, earlier, current, split }
    }

    fn next_cell(&mut self) -> usize {
        let (hits, copies) = (self.current.len(), self.wants[self.joined].copies as usize);
        let counted = self.split.terms().filter(|(newest, _)| (*newest >= copies) == self.all);
        self.current
            .push(counted.map(|(newest, chance)| chance * self.earlier[hits - newest]).sum());
        self.split.add_trial();
        self.split.chances.len()
    }
}

impl Job for Race {
    /// By number of wanted hits, the chance that they are enough.
    type Answer = Vec<f64>;

    fn advance(&mut self) -> Progress<Vec<f64>> {
        let mut work = 0;
        while work < SLICE {
            work += self.next_cell();
            if self.current.len() <= self.most_hits {
                continue;
            }
            self.earlier = std::mem::take(&mut self.current);
            self.joined += 1;
            let Some(next) = self.wants.get(self.joined) else {
                let done = |chance: &f64| if self.all { *chance } else { 1.0 - chance };
                return Progress::Done(self.earlier.iter().map(done).collect());
            };
            let total: f64 = self.wants[..=self.joined].iter().map(|want| want.share).sum();
            self.split = Binomial::new(next.share / total);
        }
        let cells = self.joined as f64 + self.current.len() as f64 / self.earlier.len() as f64;
        Progress::Working(cells / self.wants.len() as f64)
    }
}

/// A row of Pascal's triangle, weighted, without its negligible ends.
struct Binomial {
    chance: f64,
    fewest: usize,
    chances: Vec<f64>,
}

impl Binomial {
    fn new(chance: f64) -> Self {
        Self { chance, fewest: 0, chances: vec![1.0] }
    }

    fn terms(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.fewest..).zip(self.chances.iter().copied())
    }

    fn add_trial(&mut self) {
        const NEGLIGIBLE: f64 = 1e-19;
        let mut from_below = 0.0;
        for term in &mut self.chances {
            let moving = *term * self.chance;
            *term += from_below - moving;
            from_below = moving;
        }
        if from_below > NEGLIGIBLE {
            self.chances.push(from_below);
        }
        if self.chances[0] < NEGLIGIBLE {
            self.chances.remove(0);
            self.fewest += 1;
        }
    }
}
