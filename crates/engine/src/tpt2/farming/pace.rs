//! How long the player's runs take.

use serde::{Deserialize, Serialize};

use super::{FarmingError, Stop};
use crate::{
    Caveat,
    amount::{Limits, decimal, duration, grouped},
    tpt2::Phase,
};

// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// `None` takes the example.
    #[serde(rename = "seconds_per_wave")]
    pub seconds_per_wave: Option<f64>,
    /// `None` takes the example.
    #[serde(rename = "seconds_per_restart")]
    pub seconds_per_restart: Option<f64>,
    /// For when software skips waves.
    #[serde(rename = "timed")]
    pub timed: Vec<TimedRun>,
}

// Saved under these names, which must never change.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedRun {
    #[serde(rename = "stop")]
    pub stop: Stop,
    /// From one start to the next, so with the restart.
    #[serde(rename = "seconds")]
    pub seconds: f64,
}

impl TimedRun {
    /// Under a million, so that `2m` is refused and not read as one of the game's suffixes.
    pub const SECONDS: Limits = Limits::decimal("A run's seconds", 0.01, 864_000.0);

    fn check(&self) -> Result<(), FarmingError> {
        Self::SECONDS.check(self.seconds)?;
        self.stop.check()
    }
}

/// How long a run takes, and how that is known.
pub(super) struct Timing {
    pub(super) seconds: f64,
    pub(super) line: String,
    pub(super) caveat: Option<Caveat>,
}

impl Pace {
    pub const SECONDS_PER_WAVE: Limits = Limits::decimal("Seconds per wave", 0.001, 600.0);
    pub const SECONDS_PER_RESTART: Limits = Limits::decimal("Seconds per restart", 0.0, 600.0);
    pub(in crate::tpt2) const MAX_TIMED: usize = 50;
    /// An example, used until the player enters their own.
    pub const EXAMPLE_SECONDS_PER_WAVE: f64 = 2.0;
    pub const EXAMPLE_SECONDS_PER_RESTART: f64 = 10.0;
    /// The caveat on an answer that uses those examples.
    pub const EXAMPLE: Caveat = Caveat {
        label: "example pace",
        detail: "The times, and any best wave, rest on made-up seconds per wave or per restart. Enter \
                 your own.",
    };

    pub(super) fn check(&self) -> Result<(), FarmingError> {
        Self::SECONDS_PER_WAVE.check(self.per_wave())?;
        Self::SECONDS_PER_RESTART.check(self.per_restart())?;
        if self.timed.len() > Self::MAX_TIMED {
            return Err(FarmingError::TooManyTimedRuns(Self::MAX_TIMED));
        }
        self.timed.iter().try_for_each(TimedRun::check)
    }

    /// The quickest way to farm at a military tier, by the wiki. It names no later tier's software.
    pub fn advice(military_tier: u8) -> &'static str {
        match military_tier {
            ..5 => {
                "Up to military tier 4, short runs on your highest difficulty are best. From tier 5, software that skips waves makes endless mode quicker."
            }
            5..8 => {
                "From military tier 5, farm in endless mode: Wave Momentum and other software can pass wave 100 in about 3 seconds."
            }
            8.. => {
                "From military tier 8, where you have reached an era, New Bounds starts a run at era 1. With an empty blueprint it ends in about a second. Elsewhere, use endless mode with Wave Momentum."
            }
        }
    }

    pub(super) fn is_example(&self) -> bool {
        self.seconds_per_wave.and(self.seconds_per_restart).is_none()
    }

    fn per_wave(&self) -> f64 {
        self.seconds_per_wave.unwrap_or(Self::EXAMPLE_SECONDS_PER_WAVE)
    }

    fn per_restart(&self) -> f64 {
        self.seconds_per_restart.unwrap_or(Self::EXAMPLE_SECONDS_PER_RESTART)
    }

    /// The time of a run to `wave`, with no wave skipped.
    pub(super) fn seconds_to(&self, wave: u64) -> f64 {
        self.per_restart() + self.per_wave() * wave as f64
    }

    /// The timed runs that end from `first` to `last`.
    pub(super) fn timed_within(&self, first: Stop, last: Stop) -> impl Iterator<Item = &TimedRun> {
        self.timed.iter().filter(move |run| (first..=last).contains(&run.stop))
    }

    pub(super) fn quickest_within(&self, first: Stop, last: Stop) -> Option<&TimedRun> {
        self.timed_within(first, last).min_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }

    /// `None` for an era or an infinity that the player has not timed.
    pub(super) fn timing(&self, stop: Stop) -> Option<Timing> {
        if let Some(&TimedRun { seconds, .. }) = self.quickest_within(stop, stop) {
            let line = format!("A run takes {}, as you timed it.", duration(seconds));
            return Some(Timing { seconds, line, caveat: None });
        }
        (stop.phase == Phase::Normal).then(|| {
            let seconds = self.seconds_to(stop.count);
            let line = format!(
                "A run takes {}: {} × {} s a wave, and {} s to restart.",
                duration(seconds),
                grouped(stop.count),
                decimal(self.per_wave(), 3),
                decimal(self.per_restart(), 3)
            );
            Timing { seconds, line, caveat: self.is_example().then_some(Self::EXAMPLE) }
        })
    }
}
