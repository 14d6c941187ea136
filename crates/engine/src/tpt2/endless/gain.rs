//! What a counter gains with each change of wave, chance aside.

/// After this many changes, Wave Persistence has levelled off to the last digit of a float.
pub(super) const SETTLED: usize = 400;

pub(super) struct CounterGain {
    /// The total gain after each number of changes, from 0 to [`SETTLED`].
    early: Vec<f64>,
    /// The gain of each later change.
    pub(super) steady: f64,
}

impl CounterGain {
    /// `gains` has one for each of the first [`SETTLED`] changes.
    pub(super) fn new(gains: &[f64]) -> Self {
        let mut early = vec![0.0];
        gains.iter().for_each(|gain| early.push(early[early.len() - 1] + gain));
        Self { early, steady: gains[SETTLED - 1] }
    }

    /// The gain in the `count` changes that follow the first `done`.
    pub(super) fn gain(&self, done: f64, count: f64) -> f64 {
        let from = (done as usize).min(SETTLED);
        let early = (count as usize).min(SETTLED - from);
        self.early[from + early] - self.early[from] + (count - early as f64) * self.steady
    }

    /// The fewest changes after the first `done` that reach `gain`.
    pub(super) fn changes_for(&self, done: f64, gain: f64) -> f64 {
        let early = &self.early[(done as usize).min(SETTLED)..];
        let goal = early[0] + gain - super::climb::ROUNDING;
        match early.partition_point(|sum| *sum < goal) {
            count if count < early.len() => count as f64,
            count => (count - 1) as f64 + ((goal - early[count - 1]) / self.steady).ceil(),
        }
    }
}
