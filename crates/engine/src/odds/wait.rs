//! How many draws it takes to get what is wanted.

use serde::{Deserialize, Serialize};

use super::{Distribution, Pity, SLICE, Want, race::Race, tally::Tally};
use crate::{Job, Progress, named::named_enum};

named_enum! {
    /// When a list of wanted items counts as met.
    Need is "need" {
        /// Every item has its copies.
        All = "all" "All of them",
        /// One of the items has its copies.
        Any = "any" "Any one of them",
    }
}

/// A checked question, made by a game's rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pity: Pity,
    wants: Vec<Want>,
    need: Need,
    /// The curve ends when less than this is left.
    tail: f64,
}

impl Wait {
    pub(crate) fn new(pity: Pity, wants: Vec<Want>, need: Need) -> Self {
        assert!(!wants.is_empty() && wants.iter().all(|want| want.copies > 0 && want.share > 0.0));
        Self { pity, wants, need, tail: 1e-9 }
    }

    /// Leaves out the far tail, which is nearly half the work and which no date or chart shows.
    pub(crate) fn for_dates(self) -> Self {
        Self { tail: 1e-5, ..self }
    }

    pub fn start(&self) -> WaitJob {
        WaitJob {
            pity: self.pity,
            tail: self.tail,
            share: self.wants.iter().map(|want| want.share).sum::<f64>().min(1.0),
            stage: Stage::Hits(Race::new(self.wants.clone(), self.need == Need::All)),
        }
    }
}

/// Answers with the distribution of the number of draws.
pub struct WaitJob {
    tail: f64,
    pity: Pity,
    /// The wanted items' joint share of hits.
    share: f64,
    stage: Stage,
}

enum Stage {
    Hits(Race),
    Draws(DrawStage),
}

/// Roughly how much of a long job the first stage takes.
const FIRST_STAGE: f64 = 0.1;

impl Job for WaitJob {
    type Answer = Distribution;

    fn advance(&mut self) -> Progress<Distribution> {
        match &mut self.stage {
            Stage::Hits(race) => Progress::Working(match race.advance() {
                Progress::Working(share) => FIRST_STAGE * share,
                Progress::Done(done) => {
                    self.stage =
                        Stage::Draws(DrawStage::new(self.pity, self.share, self.tail, &done));
                    FIRST_STAGE
                }
            }),
            Stage::Draws(stage) => match stage.advance() {
                Progress::Working(share) => {
                    Progress::Working(FIRST_STAGE + (1.0 - FIRST_STAGE) * share)
                }
                done => done,
            },
        }
    }
}

struct DrawStage {
    tally: Tally,
    /// The fewest wanted hits that can be enough.
    fewest: usize,
    /// From `fewest` up, the chance that so many are enough, until that is certain.
    done: Vec<f64>,
    cumulative: Vec<f64>,
    mean: f64,
    tail: f64,
    /// A guess at the last draw, for progress alone.
    horizon: f64,
}

impl DrawStage {
    fn new(pity: Pity, share: f64, tail: f64, done: &[f64]) -> Self {
        let certain =
            done.iter().position(|chance| *chance > 1.0 - tail / 1000.0).unwrap_or(done.len());
        let fewest = done[..certain].iter().position(|chance| *chance > 1e-15).unwrap_or(certain);
        // Wald's identity: what a hit is does not depend on how long it took.
        let wanted_hits: f64 = done[..certain].iter().map(|chance| 1.0 - chance).sum();
        let mean = pity.mean_first_gap() + (wanted_hits / share - 1.0) * pity.mean_gap();
        Self {
            tally: Tally::new(pity, share, certain),
            fewest,
            done: done[fewest..certain].to_vec(),
            cumulative: vec![0.0],
            mean,
            tail,
            horizon: (certain as f64).max(wanted_hits + 7.0 * wanted_hits.sqrt() + 12.0) / share
                * pity.mean_gap(),
        }
    }

    fn advance(&mut self) -> Progress<Distribution> {
        let mut work = 0;
        while work < SLICE {
            work += self.tally.draw() + 8;
            let before = self.cumulative[self.cumulative.len() - 1];
            let chance = self.tally.chance_done(self.fewest, &self.done).clamp(before, 1.0);
            let finished = chance > 1.0 - self.tail;
            // Only the pity makes success certain, and then in one jump; rounding must not hide that.
            self.cumulative.push(if chance > 1.0 - 1e-13 { 1.0 } else { chance });
            if finished {
                let cumulative = std::mem::take(&mut self.cumulative);
                return Progress::Done(Distribution::new(cumulative, self.mean));
            }
        }
        Progress::Working((self.tally.draws() as f64 / self.horizon).min(0.99))
    }
}
