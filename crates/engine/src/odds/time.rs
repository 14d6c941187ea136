//! How long tries take, in seconds.

use super::Tries;

/// The distribution of a time in seconds.
#[derive(Debug, Clone, PartialEq)]
pub struct Time {
    ticks: Tries,
    tick: f64,
    mean: f64,
    error: f64,
}

/// A sum of times is rounded to this many ticks. The work grows with its square.
const TICKS: usize = 2000;
/// What a sum leaves out of each time's odds. The far tail is most of the work.
const TAIL: f64 = 1e-7;

impl Time {
    pub(crate) fn of(tries: &Tries, seconds_each: f64) -> Self {
        let mean = tries.mean() * seconds_each;
        Self { ticks: tries.clone(), tick: seconds_each, mean, error: 0.0 }
    }

    /// The total of several times; `None` if there are none. Their tries differ in length, so each is
    /// rounded to a common tick, chosen so that the ticks reach past the sum's 99.9th percentile.
    pub(crate) fn sum(times: &[Self]) -> Option<Self> {
        if times.len() < 2 {
            return times.first().cloned();
        }
        let mean: f64 = times.iter().map(Self::mean).sum();
        let overrun = |time: &Self| time.percentile(0.9999) - time.mean;
        let spread = times.iter().map(overrun).map(|late| late * late).sum::<f64>().sqrt();
        let tick = (mean + spread) / (TICKS - times.len()) as f64;
        let rounded = |time: usize, ticks| times[time].at_most((ticks as f64 + 0.5) * tick);
        let ticks = Tries::sum(times.len(), &rounded, TICKS, TAIL);
        let error = times.iter().map(|time| time.error + tick / 2.0).sum();
        Some(Self { ticks, tick, mean, error })
    }

    /// Always exact.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    pub fn at_most(&self, seconds: f64) -> f64 {
        // The time of a whole number of tries may divide to just under that number.
        self.ticks.at_most((seconds / self.tick * (1.0 + 1e-14)) as u64)
    }

    /// The shortest time whose cumulative chance reaches `level` (0 to 0.999).
    pub fn percentile(&self, level: f64) -> f64 {
        self.ticks.percentile(level) as f64 * self.tick
    }

    /// The most seconds that a percentile can be off by; 0 where it is exact.
    pub fn error(&self) -> f64 {
        self.error
    }

    /// For a chart: up to 101 times in seconds, each with the chance of being done by then.
    pub fn curve(&self) -> Vec<(f64, f64)> {
        self.ticks.curve().into_iter().map(|(ticks, chance)| (ticks * self.tick, chance)).collect()
    }
}
