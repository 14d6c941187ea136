use serde::{Deserialize, Serialize};

/// The distribution of a whole number, such as the draws needed or the epics drawn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// The chance of at most `n`, for each `n` until next to nothing is left.
    cumulative: Vec<f64>,
    mean: f64,
}

impl Distribution {
    pub(crate) fn new(cumulative: Vec<f64>, mean: f64) -> Self {
        assert!(!cumulative.is_empty());
        Self { cumulative, mean }
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    pub fn at_most(&self, n: u64) -> f64 {
        self.cumulative[n.min(self.last()) as usize]
    }

    pub fn at_least(&self, n: u64) -> f64 {
        n.checked_sub(1).map_or(1.0, |below| 1.0 - self.at_most(below))
    }

    /// The smallest `n` whose cumulative chance reaches `level` (0 to 1).
    pub fn percentile(&self, level: f64) -> u64 {
        // A chance that equals the level on paper may be a rounding error short of it here.
        (self.cumulative.partition_point(|chance| *chance < level - 1e-12) as u64).min(self.last())
    }

    fn last(&self) -> u64 {
        self.cumulative.len() as u64 - 1
    }
}
