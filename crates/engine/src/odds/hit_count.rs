//! How many wanted items a number of draws brings.

use serde::{Deserialize, Serialize};

use super::{Distribution, Pity, SLICE, tally::Tally};
use crate::{Job, Progress};

/// A checked question, made by a game's rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HitCount {
    pity: Pity,
    share: f64,
    draws: u32,
}

impl HitCount {
    pub(crate) fn new(pity: Pity, share: f64, draws: u32) -> Self {
        Self { pity, share, draws }
    }

    pub fn start(&self) -> HitCountJob {
        // The count spreads less than a Poisson one, whose tail past this is below 1e-15.
        let expected = f64::from(self.draws) / self.pity.mean_gap() * self.share;
        let counts = (expected + 9.0 * expected.sqrt() + 25.0) as usize;
        HitCountJob { tally: Tally::new(self.pity, self.share, counts), draws: self.draws as usize }
    }
}

/// Answers with the distribution of the number of wanted items.
pub struct HitCountJob {
    tally: Tally,
    draws: usize,
}

impl Job for HitCountJob {
    type Answer = Distribution;

    fn advance(&mut self) -> Progress<Distribution> {
        let mut work = 0;
        while self.tally.draws() < self.draws {
            if work >= SLICE {
                return Progress::Working(self.tally.draws() as f64 / self.draws as f64);
            }
            work += self.tally.draw() + 8;
        }
        let counts = self.tally.counts();
        let total: f64 = counts.iter().map(|chance| chance.max(0.0)).sum();
        let mean = counts.iter().zip(0u32..).map(|(chance, n)| chance * f64::from(n)).sum::<f64>();
        let running = counts.iter().scan(0.0, |sum, chance| {
            *sum += chance.max(0.0);
            Some(*sum / total)
        });
        Progress::Done(Distribution::new(running.collect(), mean / total))
    }
}
