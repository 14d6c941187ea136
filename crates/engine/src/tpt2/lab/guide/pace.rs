//! How fast an experiment moves, from readings of its screen.

use super::ScreenNumber::{self, *};
use crate::tpt2::{Experiment, lab::LabError};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Pace {
    /// The gain a second.
    Steady(f64),
    /// It closes on `limit`, and `decay` is the rate a second at which the gap shrinks.
    Settling { limit: f64, decay: f64 },
}

impl Pace {
    /// `None` while a number is missing. Water's is in degrees lost.
    pub(super) fn fit(
        experiment: Experiment,
        read: &dyn Fn(ScreenNumber) -> Option<f64>,
    ) -> Option<Result<Self, LabError>> {
        let now = read(Now)?;
        if let Some(rate) = read(Rate) {
            return Some(Ok(Self::Steady(rate)));
        }
        let (earlier, seconds) = (read(Earlier)?, read(Minutes)? * 60.0);
        let is_cooling = experiment == Experiment::Water;
        let gain = if is_cooling { earlier - now } else { now - earlier };
        if gain <= 0.0 {
            return Some(Err(LabError::NoProgress { what: experiment.watched().0, is_cooling }));
        }
        // A steady supply less a fixed share leaves gains that shrink by one ratio.
        let ratio = read(Earliest).map(|earliest| gain / (earlier - earliest));
        Some(match ratio {
            Some(ratio) if ratio < 0.0 => {
                Err(LabError::NoProgress { what: experiment.watched().0, is_cooling })
            }
            Some(ratio) if ratio < 1.0 - 1e-9 => Ok(Self::Settling {
                limit: now + gain * ratio / (1.0 - ratio),
                decay: -ratio.ln() / seconds,
            }),
            _ => Ok(Self::Steady(gain / seconds)),
        })
    }

    /// `None` if it settles short of the goal.
    pub(super) fn seconds(self, now: f64, goal: f64) -> Option<f64> {
        match self {
            Self::Steady(rate) => Some(((goal - now).abs() / rate).min(1e308)),
            Self::Settling { limit, decay } => {
                (limit > goal).then(|| ((limit - now) / (limit - goal)).ln() / decay)
            }
        }
    }
}
